#pragma once

#include <septet/engine/scene/system.hpp>

namespace hopper {

/// Scene component: what the platformer's `Tally` does not count.
struct Score {
    int all_coins = 0;
    float seconds = 0;

    void visit(septet::IVisitor& v);
};

/// Words in the sky that teach a move, with each player's key for it.
struct Hint {
    std::string text{};
    std::string action{};

    void visit(septet::IVisitor& v);
};

/// As `12 / 30` and `1:05`.
std::string coins_text(const septet::Scene& scene);
std::string time_text(const septet::Scene& scene);

/// Lifespan: writes Score. Render: draws the coins, the time and each Hint.
class ScoreSystem final : public septet::ISystem {
public:
    void lifespan(septet::Scene& scene) override;
    void render(const septet::Scene& scene, septet::RenderContext& context) override;
};

} // namespace hopper

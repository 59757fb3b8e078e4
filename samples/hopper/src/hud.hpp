#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/texture.hpp>
#include <septet/engine/scene/system.hpp>

namespace hopper {

/// Scene component: what the platformer's `Tally` does not count.
struct Progress {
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

/// Lifespan: writes Progress. Render: draws the coins, the time and each Hint.
class HudSystem final : public septet::ISystem {
public:
    void init(septet::Scene& scene) override;
    void lifespan(septet::Scene& scene) override;
    void render(const septet::Scene& scene, septet::RenderContext& context) override;

private:
    septet::Asset<septet::Texture> coin_;
};

} // namespace hopper

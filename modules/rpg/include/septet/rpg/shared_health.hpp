#pragma once

#include <septet/combat/damage.hpp>
#include <septet/engine/scene/system.hpp>

#include <optional>
#include <vector>

namespace septet::rpg {

/// Session data: how each hero and its member stood when they last agreed, by `Player::index`.
struct SharedHealth {
    struct Agreed {
        combat::Health hero{};
        int member = 0;
        int most = 0; ///< The member's full health.

        void visit(IVisitor& v);
    };
    std::vector<std::optional<Agreed>> players{};

    void visit(IVisitor& v);
};

/// Gather and Lifespan: keeps each Player's Health at the same share of its maximum as the health of the Party's
/// member whose place is the Player's index. Only the one that has changed is copied, so nothing is lost to rounding;
/// if both have, the lower counts. Hears combat::Revived, and rests the party.
class SharedHealthSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

} // namespace septet::rpg

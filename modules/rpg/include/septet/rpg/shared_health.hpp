#pragma once

#include <septet/combat/damage.hpp>
#include <septet/engine/scene/system.hpp>

#include <optional>
#include <vector>

namespace septet::rpg {

/// Session data: the health of each hero on the map and of its party member, as they were when last synchronized.
/// `SharedHealthSystem` writes it, to tell which of the two has changed.
struct SharedHealth {
    /// The health of one hero and of its party member, when last synchronized.
    struct Agreed {
        combat::Health hero{};
        int member = 0; ///< The member's health.
        int most = 0;   ///< The member's full health.

        void visit(IVisitor& v);
    };
    std::vector<std::optional<Agreed>> players{}; ///< By `Player::index`.

    void visit(IVisitor& v);
};

/// Gather and Lifespan: keeps each Player's Health, and the health of the Party member with the same index, at the same
/// share of their maximums. Only the value that has changed is copied, so nothing is lost to rounding; if both have
/// changed, the lower counts. On combat::Revived it restores the party's health and mana.
class SharedHealthSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

} // namespace septet::rpg

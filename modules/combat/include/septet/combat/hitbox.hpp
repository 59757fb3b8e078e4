#pragma once

#include <septet/combat/damage.hpp>
#include <septet/engine/math/geometry.hpp>

namespace septet::combat {

/// Where an entity can be hit. Disable it to make the entity untouchable.
struct Hurtbox {
    Rect area{{-6, -12}, {12, 12}}; ///< From the entity's position. It turns and scales with the entity.

    void visit(IVisitor& v);
};

/// Deals damage to each `Hurtbox` that it touches in a step, at any speed, apart from its own, its owner's, those of
/// its `Team` and those behind a wall.
struct Hitbox {
    Rect area{{-6, -12}, {12, 12}}; ///< From the entity's position. It turns and scales with the entity.
    float damage = 1;
    std::string kind{};
    float knockback = 160; ///< Pixels a second: along a `Projectile`'s flight, or else away from the owner.
    float hit_pause = 0;   ///< Seconds for which the target and, unless this is a `Projectile`, the owner stand still.
    std::optional<Status> status{};
    EntityId owner{}; ///< The `source` of its damage. Null is the entity itself.
    /// Seconds before it can hit the same target again. With 0 it never does, until it is disabled and enabled.
    float repeat = 0;
    bool through_walls = false; ///< It also hits what a wall hides from its entity, or from a child's parent.

    struct Victim {
        EntityId entity{};
        float seconds_ago = 0;
        void visit(IVisitor& v);
    };
    std::vector<Victim> victims{};

    void visit(IVisitor& v);
};

/// Event: a hitbox reached a hurtbox. Its `Damage` follows.
struct Struck {
    EntityId hitbox;
    EntityId target;
};

/// Interact: reads Hitbox, Hurtbox and Team, and emits Struck and Damage. The dying neither hit nor are hit.
class HitboxSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
    void debug_draw(const Scene& scene, RenderContext& context) override;

private:
    std::vector<EntityId> spared_; ///< Scratch: one hitbox's victims, sorted.
};

} // namespace septet::combat

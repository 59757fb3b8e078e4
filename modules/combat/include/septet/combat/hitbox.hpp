#pragma once

#include <septet/combat/damage.hpp>
#include <septet/engine/math/geometry.hpp>
#include <septet/engine/space/default_measure.hpp>

namespace septet::combat {

/// Where an entity can be hit. Disable it to make the entity untouchable.
struct Hurtbox {
    /// From the entity's position. It turns and scales with the entity. In 3D it is x and z, and if it is left as it
    /// is, the box round the entity's collider takes its place.
    Rect area{{-6, -12}, {12, 12}};
    float height = 0; ///< In 3D. With 0 it is the area's shorter side, or the collider's height if that is more.
    float rise = 0;   ///< In 3D: from the middle of the collider, or else the position, up to the box's middle.

    void visit(IVisitor& v);
};

/// Deals damage to each `Hurtbox` that it touches in a step, at any speed, apart from its own, its owner's, those of
/// its `Team` and those behind a wall.
struct Hitbox {
    static constexpr DefaultMeasure usual_knockback{160, 6};

    Rect area{{-6, -12}, {12, 12}}; ///< As that of a `Hurtbox`.
    float damage = 1;
    std::string kind{};
    float knockback = usual_knockback.unset(); ///< A speed: along a `Projectile`'s flight, or else away from the owner.
    /// Seconds for which the target and, unless this is a `Projectile`, the owner stand still.
    float hit_pause = 0;
    std::optional<Status> status{};
    EntityId owner{}; ///< The `source` of its damage. Null is the entity itself.
    /// Seconds before it can hit the same target again. With 0 it never does, until it is disabled and enabled.
    float repeat = 0;
    bool through_walls = false; ///< It also hits what a wall hides from its entity, or from a child's parent.
    float height = 0;           ///< As for a `Hurtbox`.
    float rise = 0;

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

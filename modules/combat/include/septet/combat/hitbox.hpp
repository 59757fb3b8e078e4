#pragma once

#include <septet/combat/damage.hpp>
#include <septet/engine/math/geometry.hpp>
#include <septet/engine/space/default_measure.hpp>

namespace septet::combat {

/// The box in which the entity can be hit. Disable it to make the entity untouchable.
struct Hurtbox {
    /// The box, from the entity's position. It turns with the entity's `Orientation` and scales with its `Scale`. In 3D
    /// it is x and z, and the default stands for the box round the entity's collider.
    Rect area{{-6, -12}, {12, 12}};
    /// In 3D, the height of the box. 0 means the shorter side of `area`, or the collider's height if that is more.
    float height = 0;
    /// In 3D, how far the box's middle is above the middle of the collider, or above the position if there is no
    /// collider.
    float rise = 0;

    void visit(IVisitor& v);
};

/// A box that deals damage to each `Hurtbox` that it touches, at any speed. It spares its own entity, its `owner`, its
/// `Team` and whatever is behind a wall.
struct Hitbox {
    static constexpr DefaultMeasure usual_knockback{160, 6};

    /// The box, from the entity's position. It turns with the entity's `Orientation` and scales with its `Scale`. In 3D
    /// it is x and z, and the default stands for a box just larger than the entity's collider.
    Rect area{{-6, -12}, {12, 12}};
    float damage = 1;   ///< The health that a hit takes.
    std::string kind{}; ///< The kind of damage: any word, such as `sword` or `fire`.
    /// The speed at which a target is knocked back: along a `Projectile`'s flight, or else away from the owner. In 3D
    /// the default is 6.
    float knockback = usual_knockback.unset();
    /// Hit stop: the seconds for which the target stands still. The owner does too, unless this is a `Projectile`.
    float hit_pause = 0;
    std::optional<Status> status{}; ///< A status effect that each hit gives to its target.
    EntityId owner{}; ///< The attacker, who is spared and is the `source` of the damage. Null means the entity itself.
    /// Seconds before the same target can be hit again. With 0 each target is hit once, until the hitbox is disabled
    /// and enabled again.
    float repeat = 0;
    /// Also hits targets that a wall hides from the entity, or from its parent if it is a child.
    bool through_walls = false;
    float height = 0; ///< In 3D, the height of the box, as in `Hurtbox`.
    float rise = 0;   ///< In 3D, how far the box is raised, as in `Hurtbox`.

    /// A target that a hitbox has hit, and does not hit again for now.
    struct Victim {
        EntityId entity{};
        float seconds_ago = 0; ///< The time since the hit. It is counted only if `repeat` is above 0.
        void visit(IVisitor& v);
    };
    std::vector<Victim> victims{}; ///< Set by the system: the targets that have been hit.

    void visit(IVisitor& v);
};

/// Event: a hitbox has touched a hurtbox. The `Damage` event of that hit follows.
struct Struck {
    EntityId hitbox; ///< The entity that has the `Hitbox`.
    EntityId target;
};

/// Tests hitboxes against hurtboxes. Dying entities neither hit nor are hit. Its `debug_draw` outlines both boxes.
/// Interact: reads Hitbox, Hurtbox, Team and Chain, and emits Struck, Damage and Arced.
class HitboxSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
    void debug_draw(const Scene& scene, RenderContext& context) override;

private:
    std::vector<EntityId> spared_; ///< Scratch: one hitbox's victims, sorted.
};

} // namespace septet::combat

#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/engine/space/default_measure.hpp>

namespace septet {
class IVisitor;
}

namespace septet::combat {

/// Flies in a straight line; it needs no body. Give it a `Hitbox` to do harm.
struct Projectile {
    float speed = 120;         ///< Pixels or metres a second.
    glm::vec2 direction{0, 1}; ///< Of length one. In 3D it is x and z.
    float range = 240;         ///< How far it has left to fly.
    int pierce = 0;            ///< How many more targets it passes through.
    bool stopped_by_walls = true;
    std::string leaves{}; ///< A prefab to spawn where it ends, such as an explosion.
    float pitch = 0;      ///< In 3D: radians above the level.

    void visit(IVisitor& v);
};

/// Event: it hit something or ran out of range, and is terminated.
struct ProjectileEnded {
    EntityId projectile;
    glm::vec3 position;
};

/// Fires while the entity's `Intent` holds `attack`: along `aim`, or else the way that it faces. In 3D, one
/// that has a target to `Chase` aims at its middle.
struct Shooter {
    std::string prefab{};
    float interval = 1.5F; ///< Seconds between volleys.
    int count = 1;         ///< Shots in a volley.
    float spread = 0.3F;   ///< Radians between neighbouring shots.
    float wait = 0;        ///< Seconds until it can fire.
    /// From the feet to the point that the gun turns about. In 3D it is x and z from the middle of the entity, and
    /// turns with it.
    glm::vec2 pivot{};
    float muzzle = 0;             ///< From there along the aim to where shots start, or as far as a wall allows.
    bool aims_at_pointer = false; ///< While `Intent::aim` is zero, it aims at the mouse.
    float rise = 0;               ///< In 3D, the height of the pivot above that middle.
    float pitch = 0; ///< In 3D: radians by which it aims above the level, unless it has a target or the pointer.

    void visit(IVisitor& v);
};

/// The way that the entity's `Shooter` would fire now, of length one; in 2D its z is 0. Throws if it has none.
glm::vec3 aim_of(const Entity& entity);

/// Event: `shoot` spawned something.
struct Shot {
    EntityId shooter;
    EntityId shot;
};

/// Spawns a prefab at `from`, on the shooter's behalf: it gets the shooter's `Team`, and its `Hitbox`, `Explosion`,
/// `Projectile`, `Facing` and `Orientation`, if it has them, get the owner and the direction, which lies in the
/// ground's plane. Null if the prefab declines.
Entity* shoot(Entity& shooter, std::string_view prefab, glm::vec2 direction, glm::vec3 from);

namespace detail {
Entity* shoot_along(Entity& shooter, std::string_view prefab, glm::vec3 way, glm::vec3 from);
}

/// The same along any way in the world. It is a template so that a direction of `{}` means the one above.
template <class = void> Entity* shoot(Entity& shooter, std::string_view prefab, glm::vec3 direction, glm::vec3 from) {
    return detail::shoot_along(shooter, prefab, direction, from);
}

/// When its fuse has burnt, it hurts every `Hurtbox` in range but those of its `Team` and those behind a wall, and is
/// terminated. In 3D it also throws the bodies that have no `Hurtbox`.
struct Explosion {
    static constexpr DefaultMeasure usual_radius{24, 3};
    static constexpr DefaultMeasure usual_knockback{220, 8};

    float fuse = 0; ///< Seconds left.
    float radius = usual_radius.unset();
    float damage = 2;
    float knockback = usual_knockback.unset(); ///< A speed, outwards.
    std::string kind = "explosion";
    EntityId owner{};
    bool through_walls = false;

    void visit(IVisitor& v);
};

/// Event.
struct Exploded {
    EntityId explosion;
    glm::vec3 position;
    float radius;
};

/// Controller: reads Shooter, Intent, Facing and the pointer, and spawns shots.
class ShooterSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

/// Physics: moves each Projectile. Lifespan: ends those at a wall or at the end of their range. Also ends one when it
/// has Struck. Reads and writes Bounce and Split, and emits Splintered.
class ProjectileSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void physics(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

/// Interact: burns each Explosion's fuse, and then emits Damage and Exploded.
class ExplosionSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::combat

#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/engine/space/default_measure.hpp>

namespace septet {
class IVisitor;
}

namespace septet::combat {

/// Makes the entity fly in a straight line, as a bullet or an arrow. It needs no body. Add a `Hitbox` to make it hurt.
struct Projectile {
    float speed = 120;            ///< Pixels a second, or metres a second in 3D.
    glm::vec2 direction{0, 1};    ///< The direction of flight, of length one. In 3D it is x and z.
    float range = 240;            ///< The distance that is left to fly. The system counts it down.
    int pierce = 0;               ///< How many more targets the projectile passes through. The system counts it down.
    bool stopped_by_walls = true; ///< Whether walls and solids end the flight.
    std::string leaves{};         ///< A prefab to spawn where the flight ends, such as an explosion.
    float pitch = 0;              ///< In 3D, the radians by which the flight points above the horizontal.

    void visit(IVisitor& v);
};

/// Event: a projectile has hit something or run out of range, and is terminated.
struct ProjectileEnded {
    EntityId projectile;
    glm::vec3 position;
};

/// A gun: fires a prefab while the entity's `Intent` holds `attack`. It fires along `Intent::aim`, or else the way that
/// the entity faces. In 3D, an entity whose `Chase` has a target aims at the middle of that target.
struct Shooter {
    std::string prefab{};  ///< The prefab of each shot.
    float interval = 1.5F; ///< Seconds between volleys.
    int count = 1;         ///< Shots in a volley.
    float spread = 0.3F;   ///< Radians between neighbouring shots.
    float wait = 0;        ///< Set by the system: the seconds until the next volley can be fired.
    /// The point that the gun turns about, from the entity's feet. In 3D it is x and z from the middle of the entity,
    /// and turns with the entity.
    glm::vec2 pivot{};
    float muzzle = 0; ///< How far from the pivot, along the aim, shots start. A shot never starts beyond a wall.
    bool aims_at_pointer = false; ///< Aims at the mouse pointer while `Intent::aim` is zero.
    float rise = 0;               ///< In 3D, the height of the pivot above the middle of the entity.
    /// In 3D, the radians by which the gun aims above the horizontal, unless it aims at a target or the pointer.
    float pitch = 0;

    void visit(IVisitor& v);
};

/// The direction in which the entity's `Shooter` would fire now, of length one. In 2D its z is 0. Throws if the entity
/// has no `Shooter`.
glm::vec3 aim_of(const Entity& entity);

/// Event: a `Shooter` or a call of `shoot` has spawned a shot.
struct Shot {
    EntityId shooter;
    EntityId shot;
};

/// Spawns a prefab at `from` as the shooter's shot. The shot gets the shooter's `Team`, and the shooter as the owner of
/// its `Hitbox` and `Explosion`. Its `Projectile`, `Facing` and `Orientation` are pointed along `direction`, which lies
/// in the ground's plane. Gives null if the prefab declines to spawn.
Entity* shoot(Entity& shooter, std::string_view prefab, glm::vec2 direction, glm::vec3 from);

namespace detail {
Entity* shoot_along(Entity& shooter, std::string_view prefab, glm::vec3 way, glm::vec3 from);
}

/// The same for any direction in the world. It is a template so that a direction of `{}` picks the overload above.
template <class = void> Entity* shoot(Entity& shooter, std::string_view prefab, glm::vec3 direction, glm::vec3 from) {
    return detail::shoot_along(shooter, prefab, direction, from);
}

/// A bomb or a blast. When the fuse runs out, it hurts every `Hurtbox` within its radius, and the entity is terminated.
/// It spares its `Team` and whatever is behind a wall. In 3D it also throws bodies that have no `Hurtbox`.
struct Explosion {
    static constexpr DefaultMeasure usual_radius{24, 3};
    static constexpr DefaultMeasure usual_knockback{220, 8};

    float fuse = 0;                      ///< The seconds left until the blast. The system counts them down.
    float radius = usual_radius.unset(); ///< How far the blast reaches. In 3D the default is 3.
    float damage = 2;                    ///< The health that each target loses.
    /// The speed at which targets are knocked outwards. In 3D the default is 8.
    float knockback = usual_knockback.unset();
    std::string kind = "explosion"; ///< The kind of damage.
    EntityId owner{}; ///< The `source` of the damage. Null means the entity itself. Only a `Team` spares the owner.
    bool through_walls = false; ///< Also hurts targets that a wall hides.

    void visit(IVisitor& v);
};

/// Event: an `Explosion` has gone off.
struct Exploded {
    EntityId explosion;
    glm::vec3 position;
    float radius;
};

/// Fires each gun whose entity holds `attack`.
/// Controller: reads Shooter, Intent, Facing and the pointer, spawns shots, and emits Shot.
class ShooterSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

/// Flies, bounces, splits and ends projectiles. It ends a projectile that has Struck its last target.
/// Physics: moves each Projectile. Lifespan: ends the projectiles that are at a wall or out of range. Writes Bounce and
/// Split, and emits ProjectileEnded and Splintered.
class ProjectileSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void physics(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

/// Burns fuses down, and sets explosions off.
/// Interact: reads Explosion and Chain, and emits Damage, Arced and Exploded.
class ExplosionSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::combat

#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::combat {

/// Flies in a straight line; it needs no body. Give it a `Hitbox` to do harm.
struct Projectile {
    float speed = 120;         ///< Pixels a second.
    glm::vec2 direction{0, 1}; ///< Of length one.
    float range = 240;         ///< Pixels that it has left to fly.
    int pierce = 0;            ///< How many more targets it passes through.
    bool stopped_by_walls = true;
    std::string leaves{}; ///< A prefab to spawn where it ends, such as an explosion.

    void visit(IVisitor& v);
};

/// Event: it hit something or ran out of range, and is terminated.
struct ProjectileEnded {
    EntityId projectile;
    glm::vec3 position;
};

/// Fires while the entity's `Intent` holds `attack`: along `aim`, or else the way that it faces.
struct Shooter {
    std::string prefab{};
    float interval = 1.5F;        ///< Seconds between volleys.
    int count = 1;                ///< Shots in a volley.
    float spread = 0.3F;          ///< Radians between neighbouring shots.
    float wait = 0;               ///< Seconds until it can fire.
    glm::vec2 pivot{};            ///< Pixels from the feet to the point that the gun turns about.
    float muzzle = 0;             ///< Pixels from there along the aim to where shots start, or as far as a wall allows.
    bool aims_at_pointer = false; ///< While `Intent::aim` is zero, it aims at the mouse.

    void visit(IVisitor& v);
};

/// Event: `shoot` spawned something.
struct Shot {
    EntityId shooter;
    EntityId shot;
};

/// Spawns a prefab at `from`, on the shooter's behalf: it gets the shooter's `Team`, and its `Hitbox`, `Explosion`,
/// `Projectile` and `Facing`, if it has them, get the owner and the direction. Null if the prefab declines.
Entity* shoot(Entity& shooter, std::string_view prefab, glm::vec2 direction, glm::vec3 from);

/// When its fuse has burnt, it hurts every `Hurtbox` in range but those of its `Team` and those behind a wall, and is
/// terminated.
struct Explosion {
    float fuse = 0;    ///< Seconds left.
    float radius = 24; ///< Pixels.
    float damage = 2;
    float knockback = 220; ///< Pixels a second, outwards.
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
/// has Struck.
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

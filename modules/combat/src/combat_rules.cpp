#include <septet/combat/combat_bundle.hpp>

#include <septet/combat/ai.hpp>
#include <septet/combat/dying.hpp>
#include <septet/combat/hitbox.hpp>
#include <septet/combat/projectile.hpp>
#include <septet/combat/recoil.hpp>
#include <septet/combat/shots.hpp>
#include <septet/combat/spawner.hpp>
#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/space/space.hpp>

#include "commands.hpp"

namespace septet::combat {
void CombatRules::register_components(Scene& scene) {
    scene.register_component<Health>("Health");
    scene.register_component<Team>("Team");
    scene.register_component<Defense>("Defense");
    scene.register_component<Invulnerable>("Invulnerable");
    scene.register_component<Hitbox>("Hitbox");
    scene.register_component<Hurtbox>("Hurtbox");
    scene.register_component<Knockback>("Knockback");
    scene.register_component<HitPause>("HitPause");
    scene.register_component<Projectile>("Projectile");
    scene.register_component<Shooter>("Shooter");
    scene.register_component<Explosion>("Explosion");
    scene.register_component<Bounce>("Bounce");
    scene.register_component<Chain>("Chain");
    scene.register_component<Split>("Split");
    scene.register_component<Orbit>("Orbit");
    scene.register_component<Statuses>("Statuses");
    scene.register_component<Mortal>("Mortal");
    scene.register_component<Dying>("Dying");
    scene.register_component<Drops>("Drops");
    scene.register_component<Spawner>("Spawner");
    scene.register_component<Wander>("Wander");
    scene.register_component<Patrol>("Patrol");
    scene.register_component<Chase>("Chase");
    scene.register_component<Aggro>("Aggro");
    add_commands(scene.singleton<Commands>());
}

void CombatRules::add_systems(Scene& scene) {
    scene.add_bundle<CoreBundle>();
    add_spatial_components(scene, {"Hitbox", "Hurtbox", "Knockback", "Projectile", "Shooter", "Explosion", "Orbit",
                                   "Drops", "Spawner", "Wander", "Patrol", "Chase", "Aggro"});
    scene.add_system<AggroSystem>();
    scene.add_system<WanderSystem>();
    scene.add_system<PatrolSystem>();
    scene.add_system<ChaseSystem>();
    scene.add_system<ShooterSystem>();
    scene.add_system<RecoilSystem>();
    schedule_before_bodies(scene, "RecoilSystem");
    scene.add_system<ProjectileSystem>();
    scene.add_system<OrbitSystem>();
    scene.add_system<HitboxSystem>();
    scene.add_system<ExplosionSystem>();
    scene.add_system<DamageSystem>();
    scene.add_system<StatusSystem>();
    scene.add_system<DyingSystem>();
    scene.add_system<SpawnerSystem>();
}

} // namespace septet::combat

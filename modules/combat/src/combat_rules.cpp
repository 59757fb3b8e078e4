#include <septet/combat/combat_bundle.hpp>

#include <septet/combat/ai.hpp>
#include <septet/combat/dying.hpp>
#include <septet/combat/hitbox.hpp>
#include <septet/combat/projectile.hpp>
#include <septet/combat/recoil.hpp>
#include <septet/combat/shots.hpp>
#include <septet/combat/spawner.hpp>
#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/scripting/commands.hpp>
#include <septet/engine/space/space.hpp>

namespace septet::combat {
namespace {

void add_combat_commands(Commands& commands) {
    commands.add("health", [](Entity& who) { return who.get<Health>().current; });
    commands.add("heal", [](Entity& who, std::optional<float> amount) {
        who.scene().emit(Heal{who.id(), amount.value_or(who.get<Health>().max)});
    });
    commands.add("hurt", [](Entity& who, Self self, float amount, const std::optional<std::string>& kind) {
        who.scene().emit(Damage{.target = who.id(), .amount = amount, .source = self.id, .kind = kind.value_or("")});
    });
    commands.add("afflict", [](Entity& who, const Status& status) { afflict(who, status); });
    commands.add("cure", [](Entity& who, std::string_view status) { cure(who, status); });
    commands.add("shoot", [](Entity& who, std::string_view prefab, glm::vec2 direction, std::optional<float> rise) {
        const ISpace& space = space_of(who);
        const glm::vec3 way = space.from_ground(direction, rise.value_or(0));
        const Entity* shot = shoot(who, prefab, way, space.is_3d() ? space.center_of(who) : who.position);
        return shot != nullptr ? shot->id() : EntityId{};
    });
    commands.add_event<Damage>("damage");
    commands.add_event<Damaged>("damaged");
    commands.add_event<Died>("died");
    commands.add_event<Arced>("arced");
    commands.add_event<Splintered>("splintered");
}

} // namespace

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
    add_combat_commands(scene.singleton<Commands>());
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

#include "commands.hpp"

#include <septet/combat/ai.hpp>
#include <septet/combat/dying.hpp>
#include <septet/combat/hitbox.hpp>
#include <septet/combat/projectile.hpp>
#include <septet/combat/recoil.hpp>
#include <septet/combat/shots.hpp>
#include <septet/combat/spawner.hpp>
#include <septet/engine/space/space.hpp>

namespace septet::combat {
namespace {

/// Scene component: the hit that a script's handler is being told of.
struct HeardDamage {
    const IncomingDamage* hit = nullptr;
};

const IncomingDamage& heard_damage(Scene& scene) {
    const IncomingDamage* hit = scene.singleton<HeardDamage>().hit;
    if (hit == nullptr) throw Error("damage can be changed only in a handler of incoming-damage, before it waits");
    return *hit;
}

/// A script gets a copy of an event, so it changes this one through commands.
void add_incoming_damage(Commands& commands) {
    NamedEvent named;
    named.on = [](Scene& scene, Entity* owner, std::function<void(const Visited&)> handler) {
        auto hear = [&heard = scene.singleton<HeardDamage>(), handler = std::move(handler)](const IncomingDamage& hit) {
            heard.hit = &hit;
            handler([&hit](IVisitor& v) { v.value(hit.damage()); });
            heard.hit = nullptr;
        };
        return owner != nullptr ? owner->on<IncomingDamage>(std::move(hear))
                                : scene.on<IncomingDamage>(std::move(hear));
    };
    named.emit = [](Scene&, const Value&) { throw Error("incoming-damage cannot be emitted; emit damage"); };
    named.type_name = septet::detail::type_info<IncomingDamage>.name();
    named.blank = septet::detail::visited(Damage{});
    commands.add_event("incoming-damage", std::move(named));
    /// (veto-damage): Cancels the damage that is about to land. Use it in a handler of `incoming-damage`, before the
    /// handler waits.
    commands.add("veto-damage", [](Scene& scene) { heard_damage(scene).veto(); });
    /// (change-damage FIELDS): Changes fields of the damage that is about to land, as in `{amount 2}`. Use it in a
    /// handler of `incoming-damage`, before the handler waits.
    commands.add("change-damage", [](Scene& scene, const Value& fields) {
        read_value(fields, heard_damage(scene).damage(), {.name = "change-damage", .assets = &scene.assets()});
    });
}

} // namespace

void add_commands(Commands& commands) {
    /// (health WHO): Gives the entity's current health.
    commands.add("health", [](Entity& who) { return who.get<Health>().current; });
    /// (heal WHO [AMOUNT]): Restores the entity's health, by default in full.
    commands.add("heal", [](Entity& who, std::optional<float> amount) {
        who.scene().emit(Heal{who.id(), amount ? *amount : who.get<Health>().max});
    });
    /// (hurt WHO AMOUNT [KIND]): Deals damage to the entity, with `self` as the source.
    commands.add("hurt", [](Entity& who, Self self, float amount, const std::optional<std::string>& kind) {
        who.scene().emit(Damage{.target = who.id(), .amount = amount, .source = self.id, .kind = kind.value_or("")});
    });
    /// (afflict WHO STATUS): Gives the entity a status effect, such as `{name "slow" seconds 2 speed 0.5}`.
    commands.add("afflict", [](Entity& who, const Status& status) { afflict(who, status); });
    /// (cure WHO NAME): Ends the entity's status effect of that name.
    commands.add("cure", [](Entity& who, std::string_view status) { cure(who, status); });
    /// (shoot WHO PREFAB DIRECTION [RISE]): Spawns the prefab as a shot of WHO, and gives the shot. In 3D, DIRECTION is
    /// x and z, and RISE is the direction's y.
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
    commands.add_event<Noticed>("noticed", "entity", "target");
    commands.add_event<Blocked>("blocked", "damage");
    commands.add_event<DeathEnded>("death-ended", "entity");
    commands.add_event<Revived>("revived", "entity");
    commands.add_event<Dropped>("dropped", "from", "drop");
    commands.add_event<Struck>("struck", "hitbox", "target");
    commands.add_event<ProjectileEnded>("projectile-ended", "projectile", "position");
    commands.add_event<Shot>("shot", "shooter", "shot");
    commands.add_event<Exploded>("exploded", "explosion", "position", "radius");
    commands.add_event<Spawned>("spawned", "spawner", "entity");
    commands.add_event<SpawnerCleared>("spawner-cleared", "spawner");
    commands.add_event<StatusBegan>("status-began", "entity", "name");
    commands.add_event<StatusEnded>("status-ended", "entity", "name");
    commands.add_event<Heal>("heal", "target", "amount");
    add_incoming_damage(commands);
}

} // namespace septet::combat

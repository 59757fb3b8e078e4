#include "parts.hpp"

#include <septet/combat/hitbox.hpp>
#include <septet/combat/shots.hpp>
#include <septet/engine/scene/renames.hpp>
#include <septet/props/pickup.hpp>

// What stored files may still say.
namespace septet::survivors {
namespace {

/// Gives a shot in flight the components that `Missile` stood for.
void upgrade_missile(Value& components, const Value& missile) {
    const auto stats = from_value<WeaponStats>(missile.at("stats"));
    const Value* scale = components.find("Scale");
    const float factor = scale != nullptr ? from_value<glm::vec3>(scale->at("factor")).x : 1;
    combat::Hitbox hitbox{.area = shot_area(factor > 0 ? stats.size / factor : 0),
                          .damage = stats.damage,
                          .kind = missile.at("weapon").as_string(),
                          .knockback = stats.knockback};
    components.set("Team", to_value(combat::Team{combat::teams::players}));
    components.set("Lifetime", Value::Object{{"seconds", stats.seconds}});
    components.set("Chain", to_value(combat::Chain{.leaps = stats.chain}));
    if (missile.at("orbits").as_bool()) {
        const combat::Orbit orbit = orbit_of(stats, from_value<glm::vec2>(missile.at("direction")));
        hitbox.repeat = seconds_between_cuts(orbit);
        components.set("Orbit", to_value(orbit));
    } else {
        components.set("Projectile", Value::Object{{"speed", stats.speed},
                                                   {"direction", missile.at("direction")},
                                                   {"range", stats.speed * stats.seconds + 1},
                                                   {"pierce", stats.pierce}});
        components.set("Bounce", to_value(combat::Bounce{.times = stats.bounce}));
        components.set("Split", to_value(combat::Split{.count = stats.split}));
    }
    components.set("Hitbox", to_value(hitbox)).set("owner", missile.at("owner"));
}

void upgrade_entity(Value& components) {
    if (const Value* missile = components.find("Missile")) upgrade_missile(components, Value(*missile));
    if (components.find("Survivor") != nullptr && components.find("Collector") == nullptr) {
        components.set("Collector", to_value(props::Collector{}));
    }
    Value* gem = components.find("Gem");
    if (gem == nullptr) return;
    const auto is_zero = [&](std::string_view field) { return gem->find(field) == nullptr || gem->at(field) == 0; };
    if (is_zero("health")) gem->erase("health");
    if (!is_zero("speed")) components.set("Attracted", Value::Object{{"speed", gem->at("speed")}});
}

} // namespace

void add_old_names(Scene& scene) {
    upgrade_scene_files(scene, 1, upgrade_entity);
    rename_field(scene, "Survivor.speed", "Mover.speed");
    rename_field(scene, "Survivor.magnet", "Magnet.radius");
    rename_field(scene, "Hunter.speed", "Mover.speed");
    rename_field(scene, "Gem.speed", "");
    // In two steps, so that the count brings its item with it.
    rename_field(scene, "Gem.health", "GemHealth.count");
    rename_component(scene, "GemHealth", "Pickup", {{"item", health_item}});
    // A weapon overwrote whatever a prefab said of it.
    rename_component(scene, "Missile", "");
}

} // namespace septet::survivors

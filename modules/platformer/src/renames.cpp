#include "renames.hpp"

#include <septet/engine/data/convert.hpp>
#include <septet/engine/scene/renames.hpp>
#include <septet/motion/collider.hpp>

namespace septet::platformer {
namespace {

/// In format 1, coins and players met by their colliders, and nothing had health.
void upgrade_entity(Value& components) {
    const auto supply = [&](std::string_view name, Value::Object fields) {
        if (components.find(name) == nullptr) components.set(name, std::move(fields));
    };
    Value::Object area;
    if (const Value* collider = components.find("Collider"))
        area.emplace_back("area", to_value(from_value<motion::Collider>(*collider).bounds({})));
    if (components.find("Collectible") != nullptr) supply("Pickup", area);
    if (components.find("Player") != nullptr && components.find("Runner") != nullptr) supply("Collector", area);
    if (components.find("Respawn") == nullptr) return;
    supply("Health", {{"max", 1}, {"current", components.find("Dead") != nullptr ? 0 : 1}});
    supply("Mortal", {{"then", "respawn"}});
    if (components.find("Player") != nullptr) supply("Hero", {});
}

} // namespace

void register_renames(Scene& scene) {
    rename_field(scene, "Collectible.coins", "Pickup.count");
    rename_component(scene, "Collectible", "Pickup", {{"item", "coin"}});
    rename_component(scene, "Dead", "Dying");
    rename_field(scene, "Respawn.delay", "Mortal.seconds");
    rename_field(scene, "Respawn.grace", "Defense.grace");
    rename_field(scene, "Respawn.safe", "Invulnerable.seconds");
    upgrade_scene_files(scene, 1, upgrade_entity);
}

} // namespace septet::platformer

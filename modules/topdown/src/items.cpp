#include <septet/engine/assets/assets.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/props/inventory.hpp>

#include "built_in.hpp"

namespace septet::topdown {

void define_items(Scene& scene) {
    auto& items = scene.singleton<props::Items>();
    const auto offer = [&](std::string_view name, props::Item item) {
        if (items.find(name) == nullptr) items.define(name, std::move(item));
    };
    offer("coin", {.title = "Coin", .counted = true});
    offer("key", {.title = "Key", .counted = true});
    offer("heart", {.title = "Heart", .limit = 0, .heals = 1});
    offer("heart_container", {.title = "Heart container", .limit = 0, .heals = 1000, .extra_health = 1});
    offer("sword", {.title = "Sword", .limit = 1});
    offer("flippers", {.title = "Flippers", .limit = 1});
    offer("hookshot", {.title = "Hookshot", .limit = 1, .tool = "hookshot"});
    offer("bow", {.title = "Bow", .limit = 1, .tool = "arrow", .ammo = "arrow"});
    offer("arrow", {.title = "Arrow", .limit = 99, .counted = true});
    offer("bomb", {.title = "Bomb", .limit = 99, .counted = true, .tool = "bomb", .ammo = "bomb"});
    if (scene.assets().files().exists("items.json")) props::load_items(scene, "items.json");
}

} // namespace septet::topdown

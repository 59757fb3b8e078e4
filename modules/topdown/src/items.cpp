#include <septet/engine/scene/scene.hpp>
#include <septet/props/inventory.hpp>

#include "built_in.hpp"

namespace septet::topdown {

void define_items(Scene& scene) {
    auto& items = scene.singleton<props::Items>();
    const auto offer = [&](std::string_view name, props::Item item) {
        items.define(name, std::move(item), DefinedBy::preset);
    };
    offer("sword", {.title = "Sword", .limit = 1});
    offer("flippers", {.title = "Flippers", .limit = 1});
    offer("hookshot", {.title = "Hookshot", .limit = 1, .tool = "hookshot"});
    offer("bow", {.title = "Bow", .limit = 1, .tool = "arrow", .ammo = "arrow"});
    offer("bomb", {.title = "Bomb", .limit = 99, .counted = true, .tool = "bomb", .ammo = "bomb"});
}

} // namespace septet::topdown

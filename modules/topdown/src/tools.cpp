#include <septet/topdown/tools.hpp>

#include <septet/combat/projectile.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/flow/hero.hpp>
#include <septet/motion/queries.hpp>
#include <septet/props/carrying.hpp>
#include <septet/props/usable.hpp>
#include <septet/topdown/walker.hpp>

#include "parts.hpp"

#include <algorithm>

namespace septet::topdown {
namespace {

void match_inventory(const Entity& holder, ToolSlots& slots) {
    const Scene& scene = holder.scene();
    const props::Inventory& inventory = props::inventory_of(scene, holder.id());
    const bool was_empty = slots.items.empty();
    std::erase_if(slots.items, [&](const std::string& item) { return inventory.count(item) <= 0; });
    for (const auto& [name, count] : inventory.counts) {
        const props::Item* item = scene.singleton<props::Items>().find(name);
        if (item == nullptr || item->tool.empty() || count <= 0) continue;
        if (std::ranges::find(slots.items, name) != slots.items.end()) continue;
        slots.items.push_back(name);
        if (!was_empty) slots.selected = name; // a hero who has just been restored keeps the saved choice
    }
    if (std::ranges::find(slots.items, slots.selected) == slots.items.end()) {
        slots.selected = slots.items.empty() ? std::string() : slots.items.front();
    }
}

/// By default `jump` and `interact` share their keys, and using something comes first.
bool asks_for_next(const Entity& entity, const Intent& intent) {
    const bool uses = entity.has<props::Carrying>() || (entity.has<props::User>() && entity.get<props::User>().target);
    return intent.jump.pressed && !(intent.interact.pressed && uses);
}

void select_next(Entity& entity, ToolSlots& slots) {
    const auto next = std::ranges::find(slots.items, slots.selected) + 1;
    slots.selected = next != slots.items.end() ? *next : slots.items.front();
    entity.scene().emit(ToolSelected{entity.id(), slots.selected});
}

void put_down(Entity& thing, const Placed& placed, Entity& user) {
    Scene& scene = user.scene();
    const glm::vec2 middle = motion::center_of(user);
    glm::vec2 way = facing_of(user) * placed.distance;
    if (const auto wall = motion::cast(scene, Ray{middle, middle + way}, {motion::layer::walls, user.id(), true})) {
        way *= wall->fraction * 0.9F;
    }
    const auto& grid = scene.singleton<TileGrid>();
    const Rect cell = grid.rect_of(grid.cell_at(middle + way));
    thing.teleport({placed.snap ? glm::vec2(cell.center().x, cell.bottom()) : glm::vec2(user.position) + way, 0});
}

void use_tool(Entity& entity, const ToolSlots& slots) {
    Scene& scene = entity.scene();
    const props::Item& item = scene.singleton<props::Items>().at(slots.selected);
    if (!has_needed(entity, item.ammo)) return;
    Entity* spawned = combat::shoot(entity, item.tool, facing_of(entity), entity.position);
    if (spawned == nullptr) return;
    if (!item.ammo.empty()) props::take(scene, item.ammo, 1, entity.id());
    if (const auto* placed = spawned->find<Placed>()) put_down(*spawned, *placed, entity);
    entity.set<Occupied>({slots.seconds, "tool"});
    scene.emit(ToolUsed{entity.id(), slots.selected, spawned->id()});
}

} // namespace

void ToolSlots::visit(IVisitor& v) {
    v.field("items", items);
    v.field("selected", selected);
    v.field("seconds", seconds, {.min = 0});
}

void Placed::visit(IVisitor& v) {
    v.field("distance", distance, {.min = 0, .max = 1e5});
    v.field("snap", snap);
}

void ToolSystem::controller(Scene& scene) {
    scene.each<ToolSlots, const Intent>([](Entity& entity, ToolSlots& slots, const Intent& intent) {
        flow::Progress::Record* kept = flow::record_of(entity);
        if (kept != nullptr && slots.items.empty() && !kept->tool.empty()) slots.selected = kept->tool;
        match_inventory(entity, slots);
        if (asks_for_next(entity, intent) && slots.items.size() > 1) select_next(entity, slots);
        if (kept != nullptr) kept->tool = slots.selected;
        if (intent.tool.pressed && !slots.items.empty() && hands_free(entity)) use_tool(entity, slots);
    });
}

} // namespace septet::topdown

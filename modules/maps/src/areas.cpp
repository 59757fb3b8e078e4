#include <septet/maps/areas.hpp>

#include <septet/engine/input/intent.hpp>
#include <septet/engine/levels/map_bounds.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/motion/collider.hpp>
#include <septet/motion/touch.hpp>

#include <algorithm>

namespace septet::maps {
namespace {

Rect standing_on(glm::vec2 feet, glm::vec2 size) {
    return {feet - glm::vec2(size.x / 2, size.y), size};
}

Rect extent_of(const Entity& player, glm::vec2 position) {
    const auto* collider = player.find<motion::Collider>();
    return collider != nullptr ? collider->bounds(position) : standing_on(position, glm::vec2(1));
}

/// Scene component: memory that each step reuses.
struct AreaScratch {
    struct Entry {
        float fraction; ///< Of the step.
        std::size_t order;
        AreaEntered event;
    };

    motion::RegionIndex players;
    std::vector<EntityId> were_inside; ///< Of one area, sorted.
    std::vector<Entry> entries;
};

} // namespace

void Area::visit(IVisitor& v) {
    v.field("size", size, {.min = 0});
    v.field("inside", inside);
}

void AreaEntered::visit(IVisitor& v) {
    v.field("area", area);
    v.field("player", player);
    v.field("arrived", arrived);
}

void AreaExited::visit(IVisitor& v) {
    v.field("area", area);
    v.field("player", player);
}

void AreaSystem::init(Scene& scene) {
    scene.on_loss<Area>([&scene](Entity& entity, Area& area, Loss /*how*/) {
        for (const EntityId player : std::exchange(area.inside, {})) scene.emit(AreaExited{entity.id(), player});
    });
}

void AreaSystem::interact(Scene& scene) {
    auto& scratch = scene.singleton<AreaScratch>();
    scratch.entries.clear();
    scratch.players.clear();
    scene.each<const Player>([&](Entity& player, const Player&) {
        if (!player.terminated()) scratch.players.add({&player, extent_of(player, {})});
    });

    scene.each<Area>([&](Entity& entity, Area& area) {
        if (entity.terminated()) return;
        scratch.were_inside = area.inside;
        std::sort(scratch.were_inside.begin(), scratch.were_inside.end());
        const Rect box = standing_on(entity.position, area.size);
        std::erase_if(area.inside, [&](EntityId id) {
            const Entity* player = scene.find(id);
            if (player != nullptr && player->has<Player>() && overlaps(box, extent_of(*player, player->position)))
                return false;
            scene.emit(AreaExited{entity.id(), id});
            return true;
        });
        const motion::Region own{&entity, standing_on({}, area.size)};
        for (const motion::Region& region : scratch.players.around(motion::swept_bounds(own))) {
            const Entity& player = *region.entity;
            if (std::binary_search(scratch.were_inside.begin(), scratch.were_inside.end(), player.id())) continue;
            const std::optional<float> when = motion::touch(region, own);
            if (!when) continue;
            area.inside.push_back(player.id());
            // One who walked in was still outside when the frame began.
            const Rect before = standing_on(entity.previous_position(), area.size);
            const bool arrived = overlaps(before, extent_of(player, player.previous_position()));
            scratch.entries.push_back({*when, scratch.entries.size(), {entity.id(), player.id(), arrived}});
        }
    });

    // Of two exits that a fast player passes, the first must count.
    std::ranges::sort(scratch.entries, {}, [](const auto& entry) { return std::pair(entry.fraction, entry.order); });
    for (const AreaScratch::Entry& entry : scratch.entries) scene.emit(entry.event);
}

void Room::visit(IVisitor& v) {
    v.field("size", size, {.min = 0});
    v.field("properties", properties);
}

void CurrentRoom::visit(IVisitor& v) {
    v.field("room", room);
}

void RoomEntered::visit(IVisitor& v) {
    v.field("room", room);
    v.field("previous", previous);
    v.field("player", player);
}

void RoomSystem::interact(Scene& scene) {
    const Entity* first = nullptr;
    scene.each<const Player>([&](Entity& entity, const Player& player) {
        if (!entity.terminated() && (first == nullptr || player.index < first->get<Player>().index)) first = &entity;
    });
    if (first == nullptr) return;

    const glm::vec2 point = extent_of(*first, first->position).center();
    auto& current = scene.singleton<CurrentRoom>();
    EntityId found;
    Rect bounds;
    scene.each<const Room>([&](Entity& entity, const Room& room) {
        const Rect box = standing_on(entity.position, room.size);
        if (entity.terminated() || !box.contains(point)) return;
        const float excess = box.size.x * box.size.y - bounds.size.x * bounds.size.y;
        if (found && (excess > 0 || (excess == 0 && entity.id() != current.room))) return;
        found = entity.id();
        bounds = box;
    });
    if (found || current.room) scene.singleton<MapBounds>().room = bounds;
    const EntityId previous = std::exchange(current.room, found);
    if (found && found != previous) scene.emit(RoomEntered{found, previous, first->id()});
}

} // namespace septet::maps

#include <septet/maps/areas.hpp>

#include <septet/engine/scene/scene.hpp>
#include <septet/engine/shared/intent.hpp>
#include <septet/engine/shared/map_bounds.hpp>
#include <septet/motion/body.hpp>
#include <septet/motion/collider.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace septet::maps {
namespace {

Rect standing_on(glm::vec2 feet, glm::vec2 size) {
    return {feet - glm::vec2(size.x / 2, size.y), size};
}

Rect extent_of(const Entity& player, glm::vec2 position) {
    const auto* collider = player.find<motion::Collider>();
    return collider != nullptr ? collider->bounds(position) : standing_on(position, glm::vec2(1));
}

/// How far its body has carried a player in this step. One who was put somewhere else has crossed nothing.
glm::vec2 way_of(const Entity& player) {
    const auto* body = player.find<motion::Body>();
    const glm::vec2 way = player.position - player.previous_position();
    const bool carried = body != nullptr && glm::length(way) <= 2 * glm::length(body->velocity) * player.scene().dt();
    return carried ? way : glm::vec2(0);
}

bool has_come_into(const Rect& box, const Entity& player) {
    const Rect now = extent_of(player, player.position);
    const glm::vec2 way = way_of(player);
    return overlaps(box, now) ||
           (way != glm::vec2(0) && !overlaps(box, now.moved(-way)) && sweep(now.moved(-way), way, box));
}

std::pair<float, float> row_and_left(glm::vec2 corner) {
    return {corner.y, corner.x};
}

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

void AreaSystem::sort_players(Scene& scene) {
    players_.clear();
    largest_ = glm::vec2(1);
    scene.each<const Player>([&](Entity& player, const Player&) {
        const Rect now = extent_of(player, player.position);
        const Rect covered = now.joined(now.moved(-way_of(player))).grown(glm::vec2(1));
        if (!std::isfinite(covered.right() + covered.bottom())) return;
        largest_ = glm::max(largest_, covered.size);
        players_.push_back({covered.position, players_.size(), player.id()});
    });
    for (Entry& entry : players_) entry.corner.y = std::floor(entry.corner.y / largest_.y);
    std::ranges::sort(players_, {}, [](const Entry& entry) { return row_and_left(entry.corner); });
}

void AreaSystem::find_players_near(const Rect& box) {
    const auto first_from = [&](float row, float left) {
        return std::ranges::lower_bound(players_, std::pair(row, left), {},
                                        [](const Entry& entry) { return row_and_left(entry.corner); });
    };
    const glm::vec2 low = box.position - largest_;
    const float last_row = box.bottom() / largest_.y;
    near_.clear();
    for (auto at = first_from(std::floor(low.y / largest_.y), low.x);
         at != players_.end() && at->corner.y <= last_row;) {
        if (at->corner.x < low.x) {
            at = first_from(at->corner.y, low.x);
        } else if (at->corner.x > box.right()) {
            at = first_from(at->corner.y, std::numeric_limits<float>::infinity());
        } else {
            near_.push_back(*at++);
        }
    }
    std::ranges::sort(near_, {}, &Entry::order);
}

void AreaSystem::interact(Scene& scene) {
    sort_players(scene);
    scene.each<Area>([&](Entity& entity, Area& area) {
        if (entity.terminated()) return;
        const Rect box = standing_on(entity.position, area.size);
        std::erase_if(area.inside, [&](EntityId id) {
            const Entity* player = scene.find(id);
            if (player != nullptr && player->has<Player>() && overlaps(box, extent_of(*player, player->position)))
                return false;
            scene.emit(AreaExited{entity.id(), id});
            return true;
        });
        find_players_near(box);
        if (near_.empty()) return;
        inside_ = area.inside;
        std::ranges::sort(inside_);
        for (const Entry& entry : near_) {
            const Entity* player = scene.find(entry.player);
            if (player == nullptr || player->terminated() || std::ranges::binary_search(inside_, entry.player))
                continue;
            if (!has_come_into(box, *player)) continue;
            area.inside.push_back(entry.player);
            // One who walked in was still outside when the frame began.
            const Rect before = standing_on(entity.previous_position(), area.size);
            scene.emit(AreaEntered{entity.id(), entry.player,
                                   overlaps(before, extent_of(*player, player->previous_position()))});
        }
    });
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

#include "trails.hpp"

#include "placed.hpp"

#include <septet/engine/scene/scene.hpp>
#include <septet/motion/body.hpp>
#include <septet/motion/touch.hpp>

namespace septet::motion {
namespace {

glm::vec2 move_of(const Entity& entity) {
    const glm::vec2 move = entity.position - entity.previous_position();
    return is_finite(move) ? move : glm::vec2(0);
}

} // namespace

Path Path::of(const Entity& entity) {
    Path path{entity.position, move_of(entity)};
    if (longer_side(path.move) <= short_move) return path;
    for (const Entity* link = &entity; link != nullptr; link = link->parent()) {
        if (!link->has<Body>()) continue;
        const auto& trails = entity.scene().singleton<Trails>();
        const glm::vec2 whole = move_of(*link);
        if (const Trail* trail = trails.find(*link)) {
            return {path.end, path.move - whole + (trail->to - trail->from), trails.bends_of(*trail)};
        }
        // A body that is far from where it was, and left no trail, was put there.
        if (link->parent() == nullptr && longer_side(whole) > 2 * short_move) path.move -= whole;
    }
    return path;
}

glm::vec2 Path::at(float fraction) const {
    if (fraction >= 1) return end;
    const glm::vec2 straight = end - move * (1 - fraction);
    if (bends.empty()) return straight;
    const auto next = std::ranges::upper_bound(bends, fraction, {}, &Bend::fraction);
    const Bend before = next != bends.begin() ? *(next - 1) : Bend{0};
    const Bend after = next != bends.end() ? *next : Bend{1};
    const float share = (fraction - before.fraction) / (after.fraction - before.fraction);
    return straight + glm::mix(before.offset, after.offset, share);
}

float Path::next_bend(float fraction) const {
    const auto next = std::ranges::upper_bound(bends, fraction, {}, &Bend::fraction);
    return next != bends.end() ? next->fraction : 1;
}

Rect Path::bounds() const {
    Rect all = Rect::between(end - move, end);
    for (const Bend& bend : bends) all = all.joined({at(bend.fraction), {}});
    return all;
}

void TrailLog::record(const Entity& entity, glm::vec2 from) {
    const std::size_t first = bends_.size();
    // A body that was stopped waits out the step.
    if (!strides_.empty() && strides_.back().fraction < 1) pass(1, strides_.back().at);
    for (std::size_t i = 1; i + 1 < strides_.size(); ++i) {
        const auto astray = [&here = strides_[i]](const Stride& a, const Stride& b) {
            return glm::vec2(here.at - glm::mix(a.at, b.at, (here.fraction - a.fraction) / (b.fraction - a.fraction)));
        };
        if (longer_side(astray(strides_[i - 1], strides_[i + 1])) < 1e-4F) continue;
        bends_.push_back({static_cast<float>(strides_[i].fraction), astray(strides_.front(), strides_.back())});
    }
    trails_.push_back({entity.id(), from, entity.position, static_cast<std::uint32_t>(first),
                       static_cast<std::uint32_t>(bends_.size() - first)});
}

void Trails::begin(std::uint64_t frame, std::size_t slots) {
    make_room(by_slot_, slots);
    if (std::exchange(frame_, frame) == frame) return;
    trails_.clear();
    bends_.clear();
}

void Trails::take(TrailLog& log) {
    for (Trail trail : log.trails_) {
        trail.first_bend += static_cast<std::uint32_t>(bends_.size());
        add(trail);
    }
    bends_.insert(bends_.end(), log.bends_.begin(), log.bends_.end());
    log.trails_.clear();
    log.bends_.clear();
}

void Trails::add(const Trail& trail) {
    make_room(by_slot_, std::size_t{trail.entity.slot()} + 1);
    by_slot_[trail.entity.slot()] = static_cast<std::uint32_t>(trails_.size());
    trails_.push_back(trail);
}

const Trail* Trails::find(const Entity& entity) const {
    const std::uint32_t slot = entity.id().slot();
    if (slot >= by_slot_.size() || by_slot_[slot] >= trails_.size()) return nullptr;
    const Trail& trail = trails_[by_slot_[slot]];
    return trail.entity == entity.id() && trail.to == glm::vec2(entity.position) ? &trail : nullptr;
}

glm::vec2 position_at(const Entity& entity, float fraction) {
    return Path::of(entity).at(std::max(fraction, 0.0F));
}

void glide(Entity& entity, glm::vec2 by) {
    const glm::vec2 from = entity.has<Body>() ? Path::of(entity).at(0) : glm::vec2(0);
    entity.position += glm::vec3(by, 0);
    if (!entity.has<Body>()) return;
    auto& trails = entity.scene().singleton<Trails>();
    trails.begin(entity.scene().frame(), 0);
    trails.add({entity.id(), from, entity.position});
}

} // namespace septet::motion

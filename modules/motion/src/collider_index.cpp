#include "collider_index.hpp"

#include <septet/motion/body.hpp>

#include <fmt/core.h>

namespace septet::motion {

std::string describe(const Entity& entity) {
    const std::string_view name = entity.name().empty() ? entity.prefab() : entity.name();
    return name.empty() ? fmt::format("entity {}", entity.id().bits())
                        : fmt::format("entity {} \"{}\"", entity.id().bits(), name);
}

Placed place(Entity& entity, const Collider& collider) {
    const Rect bounds = collider.bounds(entity.position);
    if (bounds.empty() || !is_finite(bounds.end())) [[unlikely]] {
        if (!is_finite(entity.position)) {
            throw Error(fmt::format("{}: the position ({}, {}) of a Collider is not finite", describe(entity),
                                    entity.position.x, entity.position.y));
        }
        throw Error(fmt::format("{}: a Collider needs a finite size above zero and a finite offset, not a size of "
                                "({}, {}) at ({}, {})",
                                describe(entity), collider.size.x, collider.size.y, collider.offset.x,
                                collider.offset.y));
    }
    return {&entity, entity.id(), bounds, collider.layer, collider.mask, collider.shape};
}

void ColliderIndex::begin() {
    for (Part& part : parts_) part.filled = 0;
}

void ColliderIndex::add(const Placed& placed, bool moves) {
    if (!moves) {
        if (placed.id.slot() >= seen_.size()) seen_.resize(std::size_t{placed.id.slot()} + 1);
        Seen& seen = seen_[placed.id.slot()];
        moves = seen.id == placed.id && (seen.moves || seen.at != placed.bounds.position);
        seen = {placed.id, placed.bounds.position, moves};
    }
    Part& part = parts_[moves ? 1 : 0];
    if (part.filled == part.placed.size()) part.placed.emplace_back();
    Placed& entry = part.placed[part.filled++];
    part.changed = part.changed || entry != placed;
    entry = placed;
}

void ColliderIndex::end() {
    for (Part& part : parts_) {
        if (!part.changed && part.filled == part.placed.size()) continue;
        part.placed.resize(part.filled);
        part.grid.clear();
        for (const Placed& placed : part.placed) part.grid.add(placed.bounds, placed.layer);
        part.grid.build();
        part.changed = false;
    }
}

const ColliderIndex& SceneColliders::of(Scene& scene) {
    auto& self = scene.singleton<SceneColliders>();
    if (self.stale_ || self.frame_ != scene.frame()) {
        self.stale_ = true; // in case a collider is refused
        self.index_.begin();
        scene.each<const Collider>([&](Entity& entity, const Collider& collider) {
            if (!entity.terminated()) self.index_.add(place(entity, collider), entity.has<Body>());
        });
        self.index_.end();
        self.stale_ = false;
        self.frame_ = scene.frame();
    }
    return self.index_;
}

} // namespace septet::motion

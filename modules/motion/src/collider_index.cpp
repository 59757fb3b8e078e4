#include "collider_index.hpp"

namespace septet::motion {

void ColliderIndex::begin(std::size_t chunks, std::size_t slots) {
    if (std::exchange(unfinished_, true)) {
        // The last update failed half way, so all is taken as new.
        std::fill(states_.begin(), states_.end(), State{});
        for (BroadPhase& tier : tiers_) tier.grid().begin(0);
    }
    make_room(indexed_, slots);
    make_room(entities_, slots);
    make_room(arrivals_, slots);
    make_room(states_, slots);
    make_room(before_, slots);
    states_.swap(before_);
    std::fill(states_.begin(), states_.end(), State{});

    make_chunks(chunks_, chunks);
    chunk_count_ = chunks;
}

void ColliderIndex::end(IExecutor& executor) {
    Counts all;
    for (const Chunk& chunk : std::span(chunks_).first(chunk_count_)) {
        all.all += chunk.counts.all;
        all.moving += chunk.counts.moving;
        all.still += chunk.counts.still;
        all.restless += chunk.counts.restless;
        all.changed += chunk.counts.changed;
    }
    const std::array<std::size_t, tiers> in_tier{all.recent(), all.moving, all.still};
    const auto outdated = [&](Tier tier) { return tiers_[tier].size() - in_tier[tier]; };
    const auto due = [&](Tier tier, std::size_t waiting) { return (waiting + outdated(tier)) * 8 > in_tier[tier]; };

    if (due(still, in_tier[recent] + in_tier[moving] - all.restless)) {
        sort_again(executor, still);
    } else if (due(moving, in_tier[recent])) {
        sort_again(executor, moving);
    } else if (all.changed > 0 || outdated(recent) > 0) {
        sort_again(executor, recent);
    }

    filled_count_ = 0;
    for (const Tier tier : {recent, moving, still}) {
        if (tiers_[tier].size() > 0) filled_[filled_count_++] = tier;
    }
    unfinished_ = false;
}

void ColliderIndex::sort_again(IExecutor& executor, Tier highest) {
    const std::span<BroadPhase> affected = std::span(tiers_).first(highest + 1U);
    for (BroadPhase& tier : affected) tier.grid().begin(chunk_count_);
    each_chunk(executor, chunk_count_, [&](std::size_t index) {
        const Chunk& chunk = chunks_[index];
        if (highest == recent && chunk.counts.recent() == 0) return;
        const auto move_to = [&](Tier tier, bool takes_restless) {
            tiers_[tier].grid().fill(index, [&](auto add) {
                for (const std::uint32_t slot : std::span(chunk.slots).first(chunk.counts.all)) {
                    State& state = states_[slot];
                    if (state.tier > tier || (state.restless && !takes_restless)) continue;
                    state.tier = tier;
                    add(indexed_[slot].area(), indexed_[slot].layer, slot);
                }
            });
        };
        if (highest == still) move_to(still, false);
        move_to(std::min(highest, moving), true);
    });
    for (BroadPhase& tier : affected) tier.build(executor, indexed_);
}

void ColliderIndex::teleported(EntityId id) {
    // One that it has not seen yet will arrive when it is.
    if (id.slot() < slots() && indexed_[id.slot()].id == id) arrivals_[id.slot()] = round_;
}

bool ColliderIndex::arrived(EntityId id) const {
    return id.slot() < arrivals_.size() && arrivals_[id.slot()] + 1 >= round_;
}

template <class... Terms> const ColliderIndex& SceneColliders::Cached::renewed(Scene& scene) {
    if (frame == scene.frame()) return index;
    frame.reset(); // in case a collider is refused
    colliders.clear();
    colliders.add<Terms...>(scene);
    index.update(executor_of(scene), colliders, [](Entity& entity, const Collider& collider) -> std::optional<Rect> {
        return entity.terminated() ? std::nullopt : std::optional(checked_bounds(entity, collider));
    });
    frame = scene.frame();
    return index;
}

const ColliderIndex& SceneColliders::of(Scene& scene) {
    return scene.singleton<SceneColliders>().all_.renewed(scene);
}

const ColliderIndex* SceneColliders::current(const Scene& scene) {
    const Cached& all = scene.singleton<SceneColliders>().all_;
    return all.frame == scene.frame() ? &all.index : nullptr;
}

void SceneColliders::each_near(Scene& scene, const Rect& area, FunctionRef<void(Entity*)> fn) {
    scene.each<const Collider>([&](Entity& entity, const Collider& collider) {
        const Rect box = collider.bounds(entity.position);
        if (box.left() <= area.right() && box.right() >= area.left() && box.top() <= area.bottom() &&
            box.bottom() >= area.top())
            fn(&entity);
    });
}

const ColliderIndex& SceneColliders::with_solids(Scene& scene) {
    auto& self = scene.singleton<SceneColliders>();
    return self.all_.frame == scene.frame() ? self.all_.index : self.solids_.renewed<const Solid>(scene);
}

} // namespace septet::motion

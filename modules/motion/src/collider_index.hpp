#pragma once

#include "broad_phase.hpp"
#include "placed.hpp"
#include "scratch.hpp"

#include <septet/engine/scene/chunked_query.hpp>
#include <septet/motion/body.hpp>

namespace septet::motion {

/// Colliders by place, in three tiers, so that the work of sorting is in proportion to what has changed. A collider
/// that is new or different goes to `recent`. A tier is sorted again, and takes in the lower ones, only when they and
/// its own outdated entries come to an eighth of it.
class ColliderIndex {
public:
    enum Tier : std::uint8_t {
        recent,
        moving,
        still, ///< Only those that have no `Body` and have never been seen to change.
        tiers
    };

    /// Makes it hold just the `matches`, each in the box that `bounds_of(Entity&, const Collider&)` gives, if it gives
    /// one.
    /// It is called on the executor's threads. If it throws, the index is of no use until an update succeeds.
    template <class Fn> void update(IExecutor& executor, const ChunkedQuery<const Collider>& matches, Fn bounds_of) {
        begin(matches.chunks(), matches.slots());
        each_chunk(executor, matches.chunks(), [&](std::size_t index) {
            Chunk& chunk = chunks_[index];
            Counts counts;
            matches.each(index, [&](Entity& entity, const Collider& collider) {
                const std::optional<Rect> bounds = bounds_of(entity, collider);
                if (!bounds) return;
                const EntityId id = entity.id();
                chunk.slots[counts.all] = id.slot();
                note(entity, {*bounds, id, collider.layer, collider.mask}, collider.shape, counts);
            });
            chunk.counts = counts;
        });
        end(executor);
    }

    /// Calls `fn(const Placed&)` for each on a layer of the mask whose box overlaps or touches the area.
    template <class Fn> void each(lanes::Floats area, Layers mask, Fn&& fn) const {
        for (const Tier tier : filled()) {
            tiers_[tier].each(area, mask, [&](std::uint32_t slot) {
                if (holds(tier, slot) && (indexed_[slot].layer & mask) != 0) fn(at(slot));
            });
        }
    }
    template <class Fn> void each(const Rect& area, Layers mask, Fn&& fn) const {
        each(lanes::join(area.position, area.end()), mask, fn);
    }
    bool empty() const { return filled_count_ == 0; }

    /// The tiers that have entries.
    std::span<const Tier> filled() const { return {filled_.data(), filled_count_}; }
    const BroadPhase& tier(Tier tier) const { return tiers_[tier]; }
    /// Whether a tier's entry for that slot is up to date.
    bool holds(Tier tier, std::uint32_t slot) const { return states_[slot].tier == tier; }
    bool contains(EntityId id) const {
        return id.slot() < slots() && !holds(tiers, id.slot()) && indexed_[id.slot()].id == id;
    }
    Shape shape(std::uint32_t slot) const { return states_[slot].shape; }
    const Indexed& indexed(std::uint32_t slot) const { return indexed_[slot]; }
    Placed at(std::uint32_t slot) const {
        const Indexed& kept = indexed_[slot];
        return {entities_[slot], kept.id, kept.bounds, kept.layer, kept.mask, states_[slot].shape};
    }
    std::size_t slots() const { return indexed_.size(); }

    // Arrivals are counted in rounds, which end with each search for contacts.

    void end_round() { ++round_; }
    void teleported(EntityId id);
    /// Whether it was first seen, or teleported, in the last round or since.
    bool arrived(EntityId id) const;

private:
    struct alignas(4) State {
        Tier tier = tiers; ///< Or `tiers` if it is not there.
        bool restless = false;
        Shape shape = Shape::box;
    };
    struct Counts {
        std::uint32_t all = 0;
        std::uint32_t moving = 0;
        std::uint32_t still = 0;
        std::uint32_t restless = 0;
        std::uint32_t changed = 0;

        std::uint32_t recent() const { return all - moving - still; }
    };
    struct alignas(cache_line) Chunk {
        Counts counts;
        std::array<std::uint32_t, chunk_size> slots{};
    };

    [[gnu::always_inline]] void note(Entity& entity, const Indexed& now, Shape shape, Counts& counts) {
        const std::uint32_t slot = now.id.slot();
        Indexed& kept = indexed_[slot];
        State state = before_[slot];
        const bool known = kept.id == now.id;
        const bool in_place = lanes::bits(lanes::join(kept.bounds.position, kept.bounds.size) !=
                                          lanes::join(now.bounds.position, now.bounds.size)) == 0;
        if (in_place && known && state.tier != tiers && kept.layer == now.layer && kept.mask == now.mask &&
            state.shape == shape) {
            counts.moving += state.tier == moving ? 1 : 0;
            counts.still += state.tier == still ? 1 : 0;
        } else {
            state = {recent, known || entity.has<Body>(), shape};
            if (!known) [[unlikely]] {
                arrivals_[slot] = round_;
                entities_[slot] = &entity;
            }
            kept.bounds = now.bounds;
            kept.id = now.id;
            kept.layer = now.layer;
            kept.mask = now.mask;
            ++counts.changed;
        }
        states_[slot] = state;
        counts.restless += state.restless ? 1 : 0;
        ++counts.all;
    }
    void begin(std::size_t chunks, std::size_t slots);
    void end(IExecutor& executor);
    /// Sorts the tiers up to `highest` again, each collider going as high as it may.
    void sort_again(IExecutor& executor, Tier highest);

    std::array<BroadPhase, tiers> tiers_;
    std::array<Tier, tiers> filled_{};
    std::size_t filled_count_ = 0;
    std::vector<Chunk> chunks_;
    std::size_t chunk_count_ = 0;
    bool unfinished_ = false;
    std::uint64_t round_ = 1;

    // By slot.
    std::vector<Indexed> indexed_;
    std::vector<Entity*> entities_;
    std::vector<State> states_;
    std::vector<State> before_; ///< As they were before this update.
    std::vector<std::uint64_t> arrivals_;
};

/// The scene of a query. One that was given as const must be left as it is, with its index and its scratch memory.
class AskedScene {
public:
    AskedScene(Scene& scene) : scene_(scene), may_change_(true) {}
    AskedScene(const Scene& scene) : scene_(const_cast<Scene&>(scene)), may_change_(false) {}

    Scene& scene() const { return scene_; }
    bool may_change() const { return may_change_; }

private:
    Scene& scene_;
    bool may_change_;
};

/// Scene component: the index of all colliders, renewed only when it is both stale and wanted.
class SceneColliders {
public:
    void invalidate() { all_.frame = solids_.frame = std::nullopt; }
    static const ColliderIndex& of(Scene& scene);
    /// One that holds at least the solids. A shot's ray between two renewals must not cost that of a whole horde.
    static const ColliderIndex& with_solids(Scene& scene);
    /// As it was last renewed.
    ColliderIndex& index() { return all_.index; }

    /// Calls `fn(const Placed&)` with each collider near `area` as it is now, leaving out what has gone since.
    template <class Fn>
    static void each_live(AskedScene asked, const Rect& area, Layers mask, Fn&& fn, bool solids_will_do = false) {
        Scene& scene = asked.scene();
        const auto offer = [&](Entity* entity) {
            const Collider* collider = entity != nullptr ? entity->find<Collider>() : nullptr;
            if (collider != nullptr && (collider->layer & mask) != 0 && !entity->terminated()) {
                fn(place(*entity, *collider));
            }
        };
        const ColliderIndex* index = !asked.may_change() ? current(scene)
                                     : solids_will_do    ? &with_solids(scene)
                                                         : &of(scene);
        if (index != nullptr)
            return index->each(area, mask, [&](const Placed& indexed) { offer(scene.find(indexed.id)); });
        each_near(scene, area, offer);
    }

private:
    struct Cached {
        ColliderIndex index;
        ChunkedQuery<const Collider> colliders;
        std::optional<std::uint64_t> frame; ///< In which it was renewed, unless it is stale.

        template <class... Terms> const ColliderIndex& renewed(Scene& scene);
    };

    /// Null if it is stale.
    static const ColliderIndex* current(const Scene& scene);
    /// With no index.
    static void each_near(Scene& scene, const Rect& area, FunctionRef<void(Entity*)> fn);

    Cached all_;
    Cached solids_;
};

} // namespace septet::motion

#pragma once

#include <septet/engine/scene/scene.hpp>
#include <septet/motion/collider.hpp>
#include <septet/motion/contacts.hpp>

#include <benchmark/benchmark.h>
#include <box2d/b2_broad_phase.h>

#include <algorithm>
#include <chrono>
#include <vector>

namespace septet::bench {

/// Two entities whose boxes overlap, the lower id first.
using BoxPair = std::pair<EntityId, EntityId>;

/// Sorted. Each side must notice the other.
inline std::vector<BoxPair> pairs_in(const motion::Contacts& contacts) {
    std::vector<BoxPair> pairs;
    for (const motion::Contact& contact : contacts.all()) {
        if (contact.entity < contact.other) pairs.emplace_back(contact.entity, contact.other);
    }
    std::sort(pairs.begin(), pairs.end());
    return pairs;
}

/// Box2D finding the overlapping pairs among a scene's colliders, step after step. It is given metres, as its margins
/// expect, and each box's displacement, so that it moves a leaf only when the box has left its fattened bounds.
class Box2dPairs {
public:
    enum class Way : std::uint8_t {
        query, ///< Each box asks the dynamic tree what it overlaps.
        keep   ///< As in a `b2World`: only moved leaves ask, and pairs are kept while their fattened bounds overlap.
    };

    explicit Box2dPairs(Way way) : way_(way) {}

    /// Copies the boxes on those layers. It is not Box2D's work, so it is not timed.
    void read(const Scene& scene, motion::Layers layers) {
        for (Box& box : boxes_) box.id = {};
        scene.each<motion::Collider>([&](const Entity& entity, const motion::Collider& collider) {
            if ((collider.layer & layers) == 0) return;
            const std::uint32_t slot = entity.id().slot();
            if (slot >= boxes_.size()) boxes_.resize(slot + 1);
            Box& box = boxes_[slot];
            const Rect bounds = collider.bounds(entity.position);
            box.id = entity.id();
            box.bounds = {metres(bounds.position), metres(bounds.end())};
            box.shift = metres(entity.position - entity.previous_position());
        });
    }

    void find() {
        pairs_.clear();
        for (std::uint32_t slot = 0; slot < boxes_.size(); ++slot) {
            way_ == Way::query ? update(tree_, slot) : update(broad_phase_, slot);
        }
        way_ == Way::query ? query_all() : keep_pairs();
    }

    /// Steps the scene, and times only `find`.
    void measure(benchmark::State& state, Scene& scene, motion::Layers layers) {
        const auto step = [&] {
            scene.step();
            read(scene, layers);
            const auto start = std::chrono::steady_clock::now();
            find();
            return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        };
        for (int i = 0; i < warm_up_steps; ++i) step();
        for ([[maybe_unused]] auto run : state) state.SetIterationTime(step());
    }
    /// The tree is built in the first, and its leaves are moved out of step with each other after a few more.
    static constexpr int warm_up_steps = 10;

    std::vector<BoxPair> sorted_pairs() const {
        std::vector<BoxPair> pairs = pairs_;
        std::sort(pairs.begin(), pairs.end());
        return pairs;
    }

    // NOLINTBEGIN(readability-identifier-naming): Box2D calls these
    bool QueryCallback(int32 proxy) {
        if (proxy > boxes_[asking_].proxy) test(asking_, slot_of(tree_.GetUserData(proxy)));
        return true;
    }
    void AddPair(void* a, void* b) {
        const std::uint32_t other = std::max(slot_of(a), slot_of(b));
        std::vector<std::uint32_t>& kept = boxes_[std::min(slot_of(a), slot_of(b))].kept;
        if (std::find(kept.begin(), kept.end(), other) == kept.end()) kept.push_back(other);
    }
    // NOLINTEND(readability-identifier-naming)

private:
    struct Box {
        b2AABB bounds{};
        EntityId id{};
        b2Vec2 shift{0, 0};
        int32 proxy = b2_nullNode;
        std::vector<std::uint32_t> kept; ///< Higher slots.
    };

    /// A power of two, so that overlaps are exactly those in pixels.
    static b2Vec2 metres(glm::vec2 pixels) { return {pixels.x / 16, pixels.y / 16}; }
    static std::uint32_t slot_of(void* data) { return static_cast<std::uint32_t>(std::bit_cast<std::uintptr_t>(data)); }

    template <class Tree> void update(Tree& tree, std::uint32_t slot) {
        Box& box = boxes_[slot];
        if (box.proxy == b2_nullNode) {
            if (box.id) box.proxy = tree.CreateProxy(box.bounds, std::bit_cast<void*>(std::uintptr_t{slot}));
        } else if (box.id) {
            tree.MoveProxy(box.proxy, box.bounds, box.shift);
        } else {
            tree.DestroyProxy(std::exchange(box.proxy, b2_nullNode));
        }
    }

    void query_all() {
        for (asking_ = 0; asking_ < boxes_.size(); ++asking_) {
            if (boxes_[asking_].id) tree_.Query(this, boxes_[asking_].bounds);
        }
    }

    void keep_pairs() {
        broad_phase_.UpdatePairs(this);
        for (std::uint32_t slot = 0; slot < boxes_.size(); ++slot) {
            Box& box = boxes_[slot];
            std::erase_if(box.kept, [&](std::uint32_t other) {
                return !box.id || !boxes_[other].id || !broad_phase_.TestOverlap(box.proxy, boxes_[other].proxy);
            });
            for (const std::uint32_t other : box.kept) test(slot, other);
        }
    }

    void test(std::uint32_t first, std::uint32_t second) {
        const b2AABB& a = boxes_[first].bounds;
        const b2AABB& b = boxes_[second].bounds;
        if (a.lowerBound.x < b.upperBound.x && b.lowerBound.x < a.upperBound.x && a.lowerBound.y < b.upperBound.y &&
            b.lowerBound.y < a.upperBound.y) {
            pairs_.emplace_back(std::minmax(boxes_[first].id, boxes_[second].id));
        }
    }

    Way way_;
    b2DynamicTree tree_;
    b2BroadPhase broad_phase_;
    std::vector<Box> boxes_; ///< By slot.
    std::uint32_t asking_ = 0;
    std::vector<BoxPair> pairs_;
};

} // namespace septet::bench

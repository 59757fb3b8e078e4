#pragma once

#include "broad_phase.hpp"

#include <septet/engine/scene/scene.hpp>

#include <cmath>
#include <tuple>

namespace septet::motion {

/// A collider where it is in the world.
struct Placed {
    Entity* entity = nullptr; ///< Good only in the frame in which it was indexed.
    EntityId id{};
    Rect bounds{};
    Layers layer = 0;
    Layers mask = 0;
    Shape shape = Shape::box;

    Circle circle() const { return {bounds.center(), bounds.size.x * 0.5F}; }
    template <class Other> bool meets(const Other& other) const {
        return shape == Shape::box ? overlaps(bounds, other) : overlaps(circle(), other);
    }
    bool meets(const Placed& other) const {
        return other.shape == Shape::box ? meets(other.bounds) : meets(other.circle());
    }
    bool contains(glm::vec2 point) const {
        return shape == Shape::box ? bounds.contains(point) : circle().contains(point);
    }

    bool operator==(const Placed&) const = default;
};

inline bool is_finite(glm::vec2 v) {
    return std::isfinite(v.x) && std::isfinite(v.y);
}

/// `entity 12 "bat"`, to start a message.
std::string describe(const Entity& entity);

/// Throws if the collider has no area or is not finite.
Placed place(Entity& entity, const Collider& collider);

/// An order that goes by where things are. Only those in the very same place go by id.
struct Rank {
    float first = 0;
    glm::vec2 at{};
    EntityId id{};

    bool operator<(const Rank& other) const {
        return std::tie(first, at.y, at.x, id) < std::tie(other.first, other.at.y, other.at.x, other.id);
    }
};

/// Colliders by place. Those that have never moved are kept apart, and sorted again only when one comes or goes.
/// Fill it anew with `begin`, `add` for each, and `end`.
class ColliderIndex {
public:
    void begin();
    /// `moves` says that it is expected to; one that is seen to move is treated so from then on.
    void add(const Placed& placed, bool moves);
    void end();

    /// Calls `fn(const Placed&)` for each whose box overlaps or touches `area`.
    template <class Fn> void each(const Rect& area, Layers mask, Fn&& fn) const {
        for (const Part& part : parts_) {
            part.grid.each(area, mask, [&](std::uint32_t number) {
                fn(part.placed[number]);
                return true;
            });
        }
    }
    template <class Fn> void each(Fn&& fn) const {
        for (const Part& part : parts_) {
            for (const Placed& placed : part.placed) fn(placed);
        }
    }
    bool empty() const { return parts_[0].placed.empty() && parts_[1].placed.empty(); }

private:
    struct Part {
        std::vector<Placed> placed;
        BroadPhase grid;
        std::size_t filled = 0;
        bool changed = false;
    };
    struct Seen {
        EntityId id{};
        glm::vec2 at{};
        bool moves = false;
    };

    std::array<Part, 2> parts_; ///< The still, and the moving.
    std::vector<Seen> seen_;    ///< By slot.
};

/// Scene component: the index of all colliders, renewed only when it is both stale and wanted.
class SceneColliders {
public:
    void invalidate() { stale_ = true; }
    static const ColliderIndex& of(Scene& scene);

    /// Calls `fn(const Placed&)` with each collider near `area` as it is now, leaving out what has gone since.
    template <class Fn> static void each_live(Scene& scene, const Rect& area, Layers mask, Fn&& fn) {
        of(scene).each(area, mask, [&](const Placed& indexed) {
            Entity* entity = scene.find(indexed.id);
            const Collider* collider = entity != nullptr ? entity->find<Collider>() : nullptr;
            if (collider != nullptr && (collider->layer & mask) != 0 && !entity->terminated()) {
                fn(place(*entity, *collider));
            }
        });
    }

private:
    ColliderIndex index_;
    std::uint64_t frame_ = 0;
    bool stale_ = true;
};

} // namespace septet::motion

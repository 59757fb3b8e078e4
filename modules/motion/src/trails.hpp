#pragma once

#include "scratch.hpp"

#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity.hpp>

#include <span>

// The paths that entities take within a step. Only bodies that go far leave a trail; the rest go straight.
namespace septet::motion {

/// Pixels along either axis up to which a move is straight, and too short to be worth sweeping.
inline constexpr float short_move = 4;

inline float longer_side(glm::vec2 v) {
    return std::max(std::abs(v.x), std::abs(v.y));
}

/// Whether a box of that size could pass something unseen by moving so far.
inline bool is_fast(glm::vec2 move, glm::vec2 size, float most = short_move) {
    return std::abs(move.x) > std::min(most, size.x / 2) || std::abs(move.y) > std::min(most, size.y / 2);
}

/// Where a path changes its direction or its speed.
struct Bend {
    float fraction = 0; ///< Of the step, above 0 and below 1.
    glm::vec2 offset{}; ///< From where a straight path at a steady speed would then be.
};

/// An entity's path in this step. Its bends last until something else moves.
struct Path {
    glm::vec2 end{};
    glm::vec2 move{}; ///< From its start to its end.
    std::span<const Bend> bends{};

    static Path of(const Entity& entity);
    glm::vec2 at(float fraction) const;
    /// The fraction of the first bend after `fraction`, or 1.
    float next_bend(float fraction) const;
    /// The box round all of it.
    Rect bounds() const;
};

struct Trail {
    EntityId entity{};
    glm::vec2 from{};
    glm::vec2 to{};
    std::uint32_t first_bend = 0;
    std::uint32_t bends = 0;
};

/// The trails that one thread's bodies leave.
class TrailLog {
public:
    /// Where the body that is being moved is after a `fraction` of its own motion, starting with 0.
    void pass(double fraction, glm::dvec2 at) { strides_.push_back({fraction, at}); }
    /// The body has come to its position from there, by the strides since the last call.
    void arrive(const Entity& entity, glm::vec2 from) {
        if (longer_side(glm::vec2(entity.position) - from) > short_move) record(entity, from);
        strides_.clear();
    }

private:
    friend class Trails;
    struct Stride {
        double fraction;
        glm::dvec2 at;
    };

    void record(const Entity& entity, glm::vec2 from);

    std::vector<Stride> strides_ = with_room<Stride>(16);
    std::vector<Trail> trails_ = with_room<Trail>(16);
    std::vector<Bend> bends_ = with_room<Bend>(16);
};

/// Scene component: the trails of the last step.
class Trails {
public:
    /// Forgets those of earlier frames, and makes room for entities below that slot.
    void begin(std::uint64_t frame, std::size_t slots);
    /// Empties the log.
    void take(TrailLog& log);
    void add(const Trail& trail);
    /// Null if it left none, or has been put somewhere else since.
    const Trail* find(const Entity& entity) const;
    std::span<const Bend> bends_of(const Trail& trail) const {
        return std::span(bends_).subspan(trail.first_bend, trail.bends);
    }

private:
    std::uint64_t frame_ = 0;
    std::vector<Trail> trails_ = with_room<Trail>(256);
    std::vector<Bend> bends_ = with_room<Bend>(256);
    std::vector<std::uint32_t> by_slot_; ///< Into `trails_`. Entries of earlier frames are left in it.
};

} // namespace septet::motion

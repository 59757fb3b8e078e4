#pragma once

#include <septet/engine/core/hierarchy.hpp>
#include <septet/engine/scene/entity.hpp>

namespace septet::detail {

/// A place, a turn and a size: in the world, or in a parent's terms.
struct Placement {
    glm::vec3 position{};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};

    /// In the world. An absent or disabled `Orientation` or `Scale` counts as the default.
    static Placement of(const Entity& entity);
};

/// Those along which a scale is zero, or too near it to be undone.
inline glm::bvec3 collapsed_axes(glm::vec3 scale) {
    return glm::lessThan(glm::abs(scale), glm::vec3(1e-12F));
}

/// Each child's placement in its parent's terms. The world's is worked out from that, and never from its own last
/// value, so nothing drifts. Entities go by slot.
///
/// Nothing looks at the children of a parent that keeps still. A change that the game makes to a child is noticed
/// later, as a difference from what was last written, and is taken in the terms of the parent as it was then.
class Transforms {
public:
    explicit Transforms(Store& store) : store_(store) {}

    /// The child keeps its placement in the world. It must have no parent.
    void link(std::uint32_t child, std::uint32_t parent);
    void unlink(std::uint32_t child);

    /// All children, parents first.
    void follow_parents();
    /// The children of one entity, but not theirs.
    void follow(std::uint32_t parent);

    /// For an entity with no parent, and for what it does not inherit, these are the world's.
    Placement local(std::uint32_t slot) const;
    void set_local(std::uint32_t slot, const Placement& local);
    /// Puts it exactly there, whatever its parent has done since the child last followed.
    void set_world_position(std::uint32_t slot, glm::vec3 position);

    /// At the start of a step.
    void note_rotations();
    /// Null if none was noted in this step.
    const glm::quat* noted_rotation(std::uint32_t slot) const;
    void forget_rotation(std::uint32_t slot);

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    /// All that is needed while a parent only moves, in half a cache line.
    struct Child {
        Entity* entity = nullptr;
        glm::vec3 offset{}; ///< From the parent, along the world's axes.
        glm::vec3 placed{}; ///< The child's position when that was last brought up to date.
    };
    struct Details {
        std::uint32_t slot = none;
        Inherit inherit{};
        Placement local{};
        glm::quat placed_rotation{1, 0, 0, 0};
        glm::vec3 placed_scale{1};
    };
    /// The children of one parent, in no order.
    struct Siblings {
        std::uint32_t parent = none;
        std::uint32_t round = 0; ///< The last `follow_parents` that came to it.
        bool stale = false;      ///< A child has been placed by another position of the parent than that in `seen`.
        Placement seen{};        ///< The parent's, when the children last followed.
        std::vector<Child> children;
        std::vector<Details> details;
    };
    struct Links {
        std::uint32_t below = none; ///< Its own children, in `siblings_`.
        std::uint32_t among = none; ///< It and its siblings.
        std::uint32_t index = 0;    ///< Its place among those.
    };
    struct NotedRotation {
        EntityId entity{};
        std::uint64_t step = 0;
        glm::quat rotation{1, 0, 0, 0};
    };

    Links links_of(std::uint32_t slot) const { return slot < links_.size() ? links_[slot] : Links{}; }
    bool may_opt_out() const;
    /// `check_inherit` may be false if no child has, or had, an `Inherit`.
    void follow(Siblings& siblings, bool check_inherit);
    /// Lets one child be placed by the parent's present placement, which it gives.
    Placement catch_up(Siblings& siblings);
    /// With the game's changes taken in.
    static Placement local_of(const Siblings& siblings, std::size_t index);
    /// Keeps `local`, and puts the child where that is. Without `turn`, its rotation and scale are right already.
    void place(Siblings& siblings, std::size_t index, const Placement& local, const Placement& parent, bool turn);

    Store& store_;
    std::vector<Links> links_;
    std::vector<Siblings> siblings_;
    std::vector<std::uint32_t> spare_; ///< Of `siblings_`. They keep their memory.
    std::vector<std::uint32_t> climb_; ///< Scratch: ancestors that are still to follow.
    std::uint32_t round_ = 0;
    bool any_opted_out_ = false;
    std::vector<NotedRotation> rotations_;
    std::uint64_t step_ = 0;
};

} // namespace septet::detail

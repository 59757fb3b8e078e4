#pragma once

#include "obstacle.hpp"
#include "surroundings.hpp"

namespace septet::motion {

/// Where a sweep ends.
struct Stop {
    double distance = 0; ///< With the sign of the sweep, or just against it if it began within the skin.
    Obstacle obstacle{};
};

struct SweepOptions {
    const Entity* ignore = nullptr;
    bool before = false; ///< Against solids where they were when the step began.
    /// Passes the solid bodies that are still to move in this step, which will then be carried or shoved.
    bool forced = false;
};

/// Moves one hull at a time along an axis, among the terrain and the solids. It keeps the obstacles of the place where
/// it last looked, and looks again when a sweep leaves it.
class Sweeper {
public:
    /// `scratch` lends its memory.
    Sweeper(const Surroundings& around, std::vector<Obstacle>& scratch);

    glm::dvec2 at{};

    /// Takes up an entity at its position, and looks as far as it is likely to go.
    void begin(Entity& entity, const Collider& collider, const Body& body, glm::dvec2 motion);
    /// Makes sure that `obstacles` has all that the way from `at` could meet.
    void look(glm::dvec2 motion);

    std::optional<Stop> probe(int axis, double distance, const SweepOptions& options = {});
    /// As `probe`, and goes there.
    std::optional<Stop> sweep(int axis, double distance, const SweepOptions& options = {});
    /// Whether `at` is in something that is not one-way.
    bool stuck();
    /// Gets out of obstacles by the shortest way that crosses no other wall, if there is one near.
    void escape();
    /// Takes away overlaps that are within the skin.
    void settle();

    std::span<const Obstacle> obstacles() const { return obstacles_; }
    double skin() const { return skin_; }
    /// The steepest slope nearby, as a gradient; 0 if there is none.
    double steepest() const { return steepest_; }
    bool side_view() const { return around_.side_view(*body_); }

private:
    void gather(glm::dvec2 low, glm::dvec2 high);
    bool is_waiting(const Obstacle& obstacle) const;
    bool holds(const Obstacle& obstacle) const;
    std::optional<double> distance_to(const Obstacle& obstacle, int axis, double sign,
                                      const SweepOptions& options) const;
    std::optional<double> way_out(int axis, double sign, bool through_terrain);

    const Surroundings& around_;
    std::vector<Obstacle>& obstacles_;
    Entity* entity_ = nullptr;
    const Body* body_ = nullptr;
    Hull hull_{};
    glm::dvec2 seen_low_{};
    glm::dvec2 seen_high_{};
    double skin_ = 0;
    double steepest_ = 0;
};

} // namespace septet::motion

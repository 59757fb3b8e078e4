#pragma once

#include "search.hpp"

namespace septet::bullet {

/// Takes a character's shape through the world for one step, by sweeps. It changes nothing but itself.
class Mover {
public:
    Mover(Dynamics& dynamics, const Mirror& own, const Character& character, glm::vec3 from);

    /// Leaves whatever it is in, by the shortest way.
    void get_clear();
    /// Goes along with its ground, as far as other things let it.
    void ride(glm::vec3 motion, const Mirror& ground);
    /// Goes along a level `motion`: up slopes, along walls and, if it has a `footing`, up steps.
    void walk(glm::vec3 motion, const std::optional<Touch>& footing);
    /// Goes up or down, sliding off what it cannot stand on. Gives what it has come down on.
    std::optional<Touch> fall(float rise);
    /// Goes down to what it can stand on, if that is within `reach`.
    std::optional<Touch> settle(float reach);

    /// The walls and ceilings that have stopped it. A wall's normal is level.
    std::span<const Touch> bumps() const { return {bumps_.data(), bump_count_}; }

    glm::vec3 position;

private:
    bool is_stopped_by(const Mirror& other) const;
    std::optional<Touch> advance(glm::vec3& motion);
    bool can_stand(const Touch& touch, float least_rise) const;
    void slide(glm::vec3 motion);
    bool step_up(glm::vec3 motion, float ground_height);
    void bump(const Touch& touch);

    Dynamics& dynamics_;
    const Mirror& own_;
    const Character& character_;
    float level_; ///< The least y of the normal of a slope that it can stand on.
    const Mirror* ignored_ = nullptr;
    std::array<Touch, 12> bumps_{};
    std::size_t bump_count_ = 0;
};

} // namespace septet::bullet

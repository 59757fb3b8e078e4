#pragma once

#include "sweeper.hpp"

namespace septet::motion {

/// Takes one body through a step: it is carried, shoved and freed, and then goes its own way.
class Mover {
public:
    Mover(Scene& scene, const ColliderIndex& solids, Sweeper& sweeper);

    /// `motion` is where its velocity takes it, in pixels.
    void move(Entity& entity, const Collider& collider, Body& body, glm::dvec2 motion);

private:
    void ride(const Collider& collider);
    bool shove(glm::dvec2 start);
    void travel(glm::dvec2 motion);
    bool advance(int axis, glm::dvec2 stride);
    bool step_up(double distance);
    bool slip_round(int axis, glm::dvec2 stride, double distance, const Obstacle& corner);
    void collide(int axis, double sign, const Obstacle& obstacle, glm::dvec2 normal);
    void find_ground(const Collider& collider);
    Entity* platform_under(const Collider& collider, bool before) const;

    Scene& scene_;
    const ColliderIndex& solids_;
    Sweeper& sweeper_;
    float least_bounce_; ///< Slower than this, gravity would have it back at once.
    bool any_platforms_;
    Entity* entity_ = nullptr;
    Body* body_ = nullptr;
};

} // namespace septet::motion

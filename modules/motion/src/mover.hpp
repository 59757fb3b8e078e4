#pragma once

#include "sweeper.hpp"
#include "trails.hpp"

namespace septet::motion {

/// For a body that nothing is going to stop.
inline void move_freely(Entity& entity, Body& body, glm::vec2 motion, bool side_view) {
    entity.position.x += motion.x;
    entity.position.y += motion.y;
    body.drop_through = false;
    body.grounded = !side_view && entity.position.z <= 0;
}

/// Takes one body through a step: it is carried, shoved and freed, and then goes its own way. It writes only to that
/// body and its entity, so movers on several threads can take bodies that are in nobody's way.
class Mover {
public:
    /// What is crushed goes to `crushed`, and the paths of fast bodies to `trails`.
    Mover(const Surroundings& around, std::vector<Obstacle>& scratch, std::vector<Crushed>& crushed, TrailLog& trails);

    /// `motion` is where its velocity takes it, in pixels.
    [[gnu::always_inline]] void move(Entity& entity, const Collider& collider, Body& body, glm::vec2 motion) {
        const lanes::Floats area = Surroundings::area_passed(checked_bounds(entity, collider), motion);
        const bool short_way = Surroundings::is_short(area, motion);
        const glm::vec2 from = entity.position;
        if (body.blocked_by == layer::none || (short_way && around_.is_open(area, body.blocked_by))) {
            move_freely(entity, body, motion, around_.side_view(body));
            if (!short_way) trails_.arrive(entity, from);
        } else if (!short_way || !slide(entity, collider, body, motion, area)) {
            move_with_care(entity, collider, body, motion);
            trails_.arrive(entity, from);
        }
    }

private:
    /// Gives false, having changed nothing, unless the case is a simple one.
    bool slide(Entity& entity, const Collider& collider, Body& body, glm::vec2 motion, lanes::Floats area) const;
    void move_with_care(Entity& entity, const Collider& collider, Body& body, glm::dvec2 motion);
    void ride(const Collider& collider);
    bool shove(glm::dvec2 start);
    void travel(glm::dvec2 motion);
    bool advance(int axis, glm::dvec2 stride);
    bool step_up(double distance);
    bool slip_round(int axis, glm::dvec2 stride, double distance, const Obstacle& corner);
    void collide(int axis, double sign, const Obstacle& obstacle, glm::dvec2 normal);
    void find_ground(const Collider& collider);
    Entity* platform_under(const Collider& collider, bool before) const;

    const Surroundings& around_;
    Sweeper sweeper_;
    std::vector<Crushed>& crushed_;
    TrailLog& trails_;
    float least_bounce_; ///< Slower than this, gravity would have it back at once.
    Entity* entity_ = nullptr;
    Body* body_ = nullptr;
};

} // namespace septet::motion

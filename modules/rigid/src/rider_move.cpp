#include "rider_move.hpp"

#include <algorithm>

namespace septet::rigid {
namespace {

constexpr float graze = 0.5F;           ///< Pixels of overlap that do not stop a move past a body.
constexpr float least_step = 3;         ///< Pixels that anything on its feet steps up and down, as between planks.
constexpr float fastest_sinking = 90;   ///< Pixels a second. Ground that gives way so fast bears no weight.
constexpr float floor_normal = 0.6F;    ///< What faces up less than this is a wall...
constexpr float steepest_floor = 1.35F; ///< ...which is so many pixels up for each along.

glm::vec2 along(int axis, float distance) {
    return axis == 0 ? glm::vec2(distance, 0) : glm::vec2(0, distance);
}

Rect box_of(const Entity& rider) {
    return rider.get<motion::Collider>().bounds(rider.position);
}

std::optional<motion::CastHit> cast_from(Entity& rider, glm::vec2 way) {
    return motion::cast(rider.scene(), box_of(rider), way, {rider.get<motion::Body>().blocked_by, rider.id(), true});
}

/// How far the box can go that way until it meets the body; below zero if it is in it. None if the body is one-way, is
/// behind it, or is not in its path.
std::optional<float> room_before(const Neighbour& pair, const Rect& box, int axis, float sign) {
    const auto ahead = pair.outline.crossing(box, axis);
    if (!ahead || pair.rigid->get<Body>().one_way || sign * (ahead->low + ahead->high) <= 0) return std::nullopt;
    return sign > 0 ? ahead->low : -ahead->high;
}

/// Moves the rider along an axis, as far as terrain, solids and its neighbours but one let it. Gives how far it got.
float slide(std::span<const Neighbour> near, int axis, float by, const Entity* ignored) {
    Entity& rider = *near.front().rider;
    const float sign = by < 0 ? -1 : 1;
    float distance = std::abs(by);
    for (const Neighbour& pair : near) {
        if (pair.rigid == ignored) continue;
        if (const auto room = room_before(pair, box_of(rider), axis, sign))
            distance = std::clamp(*room, 0.0F, distance);
    }
    if (distance == 0) return 0;
    if (const auto hit = cast_from(rider, along(axis, sign * distance))) distance *= hit->fraction;
    rider.position[axis] += sign * distance;
    return sign * distance;
}

/// One rider's move in this step, gone over again: along x, and then along y.
class Move {
public:
    /// `before` is null if it was in the air.
    Move(std::span<const Neighbour> near, const Footing* before)
        : near_(near),
          rider_(*near.front().rider),
          body_(rider_.get<motion::Body>()),
          scene_(rider_.scene()),
          settings_(scene_.singleton<RigidSettings>()),
          side_view_(motion::view_of(rider_) == motion::View::side),
          way_(rider_.position - rider_.previous_position()),
          stood_(before != nullptr),
          rode_(stood_ && before->ground) {
        // So far is no walk: the game has put it there.
        if (glm::length(way_) > 2 * glm::length(body_.velocity) * scene_.dt() + 16) way_ = {};
        box_ = rider_.get<motion::Collider>().bounds(glm::vec2(rider_.position) - way_);
        const bool on_feet = (stood_ || body_.grounded) && body_.velocity.y >= 0;
        step_ = std::abs(way_.x) * steepest_floor + (on_feet ? std::max(least_step, body_.corner_nudge) : graze);
    }

    /// Gives none if it ends up in the air, or is seen from the top.
    std::optional<Footing> redo() {
        walk(0);
        if (side_view_ && (way_.y >= 0 || body_.velocity.y >= 0)) return fall();
        side_view_ ? rise() : walk(1);
        return std::nullopt;
    }

private:
    struct Face {
        const Neighbour* pair = nullptr;
        float room = 0; ///< Until the rider meets it. Below zero, how deep it is in it.
        glm::vec2 normal{};
        bool wedges = false; ///< It is steep, and there is no room to slip off it.
    };

    /// Whether the body is no wall to a rider that has moved so far, but only something that it brushes or steps onto.
    bool clears(const Outline& outline, int axis, float distance) const {
        const auto beside = outline.crossing(box_.moved(along(axis, distance)), 1 - axis);
        if (!beside) return false;
        if (beside->high <= graze) return true;
        return side_view_ ? beside->low >= -step_ && -beside->low_normal.y > floor_normal : beside->low >= -graze;
    }

    void walk(int axis) {
        const float sign = way_[axis] < 0 ? -1 : 1;
        float distance = std::abs(way_[axis]);
        const Neighbour* wall = nullptr;
        for (const Neighbour& pair : near_) {
            const auto room = room_before(pair, box_, axis, sign);
            if (!room || way_[axis] == 0 || *room >= distance || clears(pair.outline, axis, way_[axis])) continue;
            distance = std::max(*room, 0.0F);
            wall = &pair;
        }
        advance(axis, sign * distance);
        if (wall == nullptr) return;
        body_.bumped = wall->rigid->id();
        const float pace = std::max(sign * wall->rigid->get<Body>().velocity[axis], 0.0F);
        collide(axis, sign, pace);
        if (is_character(rider_)) push(*wall, axis, sign, pace);
    }

    /// The first face that it meets within that distance, going down for a `sign` of 1 and up for -1.
    std::optional<Face> first_face(float sign, float within, bool steep) const {
        std::optional<Face> first;
        for (const Neighbour& pair : near_) {
            const auto ahead = pair.outline.crossing(box_, 1);
            if (!ahead) continue;
            const Face face =
                sign > 0 ? Face{&pair, ahead->low, ahead->low_normal} : Face{&pair, -ahead->high, ahead->high_normal};
            if (face.room > within || (std::abs(face.normal.y) <= floor_normal) != steep) continue;
            const bool is_floor = sign > 0 && !steep;
            if (is_floor ? face.room < -step_
                         : pair.rigid->get<Body>().one_way || sign * (ahead->low + ahead->high) <= 0)
                continue;
            if (!first || face.room < first->room) first = face;
        }
        return first;
    }

    /// Moves it aside from a steep face that is in its way up or down. Gives the face that is then still in its way.
    std::optional<Face> slip(float sign) {
        const float distance = sign * way_.y;
        const auto face = first_face(sign, distance, true);
        if (!face) return std::nullopt;
        const float aside =
            std::min((distance - face->room) * std::abs(face->normal.y / face->normal.x) + 0.01F, least_step);
        rider_.position.y -= way_.y; // to the height at which it began
        const float slipped = slide(near_, 0, std::copysign(aside, face->normal.x), nullptr);
        rider_.position.y += way_.y;
        box_.position.x += slipped;
        auto left = first_face(sign, distance, true);
        if (left) left->wedges = std::abs(slipped) < 0.01F;
        return left;
    }

    void rise() {
        const auto overhang = slip(-1);
        const auto ceiling = first_face(-1, overhang ? overhang->room : -way_.y, false);
        if (const auto& stop = ceiling ? ceiling : overhang) {
            advance(1, -std::max(stop->room, 0.0F));
            if (!ceiling && !overhang->wedges) return;
            collide(1, -1, 0);
            body_.bumped = stop->pair->rigid->id();
        } else if (const auto slope = first_face(1, way_.y, false); slope && !slope->pair->rigid->get<Body>().one_way) {
            advance(1, slope->room);
        }
    }

    std::optional<Footing> fall() {
        const bool supported = way_.y <= 0 || first_face(1, std::min(way_.y, graze), false);
        const auto steep = supported ? std::nullopt : slip(1);
        // It follows a body down, where it would otherwise fly off; but not off the tiles that it has reached.
        float within = way_.y + (stood_ && !body_.grounded ? step_ : 0);
        if (const auto wall = first_face(1, within, true))
            within = std::min(within, std::max(wall->room, supported ? graze : 0));
        if (const auto floor = first_face(1, within, false)) {
            advance(1, floor->room);
            return land(*floor->pair);
        }
        if (steep) {
            advance(1, std::max(steep->room, 0.0F));
            body_.grounded = false;
            return steep->wedges ? land(*steep->pair) : std::nullopt;
        }
        if (rode_ && !body_.grounded) step_off();
        return body_.grounded ? std::optional(Footing{rider_.id()}) : std::nullopt;
    }

    /// Down from a body onto terrain or a solid that is a little lower.
    void step_off() {
        const auto floor = cast_from(rider_, {0, step_});
        if (!floor) return;
        rider_.position.y += step_ * floor->fraction;
        body_.velocity.y = 0;
        body_.blocked.y = 1;
        body_.grounded = true;
        body_.ground = floor->entity;
    }

    std::optional<Footing> land(const Neighbour& ground) {
        const glm::vec2 point = ground.outline.nearest_to({box_.center().x, box_.bottom()});
        const float gravity = scene_.singleton<motion::MotionSettings>().gravity * body_.gravity_scale;
        if (is_character(rider_)) weigh(ground, point, gravity);
        collide(1, 1, 0);
        if (body_.velocity.y < -2 * gravity * scene_.dt()) return std::nullopt; // it has bounced
        body_.velocity.y = 0;
        body_.grounded = true;
        body_.ground = ground.rigid->id();
        return Footing{rider_.id(), body_.ground, to_local(*ground.rigid, point), point};
    }

    void weigh(const Neighbour& ground, glm::vec2 point, float gravity) {
        const auto& rigid = ground.rigid->get<Body>();
        const float mass = std::min(settings_.character_mass, 3 * rigid.mass);
        const float sinking = rigid.velocity.y + rigid.angular_velocity * (point - ground.outline.center()).x;
        // A force has no inertia of its own, and at full strength would flick a light body out from under it.
        apply_force(*ground.rigid, {0, mass * gravity * std::clamp(1 - sinking / fastest_sinking, 0.0F, 1.0F)}, point);
        if (!stood_) apply_impulse(*ground.rigid, {0, std::max(body_.velocity.y - sinking, 0.0F) * mass / 10}, point);
    }

    /// Replaces its move along that axis.
    void advance(int axis, float distance) {
        box_.position[axis] += distance;
        rider_.position[axis] += distance - way_[axis];
    }

    /// It keeps `pace` with a body that is moving away, or else pushing would stutter.
    void collide(int axis, float sign, float pace) {
        body_.blocked[axis] = static_cast<int>(sign);
        const float closing = sign * body_.velocity[axis] - pace;
        if (closing > 0) body_.velocity[axis] -= sign * closing * (1 + body_.bounce);
    }

    void push(const Neighbour& wall, int axis, float sign, float pace) {
        const float wanted = wall.rigid->get<Body>().mass * std::max(settings_.push_speed - pace, 0.0F) / scene_.dt();
        const glm::vec2 point = box_.nearest_to(wall.outline.center());
        apply_force(*wall.rigid, along(axis, sign * std::min(wanted, settings_.push_force)), point);
    }

    std::span<const Neighbour> near_;
    Entity& rider_;
    motion::Body& body_;
    Scene& scene_;
    const RigidSettings& settings_;
    bool side_view_;
    glm::vec2 way_;
    bool stood_;
    bool rode_; ///< What it stood on was a rigid body.
    Rect box_{};
    float step_ = 0; ///< How far up or down a floor may be, and still be its floor.
};

} // namespace

bool is_character(const Entity& rider) {
    constexpr motion::Layers characters = motion::layer::players | motion::layer::enemies;
    return (rider.get<motion::Collider>().layer & characters) != 0 || rider.has<motion::Solid>();
}

std::optional<Footing> redo_move(std::span<const Neighbour> near, const Footing* before) {
    return Move(near, before).redo();
}

void follow_bodies(std::span<const Neighbour> near, const Footing* footing) {
    Entity& rider = *near.front().rider;
    if (const Entity* ground = footing != nullptr ? rider.scene().find(footing->ground) : nullptr) {
        const glm::vec2 shift = to_world(*ground, footing->local) - footing->point;
        const int first = shift.y < 0 ? 1 : 0; // up and over, or over and down: so it clears the ground's neighbours
        slide(near, first, shift[first], ground);
        slide(near, 1 - first, shift[1 - first], ground);
    }
    // Bullet keeps bodies out of a character, but for its legs while it rides, and for what is squeezed into it.
    for (const Neighbour& pair : near) {
        const Rect box = box_of(rider);
        const auto across = pair.outline.crossing(box, 0);
        const auto upright = pair.outline.crossing(box, 1);
        if (!across || !upright || pair.rigid->get<Body>().one_way) continue;
        const float aside = -across->low < across->high ? across->low : across->high;
        const float depth = std::min({-across->low, across->high, -upright->low, upright->high});
        if (depth <= graze) continue;
        if (depth == std::abs(aside)) {
            slide(near, 0, aside, pair.rigid);
        } else {
            slide(near, 1, depth == upright->high ? depth : -depth, pair.rigid);
        }
    }
}

} // namespace septet::rigid

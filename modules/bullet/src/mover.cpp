#include "mover.hpp"

namespace septet::bullet {
namespace {

/// The gap that it keeps from everything, in metres, so that no sweep starts in contact.
constexpr float skin = 0.005F;
constexpr float negligible = 1e-5F;
constexpr int most_slides = 4;

glm::vec3 along_plane(glm::vec3 motion, glm::vec3 normal) {
    return motion - normal * std::min(0.0F, glm::dot(motion, normal));
}

glm::vec3 level_part(glm::vec3 v) {
    return {v.x, 0, v.z};
}

} // namespace

Mover::Mover(Dynamics& dynamics, const Mirror& own, const Character& character, glm::vec3 from)
    : position(from), dynamics_(dynamics), own_(own), character_(character), level_(std::cos(character.max_slope)) {}

bool Mover::is_stopped_by(const Mirror& other) const {
    return &other != &own_ && &other != ignored_ && other.stops(own_);
}

void Mover::bump(const Touch& touch) {
    if (bump_count_ < bumps_.size()) bumps_[bump_count_++] = touch;
}

void Mover::get_clear() {
    // What is much lighter than it is left to the solver, which puts that out of it instead.
    const auto firm = [this](const Mirror& other) {
        return is_stopped_by(other) &&
               (other.role != Role::dynamic || other.id == own_.ground || other.body.mass > character_.mass / 4);
    };
    for (int round = 0; round < most_slides; ++round) {
        Touch deepest;
        Search{dynamics_, firm}.overlaps(*own_.form->shape, Pose{position}.frame(own_.center), [&](const Touch& touch) {
            if (touch.depth > deepest.depth) deepest = touch;
        });
        if (deepest.mirror == nullptr) return;
        const glm::vec3 normal = deepest.normal;
        position += (normal.y >= level_ ? glm::vec3(0, 1 / normal.y, 0) : normal) * (deepest.depth + skin);
    }
}

/// Goes as far as it can, and leaves the rest in `motion`.
std::optional<Touch> Mover::advance(glm::vec3& motion) {
    const float length = glm::length(motion);
    std::optional<Touch> touch;
    if (length > negligible) {
        const auto stopping = [this](const Mirror& other) { return is_stopped_by(other); };
        const auto& shape = static_cast<const btConvexShape&>(*own_.form->shape);
        const glm::vec3 way = motion / length;
        const float reach = length + 2 * skin;
        touch = Search{dynamics_, stopping}.sweep(shape, Pose{position}.frame(own_.center), way * reach);
        if (touch) {
            const float free = touch->fraction * reach - skin / std::max(0.2F, -glm::dot(way, touch->normal));
            if (free < length) {
                position += way * std::max(0.0F, free);
                motion -= way * std::max(0.0F, free);
                return touch;
            }
        }
        position += motion;
    }
    motion = {};
    return std::nullopt;
}

/// A round foot on an edge has a steep normal, so there it is the surface just past the edge that counts.
bool Mover::can_stand(const Touch& touch, float least_rise) const {
    if (touch.normal.y >= level_) return true;
    if (touch.normal.y < least_rise) return false;
    const glm::vec3 past = touch.point - direction_of(level_part(touch.normal)) * 0.05F;
    const auto stopping = [this](const Mirror& other) { return is_stopped_by(other); };
    const auto top = Search{dynamics_, stopping}.ray(past + glm::vec3(0, 0.1F, 0), past - glm::vec3(0, 0.05F, 0));
    return top && top->normal.y >= level_;
}

void Mover::ride(glm::vec3 motion, const Mirror& ground) {
    ignored_ = &ground;
    for (int round = 0; round < most_slides; ++round) {
        const auto touch = advance(motion);
        if (!touch) break;
        motion = along_plane(motion, touch->normal);
    }
    ignored_ = nullptr;
}

void Mover::slide(glm::vec3 motion) {
    const glm::vec3 wanted = motion;
    glm::vec3 last_wall{};
    for (int round = 0; round < most_slides; ++round) {
        std::optional<Touch> touch = advance(motion);
        if (!touch) return;
        if (touch->normal.y >= level_) {
            motion.y = -glm::dot(level_part(motion), touch->normal) / touch->normal.y;
            continue;
        }
        // A steep slope is an upright wall, or pushing against it would climb it.
        touch->normal = direction_of(level_part(touch->normal));
        bump(*touch);
        motion = along_plane(level_part(motion), touch->normal);
        if (glm::dot(motion, last_wall) < -negligible || glm::dot(motion, wanted) <= 0) return; // a corner
        last_wall = touch->normal;
    }
}

bool Mover::step_up(glm::vec3 motion, float ground_height) {
    const float start = position.y;
    glm::vec3 up(0, std::max(0.0F, ground_height - start) + character_.step_height + skin, 0);
    advance(up);
    slide(direction_of(motion) * std::max(glm::length(motion), 4 * skin));
    glm::vec3 down(0, start - position.y - 2 * skin, 0);
    const auto tread = advance(down);
    if (!tread || tread->point.y > ground_height + character_.step_height + skin) return false;
    const bool trifle = tread->mirror->role == Role::dynamic && tread->mirror->body.mass < character_.mass / 10;
    return !trifle && can_stand(*tread, 0.05F);
}

void Mover::walk(glm::vec3 motion, const std::optional<Touch>& footing) {
    Mover climber = *this;
    const glm::vec3 start = position;
    const std::size_t bumps_before = bump_count_;
    slide(motion);
    if (bump_count_ == bumps_before || !footing || character_.step_height <= 0) return;
    if (!climber.step_up(motion, footing->point.y)) return;
    if (glm::dot(climber.position - start, motion) <=
        glm::dot(position - start, motion) + skin * glm::length(motion) / 5)
        return;
    position = climber.position;
    bumps_ = climber.bumps_;
    bump_count_ = climber.bump_count_;
}

std::optional<Touch> Mover::fall(float rise) {
    glm::vec3 motion(0, rise, 0);
    for (int round = 0; round < most_slides; ++round) {
        const auto touch = advance(motion);
        if (!touch) break;
        if (rise < 0 && can_stand(*touch, 0.5F)) return touch;
        if (rise > 0 && touch->normal.y <= -level_) {
            bump(*touch);
            break;
        }
        motion = along_plane(motion, touch->normal);
        if (motion.y * rise <= 0) break;
    }
    return std::nullopt;
}

std::optional<Touch> Mover::settle(float reach) {
    const glm::vec3 start = position;
    glm::vec3 motion(0, -reach - skin, 0);
    auto touch = advance(motion);
    // At the foot of a steep slope the slope is met first, and the floor just below it.
    if (touch && !can_stand(*touch, 0.05F)) {
        motion = clamp_length(along_plane(motion, touch->normal), 8 * skin);
        touch = advance(motion);
        if (touch && !can_stand(*touch, 0.05F)) touch.reset();
    }
    if (!touch) position = start;
    return touch;
}

} // namespace septet::bullet

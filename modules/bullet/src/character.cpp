#include <septet/bullet/character.hpp>

#include "checks.hpp"
#include "mover.hpp"
#include "world.hpp"

#include <septet/engine/input/intent.hpp>
#include <septet/engine/view/viewport.hpp>

#include <numbers>

namespace septet::bullet {
namespace {

/// The level direction that the stick means, at most 1 long.
glm::vec3 heading_of(const Entity& entity, glm::vec2 stick, bool camera_relative) {
    stick = clamp_length(stick, 1);
    if (!camera_relative || stick == glm::vec2(0)) return {stick.x, 0, stick.y};
    const glm::mat4 view = camera_view_of(entity).camera_3d.view();
    const glm::vec3 right = direction_of(glm::vec3(view[0][0], 0, view[2][0]));
    return right * stick.x + glm::cross(right, glm::vec3(0, 1, 0)) * stick.y;
}

void turn_by(Entity& entity, float radians) {
    if (radians == 0) return;
    glm::quat& rotation = entity.get_or_add<Orientation>().rotation;
    rotation = glm::normalize(Orientation::turned(radians).rotation * rotation);
}

/// One character's step.
class Stride {
public:
    Stride(World& world, Entity& entity, Character& character, Mirror& own)
        : world_(world),
          entity_(entity),
          character_(character),
          own_(own),
          dt_(entity.scene().dt()),
          gravity_(std::max(0.0F, -entity.scene().singleton<BulletSettings>().gravity.y)),
          mover_(world.dynamics, own, character, entity.position) {}

    void take(const Intent& intent) {
        check(entity_, intent);
        const glm::vec3 heading = heading_of(entity_, intent.move, character_.camera_relative);
        find_footing();
        character_.blocked = {};
        if (!character_.held) {
            const glm::vec3 wanted = heading * (character_.speed * character_.speed_factor);
            steer(wanted);
            jump(intent.jump);
            move();
            for (const Touch& bump : mover_.bumps()) meet(bump, wanted);
            stand();
            face(heading);
        }
        animate();

        entity_.position = mover_.position;
        if (own_.pose.position == mover_.position) return;
        own_.pose.position = mover_.position;
        world_.dynamics.place(own_);
    }

private:
    void find_footing() {
        if (const Mirror* ground = character_.grounded ? world_.find(character_.ground) : nullptr) {
            const glm::vec3 motion = ground->motion_at(mover_.position, dt_);
            mover_.ride(motion, *ground);
            character_.carried = motion / dt_;
            if (ground->gliding) turn_by(entity_, ground->rigid.getAngularVelocity().y() * dt_);
        }
        mover_.get_clear();
        if (character_.grounded && character_.velocity.y <= 0) footing_ = mover_.settle(character_.step_height);
    }

    void steer(glm::vec3 wanted) {
        glm::vec3& velocity = character_.velocity;
        const float gain = (footing_ ? character_.acceleration : character_.air_acceleration) * dt_;
        const glm::vec3 level = approach(glm::vec3(velocity.x, 0, velocity.z), wanted, gain);
        velocity = {level.x, footing_ ? 0 : velocity.y, level.z};
    }

    void jump(const Button& button) {
        const bool may = footing_ || (character_.coyote_left > 0 && character_.velocity.y <= 0);
        const bool wants = button.pressed || character_.buffer_left > 0;
        character_.coyote_left = footing_ ? character_.coyote_time : std::max(0.0F, character_.coyote_left - dt_);
        character_.buffer_left = button.pressed ? character_.jump_buffer : std::max(0.0F, character_.buffer_left - dt_);
        if (may && wants && character_.jump_height > 0) {
            character_.velocity.y = std::sqrt(2 * gravity_ * character_.gravity_scale * character_.jump_height) +
                                    std::max(0.0F, character_.carried.y);
            character_.coyote_left = character_.buffer_left = 0;
            character_.jumping = true;
            footing_.reset();
            entity_.scene().emit(Jumped{entity_.id()});
        } else if (character_.jumping && (!button.held || character_.velocity.y <= 0)) {
            character_.jumping = false;
            if (character_.velocity.y > 0) character_.velocity.y /= 2;
        }
    }

    void move() {
        glm::vec3& velocity = character_.velocity;
        glm::vec3 level(velocity.x + character_.drift.x, 0, velocity.z + character_.drift.z);
        if (footing_) {
            mover_.walk(level * dt_, footing_);
            const float downhill = glm::length(level) * dt_ * std::tan(character_.max_slope);
            footing_ = mover_.settle(std::max(character_.step_height, downhill));
            return;
        }
        character_.carried.y = 0;
        // In the step in which it leaves its ground, that has carried it already.
        if (!character_.grounded) level += character_.carried;
        mover_.walk(level * dt_, std::nullopt);

        const float before = velocity.y;
        velocity.y =
            std::max(before - gravity_ * character_.gravity_scale * dt_, std::min(before, -character_.max_fall_speed));
        const float rise = (before + velocity.y) / 2 * dt_; // the same parabola at any step
        const float height = mover_.position.y;
        footing_ = mover_.fall(rise);
        if (footing_) {
            landing_speed_ = -velocity.y;
            velocity.y = 0;
            character_.carried = {};
            if (!character_.grounded) entity_.scene().emit(Landed{entity_.id(), landing_speed_});
        } else if (rise < -0.02F && mover_.position.y - height > rise / 20) {
            // Wedged between slopes that are too steep to stand on, it can still jump out.
            velocity.y = rise / dt_ / 2;
            character_.coyote_left = std::max(character_.coyote_time, 3 * dt_);
        }
    }

    /// Loses the speed that runs into a wall or a ceiling, and pushes a body with the speed that it would like.
    void meet(const Touch& bump, glm::vec3 wanted) {
        const Mirror& other = *bump.mirror;
        const float yielding = std::max(0.0F, -glm::dot(other.motion_at(bump.point, dt_), bump.normal) / dt_);
        const float lost = std::max(0.0F, -glm::dot(character_.velocity, bump.normal) - yielding);
        character_.velocity += bump.normal * lost;
        if (std::abs(bump.normal.y) < 0.5F)
            character_.blocked = -direction_of(glm::vec3(bump.normal.x, 0, bump.normal.z));
        if (!footing_) character_.carried -= bump.normal * std::min(0.0F, glm::dot(character_.carried, bump.normal));
        world_.report(own_, other, {own_.id, other.id, bump.point, bump.normal, lost * character_.mass}, true);
        if (std::exchange(bumped_, other.id) == other.id || other.role != Role::dynamic) return;

        if (auto* body = entity_.scene().find<Body>(other.id)) {
            const float closing = std::max(0.0F, -glm::dot(wanted, bump.normal) - yielding);
            body->impulse -= bump.normal * std::min(closing * body->mass, character_.strength * dt_);
        }
    }

    void stand() {
        character_.grounded = footing_.has_value();
        character_.ground = own_.ground = footing_ ? footing_->mirror->id : EntityId{};
        character_.bumped = bumped_ != character_.ground ? bumped_ : EntityId{};
        if (!footing_) return;
        const Mirror& ground = *footing_->mirror;
        const float impulse = character_.mass * (landing_speed_ + gravity_ * dt_);
        world_.report(own_, ground, {own_.id, ground.id, footing_->point, footing_->normal, impulse}, true);

        Entity* under = ground.role == Role::dynamic ? entity_.scene().find(ground.id) : nullptr;
        if (under == nullptr || !under->has<Body>()) return;
        // Much more than a body's own weight would shoot it out from under the feet.
        const float load = std::min(character_.mass, 3 * ground.body.mass);
        apply_force(*under, {0, -load * gravity_, 0}, footing_->point);
    }

    void face(glm::vec3 heading) {
        if (heading == glm::vec3(0)) return;
        const glm::vec3 front = entity_.owns<Orientation>() ? entity_.get<Orientation>().front() : glm::vec3(0, 0, 1);
        const float off = std::remainder(std::atan2(heading.x, heading.z) - std::atan2(front.x, front.z),
                                         2 * std::numbers::pi_v<float>);
        turn_by(entity_, approach(0.0F, off, character_.turn_speed * dt_));
    }

    void animate() {
        auto* request = entity_.find<AnimationRequest>();
        if (request == nullptr) return;
        const float pace = std::hypot(character_.velocity.x, character_.velocity.z);
        if (!footing_) {
            request->ask(character_.velocity.y > 0 ? "jump" : "fall");
        } else if (pace > character_.speed * 0.6F) {
            request->ask("run");
        } else {
            request->ask(pace > character_.speed * 0.05F ? "walk" : "idle");
        }
    }

    World& world_;
    Entity& entity_;
    Character& character_;
    Mirror& own_;
    float dt_;
    float gravity_;
    Mover mover_;
    std::optional<Touch> footing_;
    EntityId bumped_;
    float landing_speed_ = 0;
};

} // namespace

void CharacterSystem::physics(Scene& scene) {
    World& world = World::make_for(scene);
    scene.each<Character>([&](Entity& entity, Character& character) {
        Mirror* own = world.find(entity.id());
        if (own == nullptr || own->role != Role::character) return;
        check(entity, character);
        check(entity, Pose{entity.position});
        const auto* intent = entity.find<Intent>();
        if (character.stunned) character.buffer_left = 0;
        Stride(world, entity, character, *own).take(intent != nullptr && !character.stunned ? *intent : Intent{});
    });
    scene.each<Character>([](Entity&, Character& character) {
        character.drift = {};
        character.speed_factor = 1;
        character.stunned = character.held = false;
    });
}

} // namespace septet::bullet

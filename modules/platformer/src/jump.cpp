#include <septet/platformer/jump.hpp>

#include "control.hpp"

#include <septet/motion/contacts.hpp>
#include <septet/motion/queries.hpp>
#include <septet/motion/surfaces.hpp>
#include <septet/pixel/animation.hpp>
#include <septet/platformer/maneuver.hpp>

namespace septet::platformer {
namespace {

// In water, as shares of the jump's own gravity and speed.
constexpr float water_gravity = 0.3F;
constexpr float sinking_speed = 0.18F;
constexpr float stroke_speed = 0.42F;

/// Long enough to fall clear of a platform's top.
constexpr float drop_seconds = 0.08F;

float rising_gravity(const Jumper& jumper) {
    return 2 * jumper.height / (jumper.time_to_apex * jumper.time_to_apex);
}

float takeoff_speed(const Jumper& jumper) {
    return 2 * jumper.height / jumper.time_to_apex;
}

bool in_water(Entity& entity) {
    return motion::footing_of(entity).surface == Surface::water;
}

bool head_under_water(Entity& entity) {
    const auto* collider = entity.find<motion::Collider>();
    const float top = collider != nullptr ? collider->bounds(entity.position).top() : entity.position.y;
    const auto& grid = std::as_const(entity.scene()).singleton<TileGrid>();
    return grid.at(grid.cell_at({entity.position.x, top - 2})).surface == Surface::water;
}

/// Whether all that holds it up is one-way.
bool can_drop(Entity& entity, const motion::Body& body) {
    const auto* collider = entity.find<motion::Collider>();
    if (!body.grounded || collider == nullptr) return false;
    const Rect lower = collider->bounds(entity.position).moved({0, 1});
    return !motion::is_blocked(entity.scene(), lower, {.mask = body.blocked_by, .ignore = entity.id()});
}

void take_off(Entity& entity, Jumper& jumper, motion::Body& body, float speed, bool in_air) {
    body.velocity.y = -speed;
    body.weightless = false;
    leave_ladder(entity);
    jumper.state.coyote = 0;
    jumper.state.buffered = 0;
    jumper.state.cuttable = true;
    entity.scene().emit(Jumped{entity.id(), in_air});
}

void jump_if_asked(Entity& entity, Jumper& jumper, const Intent& intent, motion::Body& body, bool swimming) {
    Jumper::State& state = jumper.state;
    if (state.buffered <= 0) return;
    if (vertical_of(intent) > 0 && can_drop(entity, body)) {
        state.buffered = 0;
        state.coyote = 0;
        state.dropping = drop_seconds;
    } else if (swimming && head_under_water(entity)) {
        take_off(entity, jumper, body, takeoff_speed(jumper) * stroke_speed, false);
        state.cuttable = false;
    } else if (state.coyote > 0) {
        take_off(entity, jumper, body, takeoff_speed(jumper), false);
    } else if (intent.jump.pressed && state.air_jumps_used < jumper.air_jumps) {
        ++state.air_jumps_used;
        take_off(entity, jumper, body, takeoff_speed(jumper), true);
    }
}

} // namespace

void launch(Entity& entity, float height) {
    auto& body = entity.get<motion::Body>();
    float gravity = entity.scene().singleton<motion::MotionSettings>().gravity * body.gravity_scale;
    if (auto* jumper = entity.find<Jumper>()) {
        gravity = rising_gravity(*jumper);
        jumper->state = {.airborne = true};
    }
    body.velocity.y = -std::sqrt(std::max(0.0F, 2 * gravity * height));
    body.grounded = false;
    leave_ladder(entity);
    entity.remove<Maneuver>();
}

void JumpSystem::controller(Scene& scene) {
    const float dt = scene.dt();
    const float world_gravity = scene.singleton<motion::MotionSettings>().gravity;
    scene.each<Jumper, const Intent, motion::Body>(
        [&](Entity& entity, Jumper& jumper, const Intent& wanted, motion::Body& body) {
            const Intent intent = if_able(entity, wanted);
            Jumper::State& state = jumper.state;
            const bool swimming = in_water(entity);
            for (float* timer : {&state.coyote, &state.buffered, &state.dropping}) *timer = std::max(0.0F, *timer - dt);
            // Half a step more, so that a time of zero still allows this step.
            if (body.grounded || swimming || is_climbing(entity)) {
                state.coyote = jumper.coyote_time + dt / 2;
                state.air_jumps_used = 0;
            }
            if (intent.jump.pressed) state.buffered = jumper.jump_buffer + dt / 2;
            if (!entity.has<Maneuver>()) jump_if_asked(entity, jumper, intent, body, swimming);

            if (state.cuttable && body.velocity.y < 0 && !intent.jump.held && !intent.jump.pressed) {
                body.velocity.y *= jumper.release_cut;
                state.cuttable = false;
            }
            state.cuttable = state.cuttable && body.velocity.y < 0;
            body.drop_through = body.drop_through || state.dropping > 0;

            float gravity = rising_gravity(jumper) * (body.velocity.y > 0 ? jumper.fall_gravity : 1);
            if (swimming && !state.cuttable) {
                gravity = rising_gravity(jumper) * water_gravity;
                const float sinking = takeoff_speed(jumper) * sinking_speed;
                if (body.velocity.y > sinking) body.velocity.y = approach(body.velocity.y, sinking, 10 * gravity * dt);
            }
            if (world_gravity != 0) body.gravity_scale = gravity / world_gravity;
        });
}

void JumpSystem::interact(Scene& scene) {
    scene.each<Jumper, const motion::Body>([&](Entity& entity, Jumper& jumper, const motion::Body& body) {
        Jumper::State& state = jumper.state;
        if (body.grounded && state.airborne) scene.emit(Landed{entity.id(), state.fall_speed});
        state.airborne = !body.grounded && !is_climbing(entity);
        state.fall_speed = state.airborne ? std::max(0.0F, body.velocity.y) : 0;
    });
    for (const motion::Contact& contact : scene.singleton<motion::Contacts>().all()) {
        const Spring* spring = scene.find<Spring>(contact.entity);
        const auto* body = scene.find<motion::Body>(contact.other);
        if (spring == nullptr || body == nullptr || body->velocity.y < 0) continue;
        if (scene.find<Jumper>(contact.other) == nullptr) continue;
        launch(*scene.find(contact.other), spring->height);
        if (auto* animator = scene.find<pixel::Animator>(contact.entity)) animator->play_once("bounce");
        scene.emit(Sprung{contact.other, contact.entity});
    }
}

void JumpSystem::lifespan(Scene& scene) {
    scene.each<const Jumper, const motion::Body, AnimationRequest>(
        [](Entity& entity, const Jumper&, const motion::Body& body, AnimationRequest& request) {
            if (body.grounded) return;
            request.ask(in_water(entity) ? "swim" : (body.velocity.y < 0 ? "jump" : "fall"), clip_priority::air);
        });
}

} // namespace septet::platformer

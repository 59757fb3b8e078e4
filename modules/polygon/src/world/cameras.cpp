#include <septet/polygon/cameras.hpp>

#include "world/placement.hpp"

#include <septet/engine/core/pose.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/polygon/pick.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace septet::polygon {
namespace {

constexpr float whole_turn = 2 * std::numbers::pi_v<float>;
/// Short of straight up or down, where the picture would spin.
constexpr float steepest_pitch = 1.55F;
constexpr float zoom_per_notch = 1.12F;
/// The metres that an orbiting camera keeps from a wall, and the seconds that it takes to go back out.
constexpr float wall_gap = 0.3F;
constexpr float wall_release = 0.25F;
/// The sharp shadow map lies round the target, so a first-person camera's is this many metres ahead.
constexpr float first_person_focus = 4;

/// Only a game with such a camera gets these, as the mouse's motion would fill the recordings of any other.
void bind_camera_controls(Input& input) {
    const Bindings& bound = input.bindings();
    if (bound.axes.contains("look") && bound.axes.contains("zoom") && bound.actions.contains("turn_camera")) return;
    Bindings more = bound;
    more.axes.try_emplace("look", AxisBinding{.analog = Analog::mouse_motion});
    more.axes.try_emplace("zoom", AxisBinding{.analog = Analog::wheel});
    more.actions.try_emplace("turn_camera", ActionBinding{.mouse = {MouseButton::right, MouseButton::middle}});
    input.set_bindings(std::move(more));
}

void turn_by_input(Scene& scene, const CameraControls& controls, float& yaw, float& pitch) {
    Input& input = scene.input();
    bind_camera_controls(input);
    glm::vec2 turn(0);
    if (input.bindings().axes.contains("aim")) turn += input.axis("aim") * controls.stick_speed * scene.dt();
    if (controls.mouse == MouseLook::always || (controls.mouse == MouseLook::drag && input.held("turn_camera"))) {
        turn += input.axis("look") * controls.mouse_speed;
    }
    yaw = std::remainder(yaw - turn.x, whole_turn);
    pitch = glm::clamp(pitch + (controls.invert_y ? -turn.y : turn.y), -steepest_pitch, steepest_pitch);
}

void steer_players(Scene& scene, float yaw) {
    const glm::vec2 right(std::cos(yaw), -std::sin(yaw));
    scene.each<const Player, Intent>([&](Entity&, const Player&, Intent& intent) {
        intent.move = right * intent.move.x + glm::vec2(-right.y, right.x) * intent.move.y;
    });
}

glm::vec3 look_direction(float yaw, float pitch) {
    return -glm::vec3(std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch));
}

/// The share of a lead that is made up in this step.
float catch_up(const Scene& scene, float lag) {
    return lag > 0 ? 1 - std::exp(-scene.dt() / lag) : 1;
}

void move_focus(Scene& scene, std::optional<glm::vec3>& focus, glm::vec3 goal, float lag) {
    if (!focus) scene.singleton<Camera3D>().cut = true;
    focus = focus ? glm::mix(*focus, goal, catch_up(scene, lag)) : goal;
}

/// The share of `way` that is free of walls.
float room_behind(const Entity& subject, const OrbitCamera& orbit, glm::vec3 way) {
    if (!(orbit.wall_size > 0)) return 1;
    const auto is_wall = [&](const Entity& entity) {
        const auto* visual = entity.find<Visual>();
        if (!visual || visual->color.a < 255 || &entity == &subject || entity.parent() == &subject) return false;
        const auto* scale = entity.find<Scale>();
        const glm::vec3 own = visual->model ? visual->model->bounds.size() : glm::vec3(1);
        const glm::vec3 size = glm::abs(own * visual->size * (scale ? scale->factor : glm::vec3(1)));
        return std::max({size.x, size.y, size.z}) >= orbit.wall_size;
    };
    const float length = glm::length(way);
    const auto wall = pick(subject.scene(), {*orbit.focus, *orbit.focus + way * (1 + wall_gap / length)}, is_wall);
    if (!wall) return 1;
    const float free = wall->fraction * (length + wall_gap);
    return std::max({free - wall_gap, free / 2, 0.01F}) / length;
}

void place_orbiting(Entity& entity, OrbitCamera& orbit) {
    Scene& scene = entity.scene();
    if (!orbit.focus) orbit.reach = 1;
    move_focus(scene, orbit.focus, entity.position + orbit.offset, orbit.lag_seconds);
    const glm::vec3 way = -look_direction(orbit.yaw, orbit.pitch) * std::max(orbit.distance, 0.01F);
    orbit.reach = std::min(room_behind(entity, orbit, way), glm::mix(orbit.reach, 1.0F, catch_up(scene, wall_release)));
    auto& camera = scene.singleton<Camera3D>();
    camera.target = *orbit.focus;
    camera.position = *orbit.focus + way * orbit.reach;
}

void place_following(Entity& entity, FollowCamera& follow) {
    Scene& scene = entity.scene();
    if (!follow.behind) {
        follow.yaw = 0;
    } else {
        const auto* orientation = entity.find<Orientation>();
        const glm::vec3 front = orientation ? orientation->front() : Orientation{}.front();
        const float lead = std::remainder(std::atan2(-front.x, -front.z) - follow.yaw, whole_turn);
        follow.yaw =
            std::remainder(follow.yaw + lead * (follow.focus ? catch_up(scene, follow.lag_seconds) : 1), whole_turn);
    }
    move_focus(scene, follow.focus, entity.position + follow.offset, follow.lag_seconds);
    auto& camera = scene.singleton<Camera3D>();
    camera.target = *follow.focus;
    camera.position = *follow.focus + Orientation::turned(follow.yaw).rotation * follow.from;
}

} // namespace

void Camera3DSystem::init(Scene& scene) {
    scene.on<Teleported>([&scene](const Teleported& event) {
        if (auto* orbit = scene.find<OrbitCamera>(event.entity)) orbit->focus.reset();
        if (auto* follow = scene.find<FollowCamera>(event.entity)) follow->focus.reset();
        if (scene.find<FirstPersonCamera>(event.entity)) scene.singleton<Camera3D>().cut = true;
    });
}

void Camera3DSystem::gather(Scene& scene) {
    if (Entity* viewer = scene.first<FirstPersonCamera>()) {
        auto& eyes = viewer->get<FirstPersonCamera>();
        turn_by_input(scene, eyes.controls, eyes.yaw, eyes.pitch);
        if (eyes.steers) steer_players(scene, eyes.yaw);
    } else if (Entity* subject = scene.first<OrbitCamera>()) {
        auto& orbit = subject->get<OrbitCamera>();
        turn_by_input(scene, orbit.controls, orbit.yaw, orbit.pitch);
        orbit.pitch = glm::clamp(orbit.pitch, orbit.min_pitch, orbit.max_pitch);
        if (const float notches = scene.input().axis("zoom").y; notches != 0) {
            orbit.distance =
                glm::clamp(orbit.distance * std::pow(zoom_per_notch, notches), orbit.min_distance, orbit.max_distance);
        }
        if (orbit.steers) steer_players(scene, orbit.yaw);
    }
}

void Camera3DSystem::animate(Scene& scene) {
    if (const Entity* viewer = first_person(scene)) {
        const auto& eyes = viewer->get<FirstPersonCamera>();
        auto& camera = scene.singleton<Camera3D>();
        camera.position = viewer->position + eyes.offset;
        camera.target = camera.position + look_direction(eyes.yaw, eyes.pitch) * first_person_focus;
    } else if (Entity* orbited = scene.first<OrbitCamera>()) {
        place_orbiting(*orbited, orbited->get<OrbitCamera>());
    } else if (Entity* followed = scene.first<FollowCamera>()) {
        place_following(*followed, followed->get<FollowCamera>());
    }
}

} // namespace septet::polygon

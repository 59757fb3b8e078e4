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

/// The mouse is the first player's.
void turn_by_input(Scene& scene, int player, const CameraControls& controls, float& yaw, float& pitch) {
    Input& input = scene.input();
    bind_camera_controls(input);
    glm::vec2 turn(0);
    if (input.bindings(player).axes.contains("aim"))
        turn += input.axis("aim", player) * controls.stick_speed * scene.dt();
    const bool by_mouse =
        controls.mouse == MouseLook::always || (controls.mouse == MouseLook::drag && input.held("turn_camera"));
    if (player == 0 && by_mouse) turn += input.axis("look") * controls.mouse_speed;
    yaw = std::remainder(yaw - turn.x, whole_turn);
    pitch = glm::clamp(pitch + (controls.invert_y ? -turn.y : turn.y), -steepest_pitch, steepest_pitch);
}

/// With no index, all of them.
void steer_players(Scene& scene, std::optional<int> index, float yaw, const CameraControls& controls) {
    const glm::vec2 right(std::cos(yaw), -std::sin(yaw));
    scene.each<const Player, Intent>([&](Entity&, const Player& player, Intent& intent) {
        if (index.value_or(player.index) != player.index) return;
        intent.move = right * intent.move.x + glm::vec2(-right.y, right.x) * intent.move.y;
        if (controls.stick_speed != 0) intent.aim = {}; // That stick has turned the camera.
    });
}

glm::vec3 look_direction(float yaw, float pitch) {
    return -glm::vec3(std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch));
}

/// The share of a lead that is made up in this step.
float catch_up(const Scene& scene, float lag) {
    return lag > 0 ? 1 - std::exp(-scene.dt() / lag) : 1;
}

void move_focus(const Scene& scene, Camera3D& camera, std::optional<glm::vec3>& focus, glm::vec3 goal, float lag) {
    if (!focus) camera.cut = true;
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
        const glm::vec3 size = entity.has<ModelNodes>()
                                   ? bounds_of(entity).size()
                                   : glm::abs(own * visual->size * (scale ? scale->factor : glm::vec3(1)));
        return std::max({size.x, size.y, size.z}) >= orbit.wall_size;
    };
    const float length = glm::length(way);
    const auto wall = pick(subject.scene(), {*orbit.focus, *orbit.focus + way * (1 + wall_gap / length)}, is_wall);
    if (!wall) return 1;
    const float free = wall->fraction * (length + wall_gap);
    return std::max({free - wall_gap, free / 2, 0.01F}) / length;
}

void place_orbiting(const Entity& entity, OrbitCamera& orbit, Camera3D& camera) {
    const Scene& scene = entity.scene();
    if (!orbit.focus) orbit.reach = 1;
    move_focus(scene, camera, orbit.focus, entity.position + orbit.offset, orbit.lag_seconds);
    const glm::vec3 way = -look_direction(orbit.yaw, orbit.pitch) * std::max(orbit.distance, 0.01F);
    orbit.reach = std::min(room_behind(entity, orbit, way), glm::mix(orbit.reach, 1.0F, catch_up(scene, wall_release)));
    camera.target = *orbit.focus;
    camera.position = *orbit.focus + way * orbit.reach;
}

void place_following(const Entity& entity, FollowCamera& follow, Camera3D& camera) {
    const Scene& scene = entity.scene();
    if (!follow.behind) {
        follow.yaw = 0;
    } else {
        const auto* orientation = entity.find<Orientation>();
        const glm::vec3 front = orientation ? orientation->front() : Orientation{}.front();
        const float lead = std::remainder(std::atan2(-front.x, -front.z) - follow.yaw, whole_turn);
        follow.yaw =
            std::remainder(follow.yaw + lead * (follow.focus ? catch_up(scene, follow.lag_seconds) : 1), whole_turn);
    }
    move_focus(scene, camera, follow.focus, entity.position + follow.offset, follow.lag_seconds);
    camera.target = *follow.focus;
    camera.position = *follow.focus + Orientation::turned(follow.yaw).rotation * follow.from;
}

/// The entity whose camera component moves the scene's own camera. Null if there is none.
Entity* scene_rig(Scene& scene) {
    if (Entity* viewer = scene.first<FirstPersonCamera, Without<Viewport>>()) return viewer;
    if (Entity* orbited = scene.first<OrbitCamera, Without<Viewport>>()) return orbited;
    return scene.first<FollowCamera, Without<Viewport>>();
}

/// With no player, the first one turns it, and it steers all.
void turn_rig(Entity& rig, std::optional<int> player) {
    Scene& scene = rig.scene();
    if (auto* eyes = rig.find<FirstPersonCamera>()) {
        turn_by_input(scene, player.value_or(0), eyes->controls, eyes->yaw, eyes->pitch);
        if (eyes->steers) steer_players(scene, player, eyes->yaw, eyes->controls);
    } else if (auto* orbit = rig.find<OrbitCamera>()) {
        turn_by_input(scene, player.value_or(0), orbit->controls, orbit->yaw, orbit->pitch);
        orbit->pitch = glm::clamp(orbit->pitch, orbit->min_pitch, orbit->max_pitch);
        if (const float notches = scene.input().axis("zoom").y; notches != 0 && player.value_or(0) == 0) {
            orbit->distance = glm::clamp(orbit->distance * std::pow(zoom_per_notch, notches), orbit->min_distance,
                                         orbit->max_distance);
        }
        if (orbit->steers) steer_players(scene, player, orbit->yaw, orbit->controls);
    }
}

/// Places the camera by the rig's component, about the subject. With no such component it keeps its angle and distance.
void place_camera(Entity& rig, const Entity& subject, Camera3D& camera) {
    if (const auto* eyes = rig.find<FirstPersonCamera>()) {
        camera.position = subject.position + eyes->offset;
        camera.target = camera.position + look_direction(eyes->yaw, eyes->pitch) * first_person_focus;
    } else if (auto* orbit = rig.find<OrbitCamera>()) {
        place_orbiting(subject, *orbit, camera);
    } else if (auto* follow = rig.find<FollowCamera>()) {
        place_following(subject, *follow, camera);
    } else {
        camera.position += subject.position - std::exchange(camera.target, subject.position);
    }
}

void forget_focus(Entity& rig) {
    if (auto* orbit = rig.find<OrbitCamera>()) orbit->focus.reset();
    if (auto* follow = rig.find<FollowCamera>()) follow->focus.reset();
}

} // namespace

void Camera3DSystem::init(Scene& scene) {
    scene.on<Teleported>([&scene](const Teleported& event) {
        if (Entity* moved = scene.find(event.entity)) forget_focus(*moved);
        if (scene.find<FirstPersonCamera>(event.entity)) scene.singleton<Camera3D>().cut = true;
        for (Viewport& pane : split_panes(scene)) pane.camera_3d.cut |= pane.follows == event.entity;
        scene.each<Viewport>([&](Entity& rig, Viewport& viewport) {
            if (viewport.follows != event.entity) return;
            forget_focus(rig);
            viewport.camera_3d.cut = true;
        });
    });
}

void Camera3DSystem::gather(Scene& scene) {
    for (const Viewport& pane : split_panes(scene)) {
        if (Entity* rig = scene.find(pane.follows)) turn_rig(*rig, pane.player);
    }
    if (Entity* rig = split_panes(scene).empty() ? scene_rig(scene) : nullptr) turn_rig(*rig, std::nullopt);
}

void Camera3DSystem::animate(Scene& scene) {
    const std::span<Viewport> panes = split_panes(scene);
    for (Viewport& pane : panes) {
        if (Entity* rig = scene.find(pane.follows)) place_camera(*rig, *rig, pane.camera_3d);
    }
    if (Entity* rig = scene_rig(scene)) {
        const auto own = std::ranges::find(panes, rig->id(), &Viewport::follows);
        auto& camera = scene.singleton<Camera3D>();
        own != panes.end() ? void(camera = own->camera_3d) : place_camera(*rig, *rig, camera);
    }
    scene.each<Viewport>([&](Entity& rig, Viewport& viewport) {
        const Entity* subject = scene.find(viewport.follows);
        const bool has_rig = rig.has<FirstPersonCamera>() || rig.has<OrbitCamera>() || rig.has<FollowCamera>();
        if (subject != nullptr || has_rig) place_camera(rig, subject != nullptr ? *subject : rig, viewport.camera_3d);
    });
}

} // namespace septet::polygon

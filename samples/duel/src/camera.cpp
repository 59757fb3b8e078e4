#include "staging.hpp"

#include <septet/rpg.hpp>

#include <algorithm>
#include <cmath>

namespace duel {
using namespace septet;
namespace {

constexpr float camera_eagerness = 2.6F; ///< The rate a second at which it closes the gap.
constexpr float camera_lean = 0.1F;      ///< The share of the way to the active fighter.
constexpr float shake_decay = 0.7F;      ///< Metres a second.

} // namespace

void Shot::Orbit::visit(IVisitor& v) {
    v.field("focus", focus);
    v.field("yaw", yaw);
    v.field("pitch", pitch, {.min = -1.5, .max = 1.5});
    v.field("distance", distance, {.min = 1});
}

void Shot::visit(IVisitor& v) {
    v.field("wanted", wanted);
    v.field("now", now);
    v.field("shake", shake, {.min = 0});
}

void ShotSystem::init(Scene& scene) {
    scene.register_component<Shot>("Shot");
    scene.singleton<Camera3D>().field_of_view = 0.5F;
    scene.singleton<Camera3D>().nearest = 1;
}

void ShotSystem::animate(Scene& scene) {
    auto& shot = scene.singleton<Shot>();
    Shot::Orbit& now = shot.now;
    glm::vec3 focus = shot.wanted.focus;
    if (const Entity* active = scene.find(scene.singleton<rpg::Battle>().active))
        focus += active->position * camera_lean;
    const float share = std::min(camera_eagerness * scene.dt(), 1.0F);
    now = {glm::mix(now.focus, focus, share), glm::mix(now.yaw, shot.wanted.yaw, share),
           glm::mix(now.pitch, shot.wanted.pitch, share), glm::mix(now.distance, shot.wanted.distance, share)};
    shot.shake = approach(shot.shake, 0, shake_decay * scene.dt());

    const auto tick = static_cast<float>(scene.frame() % 1000);
    const float level = std::cos(now.pitch);
    auto& camera = scene.singleton<Camera3D>();
    camera.target = now.focus + glm::vec3(std::sin(tick * 1.3F), std::sin(tick * 1.9F), 0) * shot.shake;
    camera.position =
        camera.target +
        glm::vec3(std::sin(now.yaw) * level, std::sin(now.pitch), std::cos(now.yaw) * level) * now.distance;
    camera.cut = scene.frame() == 0;
}

} // namespace duel

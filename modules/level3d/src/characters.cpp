#include <septet/level3d/characters.hpp>

#include "frames.hpp"

#include <septet/level3d.hpp>

#include <numbers>

namespace septet::level3d {
namespace {

void turn_towards(Orientation& orientation, glm::vec3 way, float most) {
    const float now = heading_of(orientation.front());
    const float lead = std::remainder(heading_of(way) - now, 2 * std::numbers::pi_v<float>);
    if (std::abs(lead) > 0.001F) orientation = Orientation::turned(now + std::clamp(lead, -most, most));
}

bool has_level_camera(const Scene& scene) {
    bool any = false;
    scene.each<const LevelCamera>([&](const Entity&, const LevelCamera& camera) { any = any || camera.active; });
    return any;
}

} // namespace

void Attentive::visit(IVisitor& v) {
    v.field("turn_speed", turn_speed, {.min = 0});
    v.field("user", user);
}

void AimSystem::init(Scene& scene) {
    scene.on<props::Used>([&scene](const props::Used& used) {
        if (auto* attentive = scene.find<Attentive>(used.thing)) attentive->user = used.user;
    });
}

void AimSystem::shutdown(Scene& scene) {
    if (holds_mouse_) scene.window().set_relative_mouse(false);
}

void AimSystem::gather(Scene& scene) {
    scene.each<const CameraAim, Intent, Orientation>(
        [](Entity& entity, const CameraAim&, Intent& intent, Orientation& orientation) {
            const auto* eyes = entity.find<polygon::FirstPersonCamera>();
            const auto* orbit = entity.find<polygon::OrbitCamera>();
            if (eyes == nullptr && orbit == nullptr) return;
            const float yaw = eyes != nullptr ? eyes->yaw : orbit->yaw;
            intent.aim = -glm::vec2(std::sin(yaw), std::cos(yaw));
            if (eyes != nullptr || intent.attack.held)
                orientation = Orientation::facing({intent.aim.x, 0, intent.aim.y});
            auto* shooter = entity.find<combat::Shooter>();
            if (eyes == nullptr || shooter == nullptr) return;
            shooter->pitch = -eyes->pitch;
            constexpr float below_eyes = 0.12F; // or a shot would hide what it is aimed at
            shooter->rise = entity.position.y + eyes->offset.y - below_eyes - bullet::center_of(entity).y;
        });
}

void AimSystem::controller(Scene& scene) {
    scene.each<const Attentive, Orientation, Without<combat::Dying>>([&](Entity& entity, const Attentive& attentive,
                                                                         Orientation& orientation) {
        const auto* chase = entity.find<combat::Chase>();
        const auto* character = entity.find<bullet::Character>();
        const Entity* other = scene.find(chase != nullptr && chase->target ? chase->target : attentive.user);
        const bool walks = character != nullptr && entity.has<Intent>() && entity.get<Intent>().move != glm::vec2(0);
        if (other != nullptr && !walks)
            turn_towards(orientation, other->position - entity.position, attentive.turn_speed * scene.dt());
    });
}

void AimSystem::interact(Scene& scene) {
    const float bottom = scene.singleton<LevelSettings>().bottom;
    scene.each<const combat::Health, const bullet::Collider, Without<combat::Dying>>(
        [&](Entity& entity, const combat::Health& health, const bullet::Collider&) {
            if (entity.position.y < bottom)
                scene.emit(
                    combat::Damage{.target = entity.id(), .amount = health.max, .kind = "fall", .unavoidable = true});
        });
}

void AimSystem::animate(Scene& scene) {
    bool looks = false;
    scene.each<const CameraAim>([&](const Entity& entity, const CameraAim&) {
        const auto* eyes = entity.find<polygon::FirstPersonCamera>();
        const auto* orbit = entity.find<polygon::OrbitCamera>();
        const polygon::CameraControls* controls = eyes != nullptr    ? &eyes->controls
                                                  : orbit != nullptr ? &orbit->controls
                                                                     : nullptr;
        looks = looks || (controls != nullptr && controls->mouse == polygon::MouseLook::always);
    });
    looks = looks && !flow::screen_open(scene) && !ui::menu_open(scene) && !story::busy(scene);
    if (std::exchange(holds_mouse_, looks) != looks) scene.window().set_relative_mouse(looks);
}

void AimSystem::render(const Scene& scene, RenderContext& context) {
    const bool is_split = context.viewport() == nullptr && !split_panes(scene).empty();
    if (!scene.singleton<LevelSettings>().crosshair ||
        scene.first<CameraAim, polygon::FirstPersonCamera>() == nullptr || is_split || story::busy(scene) ||
        has_level_camera(scene)) {
        return;
    }
    const glm::vec2 middle = glm::vec2(context.screen().size) / 2.0F;
    const DrawOrder order{.layer = layers::ui - 2, .space = Space::screen};
    context.fill(Circle{middle, 1.8F * ui::unit_of(scene)}, colors::black.faded(0.5F), order);
    context.fill(Circle{middle, 1.1F * ui::unit_of(scene)}, colors::white.faded(0.9F), order);
}

} // namespace septet::level3d

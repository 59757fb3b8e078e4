#include <septet/level3d/level.hpp>

#include <septet/bullet/contacts.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/maps/areas.hpp>

namespace septet::level3d {
namespace {

/// Scene component: the lens to go back to when no level camera is active any more.
struct OwnLens {
    std::optional<Camera3D> camera;
    EntityId active;
};

} // namespace

void Extent::visit(IVisitor& v) {
    v.field("size", size, {.min = 0});
    v.field("center", center);
}

void LevelCamera::visit(IVisitor& v) {
    v.field("field_of_view", field_of_view, {.min = 0.001, .max = 3.14});
    v.field("flat_height", flat_height, {.min = 0});
    v.field("nearest", nearest, {.min = 0});
    v.field("farthest", farthest, {.min = 0});
    v.field("active", active);
}

void LevelSettings::visit(IVisitor& v) {
    v.field("perspective", perspective);
    v.field("bottom", bottom);
    v.field("crosshair", crosshair);
}

void LevelSystem::init(Scene& scene) {
    const auto is_area = [&scene](EntityId trigger, EntityId other) {
        return scene.find<Extent>(trigger) != nullptr && scene.find<Player>(other) != nullptr;
    };
    scene.on<bullet::TriggerEntered>([&scene, is_area](const bullet::TriggerEntered& event) {
        if (is_area(event.trigger, event.other))
            scene.emit(maps::AreaEntered{event.trigger, event.other, event.arrived});
    });
    scene.on<bullet::TriggerExited>([&scene, is_area](const bullet::TriggerExited& event) {
        if (is_area(event.trigger, event.other)) scene.emit(maps::AreaExited{event.trigger, event.other});
    });
}

void LevelSystem::animate(Scene& scene) {
    auto& camera = scene.singleton<Camera3D>();
    auto& own = scene.singleton<OwnLens>();
    EntityId active;
    scene.each<const LevelCamera, const Orientation>(
        [&](Entity& entity, const LevelCamera& lens, const Orientation& turn) {
            if (!lens.active || entity.terminated()) return;
            if (!own.camera) own.camera = camera;
            active = entity.id();
            camera = {entity.position,
                      entity.position - turn.front() * 8.0F,
                      turn.rotation * glm::vec3(0, 1, 0),
                      lens.field_of_view,
                      lens.flat_height,
                      lens.nearest,
                      lens.farthest,
                      camera.cut};
        });
    if (!active && own.camera) {
        own.camera->position = camera.position;
        own.camera->target = camera.target;
        camera = *std::exchange(own.camera, std::nullopt);
    }
    if (std::exchange(own.active, active) != active) camera.cut = true;
}

} // namespace septet::level3d

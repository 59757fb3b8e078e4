#include "inspector/picking.hpp"

#include <septet/engine/scene/inspection.hpp>
#include <septet/engine/scene/tool_hooks.hpp>

#include <algorithm>

namespace septet::editor {
namespace {

/// For an entity that no picker knows.
bool is_3d_scene(const Scene& scene) {
    const auto& pickers = scene.singleton<ToolHooks>().pickers;
    return scene.singletons().find(septet::detail::type_info<Camera3D>) != nullptr ||
           std::any_of(pickers.begin(), pickers.end(), [](const Picker& picker) { return picker.in_3d; });
}

std::optional<glm::vec2> point_on_screen(const CameraView& view, glm::vec3 position, bool in_3d) {
    return in_3d ? view.to_screen_3d(position) : view.to_screen(position);
}

std::optional<glm::vec3> crossing(const Ray3D& ray, glm::vec3 on_plane, glm::vec3 normal) {
    const float fraction = glm::dot(on_plane - ray.from, normal) / glm::dot(ray.to - ray.from, normal);
    return fraction >= 0 && fraction <= 1 ? std::optional(glm::mix(ray.from, ray.to, fraction)) : std::nullopt;
}

} // namespace

ScreenPlace screen_place(const Scene& scene, const Entity& entity) {
    ScreenPlace place{.in_3d = is_3d_scene(scene)};
    for (const Picker& picker : scene.singleton<ToolHooks>().pickers) {
        if (picker.bounds) place.bounds = picker.bounds(scene, entity);
        if (!place.bounds) continue;
        place.in_3d = picker.in_3d;
        break;
    }
    place.point = point_on_screen(camera_view_of(entity), entity.position, place.in_3d);
    return place;
}

EntityId pick(const Scene& scene, glm::vec2 point, float reach) {
    const auto& pickers = scene.singleton<ToolHooks>().pickers;
    for (const bool in_3d : {false, true}) {
        for (std::size_t i = pickers.size(); i-- > 0;) {
            if (pickers[i].in_3d != in_3d || !pickers[i].pick) continue;
            if (const EntityId found = pickers[i].pick(scene, point)) return found;
        }
    }
    EntityId nearest;
    const bool in_3d = is_3d_scene(scene);
    const CameraView view = camera_view_at(scene, point);
    septet::detail::walk_entities(scene, [&](const Entity& entity) {
        const std::optional<glm::vec2> seen = point_on_screen(view, entity.position, in_3d);
        if (!seen || !(glm::distance(*seen, point) < reach)) return;
        reach = glm::distance(*seen, point);
        nearest = entity.id();
    });
    return nearest;
}

glm::vec3 ground_at(const Scene& scene, glm::vec2 point) {
    const CameraView view = camera_view_at(scene, point);
    if (!is_3d_scene(scene)) return {glm::round(view.to_world(point)), 0};
    return crossing(view.ray(point), {}, {0, 1, 0}).value_or(view.camera_3d.target);
}

EntityDrag::EntityDrag(const Scene& scene, const Entity& entity, glm::vec2 point)
    : view_(camera_view_at(scene, point)),
      place_(screen_place(scene, entity)),
      start_(entity.position),
      pointer_start_(point) {
    place_.point = point_on_screen(view_, start_, place_.in_3d);
}

glm::vec3 EntityDrag::position_for(glm::vec2 point, bool lift) const {
    const glm::vec2 way = point - pointer_start_;
    if (!place_.in_3d) {
        // By whole pixels of the screen, so that what stood on the grid stays on it.
        const glm::vec2 moved = glm::round(way) / view_.camera.zoom;
        return start_ + (lift ? glm::vec3(0, 0, -moved.y) : glm::vec3(moved, 0));
    }
    if (!place_.point) return start_;
    const Ray3D ray = view_.ray(*place_.point + way);
    const glm::vec3 forward = direction_of(view_.camera_3d.target - view_.camera_3d.position);
    const glm::vec3 level(forward.x, 0, forward.z);
    if (lift) return {start_.x, crossing(ray, start_, level).value_or(start_).y, start_.z};

    // Seen edge on, the ground gives no depth, and then the entity only goes sideways.
    const Ray3D first = view_.ray(*place_.point);
    const bool edge_on = std::abs(direction_of(first.to - first.from).y) < 0.1F;
    const glm::vec3 reached = crossing(ray, start_, edge_on ? level : glm::vec3(0, 1, 0)).value_or(start_);
    return {reached.x, start_.y, reached.z};
}

} // namespace septet::editor

#include "listener.hpp"

#include <septet/engine/view/camera2d.hpp>
#include <septet/engine/view/camera3d.hpp>

#include "drawing.hpp"

#include <algorithm>
#include <cmath>

namespace septet::feedback {
namespace {

bool is_seen_in_3d(Scene& scene) {
    if (dimensions_of(scene) == Dimensions::three) return true;
    return scene.singletons().find(detail::type_info<Camera3D>) != nullptr && !draws_pixels(scene);
}

} // namespace

Listener::Listener(Scene& scene) : is_3d_(is_seen_in_3d(scene)) {
    const Scene& seen = scene; // a camera that is missing must not be made
    if (is_3d_) {
        const auto& camera = seen.singleton<Camera3D>();
        position_ = camera.position;
        const glm::vec3 across = glm::cross(camera.target - camera.position, camera.up);
        if (glm::length(across) > 0) right_ = glm::normalize(across);
        view_radius_ = std::max(1.5F * glm::distance(camera.position, camera.target), 10.0F);
    } else {
        const Rect view = seen.singleton<Camera2D>().view(seen.singleton<Screen>());
        position_ = {view.center(), 0};
        view_radius_ = glm::length(view.size) / 2;
        usual_range_ = view.size.x;
    }
}

glm::vec3 Listener::offset_to(glm::vec3 source) const {
    return (is_3d_ ? source : glm::vec3(source.x, source.y - source.z, 0)) - position_;
}

float Listener::pan(glm::vec3 source) const {
    constexpr float widest = 0.8F;
    const glm::vec3 offset = offset_to(source);
    // In 2D a sound moves across as it does on the screen. In 3D its direction counts, unless it is at one's head.
    const float side = glm::dot(offset, right_) / std::max(glm::length(offset), is_3d_ ? 1 : view_radius_);
    return std::isfinite(side) ? widest * side : 0;
}

float Listener::gain_beyond_view(glm::vec3 source) const {
    const float distance = glm::length(offset_to(source));
    return distance > view_radius_ ? view_radius_ / distance : 1;
}

float Listener::gain_within(float range, glm::vec3 source) const {
    const float nearness = 1 - glm::length(offset_to(source)) / (range > 0 ? range : usual_range_);
    return nearness > 0 ? nearness * nearness : 0;
}

} // namespace septet::feedback

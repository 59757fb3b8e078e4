#include "listener.hpp"

#include <septet/engine/view/viewport.hpp>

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

Listener::Listener(Scene& scene, glm::vec3 source) : is_3d_(is_seen_in_3d(scene)) {
    const CameraView seen = camera_view_near(scene, source);
    if (is_3d_) {
        const Camera3D& camera = seen.camera_3d;
        offset_ = source - camera.position;
        const glm::vec3 across = glm::cross(camera.target - camera.position, camera.up);
        if (glm::length(across) > 0) right_ = glm::normalize(across);
        view_radius_ = std::max(1.5F * glm::distance(camera.position, camera.target), 10.0F);
    } else {
        const Rect view = seen.bounds();
        offset_ = {glm::vec2(source.x, source.y - source.z) - view.center(), 0};
        view_radius_ = glm::length(view.size) / 2;
        usual_range_ = view.size.x;
    }
}

float Listener::pan() const {
    constexpr float widest = 0.8F;
    // In 2D a sound moves across as it does on the screen. In 3D its direction counts, unless it is at one's head.
    const float side = glm::dot(offset_, right_) / std::max(glm::length(offset_), is_3d_ ? 1 : view_radius_);
    return std::isfinite(side) ? widest * side : 0;
}

float Listener::gain_beyond_view() const {
    const float distance = glm::length(offset_);
    return distance > view_radius_ ? view_radius_ / distance : 1;
}

float Listener::gain_within(float range) const {
    const float nearness = 1 - glm::length(offset_) / (range > 0 ? range : usual_range_);
    return nearness > 0 ? nearness * nearness : 0;
}

} // namespace septet::feedback

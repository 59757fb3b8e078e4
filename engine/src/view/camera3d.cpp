#include <septet/engine/view/camera3d.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/data/visitor.hpp>

#include <fmt/format.h>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <cmath>
#include <numbers>

namespace septet {
namespace {

struct CameraAxes {
    glm::vec3 right;
    glm::vec3 up;
    glm::vec3 forward;
};

CameraAxes axes_of(const Camera3D& camera) {
    const float distance = glm::distance(camera.position, camera.target);
    if (!(distance > 0) || !std::isfinite(distance)) {
        throw Error("Camera3D: its position and target must be two different, finite points");
    }
    const glm::vec3 forward = (camera.target - camera.position) / distance;
    // Looking straight along `up`, any right will do; these keep -z at the top of a view from above.
    glm::vec3 right = glm::cross(forward, camera.up);
    if (!(glm::length(right) > 1e-6F)) right = glm::cross(forward, glm::vec3(0, 0, -1));
    if (!(glm::length(right) > 1e-6F)) right = glm::cross(forward, glm::vec3(0, 1, 0));
    right = glm::normalize(right);
    return {right, glm::cross(right, forward), forward};
}

/// Half the picture's size in metres, at that distance from the camera.
glm::vec2 half_picture(const Camera3D& camera, const Screen& screen, float distance) {
    if (!(camera.nearest > 0 && camera.farthest > camera.nearest)) {
        throw Error(fmt::format("Camera3D: it cannot see from {} to {} metres", camera.nearest, camera.farthest));
    }
    if (!(camera.field_of_view > 0 && camera.field_of_view < std::numbers::pi_v<float>)) {
        throw Error(fmt::format("Camera3D: its field of view cannot be {} radians", camera.field_of_view));
    }
    const float half = camera.flat_height > 0 ? camera.flat_height / 2 : std::tan(camera.field_of_view / 2) * distance;
    return {half * static_cast<float>(screen.size.x) / static_cast<float>(screen.size.y), half};
}

} // namespace

glm::mat4 Camera3D::view() const {
    return glm::lookAt(position, target, axes_of(*this).up);
}

glm::mat4 Camera3D::projection(const Screen& screen) const {
    const glm::vec2 half = half_picture(*this, screen, nearest);
    return flat_height > 0 ? glm::ortho(-half.x, half.x, -half.y, half.y, nearest, farthest)
                           : glm::frustum(-half.x, half.x, -half.y, half.y, nearest, farthest);
}

Ray3D Camera3D::ray(glm::vec2 point, const Screen& screen) const {
    const CameraAxes axes = axes_of(*this);
    const glm::vec2 from_middle = point / glm::vec2(screen.size) * 2.0F - 1.0F;
    const auto at = [&](float distance) {
        const glm::vec2 aside = from_middle * half_picture(*this, screen, distance);
        return position + axes.forward * distance + axes.right * aside.x - axes.up * aside.y;
    };
    return {at(nearest), at(farthest)};
}

std::optional<glm::vec2> Camera3D::to_screen(glm::vec3 point, const Screen& screen) const {
    const CameraAxes axes = axes_of(*this);
    const glm::vec3 way = point - position;
    const float distance = glm::dot(way, axes.forward);
    if (!(distance >= nearest)) return std::nullopt;
    const glm::vec2 aside(glm::dot(way, axes.right), -glm::dot(way, axes.up));
    return (aside / half_picture(*this, screen, distance) + 1.0F) * 0.5F * glm::vec2(screen.size);
}

void Camera3D::visit(IVisitor& v) {
    v.field("position", position);
    v.field("target", target);
    v.field("up", up);
    v.field("field_of_view", field_of_view, {.min = 0.001, .max = 3.14, .tooltip = "In radians"});
    v.field("flat_height", flat_height, {.min = 0});
    v.field("nearest", nearest, {.min = 0.0001});
    v.field("farthest", farthest, {.min = 0.001});
}

} // namespace septet

#pragma once

#include <septet/engine/draw/render_context.hpp>
#include <septet/polygon/model.hpp>

namespace septet::polygon {

/// A box that may be turned and sheared: its middle, and from there to the middles of three sides.
struct PlacedBox {
    PlacedBox(const Bounds& bounds, const glm::mat4& matrix) : center(matrix * glm::vec4(bounds.center(), 1)) {
        const glm::vec3 half = bounds.size() * 0.5F;
        for (int axis = 0; axis < 3; ++axis) halves[axis] = glm::vec3(matrix[axis]) * half[axis];
    }

    /// How far it reaches from its middle along a direction of length one.
    float reach(glm::vec3 direction) const {
        const glm::vec3 along = glm::abs(direction * halves);
        return along.x + along.y + along.z + margin;
    }

    glm::vec3 center;
    glm::mat3 halves{};
    float margin = 0;
};

/// The camera of one picture, worked out once.
struct Viewpoint {
    explicit Viewpoint(const RenderContext& context);

    /// These may say yes to what is just outside a corner, and say no to what is not a number.
    bool sees(const PlacedBox& box) const {
        for (const glm::vec4& side : sides) {
            if (!(glm::dot(glm::vec3(side), box.center) + side.w >= -box.reach(side))) return false;
        }
        return true;
    }
    bool sees(glm::vec3 center, float radius) const;

    Camera3D camera;
    glm::mat4 view;
    glm::mat4 projection;
    glm::mat4 to_clip;
    glm::vec3 forward;
    std::array<glm::vec4, 6> sides{}; ///< Planes whose normals point inwards.
};

} // namespace septet::polygon

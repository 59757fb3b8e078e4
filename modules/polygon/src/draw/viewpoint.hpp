#pragma once

#include <septet/engine/draw/render_context.hpp>
#include <septet/polygon/model.hpp>

namespace septet::polygon {

/// A mesh's box as its middle and half its size.
struct CenteredBox {
    CenteredBox() = default;
    CenteredBox(const Bounds& bounds) : center(bounds.center()), half(bounds.size() * 0.5F) {}

    glm::vec3 center{};
    glm::vec3 half{};
};

/// A box that may be turned and sheared. Most questions about it are settled by its middle, so the rest is worked out
/// only when it is asked for.
class PlacedBox {
public:
    /// The matrix must outlive it. `margin` is added all round, in metres.
    PlacedBox(const CenteredBox& box, const glm::mat4& matrix, float margin = 0)
        : center(matrix * glm::vec4(box.center, 1)), matrix_(matrix), half_(box.half), margin_(margin) {}

    /// How far it reaches from its middle along a direction of length one.
    float reach(glm::vec3 direction) const {
        return glm::dot(glm::abs(direction * glm::mat3(matrix_)), half_) + margin_;
    }
    /// The same along x, y and z.
    glm::vec3 extent() const {
        return glm::vec3(glm::abs(matrix_[0]) * half_.x + glm::abs(matrix_[1]) * half_.y +
                         glm::abs(matrix_[2]) * half_.z) +
               margin_;
    }
    /// Whether some of it is on the side of a plane that the plane's normal points to. False if it is not a number.
    bool reaches_over(glm::vec4 plane) const {
        const float above = glm::dot(glm::vec3(plane), center) + plane.w;
        return above >= 0 || above >= -reach(plane);
    }

    glm::vec3 center;

private:
    const glm::mat4& matrix_;
    glm::vec3 half_;
    float margin_;
};

/// The camera of one picture, worked out once.
struct Viewpoint {
    explicit Viewpoint(const RenderContext& context);

    /// These may say yes to what is just outside a corner, and say no to what is not a number.
    bool sees(const PlacedBox& box) const {
        for (const glm::vec4& side : sides) {
            if (!box.reaches_over(side)) return false;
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

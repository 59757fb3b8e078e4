#pragma once

#include "trace/bvh.hpp"

#include <septet/drawing/trace.hpp>

namespace septet::drawing {

/// A posed model that can be traced from any side. It must not outlive the model.
class Subject {
public:
    /// A point of the model. Its colours are linear.
    struct Surface {
        float distance = 0;
        glm::vec3 normal{};      ///< For shading.
        glm::vec3 face_normal{}; ///< Of the triangle, on the side that the ray came from.
        glm::vec4 color{};
        glm::vec3 glow{};
        bool unlit = false;
    };

    Subject(const polygon::Model& model, const polygon::Pose& pose);

    const polygon::Bounds& bounds() const { return tree_.bounds(); }
    /// The first point past the distance `after` that is neither cut out nor the back of a one-sided triangle.
    std::optional<Surface> seen(glm::vec3 origin, glm::vec3 direction, float after) const;
    /// How much light comes to a point from a direction: from 0 to 1.
    float clearness(glm::vec3 point, glm::vec3 direction) const;
    /// A distance so small that two surfaces within it are one.
    float hair() const { return hair_; }

private:
    Surface surface_at(const Bvh::Meeting& meeting) const;
    glm::vec4 texel(const std::optional<std::size_t>& texture, glm::vec2 uv) const;

    const polygon::Model& model_;
    MeshData mesh_;
    std::vector<const polygon::Model::Material*> materials_; // by triangle
    Bvh tree_;
    float hair_ = 0;
};

/// The viewer's directions in the model's space.
struct ViewAxes {
    ViewAxes(float turn, float tilt);

    glm::vec3 right{};
    glm::vec3 level_back{}; ///< Towards the viewer, along the ground.
    glm::vec3 back{};
    glm::vec3 up{};
};

Image trace_subject(const Subject& subject, const View& view, const Look& look);

/// Throws `what goes from low to high`.
void check_range(std::string_view what, double value, double low, double high);

} // namespace septet::drawing

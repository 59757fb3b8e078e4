#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/platform/render_resources.hpp>

#include <array>
#include <span>

namespace septet {
class Assets;
}

namespace septet::bullet {

/// Triangles for `Shape::mesh`, and the corners of their convex hull for `Shape::hull`.
class Geometry {
public:
    static constexpr bool copyable_asset = true;
    static constexpr std::size_t max_triangles = 2'000'000;
    static constexpr std::size_t max_corners = 128; ///< A hull with more is thinned out to its outermost ones.

    /// The geometry of that name, made from the mesh if there is none yet. Saves and prefab files refer to it by the
    /// name. Throws for a point that is not finite, an index out of range, and no triangles or too many.
    /// If the mesh is just what its `source` gives, as a model's `triangles()` are, the geometry reloads with that
    /// file.
    static Asset<Geometry> make(Assets& assets, std::string_view name, const MeshData& mesh);
    /// For `Assets`. A geometry is no file, so this throws, saying to `make` it first.
    static Geometry load(Assets& assets, const std::string& path);

    std::span<const glm::vec3> points() const { return points_; }
    /// Indices of `points`. Triangles with no area are left out.
    std::span<const std::array<int, 3>> triangles() const { return triangles_; }
    std::span<const glm::vec3> corners() const { return corners_; }
    /// Of the hull, in cubic metres. A flat one has none, and can only be a `Shape::mesh`.
    float volume() const { return volume_; }
    /// The hull's centre of mass.
    glm::vec3 center() const { return center_; }

private:
    explicit Geometry(const MeshData& mesh);
    void wrap();

    std::vector<glm::vec3> points_;
    std::vector<std::array<int, 3>> triangles_;
    std::vector<glm::vec3> corners_;
    float volume_ = 0;
    glm::vec3 center_{};
};

} // namespace septet::bullet

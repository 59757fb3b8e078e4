#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/platform/render_resources.hpp>

#include <array>
#include <span>

namespace septet {
class Assets;
}

namespace septet::bullet {

/// Collision geometry, as an asset: triangles for `Shape::mesh`, and the corners of their convex hull for
/// `Shape::hull`.
class Geometry {
public:
    static constexpr bool copyable_asset = true;
    static constexpr std::size_t max_triangles = 2'000'000;
    static constexpr std::size_t max_corners = 128; ///< A hull with more corners keeps only its outermost ones.

    /// Gives the geometry of that name, making it from the mesh if it does not exist yet. Saves and prefab files refer
    /// to it by the name. If the mesh is unchanged from its `source`, as a model's `triangles()` are, the geometry
    /// reloads with that file. Throws for a point that is not finite, an index out of range, no triangles, or too many.
    static Asset<Geometry> make(Assets& assets, std::string_view name, const MeshData& mesh);
    /// Called by `Assets`. A geometry is not a file, so this throws an error that says to `make` the geometry first.
    static Geometry load(Assets& assets, const std::string& path);

    std::span<const glm::vec3> points() const { return points_; }
    /// Indices of `points`. Triangles with no area are left out.
    std::span<const std::array<int, 3>> triangles() const { return triangles_; }
    std::span<const glm::vec3> corners() const { return corners_; }
    /// The hull's volume, in cubic metres. A flat geometry has no volume, and can only be a `Shape::mesh`.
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

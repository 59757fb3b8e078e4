#pragma once

#include <septet/bullet/collider.hpp>
#include <septet/polygon/model.hpp>

namespace septet::level3d {

/// A level's geometry is named by this, the level's file, `#` and a hash of its shape.
inline constexpr std::string_view geometry_prefix = "level:";

/// The colliders of a level's meshes. Meshes of one shape share their triangles, also from one reload to the next.
class MeshColliders {
public:
    MeshColliders(Assets& assets, const polygon::Model& model)
        : assets_(assets), model_(model), shared_(model.meshes.size()) {}

    /// For a mesh that `matrix` takes into its entity's turned but unscaled space. None if it has no area.
    std::optional<bullet::Collider> collider_of(std::size_t mesh, const glm::mat4& matrix);

private:
    Asset<bullet::Geometry> geometry_of(std::size_t mesh, const glm::mat4& matrix) const;

    Assets& assets_;
    const polygon::Model& model_;
    std::vector<std::optional<Asset<bullet::Geometry>>> shared_;
};

/// Whether a triangle of the mesh, placed by `matrix`, lies under the point or a little above it.
bool is_under(const polygon::Model::Mesh& mesh, const glm::mat4& matrix, glm::vec3 point);

} // namespace septet::level3d

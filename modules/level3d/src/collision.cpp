#include "collision.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/math/geometry.hpp>

#include <fmt/format.h>

#include <bit>

namespace septet::level3d {
namespace {

/// What a collider's `size` can do.
bool is_plain_scaling(const glm::mat4& matrix) {
    constexpr float slack = 1e-4F;
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 column = matrix[axis];
        const float along = column[axis];
        if (along < 0.001F || along > 10'000 ||
            std::abs(column[(axis + 1) % 3]) + std::abs(column[(axis + 2) % 3]) > along * slack)
            return false;
    }
    return glm::length(glm::vec3(matrix[3])) < 10 * slack;
}

} // namespace

std::optional<bullet::Collider> MeshColliders::collider_of(std::size_t mesh, const glm::mat4& matrix) {
    bullet::Collider collider{.shape = bullet::Shape::mesh, .layer = bullet::layer::walls};
    if (is_plain_scaling(matrix)) {
        if (!shared_[mesh]) shared_[mesh] = geometry_of(mesh, glm::mat4(1));
        collider.geometry = *shared_[mesh];
        collider.size = {matrix[0].x, matrix[1].y, matrix[2].z};
    } else {
        collider.geometry = geometry_of(mesh, matrix);
    }
    return collider.geometry ? std::optional(collider) : std::nullopt;
}

/// It is named for its shape, so that an edit makes a new one.
Asset<bullet::Geometry> MeshColliders::geometry_of(std::size_t mesh, const glm::mat4& matrix) const {
    const bool mirrors = glm::determinant(matrix) < 0;
    MeshData all;
    std::uint64_t hash = 0xcbf29ce484222325U;
    bool has_area = false;
    for (const polygon::Model::Part& part : model_.meshes[mesh].parts) {
        const auto first = static_cast<std::uint32_t>(all.vertices.size());
        for (const MeshVertex& vertex : part.data.vertices)
            all.vertices.push_back({.position = matrix * glm::vec4(vertex.position, 1)});
        for (std::size_t i = 0; i < part.data.indices.size(); i += 3) {
            std::array<glm::vec3, 3> corners{};
            for (std::size_t corner = 0; corner < 3; ++corner) {
                all.indices.push_back(first + part.data.indices[i + (mirrors ? 2 - corner : corner)]);
                corners[corner] = all.vertices[all.indices.back()].position;
            }
            for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, 9>>(corners))
                hash = std::rotl((hash ^ word) * 0x9e3779b97f4a7c15U, 29);
            has_area = has_area || glm::length(glm::cross(corners[1] - corners[0], corners[2] - corners[0])) > 1e-9F;
        }
    }
    return has_area
               ? bullet::Geometry::make(assets_, fmt::format("{}{}#{:016x}", geometry_prefix, model_.file, hash), all)
               : Asset<bullet::Geometry>();
}

bool is_under(const polygon::Model::Mesh& mesh, const glm::mat4& matrix, glm::vec3 point) {
    constexpr float leeway = 0.5F;
    const auto ground = [](glm::vec3 v) { return glm::vec2(v.x, v.z); };
    for (const polygon::Model::Part& part : mesh.parts) {
        const polygon::Bounds box = part.bounds.transformed(matrix);
        if (!Rect::between(ground(box.min), ground(box.max)).grown(glm::vec2(0.01F)).contains(ground(point))) continue;
        const auto corner = [&](std::size_t i) {
            return glm::vec3(matrix * glm::vec4(part.data.vertices[part.data.indices[i]].position, 1)) - point;
        };
        for (std::size_t i = 0; i < part.data.indices.size(); i += 3) {
            const glm::vec3 a = corner(i);
            const glm::vec3 b = corner(i + 1);
            const glm::vec3 c = corner(i + 2);
            glm::vec3 shares(cross(ground(b), ground(c)), cross(ground(c), ground(a)), cross(ground(a), ground(b)));
            const float area = shares.x + shares.y + shares.z;
            if (std::abs(area) < 1e-9F) continue;
            shares /= area;
            if (std::min({shares.x, shares.y, shares.z}) > -1e-4F && glm::dot(shares, {a.y, b.y, c.y}) < leeway)
                return true;
        }
    }
    return false;
}

} // namespace septet::level3d

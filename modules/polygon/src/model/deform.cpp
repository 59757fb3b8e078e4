// A pose applied to vertices, on the CPU.

#include <septet/polygon/pose.hpp>

#include "model/mirroring.hpp"

#include <algorithm>

namespace septet::polygon {
namespace {

glm::mat4 skin_matrix(const VertexSkin& skin, std::span<const glm::mat4> joints) {
    const auto& [by, share] = skin;
    return joints[by[0]] * share.x + joints[by[1]] * share.y + joints[by[2]] * share.z + joints[by[3]] * share.w;
}

void move_vertex(MeshVertex& vertex, const glm::mat4& m) {
    // The cofactors are the inverse transpose but for a factor, and exist also where a scale is zero.
    const glm::vec3 x(m[0]);
    const glm::vec3 y(m[1]);
    const glm::vec3 z(m[2]);
    const glm::vec3 n = vertex.normal;
    const glm::vec3 normal = glm::cross(y, z) * n.x + glm::cross(z, x) * n.y + glm::cross(x, y) * n.z;
    vertex.normal = direction_of(is_mirroring(m) ? -normal : normal);
    vertex.position = glm::vec3(m * glm::vec4(vertex.position, 1));
}

template <class Take> void each_deformed_part(const Pose& pose, const Model& model, Take take) {
    MeshData data;
    for (std::size_t node = 0; node < model.nodes.size(); ++node) {
        if (!model.nodes[node].mesh) continue;
        for (const Model::Part& part : model.meshes[*model.nodes[node].mesh].parts) {
            pose.deform(model, part, node, data);
            take(data);
        }
    }
}

} // namespace

void Pose::morph(const Model::Part& part, std::size_t node, std::vector<MeshVertex>& out) const {
    out = part.data.vertices;
    const std::span<const float> amounts = weights(node);
    bool turned = false;
    for (std::size_t t = 0; t < std::min(amounts.size(), part.targets.size()); ++t) {
        if (amounts[t] == 0) continue;
        const Model::MorphTarget& target = part.targets[t];
        for (std::size_t i = 0; i < target.positions.size(); ++i) out[i].position += target.positions[i] * amounts[t];
        for (std::size_t i = 0; i < target.normals.size(); ++i) out[i].normal += target.normals[i] * amounts[t];
        turned |= !target.normals.empty();
    }
    if (!turned) return;
    for (MeshVertex& vertex : out) vertex.normal = direction_of(vertex.normal);
}

void Pose::deform(const Model& model, const Model::Part& part, std::size_t node, MeshData& out) const {
    morph(part, node, out.vertices);
    out.indices = part.data.indices;
    out.second_uvs = part.data.second_uvs;
    out.skin.clear();
    const std::optional<std::size_t>& skin = model.nodes[node].skin;
    const std::span<const glm::mat4> carriers = skin ? joints(*skin) : std::span(&matrices_[node], 1);
    const auto matrix_of = [&](std::size_t vertex) {
        return skin ? skin_matrix(part.data.skin[vertex], carriers) : carriers[0];
    };
    for (std::size_t i = 0; i < out.vertices.size(); ++i) move_vertex(out.vertices[i], matrix_of(i));

    const Mirroring mirroring = mirroring_of(carriers);
    for (std::size_t i = 0; mirroring != Mirroring::none && i + 2 < out.indices.size(); i += 3) {
        const auto scale = [&](std::size_t corner) { return volume_scale(matrix_of(out.indices[i + corner])); };
        if (mirroring == Mirroring::all || scale(0) + scale(1) + scale(2) < 0)
            std::swap(out.indices[i + 1], out.indices[i + 2]);
    }
}

MeshData Pose::triangles(const Model& model) const {
    MeshData all;
    each_deformed_part(*this, model, [&](const MeshData& part) {
        const auto first = static_cast<std::uint32_t>(all.vertices.size());
        all.vertices.insert(all.vertices.end(), part.vertices.begin(), part.vertices.end());
        for (const std::uint32_t index : part.indices) all.indices.push_back(first + index);
    });
    return all;
}

Bounds Pose::bounds(const Model& model) const {
    Bounds box;
    each_deformed_part(*this, model, [&](const MeshData& part) {
        for (const std::uint32_t index : part.indices) box.add(part.vertices[index].position);
    });
    return box;
}

} // namespace septet::polygon

#include <septet/polygon/model.hpp>

#include "model/measure.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/error.hpp>
#include <septet/polygon/pose.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace septet::polygon {

Bounds Bounds::transformed(const glm::mat4& matrix) const {
    if (empty()) return {};
    const glm::vec3 middle(matrix * glm::vec4(center(), 1));
    const glm::vec3 half = size() * 0.5F;
    const glm::vec3 reach(glm::abs(matrix[0]) * half.x + glm::abs(matrix[1]) * half.y + glm::abs(matrix[2]) * half.z);
    return {middle - reach, middle + reach};
}

glm::mat4 Transform::matrix() const {
    const glm::mat3 turn = glm::mat3_cast(rotation);
    return {glm::vec4(turn[0] * scale.x, 0), glm::vec4(turn[1] * scale.y, 0), glm::vec4(turn[2] * scale.z, 0),
            glm::vec4(translation, 1)};
}

Model Model::from_mesh(MeshData mesh) {
    const std::size_t count = mesh.vertices.size();
    if (count > max_vertices) throw Error(fmt::format("Model: {} vertices; the limit is {}", count, max_vertices));
    if (mesh.indices.empty()) {
        mesh.indices.resize(count);
        std::iota(mesh.indices.begin(), mesh.indices.end(), 0U);
    }
    if (mesh.indices.size() % 3 != 0) {
        throw Error(fmt::format("Model: {} corners do not make whole triangles", mesh.indices.size()));
    }
    for (const std::uint32_t index : mesh.indices) {
        if (index >= count) throw Error(fmt::format("Model: no vertex {}; the mesh has {}", index, count));
    }
    for (const MeshVertex& vertex : mesh.vertices) {
        if (!std::isfinite(glm::length(vertex.position) + glm::length(vertex.uv))) {
            throw Error(fmt::format("Model: vertex {} is not finite", &vertex - mesh.vertices.data()));
        }
    }
    if (!mesh.second_uvs.empty() && mesh.second_uvs.size() != count)
        throw Error(fmt::format("Model: {} second uvs for {} vertices", mesh.second_uvs.size(), count));
    mesh.skin.clear();
    complete_normals(mesh);

    Model model;
    model.nodes.push_back({.mesh = 0});
    model.materials.emplace_back();
    model.meshes.emplace_back();
    if (count > 0) model.meshes[0].parts.push_back({.data = std::move(mesh)});
    measure_model(model);
    return model;
}

const Model::Clip* Model::find_clip(std::string_view name) const {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    const Clip* alike = nullptr;
    for (const Clip& each : clips) {
        if (each.name == name) return &each;
        if (!alike && std::ranges::equal(each.name, name, {}, lower, lower)) alike = &each;
    }
    return alike;
}

const Model::Clip& Model::clip(std::string_view name) const {
    if (const Clip* found = find_clip(name)) return *found;
    if (clips.empty()) throw Error(fmt::format("no clip \"{}\"; the model has none", name));
    std::vector<std::string> names(clips.size());
    std::ranges::transform(clips, names.begin(), &Clip::name);
    throw Error(fmt::format("no clip \"{}\"; the model has {}", name, fmt::join(names, ", ")));
}

std::optional<std::size_t> Model::find_node(std::string_view name) const {
    const auto found = std::ranges::find(nodes, name, &Node::name);
    if (found == nodes.end()) return std::nullopt;
    return static_cast<std::size_t>(found - nodes.begin());
}

glm::mat4 Model::rest_matrix(std::size_t node) const {
    glm::mat4 matrix = nodes[node].transform.matrix();
    for (auto above = nodes[node].parent; above; above = nodes[*above].parent)
        matrix = nodes[*above].transform.matrix() * matrix;
    return matrix;
}

MeshData Model::triangles() const {
    MeshData mesh = Pose(*this).triangles(*this);
    if (!file.empty()) mesh.source = [path = file](Assets& assets) { return assets.load<Model>(path)->triangles(); };
    return mesh;
}

} // namespace septet::polygon

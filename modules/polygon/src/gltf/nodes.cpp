#include "gltf/readers.hpp"

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>

namespace septet::polygon::gltf {
namespace {

Transform taken_apart(const glm::dmat4& matrix) {
    glm::dmat3 axes(matrix);
    glm::dvec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    if (glm::determinant(axes) < 0) scale.x = -scale.x;
    for (int i = 0; i < 3; ++i) axes[i] = scale[i] != 0 ? axes[i] / scale[i] : glm::dvec3(0);
    for (int i = 0; i < 3; ++i) {
        if (scale[i] == 0) axes[i] = glm::cross(axes[(i + 1) % 3], axes[(i + 2) % 3]); // flattened, but still turned
    }
    return {glm::vec3(matrix[3]), glm::quat(glm::normalize(glm::quat_cast(axes))), glm::vec3(scale)};
}

Transform transform_of(const tinygltf::Node& node) {
    if (!node.matrix.empty()) return taken_apart(glm::make_mat4(node.matrix.data()));
    Transform transform;
    if (!node.translation.empty()) transform.translation = glm::make_vec3(node.translation.data());
    if (!node.scale.empty()) transform.scale = glm::make_vec3(node.scale.data());
    if (const std::vector<double>& xyzw = node.rotation; !xyzw.empty()) {
        transform.rotation = glm::quat(glm::normalize(glm::dquat(xyzw[3], xyzw[0], xyzw[1], xyzw[2])));
    }
    return transform;
}

using Parents = std::vector<std::optional<std::size_t>>;

Parents parents_of(const std::vector<tinygltf::Node>& nodes) {
    Parents parents(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        for (const int child : nodes[i].children) {
            std::optional<std::size_t>& parent = parents[static_cast<std::size_t>(child)];
            if (parent) {
                throw Error(fmt::format("nodes[{}]: it is a child of both nodes[{}] and nodes[{}]; nodes must form "
                                        "trees, with no cycle",
                                        child, *parent, i));
            }
            parent = i;
        }
    }
    return parents;
}

/// The file's order, but with each parent before its children.
std::vector<std::size_t> parents_first(const Parents& parents) {
    enum class Mark : std::uint8_t { unseen, waiting, placed };
    std::vector<Mark> marks(parents.size());
    std::vector<std::size_t> order;
    for (std::size_t start = 0; start < parents.size(); ++start) {
        const auto first = static_cast<std::ptrdiff_t>(order.size());
        for (std::optional at = start; at && marks[*at] != Mark::placed; at = parents[*at]) {
            if (marks[*at] == Mark::waiting) {
                throw Error(fmt::format("nodes[{}]: it is its own ancestor; nodes must not form a cycle", *at));
            }
            marks[*at] = Mark::waiting;
            order.push_back(*at);
        }
        std::reverse(order.begin() + first, order.end());
        std::for_each(order.begin() + first, order.end(), [&](std::size_t node) { marks[node] = Mark::placed; });
    }
    return order;
}

Model::Skin read_skin(Document& document, const tinygltf::Skin& source, const std::vector<std::size_t>& places) {
    const std::size_t count = source.joints.size();
    if (count > Model::max_joints)
        throw Error(fmt::format("it has {} joints; the limit is {}", count, Model::max_joints));
    Model::Skin skin{.inverse_bind = std::vector(count, glm::mat4(1))};
    for (const int joint : source.joints) skin.joints.push_back(item(places, joint));
    if (source.inverseBindMatrices < 0) return skin;
    const std::vector<float> numbers = document.floats(source.inverseBindMatrices, 16);
    if (numbers.size() < count * 16) {
        throw Error(fmt::format("it has {} joints, but {} inverse bind matrices", count, numbers.size() / 16));
    }
    for (std::size_t i = 0; i < count; ++i) skin.inverse_bind[i] = glm::make_mat4(&numbers[i * 16]);
    return skin;
}

/// What showing a mesh takes.
struct MeshNeeds {
    std::size_t vertices = 0;
    std::size_t corners = 0;
    std::size_t joints = 0; ///< Zero if no part has a skin.
    bool rigid_part = false;
};

MeshNeeds needs_of(const Model::Mesh& mesh) {
    MeshNeeds needs;
    for (const Model::Part& part : mesh.parts) {
        needs.vertices += part.data.vertices.size();
        needs.corners += part.data.indices.size();
        needs.rigid_part |= part.data.skin.empty();
        for (const VertexSkin& vertex : part.data.skin) {
            needs.joints = std::max(needs.joints, std::size_t{std::ranges::max(vertex.joints)} + 1);
        }
    }
    return needs;
}

void show_mesh(Model::Node& node, const tinygltf::Node& source, const MeshNeeds& needs, const Model& model) {
    node.mesh = given(source.mesh);
    node.weights = item(model.meshes, source.mesh).weights;
    for (std::size_t i = 0; i < std::min(node.weights.size(), source.weights.size()); ++i) {
        node.weights[i] = static_cast<float>(source.weights[i]);
    }
    if (source.skin < 0 || needs.joints == 0) return;
    if (needs.rigid_part) throw Error("it has a skin, but a part of its mesh has no JOINTS_0");
    if (const std::size_t joints = item(model.skins, source.skin).joints.size(); needs.joints > joints) {
        throw Error(fmt::format("its mesh follows joint {}, but its skin has {}", needs.joints - 1, joints));
    }
    node.skin = given(source.skin);
}

} // namespace

std::vector<std::size_t> read_nodes(Document& document, Model& model) {
    constexpr std::size_t max_shown_triangles = 2 * Model::max_vertices;
    const tinygltf::Model& source = document.source();
    const Parents parents = parents_of(source.nodes);
    const std::vector<std::size_t> order = parents_first(parents);
    std::vector<std::size_t> places(order.size());
    for (std::size_t place = 0; place < order.size(); ++place) places[order[place]] = place;

    for (const tinygltf::Skin& skin : source.skins) {
        model.skins.push_back(
            within(fmt::format("skins[{}]", model.skins.size()), [&] { return read_skin(document, skin, places); }));
    }
    std::vector<MeshNeeds> needs(model.meshes.size());
    std::ranges::transform(model.meshes, needs.begin(), needs_of);

    // Nodes outside the scene stay, since they may be joints, but show nothing.
    std::vector<bool> shown(order.size(), source.scenes.empty());
    if (!source.scenes.empty()) {
        for (const int root : source.scenes[given(source.defaultScene).value_or(0)].nodes) {
            shown[static_cast<std::size_t>(root)] = true;
        }
    }
    MeshNeeds total;
    for (const std::size_t index : order) {
        const tinygltf::Node& from = source.nodes[index];
        Model::Node node{.name = from.name, .transform = transform_of(from)};
        if (const std::optional<std::size_t>& parent = parents[index]) {
            node.parent = places[*parent];
            if (shown[*parent]) shown[index] = true;
        }
        if (shown[index] && from.mesh >= 0) {
            const MeshNeeds& need = item(needs, from.mesh);
            within(fmt::format("nodes[{}]", index), [&] { show_mesh(node, from, need, model); });
            total.vertices += need.vertices;
            total.corners += need.corners;
            if (total.vertices > Model::max_vertices || total.corners > 3 * max_shown_triangles) {
                throw Error(fmt::format("its nodes show more than {} vertices or {} triangles", Model::max_vertices,
                                        max_shown_triangles));
            }
        }
        model.nodes.push_back(std::move(node));
    }
    return places;
}

} // namespace septet::polygon::gltf

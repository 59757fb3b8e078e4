#include "gltf/readers.hpp"

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>

namespace septet::polygon::gltf {
namespace {

Transform transform_of(const Field& node) {
    if (const Field matrix = node["matrix"]) return Transform::of(glm::make_mat4(matrix.numbers(16).data()));
    const glm::dvec4 turn = node["rotation"].vector_or(glm::dvec4(0, 0, 0, 1));
    return {node["translation"].vector_or(glm::vec3(0)),
            glm::quat(glm::normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z))),
            node["scale"].vector_or(glm::vec3(1))};
}

using Parents = std::vector<std::optional<std::size_t>>;

Parents parents_of(const Document& document) {
    const Field nodes = document["nodes"];
    Parents parents(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        for (const Field& reference : nodes.item(i)["children"].items()) {
            const std::size_t child = document.index(reference, "nodes");
            std::optional<std::size_t>& parent = parents[child];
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

Model::Skin read_skin(const Document& document, Accessors& accessors, const Field& source,
                      const std::vector<std::size_t>& places) {
    const std::size_t count = source["joints"].required().size();
    if (count > Model::max_joints)
        throw Error(fmt::format("it has {} joints; the limit is {}", count, Model::max_joints));
    Model::Skin skin{.inverse_bind = std::vector(count, glm::mat4(1))};
    for (const Field& joint : source["joints"].items()) skin.joints.push_back(places[document.index(joint, "nodes")]);
    if (!source["inverseBindMatrices"]) return skin;
    const std::vector<float> numbers = accessors.floats(source["inverseBindMatrices"], 16);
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

/// Reads the morph weights and the skin of a node that shows a mesh.
void read_deformers(const Document& document, const Field& source, const MeshNeeds& needs, const Model& model,
                    Model::Node& node) {
    for (std::size_t i = 0; float& weight : node.weights) weight = source["weights"].item(i++).number_or(weight);
    if (!source["skin"]) return;
    const std::size_t skin = document.index(source["skin"], "skins");
    if (needs.joints == 0) return;
    if (needs.rigid_part) source.fail("it has a skin, but a part of its mesh has no JOINTS_0");
    if (const std::size_t joints = model.skins[skin].joints.size(); needs.joints > joints) {
        source.fail(fmt::format("its mesh follows joint {}, but its skin has {}", needs.joints - 1, joints));
    }
    node.skin = skin;
}

void read_attachments(const Document& document, const Field& source, const Model& model, Model::Node& node) {
    node.extras = source["extras"].copy();
    if (source["camera"]) node.camera = document.index(source["camera"], "cameras");
    const Field light = source["extensions"]["KHR_lights_punctual"]["light"];
    if (!light) return;
    if (light.whole() >= model.lights.size())
        light.fail(fmt::format("there is no lights[{}]; the file has {}", light.whole(), model.lights.size()));
    node.light = light.whole();
}

} // namespace

std::vector<std::size_t> read_nodes(const Document& document, Accessors& accessors, Model& model) {
    constexpr std::size_t max_shown_triangles = 2 * Model::max_vertices;
    const Parents parents = parents_of(document);
    const std::vector<std::size_t> order = parents_first(parents);
    std::vector<std::size_t> places(order.size());
    for (std::size_t place = 0; place < order.size(); ++place) places[order[place]] = place;

    for (const Field& skin : document["skins"].items())
        model.skins.push_back(within(skin.place(), [&] { return read_skin(document, accessors, skin, places); }));
    std::vector<MeshNeeds> needs(model.meshes.size());
    std::ranges::transform(model.meshes, needs.begin(), needs_of);

    // Nodes outside the scene stay, since they may be joints, but show nothing.
    const Field scene = document["scene"] ? document.follow(document["scene"], "scenes") : document["scenes"].item(0);
    std::vector<bool> shown(order.size(), !scene);
    for (const Field& root : scene["nodes"].items()) shown[document.index(root, "nodes")] = true;
    model.extras = scene["extras"].copy();
    MeshNeeds total;
    for (const std::size_t index : order) {
        const Field source = document["nodes"].item(index);
        Model::Node node{.name = source["name"].text_or(""), .transform = transform_of(source)};
        if (const std::optional<std::size_t>& parent = parents[index]) {
            node.parent = places[*parent];
            if (shown[*parent]) shown[index] = true;
        }
        if (shown[index]) read_attachments(document, source, model, node);
        if (shown[index] && source["mesh"]) {
            const std::size_t mesh = document.index(source["mesh"], "meshes");
            const MeshNeeds& need = needs[mesh];
            node.mesh = mesh;
            node.weights = model.meshes[mesh].weights;
            read_deformers(document, source, need, model, node);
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

#include "model/measure.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/polygon/pose.hpp>

#include <algorithm>
#include <cmath>

namespace septet::polygon {
namespace {

/// Boxes in a mesh's space that hold it under any morph weights from 0 to 1. A skinned vertex is an average of points
/// that its joints carry, so it stays within the box round its joints' moved boxes.
struct MeshReach {
    Bounds whole;
    std::vector<Bounds> by_joint;
};

MeshReach reach_of(const Model::Mesh& mesh) {
    MeshReach reach;
    for (const Model::Part& part : mesh.parts) {
        for (std::size_t i = 0; i < part.data.vertices.size(); ++i) {
            Bounds box;
            box.add(part.data.vertices[i].position);
            for (const Model::MorphTarget& target : part.targets) {
                if (target.positions.empty()) continue;
                box.min += glm::min(target.positions[i], 0.0F);
                box.max += glm::max(target.positions[i], 0.0F);
            }
            reach.whole.add(box);
            for (int slot = 0; slot < 4 && !part.data.skin.empty(); ++slot) {
                if (part.data.skin[i].weights[slot] <= 0) continue;
                const std::size_t joint = part.data.skin[i].joints[static_cast<std::size_t>(slot)];
                reach.by_joint.resize(std::max(reach.by_joint.size(), joint + 1));
                reach.by_joint[joint].add(box);
            }
        }
    }
    return reach;
}

Bounds bounds_through_clips(const Model& model) {
    constexpr float samples_a_second = 30;
    constexpr std::size_t most_steps = 20'000'000; // a crowded model is sampled more coarsely rather than for minutes
    constexpr float spare = 0.05F;                 // for what happens between samples

    Bounds bounds = model.bounds;
    if (model.clips.empty()) return bounds;
    std::vector<MeshReach> reaches(model.meshes.size());
    std::ranges::transform(model.meshes, reaches.begin(), reach_of);
    std::size_t steps_a_pose = 1;
    for (const Model::Node& node : model.nodes) {
        steps_a_pose += 1 + node.weights.size() + (node.skin ? reaches[*node.mesh].by_joint.size() : 0);
    }
    for (const Model::Skin& skin : model.skins) steps_a_pose += skin.joints.size();

    Pose pose;
    for (const Model::Clip& clip : model.clips) {
        const std::size_t most = most_steps / model.clips.size() / (steps_a_pose + clip.channels.size());
        const float wanted = std::min({std::ceil(clip.seconds * samples_a_second), static_cast<float>(most), 1e4F});
        const int gaps = std::max(static_cast<int>(wanted), 1);
        pose.reset(model);
        for (int sample = 0; sample <= gaps; ++sample) {
            pose.apply(clip, clip.seconds * (static_cast<float>(sample) / static_cast<float>(gaps)));
            pose.solve(model);
            for (std::size_t i = 0; i < model.nodes.size(); ++i) {
                const Model::Node& node = model.nodes[i];
                if (!node.mesh) continue;
                const MeshReach& reach = reaches[*node.mesh];
                if (!node.skin) bounds.add(reach.whole.transformed(pose.matrix(i)));
                for (std::size_t joint = 0; node.skin && joint < reach.by_joint.size(); ++joint) {
                    bounds.add(reach.by_joint[joint].transformed(pose.joints(*node.skin)[joint]));
                }
            }
        }
    }
    if (bounds.empty()) return bounds;
    const float margin = glm::length(bounds.size()) * spare;
    return {bounds.min - margin, bounds.max + margin};
}

bool is_finite_matrix(const glm::mat4& matrix) {
    return std::isfinite(glm::dot(matrix * glm::vec4(1), glm::vec4(1)));
}

} // namespace

Bounds bounds_of_vertices(const MeshData& mesh) {
    Bounds bounds;
    for (const MeshVertex& vertex : mesh.vertices) bounds.add(vertex.position);
    return bounds;
}

void measure_model(Model& model) {
    for (Model::Mesh& mesh : model.meshes) {
        for (Model::Part& part : mesh.parts) part.bounds = bounds_of_vertices(part.data);
    }
    const Pose rest(model);
    model.bounds = rest.bounds(model);
    model.animated_bounds = bounds_through_clips(model);
    bool finite = std::isfinite(glm::length(model.animated_bounds.size()) + glm::length(model.bounds.center()));
    for (std::size_t node = 0; node < model.nodes.size(); ++node) finite &= is_finite_matrix(rest.matrix(node));
    if (!finite) throw Error("its positions and scales are too large to work with");
}

void complete_normals(MeshData& mesh) {
    std::vector<glm::vec3> round(mesh.vertices.size());
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k]].position; };
        const glm::vec3 area = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        for (std::size_t k = 0; k < 3; ++k) round[mesh.indices[i + k]] += area;
    }
    for (std::size_t i = 0; i < round.size(); ++i) {
        glm::vec3& normal = mesh.vertices[i].normal;
        if (normal == glm::vec3(0)) normal = round[i];
        const float length = glm::length(normal);
        normal = length > 0 && std::isfinite(length) ? normal / length : glm::vec3(0, 1, 0);
    }
}

} // namespace septet::polygon

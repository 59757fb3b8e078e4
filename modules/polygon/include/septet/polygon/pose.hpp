#pragma once

#include <septet/polygon/model.hpp>

namespace septet {
class Entity;
class IVisitor;
} // namespace septet

namespace septet::polygon {

/// How a model stands at one moment. Give every call the model that `reset` last had. A pose that is used again
/// allocates nothing.
///
///     pose.reset(model);
///     pose.apply(model.clip("walk"), 0.4F);
///     next.reset(model);
///     next.apply(model.clip("run"), 0.1F);
///     pose.blend(next, 0.25F); // a quarter of the way through a cross-fade
///     pose.solve(model);
class Pose {
public:
    Pose() = default;
    /// At rest, and solved.
    explicit Pose(const Model& model);

    /// Puts every node at rest.
    void reset(const Model& model);
    /// Sets what the clip animates to its value at `seconds`. Before the first key and after the last they hold.
    void apply(const Model::Clip& clip, float seconds);
    /// Moves towards another pose of the same model: all the way at 1.
    void blend(const Pose& other, float amount);
    /// The same for one node and all below it.
    void blend_branch(const Model& model, const Pose& other, float amount, std::size_t root);
    /// Works out `matrix` and `joints` from the nodes' transforms.
    void solve(const Model& model);

    /// Within its parent. Change it before `solve`, say to turn a head.
    Transform& transform(std::size_t node) { return transforms_[node]; }
    const Transform& transform(std::size_t node) const { return transforms_[node]; }
    /// Of the morph targets of the node's mesh.
    std::span<float> weights(std::size_t node);
    std::span<const float> weights(std::size_t node) const;

    /// From the node to the model.
    const glm::mat4& matrix(std::size_t node) const { return matrices_[node]; }
    /// For each joint of a skin, from the mesh to the model.
    std::span<const glm::mat4> joints(std::size_t skin) const;

    /// Fills `out` with the vertices of a part of the node's mesh, morphed but still in the mesh's space.
    void morph(const Model::Part& part, std::size_t node, std::vector<MeshVertex>& out) const;
    /// Fills `out` with a part of the node's mesh as it is seen: morphed, skinned and in the model's space. Its
    /// triangles stay anticlockwise under a mirroring node.
    void deform(const Model& model, const Model::Part& part, std::size_t node, MeshData& out) const;
    /// Every part of every node, deformed, as one mesh.
    MeshData triangles(const Model& model) const;
    /// Tight round all that is seen. It visits every vertex.
    Bounds bounds(const Model& model) const;

private:
    void require_same_model(const Pose& other) const;
    void blend_node(const Pose& other, float amount, std::size_t node);

    std::vector<Transform> transforms_;
    std::vector<float> weights_;
    std::vector<std::size_t> first_weight_; ///< By node, and one past the last.
    std::vector<glm::mat4> matrices_;
    std::vector<glm::mat4> joints_;
    std::vector<std::size_t> first_joint_; ///< By skin, and one past the last.
    std::vector<bool> in_branch_;
};

/// How the entity's model stands after the last Animate pass, with its blends, layer and morph. It needs no renderer,
/// so game logic may use it. It lasts until the next call for this scene, or the next Animate pass. Throws unless the
/// entity has a `Visual` with a model.
const Pose& pose_of(Entity& entity);

/// Where a node of a model is in the world.
struct BonePose {
    glm::vec3 position{};
    glm::quat rotation{1, 0, 0, 0};

    void visit(IVisitor& v);
};

/// By `pose_of`, and the entity's present position, `Orientation` and `Scale`. Also throws if the model has no such
/// node.
BonePose bone_of(Entity& entity, std::string_view name);

} // namespace septet::polygon

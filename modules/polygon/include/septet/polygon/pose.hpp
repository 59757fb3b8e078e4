#pragma once

#include <septet/polygon/model.hpp>

namespace septet {
class Entity;
class IVisitor;
} // namespace septet

namespace septet::polygon {

/// The transforms of a model's nodes at one moment. Pass every call the model that was last given to `reset`. A pose
/// that is reused allocates nothing.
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
    /// The model's rest pose, already solved.
    explicit Pose(const Model& model);

    /// Puts every node at rest.
    void reset(const Model& model);
    /// Sets what the clip animates to its value at `seconds`. Before the first key and after the last, that key holds.
    void apply(const Model::Clip& clip, float seconds);
    /// Blends towards another pose of the same model. An `amount` of 1 gives the other pose.
    void blend(const Pose& other, float amount);
    /// Blends only the node `root` and all nodes below it.
    void blend_branch(const Model& model, const Pose& other, float amount, std::size_t root);
    /// Computes `matrix` and `joints` from the nodes' transforms.
    void solve(const Model& model);

    /// A node's transform relative to its parent. Change it before `solve`, say to turn a head.
    Transform& transform(std::size_t node) { return transforms_[node]; }
    const Transform& transform(std::size_t node) const { return transforms_[node]; }
    /// The weights of the morph targets of the node's mesh.
    std::span<float> weights(std::size_t node);
    std::span<const float> weights(std::size_t node) const;

    /// The matrix from the node to the model.
    const glm::mat4& matrix(std::size_t node) const { return matrices_[node]; }
    /// For each joint of a skin, the matrix from the mesh to the model.
    std::span<const glm::mat4> joints(std::size_t skin) const;

    /// Fills `out` with the vertices of a part of the node's mesh, morphed but still in the mesh's space.
    void morph(const Model::Part& part, std::size_t node, std::vector<MeshVertex>& out) const;
    /// Fills `out` with a part of the node's mesh as it is drawn: morphed, skinned and in the model's space. The
    /// triangles stay anticlockwise under a mirroring node.
    void deform(const Model& model, const Model::Part& part, std::size_t node, MeshData& out) const;
    /// Every part of every node, deformed, as one mesh.
    MeshData triangles(const Model& model) const;
    /// The tight box round the posed model. It visits every vertex.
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

/// The pose of the entity's model after the last Animate pass, with its blends, layer and morph. It needs no renderer,
/// so game logic may use it. The reference lasts until the next `pose_of` or `bone_of` in this scene, or the next
/// Animate pass. Throws unless the entity has a `Visual` with a model.
const Pose& pose_of(Entity& entity);

/// The position and rotation of a model's node, in world space.
struct BonePose {
    glm::vec3 position{};
    glm::quat rotation{1, 0, 0, 0};

    void visit(IVisitor& v);
};

/// Finds a node by `pose_of` and the entity's current position, `Orientation` and `Scale`. Throws as `pose_of` does,
/// and if the model has no such node.
BonePose bone_of(Entity& entity, std::string_view name);

} // namespace septet::polygon

#pragma once

#include <septet/engine/scene/system.hpp>

#include <string>

namespace septet {
class IVisitor;
}

namespace septet::polygon {

/// Keeps a child entity on a bone or other node of its parent's model, such as a hand. The child takes the node's
/// position and rotation, and keeps its own scale. To hold something at an offset, make it a child of this child.
/// Without a parent it does nothing.
struct BoneAttachment {
    std::string bone{}; ///< The node's name.

    void visit(IVisitor& v);
};

/// Moves each entity that has a BoneAttachment to its bone. Throws if the parent has no model, or the model has no such
/// node.
/// Animate, after `Animation3DSystem`: reads the parent's Visual and Animator3D; writes the child's position and
/// Orientation.
class BoneAttachmentSystem final : public ISystem {
public:
    void animate(Scene& scene) override;
};

} // namespace septet::polygon

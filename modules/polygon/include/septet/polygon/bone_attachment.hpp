#pragma once

#include <septet/engine/scene/system.hpp>

#include <string>

namespace septet {
class IVisitor;
}

namespace septet::polygon {

/// Keeps a child on a node of its parent's model, such as a hand, with the node's place and turn. It keeps its own
/// size. To hold something a little aside, make that a child of this child. With no parent it does nothing.
struct BoneAttachment {
    std::string bone{}; ///< The node's name.

    void visit(IVisitor& v);
};

/// Animate, after `Animation3DSystem`: reads the parent's Visual and Animator3D, writes the child's place and
/// Orientation. Throws if the parent has no model, or the model no such node.
class BoneAttachmentSystem final : public ISystem {
public:
    void animate(Scene& scene) override;
};

} // namespace septet::polygon

#pragma once

#include <septet/engine/scene/system.hpp>

#include <string>

namespace septet {
class IVisitor;
}

namespace septet::pixel {

/// Keeps a child entity on a slice of its parent's sprite, such as a sword in a hand. The child sits on the slice's
/// pivot, or else on its middle. On a frame that hides the slice, the child keeps its place on the parent. When the
/// sprite flips, the child is mirrored too, unless the child's `Inherit::scale` is off. With no parent it does nothing.
struct SliceAttachment {
    std::string slice{};    ///< The name of a slice in the parent's sheet.
    bool flipped_x = false; ///< State that the system writes: whether the child is mirrored for the parent's `flip_x`.
    bool flipped_y = false; ///< The same for the parent's `flip_y`.

    void visit(IVisitor& v);
};

/// Moves each child that has a SliceAttachment. Animate, after `AnimationSystem`: reads the parent's Sprite; writes the
/// child's position, and on a flip its Scale and Orientation. Throws if the parent has no sheet, or the sheet has no
/// such slice.
class SliceAttachmentSystem final : public ISystem {
public:
    void animate(Scene& scene) override;
};

} // namespace septet::pixel

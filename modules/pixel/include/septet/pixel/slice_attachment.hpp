#pragma once

#include <septet/engine/scene/system.hpp>

#include <string>

namespace septet {
class IVisitor;
}

namespace septet::pixel {

/// Keeps a child on a slice of its parent's sprite, such as a hand: on the slice's pivot, or else its middle. On a
/// frame that hides the slice the child stays where it was on its parent. When the sprite flips the child is mirrored
/// too, unless its `Inherit::scale` is off. With no parent it does nothing.
struct SliceAttachment {
    std::string slice{};
    /// Kept by `SliceAttachmentSystem`: the flips of the parent's sprite that the child has been mirrored for.
    bool flipped_x = false;
    bool flipped_y = false;

    void visit(IVisitor& v);
};

/// Animate, after `AnimationSystem`: reads the parent's Sprite, writes the child's place, and on a flip its Scale and
/// Orientation. Throws if the parent has no sheet, or the sheet no such slice.
class SliceAttachmentSystem final : public ISystem {
public:
    void animate(Scene& scene) override;
};

} // namespace septet::pixel

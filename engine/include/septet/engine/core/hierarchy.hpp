#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {

class IVisitor;

/// What a child takes from its parent; without this component, everything. With `orientation` off it is as if the
/// parent never turned: the child neither turns nor swings round it. Likewise `scale`. With `position` off the child
/// stays where it is. A change counts from the parent's next move, and makes nothing jump.
struct Inherit {
    bool position = true;
    bool orientation = true;
    bool scale = true;

    bool operator==(const Inherit&) const = default;
    void visit(IVisitor& v);
};

/// Brings every child up to date with its parent now, as for a system that has moved parents after `HierarchySystem`.
/// It takes time for each parent, and for the children of those that have changed.
void update_hierarchy(Scene& scene);

/// Moves, turns and scales each child with its parent.
/// Gather: notes each Orientation, for `Entity::previous_rotation`.
/// Interact, so that children are in place for what touches them, and again in Animate, for drawing: reads Inherit,
/// writes positions, Orientation and Scale. It adds the last two to a child that needs them.
class HierarchySystem final : public ISystem {
public:
    void gather(Scene& scene) override;
    void interact(Scene& scene) override;
    void animate(Scene& scene) override;
};

} // namespace septet

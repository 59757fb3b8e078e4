#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {

class IVisitor;

/// Chooses what a child takes from its parent. A child without this component takes everything. A change takes effect
/// from the parent's next move, and makes nothing jump.
struct Inherit {
    bool position = true;    ///< If false, the child stays where it is when the parent moves.
    bool orientation = true; ///< If false, the child neither turns with the parent nor swings round it.
    bool scale = true;       ///< If false, the parent's scale changes neither the child's size nor its distance.

    bool operator==(const Inherit&) const = default;
    void visit(IVisitor& v);
};

/// Brings every child up to date with its parent now, as a system may need after it has moved parents. Its cost grows
/// with the number of parents, and of children whose parent has changed.
void update_hierarchy(Scene& scene);

/// Moves, turns and scales each child with its parent, and adds an Orientation or a Scale to a child that needs it.
/// Gather: notes each Orientation for `Entity::previous_rotation`, so that turns are drawn smoothly.
/// Interact, for hits, and again in Animate, for drawing: reads Inherit, writes positions, Orientation and Scale.
class HierarchySystem final : public ISystem {
public:
    void gather(Scene& scene) override;
    void interact(Scene& scene) override;
    void animate(Scene& scene) override;
};

} // namespace septet

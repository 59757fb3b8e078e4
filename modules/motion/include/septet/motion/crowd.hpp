#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::motion {

/// Separation for crowds: bodies that have this component ease apart where they overlap. Each counts as a circle as
/// wide as its collider. Walls still stop them.
struct Crowd {
    /// The fastest that the body gives way, or is held back when hemmed in, in pixels a second. With 0 it pushes others
    /// and never gives way.
    float speed = 60;

    void visit(IVisitor& v);
};

/// Eases overlapping members of a crowd apart.
/// Physics, before bodies move: reads Crowd and Collider, writes the drift of Body.
class CrowdSystem final : public ISystem {
public:
    void physics(Scene& scene) override;
};

} // namespace septet::motion

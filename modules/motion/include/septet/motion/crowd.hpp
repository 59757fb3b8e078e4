#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::motion {

/// Bodies that have this ease apart where they overlap, each as a circle as wide as its collider. Walls still hold.
struct Crowd {
    float speed = 60; ///< The fastest that it gives way, or holds back when hemmed in, in pixels a second.

    void visit(IVisitor& v);
};

/// Physics, before bodies move: reads Crowd and Collider, writes the drift of Body.
class CrowdSystem final : public ISystem {
public:
    void physics(Scene& scene) override;
};

} // namespace septet::motion

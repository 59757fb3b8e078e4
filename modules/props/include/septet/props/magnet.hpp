#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::props {

/// On a `Collector`: each `Pickup` that comes within its radius, with no wall between, flies to it from then on.
struct Magnet {
    float radius = 28;
    float acceleration = 420;

    void visit(IVisitor& v);
};

/// A pickup that flies to the nearest `Magnet`.
struct Attracted {
    float speed = 0;

    void visit(IVisitor& v);
};

} // namespace septet::props

#pragma once

#include <septet/engine/math/geometry.hpp>

namespace septet {

/// Scene component: how far the world reaches, in world pixels. Maps write it, cameras read it, and a game may do
/// either. Whoever changes the map also sets `Camera2D::cut`; a change of `room` without that is a walk through a door.
struct MapBounds {
    Rect map{};  ///< Empty if there is no map.
    Rect room{}; ///< The room that the first player is in. Empty if there is none.

    /// What a camera should stay inside: the room if there is one, else the map. Empty is no limit.
    const Rect& current() const { return room.empty() ? map : room; }

    void visit(IVisitor& v);
};

} // namespace septet

#pragma once

#include <septet/engine/math/geometry.hpp>

namespace septet {

/// Scene component: the bounds of the map and of the current room, in world pixels. Loading a map writes it and cameras
/// read it, and a game may do either. Code that changes the map should also set `Camera2D::cut`; without that, the
/// camera slides to a new `room`.
struct MapBounds {
    Rect map{};  ///< The box round the map. Empty if there is no map.
    Rect room{}; ///< The room that the first player is in. Empty if there is none.

    /// What a camera should stay inside: the room if there is one, or else the map. An empty box means no limit.
    const Rect& current() const { return room.empty() ? map : room; }

    void visit(IVisitor& v);
};

} // namespace septet

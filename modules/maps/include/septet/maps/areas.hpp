#pragma once

#include <septet/engine/data/value.hpp>
#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::maps {

/// A trigger box that detects players, and emits `AreaEntered` and `AreaExited`. It tests a player's collider, or the
/// position of a player who has none. A player who passes right through within one step is inside for that step. The
/// prefabs `area` and `exit` have an `Area`.
struct Area {
    /// The box's size in pixels. The middle of its bottom edge is at the entity's position.
    glm::vec2 size{16};
    std::vector<EntityId> inside{}; ///< State that the system writes: the players who are in the box.

    void visit(IVisitor& v);
};

/// Event: a player has entered an `Area`.
struct AreaEntered {
    EntityId area;
    EntityId player;
    bool arrived = false; ///< True if the player was put there, as by `load` or `travel`, and did not walk in.

    void visit(IVisitor& v);
};
/// Event: a player has left an `Area`, or the player or the area has gone.
struct AreaExited {
    EntityId area;
    EntityId player;

    void visit(IVisitor& v);
};

/// Detects players in areas. Interact: reads Player and Collider, writes Area, and emits AreaEntered and AreaExited.
class AreaSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
};

/// A part of a map that the camera stays inside while the first player is there. The prefab `room` has a `Room`.
struct Room {
    /// The room's size in pixels. The middle of its bottom edge is at the entity's position.
    glm::vec2 size{320, 180};
    Value properties = Value::Object{}; ///< The properties of the map's object, such as `music`.

    void visit(IVisitor& v);
};

/// Scene component: the room that the first player is in. Where rooms overlap, the smallest counts.
struct CurrentRoom {
    EntityId room{}; ///< State that `RoomSystem` writes. Null if the player is in no room.

    void visit(IVisitor& v);
};

/// Event: the first player has entered a room, by walking in or by arriving in the map.
struct RoomEntered {
    EntityId room;
    EntityId previous; ///< The room that the player left, or null.
    EntityId player;

    void visit(IVisitor& v);
};

/// Tracks the room that the first player is in.
/// Interact: reads Player and Room, writes CurrentRoom and MapBounds, and emits RoomEntered.
class RoomSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::maps

#pragma once

#include <septet/engine/data/value.hpp>
#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::maps {

/// A box that notices players: by their colliders, or their positions if they have none. The prefabs `area` and `exit`
/// have one. A player who passes right through within a step is inside for that step.
struct Area {
    glm::vec2 size{16};             ///< In pixels. The middle of its bottom edge is the entity's position.
    std::vector<EntityId> inside{}; ///< The players in it.

    void visit(IVisitor& v);
};

/// Events: a player has come into an `Area`, or has left it or gone. One who arrives in it by `load` or `travel` enters
/// with `arrived` set.
struct AreaEntered {
    EntityId area;
    EntityId player;
    bool arrived = false;

    void visit(IVisitor& v);
};
struct AreaExited {
    EntityId area;
    EntityId player;

    void visit(IVisitor& v);
};

/// Interact: reads Player, Collider and Area, and emits AreaEntered and AreaExited.
class AreaSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
};

/// A part of a map that the camera stays inside. The prefab `room` has one.
struct Room {
    glm::vec2 size{320, 180};           ///< In pixels. The middle of its bottom edge is the entity's position.
    Value properties = Value::Object{}; ///< The object's, such as `music`.

    void visit(IVisitor& v);
};

/// Scene component: the room that the first player is in, the smallest if they overlap. Null if there is none.
struct CurrentRoom {
    EntityId room{};

    void visit(IVisitor& v);
};

/// Event: the first player has come into a room, also by arriving in a map.
struct RoomEntered {
    EntityId room;
    EntityId previous; ///< Null if there was none.
    EntityId player;

    void visit(IVisitor& v);
};

/// Interact: reads Player and Room, writes CurrentRoom and MapBounds, and emits RoomEntered.
class RoomSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::maps

#pragma once

#include <septet/engine/levels/tile_grid.hpp>
#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::topdown {

/// Moves a `motion::Body` in any direction, as its `Intent` says, and faces one of four ways. A body in side view
/// walks left and right, and falls.
struct Walker {
    float speed = 80;             ///< Pixels a second.
    float acceleration = 1500;    ///< Pixels a second squared.
    float ice_acceleration = 130; ///< The same, on ice.
    float swim_speed = 0.6F;      ///< As a share of `speed`.
    bool swims = false;           ///< If not, it sinks in water as it falls into a pit.
    std::string swim_item{};      ///< If not empty, it swims only while its inventory has this item.
    bool flies = false;           ///< No surface affects it.
    bool wary = false;            ///< Pits, water that it would sink in, and ledges stop it unless it is knocked back.
    /// What a fall costs, after which it is back on `safe_ground`. With none, a fall kills.
    std::optional<float> fall_damage{};

    Surface surface = Surface::plain; ///< What it is on now.
    std::optional<glm::vec2> safe_ground{};

    void visit(IVisitor& v);
};

/// The entity stands still and plays a clip until this has counted down, as while it swings a sword.
struct Occupied {
    float seconds = 0.2F;
    std::string clip{};

    void visit(IVisitor& v);
};

/// The entity is going down a pit or under water.
struct Falling {
    float seconds = 0.6F; ///< How long it has left.

    void visit(IVisitor& v);
};

/// Event: a walker has begun to fall or to sink.
struct Fell {
    EntityId entity;
    Surface into;
};
/// Event: a swimmer has come into the water.
struct Dived {
    EntityId entity;
};

/// Whether it can use its hands: it can act, and is not occupied, falling, swimming or carrying something.
bool hands_free(const Entity& entity);

/// Controller: reads Walker, Intent and Occupied, and writes Body, Facing and AnimationRequest.
/// It clears the `interact` of the dying and the falling.
class WalkerSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

/// Controller: counts Occupied down, but not during a hit pause.
class OccupiedSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

/// Pits, water and floors that hurt. Interact: reads the terrain, writes Walker and Falling, and emits Damage.
class TerrainSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::topdown

#pragma once

#include <septet/engine/levels/tile_grid.hpp>
#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::topdown {

/// The top-down character controller. It moves a `motion::Body` in any direction, as the entity's `Intent` says, and
/// faces one of four ways. In side view the entity walks left and right, and falls.
struct Walker {
    float speed = 80;             ///< Pixels a second.
    float acceleration = 1500;    ///< Pixels a second squared.
    float ice_acceleration = 130; ///< The acceleration on ice.
    float swim_speed = 0.6F;      ///< The speed in water, as a share of `speed`.
    bool swims = false;           ///< If false, the entity sinks in water, which counts as a fall.
    std::string swim_item{};      ///< If not empty, the entity swims only while its inventory has this item.
    bool flies = false;           ///< If true, no surface affects the entity.
    /// If true, the entity stops at pits, at ledges and at water that it would sink in. It can still be knocked in.
    bool wary = false;
    /// The damage from a fall, after which the entity is put back on `safe_ground`. With none, a fall kills.
    std::optional<float> fall_damage{};

    Surface surface = Surface::plain;       ///< State: the surface that the entity is on.
    std::optional<glm::vec2> safe_ground{}; ///< State: the last firm ground that the entity stood on.

    void visit(IVisitor& v);
};

/// Makes a `Walker` stand still and play a clip for a while, as during a sword swing. The component then removes
/// itself.
struct Occupied {
    float seconds = 0.2F; ///< The time that is left.
    std::string clip{};   ///< The animation clip to play.

    void visit(IVisitor& v);
};

/// The entity is falling into a pit or sinking in water. `TerrainSystem` adds and removes this component.
struct Falling {
    float seconds = 0.6F; ///< The time that is left.

    void visit(IVisitor& v);
};

/// Event: a `Walker` has begun to fall into a pit, or to sink in water.
struct Fell {
    EntityId entity;
    Surface into;
};
/// Event: a `Walker` that can swim has entered water.
struct Dived {
    EntityId entity;
};

/// Whether the entity can swing a sword or use a tool: it can act, and is not occupied, falling, swimming or carrying
/// something.
bool hands_free(const Entity& entity);

/// Controller: reads Walker, Intent and Occupied, and writes Body, Facing and AnimationRequest. It clears
/// `Intent::interact` while an entity is dying or falling.
class WalkerSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

/// Controller: counts Occupied down, but not during a hit pause.
class OccupiedSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

/// Pits, water and floors that hurt. Interact: reads the terrain, writes Walker and Falling, and emits Damage, Fell and
/// Dived.
class TerrainSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::topdown

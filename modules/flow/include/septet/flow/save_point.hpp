#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::flow {

/// A checkpoint to rest at. When a player uses it, it heals and revives every player, becomes the place to continue
/// from, and saves the game if there is a save slot.
struct SavePoint {
    /// State: whether this is the save point that was used last. The entity then plays the clip `on`, and else `off`.
    bool lit = false;

    void visit(IVisitor& v);
};

/// Event: a player has used a `SavePoint`.
struct Rested {
    EntityId user;
    EntityId save_point;
};

/// When a SavePoint is Used, emits Rested, writes Health, Mortal and Whereabouts, and saves. Interact: asks for each
/// SavePoint's clip `on` or `off`.
class SavePointSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
};

/// `SavePoint` and its system.
class SavePointBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::flow

#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::flow {

/// When it is `Used`, it heals every player, becomes the place to continue from, and saves if there is a save slot.
struct SavePoint {
    bool lit = false;

    void visit(IVisitor& v);
};

/// Event.
struct Rested {
    EntityId user;
    EntityId save_point;
};

/// Hears Used, writes Health, Mortal and Whereabouts, and emits Rested. Interact: asks for the clip `on` or `off`.
class SavePointSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
};

class SavePointBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::flow

#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::topdown {

enum class HookPhase : std::uint8_t { flying, pulling, returning };

/// A hook on a chain, fired by `combat::shoot` the way that it faces. It pulls its owner over pits and water to what is
/// `Hookable`, fetches a pickup, and comes back from anything else.
struct Hookshot {
    float range = 112; ///< Pixels.
    float speed = 240; ///< Pixels a second.
    EntityId owner{};
    HookPhase phase = HookPhase::flying;
    float length = 0; ///< Pixels of chain that are out.
    EntityId fetched{};

    void visit(IVisitor& v);
};

/// A solid that a hookshot holds on to.
struct Hookable {};

/// Event: a hook met a solid or a wall.
struct HookLanded {
    EntityId hook;
    bool holds;
};

/// Controller: moves each Hookshot and its owner, whom it keeps Occupied. Render: draws the chain from the clip `link`.
class HookshotSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void controller(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::topdown

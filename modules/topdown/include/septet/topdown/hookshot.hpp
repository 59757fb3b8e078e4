#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::topdown {

enum class HookPhase : std::uint8_t { flying, pulling, returning };

/// A grappling hook on a chain. Fire it with `combat::shoot`, and it flies the way that it faces. If it hits something
/// `Hookable`, it pulls its owner there, over pits and water. It brings back a pickup, and returns from anything else.
struct Hookshot {
    float range = 112;                   ///< The chain's full length, in pixels.
    float speed = 240;                   ///< Pixels a second. The hook returns 1.5 times as fast.
    EntityId owner{};                    ///< State: the entity that fired the hook.
    HookPhase phase = HookPhase::flying; ///< State: what the hook is doing.
    float length = 0;                    ///< State: pixels of chain that are out.
    EntityId fetched{};                  ///< State: the pickup that the hook is bringing back.

    void visit(IVisitor& v);
};

/// Marks a solid entity that a hookshot can grab, to pull its owner there.
struct Hookable {};

/// Event: a hookshot's hook has hit a solid entity or a wall.
struct HookLanded {
    EntityId hook;
    bool holds; ///< True if the hook has grabbed and now pulls its owner.
};

/// Controller: moves each Hookshot, pulls its owner, and keeps the owner Occupied.
/// Render: draws the chain from the clip `link`.
class HookshotSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void controller(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::topdown

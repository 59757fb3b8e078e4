#pragma once

#include <septet/engine/scene/system.hpp>

#include <optional>

namespace septet {
class IVisitor;
}

namespace septet::platformer {

/// Patrol AI for side view. The entity walks until it meets a wall, a ledge, a harmful tile or one of its limits, and
/// then turns round. It needs a `Runner`.
struct Pacer {
    int direction = -1;           ///< The way that the entity is walking: -1 is left, and 1 is right.
    bool turns_at_ledges = true;  ///< If false, the entity walks off ledges and into harmful tiles.
    std::optional<float> left{};  ///< The least x that the entity walks to, in the world.
    std::optional<float> right{}; ///< The greatest x that the entity walks to.

    void visit(IVisitor& v);
};

/// Gather: steers each Pacer. Reads Body and the terrain, and writes Pacer and Intent.
class PaceSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

} // namespace septet::platformer

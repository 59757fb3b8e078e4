#pragma once

#include <septet/engine/scene/system.hpp>

#include <optional>

namespace septet {
class IVisitor;
}

namespace septet::platformer {

/// Patrols: walks on until it meets a wall, a ledge, a harmful tile or a limit, and turns round. It needs a `Runner`.
struct Pacer {
    int direction = -1; ///< Left; 1 is right.
    bool turns_at_ledges = true;
    std::optional<float> left{}; ///< The least x that it walks to.
    std::optional<float> right{};

    void visit(IVisitor& v);
};

/// Gather: reads Body and the terrain, writes Pacer and Intent.
class PaceSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

} // namespace septet::platformer

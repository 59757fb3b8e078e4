#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::topdown {

/// Joins combat and props, which do not know each other. A hit, unless it is an enemy's, breaks what is Breakable and
/// flips a Switch; what is thrown has its Hitbox enabled; what breaks leaves its Drops; and whoever is
/// hurt drops their load. It has no passes.
class ImpactSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

} // namespace septet::topdown

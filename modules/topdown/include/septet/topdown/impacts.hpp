#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::topdown {

/// Makes combat's hits work on props. A hit that is not an enemy's breaks a Breakable and flips a Switch. A thrown
/// object has its Hitbox enabled, and a broken object leaves its Drops. A carrier who is hurt, falls or dives drops the
/// load. It only hears events.
class ImpactSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

} // namespace septet::topdown

#pragma once

#include <septet/combat/damage.hpp>

namespace septet::combat {

inline int team_of(const Entity& entity) {
    const auto* team = entity.find<Team>();
    return team != nullptr ? team->id : teams::none;
}

inline bool allied(int a, int b) {
    return a == b && a != teams::none;
}

} // namespace septet::combat

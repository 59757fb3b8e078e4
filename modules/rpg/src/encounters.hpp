#pragma once

#include <septet/rpg/encounter.hpp>

namespace septet::rpg {

/// Scene component.
struct Encounters {
    bool fighting = false;
    RoutineHandle met{}; ///< From the touch until the map goes on.
    float grace = 0;     ///< Seconds left in which none starts by itself.
};

/// `start_battle`, for the entity that has the encounter.
Task<Outcome> fight_encounter(Scene& scene, Encounter encounter, EntityId entity);

} // namespace septet::rpg

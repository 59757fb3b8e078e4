#pragma once

#include <septet/combat/damage.hpp>
#include <septet/combat/dying.hpp>
#include <septet/engine/scene/scene.hpp>

namespace septet::combat {

inline int team_of(const Entity& entity) {
    const auto* team = entity.find<Team>();
    return team != nullptr ? team->id : teams::none;
}

inline bool allied(int a, int b) {
    return a == b && a != teams::none;
}

/// Null once it is gone or dying.
inline const Entity* living(const Scene& scene, EntityId id) {
    const Entity* entity = scene.find(id);
    return entity != nullptr && !entity->terminated() && !entity->has<Dying>() ? entity : nullptr;
}

/// The team of all that have a `T`, or `teams::none` if they differ. Nothing if there are none.
template <class T> std::optional<int> common_team(const Scene& scene) {
    std::optional<int> common;
    scene.each<T>([&](const Entity& entity, const T&) {
        common = common.value_or(team_of(entity)) == team_of(entity) ? team_of(entity) : teams::none;
    });
    return common;
}

} // namespace septet::combat

#pragma once

#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/props/inventory.hpp>

namespace septet::topdown {

/// How far above its feet a bundled character's middle is, in pixels.
inline constexpr glm::vec2 waist{0, -6};

/// Enables or disables those of the components that the entity owns.
template <class... Parts> void enable_owned(Entity& entity, bool on) {
    ((entity.owns<Parts>() && entity.has<Parts>() != on ? entity.enable<Parts>(on) : void()), ...);
}

inline glm::vec2 facing_of(const Entity& entity) {
    return entity.has<Facing>() ? entity.get<Facing>().direction : Facing{}.direction;
}

/// Whether the entity's inventory has the item that something needs, if it needs one.
inline bool has_needed(const Entity& holder, const std::string& item) {
    return item.empty() || props::inventory_of(std::as_const(holder.scene()), holder.id()).count(item) > 0;
}

/// Takes a step off a timer, and says whether it has run out.
inline bool count_down(float& seconds, const Scene& scene) {
    seconds = approach(seconds, 0, scene.dt());
    return seconds < scene.dt() / 100;
}

} // namespace septet::topdown

#pragma once

#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/props/inventory.hpp>
#include <septet/ui/painter.hpp>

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

/// The nearest of the four directions.
inline glm::vec2 cardinal(glm::vec2 way) {
    return glm::abs(way.x) > glm::abs(way.y) ? glm::vec2(way.x < 0 ? -1 : 1, 0) : glm::vec2(0, way.y < 0 ? -1 : 1);
}

/// Whether the players have the item that something needs, if it needs one.
inline bool has_needed(const Scene& scene, const std::string& item) {
    return item.empty() || scene.session<props::Inventory>().count(item) > 0;
}

/// Takes a step off a timer, and says whether it has run out.
inline bool count_down(float& seconds, const Scene& scene) {
    seconds = approach(seconds, 0, scene.dt());
    return seconds < scene.dt() / 100;
}

/// What players call an item, in their language.
std::string title_of(const Scene& scene, const std::string& item);

/// Saves to the slot in `MenuSettings`, and gives what to tell the player. A failure is also a warning.
std::string save_and_tell(Scene& scene);
/// Draws a notice along the bottom of the screen. "Saved" is shown only if the save has reached the disk.
void draw_notice(const Scene& scene, ui::Painter& paint, std::string_view notice, float opacity);

} // namespace septet::topdown

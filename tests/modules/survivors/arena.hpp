#pragma once

#include <septet/survivors.hpp>
#include <support/test.hpp>

namespace septet::survivors {

using test::error_of;
using test::mentions;

/// Rules with nothing going on, for a test to add to.
inline constexpr std::string_view quiet = R"("waves": [], "first_weapon": "")";

/// The ten-line game, on a map of so many cells with only a border of walls and a player in its middle.
struct Arena {
    /// `fields` are the inside of `survivors.json`. With none there is no such file.
    explicit Arena(std::string_view fields = quiet, glm::ivec2 cells = {80, 60});

    Scene& scene() const { return *states.top_scene(); }
    Entity& hero() const { return *scene().first<Survivor>(); }
    const Run& run() const { return scene().singleton<Run>(); }
    void wait(int frames);
    void tap(std::string_view action);

    /// An enemy that stands still, so far from the hero, with 100 health.
    Entity& dummy(glm::vec2 offset) const;
    /// Cells, counted from the hero's.
    void fill(const IntRect& cells, const Terrain& terrain = {.solid = true}) const;
    /// Fires one volley of a weapon, and waits until it is over.
    void fire_once(const Weapon& weapon);

    StateStack states;
};

inline float damage_to(const Entity& dummy) {
    return 100 - dummy.get<combat::Health>().current;
}

} // namespace septet::survivors

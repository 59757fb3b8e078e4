#pragma once

#include <septet/topdown.hpp>
#include <support/test.hpp>

namespace septet::topdown {

using test::error_of;
using test::mentions;
using test::step;

using Files = std::map<std::string, std::string>;
using Properties = std::map<std::string, std::string>;

/// A Tiled object that stands on a cell, or with `cells` covers so many from there. Properties that look like numbers
/// or truth values are so.
std::string object(const std::string& type, glm::ivec2 cell, const Properties& properties = {}, glm::ivec2 cells = {});

/// A Tiled map from rows of `#` wall, `~` water, `_` ice, `o` pit and `^` spikes, with the player on `P`.
std::string tmx(const std::vector<std::string>& rows, const std::string& objects = "",
                const Properties& properties = {});

/// A game that is run as `run` would, from `world.tmx`.
struct Adventure {
    StateStack states;

    explicit Adventure(const Services& services, const std::function<void(Scene&)>& prepare = {});
    explicit Adventure(const std::string& map, const std::function<void(Scene&)>& prepare = {})
        : Adventure(test::with_files({{"world.tmx", map}}), prepare) {}

    Scene& scene() const { return *states.top_scene(); }
    Entity& hero(int index = 0) const;
    float health(int index = 0) const { return hero(index).get<combat::Health>().current; }
    int held(std::string_view item) const { return scene().session<props::Inventory>().count(item); }
    Flags& flags() const { return scene().session<Flags>(); }

    void wait(int frames);
    void hold(std::string_view action, int frames, int player = 0);
    void tap(std::string_view action, int player = 0) { hold(action, 1, player); }
    /// Presses `confirm` until the dialogue is over.
    void read_on();
};

} // namespace septet::topdown

#pragma once

#include <septet/engine/states/state_stack.hpp>
#include <septet/ui/menu.hpp>

// Title, pause and end screens are all menus of entries, so a game changes any of them by editing a list.
namespace septet::flow {

/// A line of a menu, and what choosing it does.
struct Entry {
    std::string label{};
    /// Runs in the scene that shows the menu. `game` is the scene that the menu is about.
    std::function<Routine(Scene& screen, Scene& game)> run{};
    bool closes = false; ///< Whether the menu ends after `run`, or is shown again.
    /// If it gives false, the entry is left out.
    std::function<bool(const Scene& game)> offered{};
    /// If it gives false, the entry is greyed.
    std::function<bool(const Scene& game)> enabled{};
    /// For an entry that closes the menu: called when that has gone, and the game's scene is on top again.
    std::function<void(Scene& game)> then{};
};

inline constexpr Fade screen_fade{.seconds = 0.4F};

/// Closes the menu.
Entry resume_entry(std::string label = "Resume");
/// Saves the game, and says so. It is offered if there is a save slot; if the title has several, it asks which.
Entry save_entry(std::string label = "Save");
Entry options_entry(std::string label = "Options");
/// Closes the menu, and then pops the game's scene, which returns to a title screen if there is one.
Entry quit_entry(std::string label = "Quit", const Fade& fade = screen_fade);
/// Closes the menu, and then puts a new scene in the place of the game's, as for "Start again".
Entry replace_entry(std::string label, StateSetup next, const Fade& fade = screen_fade);
/// Closes the menu, and then calls `action` with the game's scene, which is on top of the stack again.
Entry action_entry(std::string label, std::function<void(Scene& game)> action);

/// A menu of entries, under some lines of text.
struct MenuScreen {
    ui::Menu menu{.dim = true};       ///< Its title and look. The items come from the entries.
    std::vector<std::string> lines{}; ///< Such as a score. They may have markup.
    std::vector<Entry> entries{};
    std::string heading{}; ///< Written large above the lines, in the theme's accent unless it has markup.
    float heading_scale = 3;
    float delay = 0;   ///< Seconds for which the heading stands alone.
    bool live = false; ///< Whether it is shown in the game's own scene, which runs on behind it.
};

/// Shows the screen until it closes. Unless it is `live` it has a state of its own, under which the game stands still,
/// and a `StateStack` must run the game. Start it in the game's scene.
Routine show_screen(Scene& game, MenuScreen screen);

/// The text with its braces doubled, so that markup leaves it as it is: for a name that a player has typed.
std::string without_markup(std::string_view text);

/// Whether `show_screen` is under way or the pause menu is about to open, so that no other opens over it.
bool screen_open(const Scene& game);

} // namespace septet::flow

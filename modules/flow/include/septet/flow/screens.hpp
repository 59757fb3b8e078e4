#pragma once

#include <septet/engine/states/state_stack.hpp>
#include <septet/ui/menu.hpp>

// Title, pause and end screens are all menus of entries, so a game changes any of them by editing a list.
namespace septet::flow {

/// A line of a menu, and what choosing it does.
struct Entry {
    std::string label{};
    /// What choosing the entry does. It runs in `screen`, the scene that shows the menu. `game` is the game's scene.
    std::function<Routine(Scene& screen, Scene& game)> run{};
    bool closes = false; ///< Whether the menu ends after `run`, or is shown again.
    /// If it gives false, the entry is left out.
    std::function<bool(const Scene& game)> offered{};
    /// If it gives false, the entry is greyed.
    std::function<bool(const Scene& game)> enabled{};
    /// For an entry that `closes`: called after the menu has closed, when the game's scene is on top again.
    std::function<void(Scene& game)> then{};
};

inline constexpr Fade screen_fade{.seconds = 0.4F};

/// Closes the menu.
Entry resume_entry(std::string label = "Resume");
/// Saves the game, and shows a notice. It is left out if there is no save slot, and asks for a slot if the title has
/// several.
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
    ui::Menu menu{.dim = true};       ///< The menu's title and look. Its items come from the entries.
    std::vector<std::string> lines{}; ///< Text above the menu, such as a score. It may have markup.
    std::vector<Entry> entries{};
    std::string heading{}; ///< Written large above the lines, in the theme's accent unless it has markup.
    float heading_scale = 3;
    float delay = 0;   ///< Seconds for which only the heading is shown.
    bool live = false; ///< Whether the game keeps running, with the menu in the game's own scene.
};

/// Shows the screen until it closes. Start the routine in the game's scene. Unless the screen is `live`, it is pushed
/// as a state, which stops the game; a `StateStack` must then run the game.
Routine show_screen(Scene& game, MenuScreen screen);

/// The text with each `{` doubled, so that markup leaves it as it is. Use it for text that a player has typed.
std::string without_markup(std::string_view text);

/// Whether `show_screen` is running for this game, or the pause menu is about to open. Ask before you open a screen, so
/// that two do not open at once.
bool screen_open(const Scene& game);

} // namespace septet::flow

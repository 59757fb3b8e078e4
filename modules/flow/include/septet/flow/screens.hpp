#pragma once

#include <septet/engine/states/state.hpp>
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
};

/// Closes the menu.
Entry resume_entry(std::string label = "Resume");
/// Saves the game, and says so. It is offered if `MenuSettings` has a slot; with several, it asks which.
Entry save_entry(std::string label = "Save");
Entry options_entry(std::string label = "Options");
/// Closes the menu, and then pops the game's scene, which returns to a title screen if there is one.
Entry quit_entry(std::string label = "Quit");
/// Closes the menu, and then calls `action` with the game's scene, which is on top of the stack again.
Entry action_entry(std::string label, std::function<void(Scene& game)> action);

/// A menu of entries, under some lines of text.
struct MenuScreen {
    ui::Menu menu{.dim = true};       ///< Its title and look. The items come from the entries.
    std::vector<std::string> lines{}; ///< Such as a score. They may have markup.
    std::vector<Entry> entries{};
};

/// Shows the screen in a state of its own, under which the game stands still, until it closes. Start it in the game's
/// scene, which a `StateStack` must run.
Routine show_screen(Scene& game, MenuScreen screen);

/// Whether `show_screen` is under way, so that no other opens over it.
bool screen_open(const Scene& game);

} // namespace septet::flow

#pragma once

#include <septet/flow/screens.hpp>

namespace septet::flow {

/// A game's title screen.
struct Title {
    std::string name{};    ///< Written large, unless it is empty.
    std::string picture{}; ///< A file that fills the screen behind it.
    std::string music{};   ///< A file that plays while it is shown.
    /// Sets the game's scene up, after `new_game` or `load_game`. The title is back when that scene is popped.
    std::function<void(Scene&)> game{};
    /// With one, the menu has "New game" and "Continue"; with more, both ask which. With none it has "Play". The game's
    /// scene gets the chosen slot in its `MenuSettings`.
    std::vector<std::string> save_slots{};
    std::vector<Entry> entries{}; ///< Between those and "Options" and "Quit".
    ui::Menu menu{.anchor = ui::Anchor::bottom, .cancellable = false, .panel = false};
};

/// Shows the title in this scene until the player quits. `--map` and `--spawn` go straight into the game. A save that
/// cannot be read is told of, and stays as it is.
Routine title_screen(Scene& scene, Title title);

/// A whole game for `septet::run`: `run(argc, argv, {}, flow::with_title({.name = "Quest", .game = play}))`.
StateSetup with_title(Title title);

} // namespace septet::flow

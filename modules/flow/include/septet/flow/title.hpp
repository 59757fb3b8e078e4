#pragma once

#include <septet/flow/screens.hpp>

namespace septet::flow {

/// A game's title screen.
struct Title {
    std::string name{};    ///< Written large, unless it is empty.
    std::string picture{}; ///< A file that fills the screen behind it.
    std::string music{};   ///< A file that plays while it is shown.
    /// Sets the game's scene up, after `new_game` or `load_game`. The title is back when that scene is popped. Leave it
    /// empty to start the game from entries of your own.
    std::function<void(Scene&)> game{};
    /// With one, the menu has "New game" and "Continue"; with more, both ask which. With none it has "Play". The chosen
    /// one is the session's `SaveSlots::current`.
    std::vector<std::string> save_slots{};
    std::vector<Entry> entries{}; ///< Between those and "Options" and "Quit".
    ui::Menu menu{.anchor = ui::Anchor::bottom, .cancellable = false, .panel = false};
    std::vector<std::string> lines{}; ///< Under the name. They and the name may have markup.
    float name_scale = 4;
    float music_volume = 1;
    Fade fade{.seconds = 0.6F}; ///< Into the game, and on quitting.
};

/// For a title: starts a new game in a scene of its own, and waits until that is popped.
Entry play_entry(std::string label, StateSetup game, const Fade& fade = {.seconds = 0.6F});

/// Shows the title over whatever this scene has, until the player quits, which pops the scene. `--map` and `--spawn`
/// choose the first entry at once, and so does the start of an online match if there are no save slots. A save that
/// cannot be read is told of, and stays as it is.
Routine title_screen(Scene& scene, Title title);
/// Starts that, from the setup of a scene.
void show_title(Scene& scene, Title title);

/// A whole game for `septet::run`: `run(argc, argv, {}, flow::with_title({.name = "Quest", .game = play}))`.
StateSetup with_title(Title title);

} // namespace septet::flow

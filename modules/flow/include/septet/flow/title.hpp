#pragma once

#include <septet/flow/screens.hpp>

namespace septet::flow {

/// A game's title screen.
struct Title {
    std::string name{};    ///< The game's name, written large at the top. It may be empty.
    std::string picture{}; ///< An image file that covers the screen behind the menu.
    std::string music{};   ///< A sound file that plays while the title is shown.
    /// Sets the game's scene up, after `new_game` or `load_game`. The title is back when that scene is popped. Leave it
    /// empty to start the game from entries of your own.
    std::function<void(Scene&)> game{};
    /// With no slots, the menu has "Play". Otherwise it has "New game" and "Continue", and with several slots both ask
    /// which to use. The chosen slot becomes the session's `SaveSlots::current`.
    std::vector<std::string> save_slots{};
    std::vector<Entry> entries{}; ///< More entries, which go before "Options" and "Quit".
    ui::Menu menu{.anchor = ui::Anchor::bottom, .cancellable = false, .panel = false};
    std::vector<std::string> lines{}; ///< Text under the name. The lines and the name may have markup.
    float name_scale = 4;
    float music_volume = 1;
    Fade fade{.seconds = 0.6F}; ///< The fade into the game, and on quitting.
};

/// A title's entry that starts a new game in a scene of its own, and waits until that scene is popped.
Entry play_entry(std::string label, StateSetup game, const Fade& fade = {.seconds = 0.6F});

/// Shows the title over the scene's own content until the player quits, which pops the scene. `--map` and `--spawn`
/// choose the first entry at once, and so does the start of an online match if there are no save slots. If a save
/// cannot be read, the player gets a message, and the file stays as it is.
Routine title_screen(Scene& scene, Title title);
/// Starts `title_screen` as a routine. Call it from the setup of a scene.
void show_title(Scene& scene, Title title);

/// A whole game for `septet::run`: `run(argc, argv, {}, flow::with_title({.name = "Quest", .game = play}))`.
StateSetup with_title(Title title);

} // namespace septet::flow

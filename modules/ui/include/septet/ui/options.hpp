#pragma once

#include <septet/engine/data/storage.hpp>
#include <septet/engine/input/bindings.hpp>
#include <septet/engine/platform/audio.hpp>
#include <septet/engine/routines/task.hpp>

namespace septet::ui {

/// Session data: what the options menu offers.
struct OptionsLayout {
    static constexpr Storage storage = Storage::transient;

    /// The actions that can be rebound, in order. By default all but `confirm`, `cancel` and `click`.
    std::vector<std::string> actions{};
    int players = 1; ///< How many players' controls can be changed.
};

/// Volumes, fullscreen, controls, and the language if there are several. Changes take effect at once, and are written
/// to the settings file. `co_await ui::options_menu(scene)`, or `scene.states().push(ui::options_menu)`.
Routine options_menu(Scene& scene);

/// What a player would call the first key or mouse button and the first pad button of an action, for a prompt:
/// `Space / (A)`. Empty if it has none.
std::string controls_of(const Scene& scene, std::string_view action, int player = 0);

/// In `Services::saves`.
inline constexpr std::string_view settings_file = "settings.cfg";

/// Session data: what the player has changed. All else stays as the game set it.
struct Settings {
    static constexpr Storage storage = Storage::transient;

    /// One player's rebound actions.
    using Controls = std::map<std::string, ActionBinding, std::less<>>;

    std::optional<Volumes> volumes{};
    std::optional<bool> fullscreen{};
    std::string language{};
    std::vector<Controls> controls{}; ///< By player.

    void visit(IVisitor& v);
};

/// Reads the settings file, the first time in a session, and puts `Settings` into effect. `UiBundle` calls it. A file
/// that cannot be read is a warning, and the game's defaults stay.
void apply_settings(Scene& scene);
/// Writes `Settings`, and first sets aside a file that could not be read. A failure is a warning.
void save_settings(Scene& scene);

} // namespace septet::ui

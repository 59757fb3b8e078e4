#pragma once

#include <septet/engine/data/storage.hpp>
#include <septet/engine/input/bindings.hpp>
#include <septet/engine/platform/audio.hpp>
#include <septet/engine/routines/task.hpp>

namespace septet::ui {

/// Session data: what the options menu offers.
struct OptionsLayout {
    static constexpr Storage storage = Storage::transient;

    /// The actions that the player can rebind, in the menu's order. By default all but `confirm`, `cancel` and `click`.
    std::vector<std::string> actions{};
    int players = 1; ///< How many players' controls can be changed.
};

/// The options menu: volumes, fullscreen, controls, and the language if there are several. Changes take effect at once,
/// and are written to the settings file. `co_await ui::options_menu(scene)`, or
/// `scene.states().push(ui::options_menu)`.
Routine options_menu(Scene& scene);

/// The names of an action's first key or mouse button and of its first pad button, for a prompt: `Space / (A)`. Empty
/// if nothing is bound to the action.
std::string controls_of(const Scene& scene, std::string_view action, int player = 0);

/// The name of the settings file in the save folder, `Services::saves`.
inline constexpr std::string_view settings_file = "settings.cfg";

/// Session data: the options that the player has changed. Everything else stays as the game set it.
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

/// Puts `Settings` into effect, after reading the settings file if this is the session's first call. `UiBundle` calls
/// it. A file that cannot be read gives a warning, and the game's defaults stay.
void apply_settings(Scene& scene);
/// Writes `Settings` to the settings file. A file that could not be read is first renamed to `settings.cfg.old`. A
/// failure gives a warning.
void save_settings(Scene& scene);

} // namespace septet::ui

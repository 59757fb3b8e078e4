#include "game/game_commands.hpp"

#include "machine/conversion.hpp"
#include "world/script_file.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/engine/math/easing.hpp>
#include <septet/engine/platform/window.hpp>
#include <septet/engine/saves/saves.hpp>
#include <septet/engine/scene/prefab_file.hpp>
#include <septet/engine/view/viewport.hpp>

#include <fmt/format.h>

namespace septet::lisp {
namespace {

using MaybePlayer = std::optional<int>;

void add_input_commands(Commands& commands) {
    /// (pointer): Gives the mouse position, in pixels of the screen. The left mouse button is the action `click`.
    commands.add("pointer", [](Scene& scene) { return scene.input().pointer(); });
    /// (pointer-in-world): Gives the point of the 2D world that is under the mouse, in whichever view the mouse is.
    commands.add("pointer-in-world", pointer_in_world);
    /// (bind! ACTION CONTROLS): Defines or rebinds an input action. CONTROLS is a map with any of the lists `keys`,
    /// `pad` and `mouse`: `{keys '(q) pad '(west) mouse '(right)}`. The keys and mouse buttons are bound for player 0,
    /// and the pad buttons for every player.
    commands.add("bind!", [](Scene& scene, std::string_view action, const ActionBinding& binding) {
        scene.input().bind(action, binding);
    });
    /// (bind-axis! NAME BINDING [PLAYER]): Defines or rebinds an input axis, by default for player 0. BINDING is a map
    /// with any of `analog` (`none`, `left_stick`, `right_stick`, `triggers`, `mouse_motion` or `wheel`), `dead_zone`
    /// (0.2), and `left`, `right`, `up` and `down`, the actions that drive the axis while the analog control is at
    /// rest.
    commands.add("bind-axis!", [](Scene& scene, const std::string& name, const AxisBinding& axis, MaybePlayer player) {
        Bindings bindings = scene.input().bindings(player.value_or(0));
        bindings.axes[name] = axis;
        scene.input().set_bindings(std::move(bindings), player.value_or(0));
    });
    /// (split-keyboard! [ON]): Gives player 0 the left half of the keyboard and player 1 the right half, for the
    /// default actions. With false, it gives the earlier keys back.
    commands.add("split-keyboard!",
                 [](Scene& scene, std::optional<bool> on) { scene.input().split_keyboard(on.value_or(true)); });
    /// (consume! ACTION [PLAYER]): Hides this step's press of the action from the rest of the game until it is
    /// released, along with actions on the same key or button. The default player is 0.
    commands.add("consume!", [](Scene& scene, std::string_view action, MaybePlayer player) {
        scene.input().consume(action, player.value_or(0));
    });
    /// (capture-pointer! ON): With `#t`, hides the mouse pointer and keeps it in the window, for mouse look. With `#f`,
    /// releases it.
    commands.add("capture-pointer!", [](Scene& scene, bool on) { scene.window().set_relative_mouse(on); });
    /// (rumble STRENGTH SECONDS [PLAYER]): Vibrates a player's pad, by default player 0's, with a strength from 0 to 1.
    commands.add("rumble", [](Scene& scene, float strength, float seconds, MaybePlayer player) {
        scene.input().rumble(strength, strength, seconds, player.value_or(0));
    });
}

/// A script cannot catch an error, and a full disk or a damaged save is no mistake of its own.
bool or_warn(const Scene& scene, FunctionRef<bool()> action) {
    try {
        return action();
    } catch (const Error& error) {
        scene.warn(error.what());
        return false;
    }
}

void add_save_commands(Commands& commands) {
    /// (save-slot NAME): Saves the game to the slot of that name. Gives `#t`, or if the save fails, warns of the cause
    /// and gives `#f`.
    commands.add("save-slot", [](Scene& scene, std::string_view slot) {
        return or_warn(scene, [&] { return save_game(scene, slot), true; });
    });
    /// (load-slot NAME): Loads the slot into the session; then start the state that plays on from it. Gives `#t`, or
    /// `#f` if the slot is empty or cannot be read. An unreadable save also gives a warning.
    commands.add("load-slot", [](Scene& scene, std::string_view slot) {
        return or_warn(scene, [&] { return load_game(scene, slot); });
    });
    /// (delete-slot NAME): Deletes the save in that slot. Gives `#t`, or if that fails, warns of the cause and gives
    /// `#f`.
    commands.add("delete-slot", [](Scene& scene, std::string_view slot) {
        return or_warn(scene, [&] { return delete_game(scene, slot), true; });
    });
    /// (saved-slots): Gives a sorted list of the names of the slots that hold a save.
    commands.add("saved-slots", saved_games);
    /// (new-game): Resets all the session data that a save would hold, such as the flags.
    commands.add("new-game", new_game);
}

Datum read_json(Call& call) {
    const std::string path = asset_path(call.text(0));
    const auto read = [&] { return call.machine.scene.assets().files().read(path); };
    const std::string text = call.thread.file ? call.thread.file->read_data(call.machine, call.thread, path) : read();
    call.machine.spend(200 + text.size());
    return from_data(call.machine, parse_json(text, path));
}

} // namespace

std::string asset_path(std::string path) {
    if (!path_stays_inside(path)) throw Error(fmt::format("{}: it is outside the game's folder; copy it in", path));
    return path;
}

void GameCommands::register_components(Scene& scene) {
    auto& commands = scene.singleton<Commands>();
    add_input_commands(commands);
    add_save_commands(commands);
    add_state_commands(scene);
    /// (load-prefabs FILE): Adds the prefabs of a [prefab file](prefabs.md#prefab-files).
    commands.add("load-prefabs", [](Scene& in, const std::string& path) { load_prefabs(in, asset_path(path)); });
    /// (pause! GROUP [ON]): Pauses the systems and routines of a group. With ON as `#f`, resumes them.
    commands.add("pause!",
                 [](Scene& in, std::string_view group, std::optional<bool> on) { in.pause(group, on.value_or(true)); });
    /// (ease CURVE T): Gives the value of an easing curve, such as `'out_bounce`, at a time T from 0 to 1.
    commands.add("ease", ease);
    commands.add_event<Teleported>("teleported", "entity");
}

std::span<const Native> game_natives() {
    static constexpr auto table = std::to_array<Native>({
        {"read-json", 1, 1, read_json},
        {"argument", 1, 2, read_argument},
        {"tween", 4, 5, start_tween},
    });
    return table;
}

} // namespace septet::lisp

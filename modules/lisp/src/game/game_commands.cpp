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
    commands.add("pointer", [](Scene& scene) { return scene.input().pointer(); });
    commands.add("pointer-in-world", pointer_in_world);
    commands.add("bind!", [](Scene& scene, std::string_view action, const ActionBinding& binding) {
        scene.input().bind(action, binding);
    });
    commands.add("bind-axis!", [](Scene& scene, const std::string& name, const AxisBinding& axis, MaybePlayer player) {
        Bindings bindings = scene.input().bindings(player.value_or(0));
        bindings.axes[name] = axis;
        scene.input().set_bindings(std::move(bindings), player.value_or(0));
    });
    commands.add("split-keyboard!", [](Scene& scene) { scene.input().split_keyboard(); });
    commands.add("consume!", [](Scene& scene, std::string_view action, MaybePlayer player) {
        scene.input().consume(action, player.value_or(0));
    });
    commands.add("capture-pointer!", [](Scene& scene, bool on) { scene.window().set_relative_mouse(on); });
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
    commands.add("save-slot", [](Scene& scene, std::string_view slot) {
        return or_warn(scene, [&] { return save_game(scene, slot), true; });
    });
    commands.add("load-slot", [](Scene& scene, std::string_view slot) {
        return or_warn(scene, [&] { return load_game(scene, slot); });
    });
    commands.add("delete-slot", [](Scene& scene, std::string_view slot) {
        return or_warn(scene, [&] { return delete_game(scene, slot), true; });
    });
    commands.add("saved-slots", saved_games);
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
    commands.add("load-prefabs", [](Scene& in, const std::string& path) { load_prefabs(in, asset_path(path)); });
    commands.add("pause!",
                 [](Scene& in, std::string_view group, std::optional<bool> on) { in.pause(group, on.value_or(true)); });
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

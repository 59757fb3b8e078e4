#include "settings.hpp"

#include <septet/engine/data/json.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/engine/platform/filesystem.hpp>
#include <septet/engine/platform/window.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/ui/ui_bundle.hpp>

#include <fmt/format.h>

namespace septet::ui {
namespace {

constexpr int settings_version = 1;

/// Session data.
struct SettingsFileState {
    static constexpr Storage storage = Storage::transient;

    bool read = false;
    bool unreadable = false;
};

/// Session data: what the game had bound before the player's own bindings took its place.
struct GameControls {
    static constexpr Storage storage = Storage::transient;

    std::array<Settings::Controls, max_players> players;
};

void read_settings(Scene& scene) {
    auto& file = scene.session<SettingsFileState>();
    if (std::exchange(file.read, true)) return;
    const IFilesystem& saves = *scene.services().saves;
    auto& settings = scene.session<Settings>();
    try {
        if (!saves.exists(settings_file)) return;
        read_value(parse_json(saves.read(settings_file), settings_file), settings, {.file = settings_file});
    } catch (const Error& error) {
        file.unreadable = true;
        scene.warn(fmt::format("{}; using the default settings", error.what()));
        return;
    }
    // Only once: after this the game, or the player through the desktop, may change them for reasons of their own.
    if (settings.volumes) scene.audio().set_volumes(*settings.volumes);
    if (settings.fullscreen) scene.window().set_fullscreen(*settings.fullscreen);
}

} // namespace

void Settings::visit(IVisitor& v) {
    int format = settings_version;
    v.field("format", format, {.min = 1, .max = settings_version});
    v.field("volumes", volumes);
    v.field("fullscreen", fullscreen);
    v.field("language", language);
    v.field("controls", controls);
}

void apply_settings(Scene& scene) {
    read_settings(scene);
    const auto& settings = scene.session<Settings>();
    for (int player = 0; player < max_players && std::cmp_less(player, settings.controls.size()); ++player) {
        Bindings bindings = scene.input().bindings(player);
        for (const auto& [action, binding] : settings.controls[static_cast<std::size_t>(player)]) {
            const auto found = bindings.actions.find(action);
            if (found == bindings.actions.end() || found->second == binding) continue;
            scene.session<GameControls>().players[static_cast<std::size_t>(player)][action] =
                std::exchange(found->second, binding);
        }
        if (bindings != scene.input().bindings(player)) scene.input().set_bindings(std::move(bindings), player);
    }
}

void set_controls(Scene& scene, int player, Settings::Controls controls) {
    const auto index = static_cast<std::size_t>(player);
    Bindings bindings = scene.input().bindings(player);
    for (auto& [action, binding] : std::exchange(scene.session<GameControls>().players.at(index), {})) {
        bindings.actions[action] = std::move(binding);
    }
    scene.input().set_bindings(std::move(bindings), player);

    std::vector<Settings::Controls>& all = scene.session<Settings>().controls;
    all.resize(std::max(all.size(), index + 1));
    all[index] = std::move(controls);
    apply_settings(scene);
    save_settings(scene);
}

void save_settings(Scene& scene) {
    read_settings(scene);
    IFilesystem& saves = *scene.services().saves;
    auto& file = scene.session<SettingsFileState>();
    try {
        if (file.unreadable && saves.exists(settings_file))
            saves.rename(settings_file, fmt::format("{}.old", settings_file));
        file.unreadable = false;
        saves.write(settings_file, to_json(to_value(scene.session<Settings>())));
    } catch (const Error& error) {
        scene.warn(fmt::format("{}; the settings were not saved", error.what()));
    }
}

void SettingsSystem::init(Scene& scene) {
    apply_settings(scene);
}

void SettingsSystem::gather(Scene& scene) {
    if (!std::exchange(applied_, true)) apply_settings(scene);
}

} // namespace septet::ui

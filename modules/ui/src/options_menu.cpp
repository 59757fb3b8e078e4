#include "settings.hpp"

#include <septet/engine/platform/window.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/ui/languages.hpp>
#include <septet/ui/menu.hpp>

#include <algorithm>

namespace septet::ui {
namespace {

MenuItem volume_item(Scene& scene, const char* label, float Volumes::* channel) {
    const auto change = [&scene, channel](MenuItem& item, int /*step*/) {
        Volumes volumes = scene.audio().volumes();
        volumes.*channel = *item.level;
        scene.audio().set_volumes(volumes);
        scene.session<Settings>().volumes = volumes;
        save_settings(scene);
    };
    return {.label = label, .level = scene.audio().volumes().*channel, .change = change};
}

MenuItem fullscreen_item(Scene& scene) {
    const auto change = [&scene](MenuItem& item, int /*step*/) {
        const bool on = !scene.window().fullscreen();
        scene.window().set_fullscreen(on);
        scene.session<Settings>().fullscreen = on;
        item.value = on ? "On" : "Off";
        save_settings(scene);
    };
    return {.label = "Fullscreen", .value = scene.window().fullscreen() ? "On" : "Off", .change = change};
}

MenuItem language_item(Scene& scene) {
    const auto change = [&scene](MenuItem& item, int step) {
        const std::vector<std::string> all = languages(scene);
        const std::ptrdiff_t now = std::ranges::find(all, language(scene)) - all.begin();
        item.value = all[static_cast<std::size_t>((now + step + std::ssize(all)) % std::ssize(all))];
        set_language(scene, item.value);
        save_settings(scene);
    };
    return {.label = "Language", .value = language(scene), .change = change};
}

} // namespace

Routine options_menu(Scene& scene) {
    apply_settings(scene);
    Menu options{.title = "Options", .dim = true};
    options.items = {volume_item(scene, "Volume", &Volumes::master), volume_item(scene, "Music", &Volumes::music),
                     volume_item(scene, "Sounds", &Volumes::sounds), fullscreen_item(scene)};
    if (languages(scene).size() > 1) options.items.push_back(language_item(scene));
    const int controls = static_cast<int>(options.items.size());
    options.items.push_back({"Controls"});
    options.items.push_back({"Back"});

    while (true) {
        const int choice = co_await menu(scene, options);
        if (choice != controls) co_return;
        co_await controls_menu(scene);
    }
}

} // namespace septet::ui

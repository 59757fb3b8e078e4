#include "devices.hpp"

#include <support/temp_folder.hpp>

#include <septet/engine/input/recording.hpp>

namespace septet::ui {
namespace {

/// Each `start` is a new run of a game, with the same save folder.
struct OptionsGame {
    std::shared_ptr<IFilesystem> saves = std::make_shared<MemoryFilesystem>();
    std::vector<std::string> warnings;
    std::optional<Scene> scene;

    void start() {
        Services services = test::with_files({{"fr.json", R"({"Back": "Retour"})"}});
        services.saves = saves;
        services.warn = [this](std::string_view text) { warnings.emplace_back(text); };
        scene.emplace(services);
        scene->add_bundle<UiBundle>();
        scene->input().bind("dash", {.keys = {Key::f1}});
        scene->input().bind("map", {.keys = {Key::f2}, .pad = {PadButton::back}});
        scene->session<OptionsLayout>().actions = {"dash", "map"};
    }
    RoutineHandle open_options() {
        const RoutineHandle handle = scene->start([this] { return options_menu(*scene); });
        test::step(*scene, 2);
        return handle;
    }
    void open_controls() {
        open_options();
        tap(*scene, Key::up, 2);
        tap(*scene, Key::enter);
    }
    template <class Button> void rebind_selected(Button button) {
        tap(*scene, Key::enter);
        tap(*scene, button);
        test::step(*scene, 10);
    }
    const ActionBinding& binding(const std::string& action, int player = 0) {
        return scene->input().bindings(player).actions.at(action);
    }
};

TEST_CASE_METHOD(OptionsGame, "volumes and fullscreen take effect at once, and again at the next start") {
    start();
    const RoutineHandle options = open_options();
    tap(*scene, Key::down);
    tap(*scene, Key::left, 3);
    tap(*scene, Key::down, 2);
    tap(*scene, Key::enter);
    tap(*scene, Key::escape);
    CHECK(options.status() == RoutineStatus::finished);
    for (int run = 0; run < 2; ++run) {
        CHECK(scene->audio().volumes().music == 0.7F);
        CHECK(scene->audio().volumes().sounds == 1);
        CHECK(scene->window().fullscreen());
        start();
    }
    CHECK(warnings.empty());
}

TEST_CASE_METHOD(OptionsGame, "the chosen language is there at the next start") {
    const auto start_with_languages = [&] {
        start();
        add_language(*scene, "English");
        add_language(*scene, "Français", "fr.json");
    };
    start_with_languages();
    open_options();
    tap(*scene, Key::down, 4);
    tap(*scene, Key::left);
    start_with_languages();
    CHECK(translate(*scene, "Back") == "Retour");
}

TEST_CASE_METHOD(OptionsGame, "a rebound action keeps its key at the next start, until it is reset") {
    start();
    open_controls();
    rebind_selected(Key::f5);
    rebind_selected(Key::f6);
    rebind_selected(PadButton::left_shoulder);
    CHECK(controls_of(*scene, "dash") == "F6 / (LB)");

    start();
    scene->step();
    CHECK(binding("dash") == ActionBinding{.keys = {Key::f6}, .pad = {PadButton::left_shoulder}});

    open_controls();
    tap(*scene, Key::down, 2);
    tap(*scene, Key::enter);
    CHECK(binding("dash") == ActionBinding{.keys = {Key::f1}});
    start();
    scene->step();
    CHECK(binding("dash") == ActionBinding{.keys = {Key::f1}});
}

TEST_CASE_METHOD(OptionsGame, "taking another action's only key swaps the two") {
    start();
    open_controls();
    rebind_selected(Key::f2);
    CHECK(binding("dash").keys == std::vector{Key::f2});
    CHECK(binding("map") == ActionBinding{.keys = {Key::f1}, .pad = {PadButton::back}});
}

TEST_CASE_METHOD(OptionsGame, "escape or waiting leaves a binding as it was") {
    start();
    open_controls();
    rebind_selected(Key::escape);
    tap(*scene, Key::enter);
    test::step(*scene, 6 * 60);
    tap(*scene, Key::f5);
    CHECK(binding("dash").keys == std::vector{Key::f1});
    CHECK(menu_open(*scene));
}

TEST_CASE_METHOD(OptionsGame, "each player has their own bindings") {
    start();
    scene->session<OptionsLayout>().players = 2;
    open_controls();
    tap(*scene, Key::right);
    tap(*scene, Key::down, 2);
    rebind_selected(PadButton::north);
    CHECK(binding("map", 0).pad == std::vector{PadButton::back});
    CHECK(binding("map", 1).pad == std::vector{PadButton::north});
}

TEST_CASE_METHOD(OptionsGame, "a recorded rebinding replays") {
    start();
    scene->input().start_recording();
    open_controls();
    rebind_selected(Key::f5);
    const Recording recording = Recording::parse(scene->input().recorded().to_text(), "rebind.input");
    const std::string written = saves->read(settings_file);

    saves = std::make_shared<MemoryFilesystem>();
    start();
    scene->input().play(recording);
    open_options();
    test::step(*scene, static_cast<int>(recording.frames));
    CHECK(binding("dash").keys == std::vector{Key::f5});
    CHECK(saves->read(settings_file) == written);
}

TEST_CASE_METHOD(OptionsGame, "a damaged or newer settings file is a warning, changes nothing, and is kept") {
    const std::string bad = GENERATE("", "{\"fullscreen\": tr", "[1]", R"({"fullscreen": true, "language": 3})",
                                     R"({"format": 2, "fullscreen": true})", R"({"volumes": {"master": 90}})",
                                     R"({"controls": [{"jump": {"keys": ["any"]}}]})");
    CAPTURE(bad);
    saves->write(settings_file, bad);
    start();
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0], test::mentions("settings.cfg"));
    CHECK_FALSE(scene->window().fullscreen());

    open_options();
    tap(*scene, Key::left);
    CHECK(saves->read("settings.cfg.old") == bad);
    start();
    CHECK(scene->audio().volumes().master == 0.9F);
    CHECK(warnings.size() == 1);
}

TEST_CASE_METHOD(OptionsGame, "a settings file of format 1 opens, also with an action that the game no longer has") {
    saves->write(settings_file, R"({"format": 1, "volumes": {"master": 0.5, "sounds": 1, "music": 0.2},
        "fullscreen": true, "language": "Latin", "controls": [{"jump": {"keys": ["j"]}, "fly": {"pad": ["north"]}}]})");
    start();
    CHECK(warnings.empty());
    CHECK(scene->audio().volumes().music == 0.2F);
    CHECK(binding("jump").keys == std::vector{Key::j});
    CHECK_FALSE(scene->input().bindings().actions.contains("fly"));
}

TEST_CASE_METHOD(OptionsGame, "a new or loaded game keeps the settings and the theme, and they are no saved game") {
    start();
    scene->session<Theme>().padding = 3;
    save_game(*scene, "one");
    open_controls();
    rebind_selected(Key::f5);
    new_game(*scene);
    CHECK(load_game(*scene, "one"));
    CHECK(scene->session<Settings>().controls.size() == 1);
    CHECK(scene->session<Theme>().padding == 3);
    CHECK(saved_games(*scene) == std::vector<std::string>{"one"});
}

TEST_CASE_METHOD(OptionsGame, "settings that cannot be written still take effect") {
    const test::TempFolder folder;
    saves = std::make_shared<DiskFilesystem>(std::vector{folder.write("a file", "in the way") + "/saves"});
    start();
    open_options();
    tap(*scene, Key::left);
    CHECK(scene->audio().volumes().master == 0.9F);
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0], test::mentions("the settings were not saved"));
}

} // namespace
} // namespace septet::ui

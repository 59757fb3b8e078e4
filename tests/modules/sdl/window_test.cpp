#include "environment.hpp"

#include <context.hpp>
#include <controls.hpp>
#include <septet/sdl.hpp>
#include <support/display.hpp>
#include <support/test.hpp>

#include <SDL.h>

#include <atomic>
#include <filesystem>
#include <future>
#include <set>

namespace septet::test {
namespace {

/// A real window that covers a display of its own.
struct Desktop {
    VirtualDisplay screen{{320, 200}};
    Environment environment{screen.options().environment};
    sdl::Display display = sdl::open_window({.title = "Tëst window", .size = {320, 200}});
    IWindow& window = *display.window;
    std::vector<DeviceEvent> events;

    bool polls_until(FunctionRef<bool()> condition) {
        return eventually([&] {
            display.devices->poll(events);
            return condition();
        });
    }

    template <class Event> std::vector<Event> all() const {
        std::vector<Event> found;
        for (const DeviceEvent& event : events) {
            if (const auto* one = std::get_if<Event>(&event)) found.push_back(*one);
        }
        return found;
    }

    /// Waits until there have been so many.
    template <class Event> std::vector<Event> await(std::size_t count) {
        REQUIRE(polls_until([&] { return all<Event>().size() >= count; }));
        return all<Event>();
    }

    std::string focus() {
        std::string id = screen.focus("st window");
        REQUIRE(polls_until([] { return SDL_GetKeyboardFocus() != nullptr; }));
        return id;
    }
};

} // namespace

TEST_CASE_METHOD(Desktop, "a window shows its picture upright, also after a resize and beside an offscreen renderer") {
    const Color orange = Color::rgb(0xff8000);
    const auto shows = [&](IntRect patch) {
        return polls_until([&] {
            display.renderer->begin_pass({.clear_color = colors::white});
            display.renderer->begin_pass({.viewport = patch, .clear_color = orange});
            window.present();
            return box_of(screen.picture(), orange) == patch;
        });
    };
    CHECK(shows({{10, 20}, {30, 40}}));

    const auto other = sdl::create_offscreen_renderer({8, 8});
    window.resize({200, 100});
    CHECK(window.size() == glm::ivec2(200, 100));
    CHECK(display.renderer->size() == window.drawable_size());
    screen.xdotool({"windowmove", focus(), "0", "0"});
    CHECK(shows({{190, 90}, {10, 10}}));
    CHECK(display.renderer->read_pixels(nullptr).size() == glm::ivec2(200, 100));
}

TEST_CASE_METHOD(Desktop, "a window follows the user's resizing, and keeps its title, vsync and clipboard") {
    const std::string id = focus();
    screen.xdotool({"windowsize", id, "111", "77"});
    CHECK(polls_until([&] { return display.renderer->size() == glm::ivec2(111, 77); }));

    window.set_title("Level 2");
    CHECK(screen.focus("^Level 2$") == id);
    CHECK(window.vsync());
    window.set_vsync(false);
    CHECK_FALSE(window.vsync());
    window.set_clipboard("naïve 100%");
    CHECK(window.clipboard() == "naïve 100%");
}

TEST_CASE_METHOD(Desktop, "real keys arrive in order and without repeats, and typing gives text") {
    focus();
    screen.xdotool({"keydown", "a"});
    await<device::TextTyped>(2); // The key is repeating by now.
    screen.xdotool({"keyup", "a", "key", "Left"});
    REQUIRE(polls_until([&] { return all<device::KeyChanged>().back().key == Key::left; }));
    const auto keys = await<device::KeyChanged>(4);
    CHECK(keys.size() == 4);
    CHECK((keys[0].key == Key::a && keys[0].down));
    CHECK((keys[1].key == Key::a && !keys[1].down));
    CHECK((keys[2].key == Key::left && keys[2].down));
    CHECK(all<device::TextTyped>().front().text == "a");
}

TEST_CASE_METHOD(Desktop, "keys of editing repeat, a paste brings the clipboard, and with text input off none come") {
    focus();
    window.set_clipboard("naïve");
    screen.xdotool({"key", "ctrl+v", "ctrl+shift+Left", "keydown", "BackSpace"});
    const auto edits = await<device::TextEdited>(4);
    screen.xdotool({"keyup", "BackSpace"});
    CHECK((edits[0].edit.kind == Edit::type && edits[0].edit.text == "naïve"));
    CHECK(edits[1].edit.kind == Edit::select_word_left);
    CHECK((edits[2].edit.kind == Edit::backspace && edits[3].edit.kind == Edit::backspace));
    REQUIRE(polls_until([&] {
        return all<device::KeyChanged>().back().key == Key::backspace && !all<device::KeyChanged>().back().down;
    }));

    events.clear();
    display.devices->set_text_input({});
    screen.xdotool({"key", "w", "Left"});
    await<device::KeyChanged>(4);
    CHECK((all<device::TextTyped>().empty() && all<device::TextEdited>().empty()));
}

TEST_CASE_METHOD(Desktop, "losing the focus releases every held key") {
    focus();
    Input input;
    const auto moves = [&](glm::vec2 direction) {
        return polls_until([&] {
            for (const DeviceEvent& event : std::exchange(events, {})) input.feed(event);
            input.advance();
            return glm::sign(input.axis("move")) == direction;
        });
    };
    screen.xdotool({"keydown", "Right", "keydown", "Down"});
    CHECK(moves({1, 1}));
    screen.xdotool({"windowunmap", focus()});
    CHECK(moves({0, 0}));
}

TEST_CASE_METHOD(Desktop, "the real mouse moves, clicks and scrolls, and in relative mode is not stopped by an edge") {
    focus();
    screen.xdotool({"mousemove", "30", "40"});
    CHECK(polls_until([&] {
        const auto moves = all<device::MouseMoved>();
        return !moves.empty() && moves.back().position == glm::vec2(30, 40);
    }));
    screen.xdotool({"click", "5"});
    CHECK(await<device::WheelTurned>(1).front().notches == glm::vec2(0, 1));
    // SDL drops a click that comes just as the window gets the focus.
    CHECK(polls_until([&] {
        screen.xdotool({"click", "3"});
        return !all<device::MouseChanged>().empty();
    }));
    CHECK(all<device::MouseChanged>().front().button == MouseButton::right);

    window.set_relative_mouse(true);
    events.clear();
    CHECK(polls_until([&] {
        screen.xdotool({"mousemove_relative", "100", "0"});
        float travelled = 0;
        for (const device::MouseMoved& move : all<device::MouseMoved>()) travelled += move.motion.x;
        return travelled > 500;
    }));
}

TEST_CASE_METHOD(Desktop, "a message box waits until it is closed") {
    const Image before = screen.picture();
    std::atomic<bool> closed = false;
    auto user = std::async(std::launch::async, [&] {
        bool seen = false;
        eventually([&] {
            seen = seen || screen.picture() != before;
            if (!seen) return closed.load();
            // The box has no name to find it by, and may close before the key is up.
            const std::string under = screen.xdotool({"mousemove", "160", "80", "getmouselocation"});
            const std::string box = under.substr(under.rfind(':') + 1);
            run_program({"xdotool", "windowfocus", box, "key", "Return"}, screen.options());
            return closed.load();
        });
        return seen;
    });
    window.show_message("Oh dear", "The cave has flooded.");
    closed = true;
    CHECK(user.get());
}

TEST_CASE("a window goes in and out of fullscreen") {
    // Xvfb has no window manager to ask.
    const Environment environment(Environment::Variables{{"SDL_VIDEODRIVER", "offscreen"}});
    const sdl::Display display = sdl::open_window({.size = {100, 50}, .fullscreen = true});
    CHECK(display.window->fullscreen());
    CHECK(display.renderer->size().x > 100);
    display.window->set_fullscreen(false);
    CHECK_FALSE(display.window->fullscreen());
    CHECK_THAT(error_of([] { sdl::open_window({.size = {0, 5}}); }), mentions("cannot be 0 by 5"));
}

TEST_CASE("an offscreen renderer is not mistaken for a missing display") {
    const Environment environment({{"SDL_VIDEODRIVER", std::nullopt}});
    const auto renderer = sdl::create_offscreen_renderer({8, 8});
    CHECK_THAT(error_of([] { sdl::open_window(); }), mentions("open the window first"));
}

TEST_CASE("every key has exactly one scancode") {
    std::multiset<Key> keys;
    for (int scancode = 0; scancode < SDL_NUM_SCANCODES; ++scancode) {
        if (const auto key = sdl::key_of(scancode)) keys.insert(*key);
    }
    for (int key = 0; key <= static_cast<int>(Key::hanja); ++key) CHECK(keys.count(static_cast<Key>(key)) == 1);
    CHECK(sdl::key_of(SDL_SCANCODE_0) == Key::digit0);
    CHECK(sdl::key_of(SDL_SCANCODE_KP_7) == Key::keypad7);
}

TEST_CASE("a game's save folder is made inside the user's, whatever its title") {
    const TempFolder home;
    const Environment environment({{"XDG_DATA_HOME", home.path()}});
    CHECK(sdl::save_folder("Jäm 2") == home / "septet/Jäm 2");
    CHECK(std::filesystem::is_directory(home / "septet/Jäm 2"));
    CHECK(sdl::save_folder("../Quest: II") == home / "septet/..%2FQuest%3A II");
    CHECK(sdl::save_folder("..") == home / "septet/.%2E");
    CHECK(sdl::save_folder("Septet") == home / "septet/test-sdl%untitled");
}

TEST_CASE("no two titles share a save folder, or see each other's saves") {
    const TempFolder home;
    const Environment environment({{"XDG_DATA_HOME", home.path()}});
    for (const char* title : {"a_b", "a/b", "a:b", "a%2Fb", "a_", "a.", "a ", "_", "", "test-sdl%untitled"}) {
        CAPTURE(title);
        DiskFilesystem saves({sdl::save_folder(title)});
        CHECK(saves.list("").empty());
        saves.write("slot", title);
    }
}

TEST_CASE("the saves and settings that 0.1.0 kept under a title open under that title") {
    const auto [title, old] = GENERATE(table<std::string, std::string>({{"Jam", "Jam"},
                                                                        {"Septet", "Septet"},
                                                                        {"Quest: II", "Quest_ II"},
                                                                        {"100%", "100%"},
                                                                        {"Go...", "Go.._"},
                                                                        {"", "_"}}));
    const TempFolder home;
    const Environment environment({{"XDG_DATA_HOME", home.path()}});
    const DiskFilesystem released({project_file("tests/released/files")});
    home.write("septet/" + old + "/one.save.json", released.read("party.save.json"));
    home.write("septet/" + old + "/settings.cfg", released.read("settings.cfg"));
    home.write("septet/" + old + "/ghosts/best", "laps");

    for (const int day : {2, 3}) {
        const auto saves = std::make_shared<DiskFilesystem>(std::vector{sdl::save_folder(title)});
        CHECK(saves->read("settings.cfg") == released.read("settings.cfg"));
        CHECK(saves->read("ghosts/best") == "laps");
        Scene scene({.saves = saves});
        REQUIRE(load_game(scene, "one"));
        CHECK(scene.session<Flags>().get("day") == day);
        scene.session<Flags>().set("day", day + 1);
        save_game(scene, "one");
    }
}

TEST_CASE("a window that is wider than the largest texture is drawn smaller, in proportion") {
    struct Wide final : opengl::IContext {
        sdl::Context real{{}, sdl::Context::Kind::offscreen};
        bool make_current() noexcept override { return real.make_current(); }
        glm::ivec2 drawable_size() const override { return {4 * Image::max_side, 64}; }
    };
    const auto renderer = opengl::create_renderer(std::make_shared<Wide>());
    CHECK(renderer->size() == glm::ivec2(renderer->max_texture_side(), renderer->max_texture_side() / 1024));
    renderer->begin_pass({.clear_color = colors::white});
    CHECK(renderer->read_pixels(nullptr).at(renderer->size() - 1) == colors::white);
    renderer->copy_to_window();
}

} // namespace septet::test

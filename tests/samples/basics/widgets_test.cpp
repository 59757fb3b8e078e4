#include <septet/app.hpp>
#include <septet/ui.hpp>
#include <support/display.hpp>
#include <support/test.hpp>

#include <csignal>

namespace septet::test {

TEST_CASE("a playtest clicks, drags and types by label, and rewinds over it") {
    struct Form {
        std::string name;
        int dropped = 0;
    };
    Playtest game([](Scene& scene) {
        scene.add_system("Form", Pass::controller, [](Scene& now) {
            Form& form = now.singleton<Form>();
            ui::show(now, "Form", [&](ui::Gui& gui) {
                gui.panel([&] {
                    gui.text_field("Name", form.name);
                    gui.draggable({"coin", 5}, {}, [&] { gui.label("Coin"); });
                    form.dropped += gui.drop_target("coin", {}, [&] { gui.label("Purse"); }).value_or(0);
                    if (gui.button("Quit")) now.states().quit();
                });
            });
        });
    });
    game.step();
    game.click("Name");
    game.type("Ida!");
    game.type(Edit::backspace);
    game.drag("Coin", "Purse");
    const std::uint64_t end = game.frame();
    game.seek(1);
    game.seek(end);
    CHECK(game.scene().singleton<Form>().name == "Ida");
    CHECK(game.scene().singleton<Form>().dropped == 5);
    game.click("Quit");
    CHECK_FALSE(game.step());
}

TEST_CASE("in a window, the market takes real clicks, drags and typing, and its recording replays") {
    const VirtualDisplay display({1280, 720});
    const TempFolder& folder = display.home();
    ProcessOptions options = display.options();
    options.folder = folder.path();
    Process game({built("septet-widgets"), "--record", "play.input", "--dump", "live.json"}, options);
    display.focus("Widgets");
    const auto click = [&](int x, int y) {
        display.xdotool({"mousemove", std::to_string(x), std::to_string(y), "click", "1"});
    };
    const auto shows = [&](int x, int y, auto test) {
        return eventually([&] { return test(display.picture().at({x, y})); });
    };
    const auto is_ruby = [](Color c) { return c.r > 200 && c.g < 100; };
    const auto is_accent = [](Color c) { return c == ui::Theme{}.accent; };
    const auto has_accent_in = [&](const IntRect& area) {
        return eventually([&] {
            const Image picture = display.picture();
            for (int y = area.position.y; y < area.end().y; ++y)
                if (is_accent(picture.at({area.position.x, y}))) return true;
            return false;
        });
    };

    REQUIRE(shows(300, 205, is_ruby));
    click(495, 157);
    REQUIRE(shows(475, 233, is_ruby));
    display.xdotool({"mousemove", "475", "233", "mousedown", "1"});
    REQUIRE(eventually([&] { // until the press has been seen, and the ruby has come away
        display.xdotool({"mousemove", "475", "233", "sleep", "0.1", "mousemove", "695", "343", "sleep", "0.1"});
        return is_ruby(display.picture().at({695, 343}));
    }));
    display.xdotool({"mouseup", "1"});
    REQUIRE(has_accent_in({{695, 285}, {1, 12}}));
    click(930, 157);
    REQUIRE(shows(695, 343, [&](Color c) { return !is_ruby(c); }));
    click(930, 198);
    REQUIRE(has_accent_in({{930, 175}, {1, 15}}));
    display.xdotool({"type", "Pippa spends"});
    display.xdotool({"key", "ctrl+BackSpace", "BackSpace", "ctrl+a", "ctrl+c"});
    // A copy reaches the clipboard in the step that sees it, and a paste reads it as the key goes down.
    display.xdotool({"sleep", "1", "key", "End", "ctrl+v", "Return"});
    REQUIRE(eventually([&] { // until the dialog for leaving has dimmed the panel
        display.xdotool({"key", "Escape", "sleep", "0.3"});
        return display.picture().at({300, 500}) != ui::Theme{}.fill;
    }));
    game.send_signal(SIGINT);
    REQUIRE(game.wait().status == 0);

    const Value trader = parse_json(folder.read("live.json"), "live.json").at("singletons").at("Trader");
    CHECK(trader.at("name").as_string() == "PippaPippa");
    CHECK(trader.at("bag").as_list().at(6).as_integer() == 0);
    REQUIRE(run_program({built("septet-widgets"), "--headless", "--input", "play.input", "--dump", "replay.json"},
                        {.folder = folder.path()})
                .status == 0);
    CHECK(folder.read("replay.json") == folder.read("live.json"));
}

} // namespace septet::test

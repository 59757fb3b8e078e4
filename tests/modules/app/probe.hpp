#pragma once

#include <support/process.hpp>
#include <support/test.hpp>

#include <filesystem>

namespace septet::test {

/// Runs game/probe.cpp in a folder of its own, with no display unless `options` is given one.
struct Probe {
    static constexpr Color hero_color = Color::rgb(0xff8000);

    TempFolder folder;
    std::string program = built("probe-game");
    ProcessOptions options{.environment = {{"DISPLAY", std::nullopt},
                                           {"WAYLAND_DISPLAY", std::nullopt},
                                           {"SDL_VIDEODRIVER", std::nullopt},
                                           {"SDL_AUDIODRIVER", "dummy"},
                                           {"TMPDIR", folder.path()},
                                           {"XDG_DATA_HOME", folder / "data"}},
                           .folder = folder.path()};

    Outcome run(std::vector<std::string> flags) const {
        flags.insert(flags.begin(), program);
        return run_program(flags, options);
    }

    /// The dump's text, from a run that must go well.
    std::string dumped(std::vector<std::string> flags) const {
        flags.insert(flags.end(), {"--dump", "state.json"});
        const Outcome outcome = run(flags);
        REQUIRE(outcome.err.empty());
        REQUIRE(outcome.status == 0);
        return folder.read("state.json");
    }
    Value state(std::vector<std::string> flags) const { return parse_json(dumped(std::move(flags)), "state.json"); }

    /// The one line that a failing run prints, apart from how to replay it.
    std::string failure(std::vector<std::string> flags) const {
        const Outcome outcome = run(std::move(flags));
        INFO(outcome.err);
        CHECK(outcome.status == 1);
        CHECK(std::ranges::count(outcome.err, '\n') ==
              (outcome.err.find("\nto replay it: ") == std::string::npos ? 1 : 2));
        return outcome.err.substr(0, outcome.err.find('\n'));
    }

    /// A real window and renderer that need no display.
    void use_unseen_window() { options.environment["SDL_VIDEODRIVER"] = "offscreen"; }

    static Value given(const Value& state, std::string_view field) {
        return state.at("singletons").at("Given").at(field);
    }
    static double hero_x(const Value& state) {
        return state.at("entities").as_list().at(0).at("position").as_list().at(0).as_real();
    }
};

} // namespace septet::test

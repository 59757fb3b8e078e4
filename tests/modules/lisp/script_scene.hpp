#pragma once

#include <support/test.hpp>

#include <septet/lisp.hpp>

namespace septet::test {

/// A scene that keeps what its scripts print and warn of.
struct ScriptScene {
    explicit ScriptScene(const std::map<std::string, std::string>& files = {}) : scene(services(files)) {
        scene.add_bundle<CoreBundle>();
        settings().print = [this](std::string_view line) { printed.append(line).append("\n"); };
    }

    lisp::ScriptSettings& settings() { return scene.singleton<lisp::ScriptSettings>(); }
    Commands& commands() { return scene.singleton<Commands>(); }

    void load(std::string_view text) { lisp::load(scene, lisp::parse(text, "test.lisp"), "test.lisp"); }
    /// The last form's value, as a script would write it.
    std::string run(std::string_view text) { return lisp::Prompt(scene).enter(text); }
    std::string error(std::string_view text) {
        return error_of([&] { lisp::evaluate(scene, text, "test.lisp"); });
    }

    std::string printed;
    std::string warned;
    Scene scene;

private:
    Services services(const std::map<std::string, std::string>& files) {
        Services made = with_files(files);
        made.warn = [this](std::string_view line) { warned.append(line).append("\n"); };
        return made;
    }
};

} // namespace septet::test

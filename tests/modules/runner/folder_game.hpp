#pragma once

#include <septet/app.hpp>
#include <septet/runner.hpp>
#include <support/temp_folder.hpp>
#include <support/test.hpp>

namespace septet::test {

/// A game of one script, and perhaps more files.
struct FolderGame {
    explicit FolderGame(const std::string& main, const std::map<std::string, std::string>& files = {})
        : game(runner::set_up, {.assets = written(main, files), .window_size = {320, 180}}) {}

    /// The last form's value, as a script would write it.
    std::string run(std::string_view text) { return lisp::Prompt(game.scene()).enter(text); }
    std::string error(std::string_view text) {
        return error_of([&] { run(text); });
    }

    TempFolder folder;
    Playtest game;

private:
    std::string written(const std::string& main, const std::map<std::string, std::string>& files) const {
        folder.write("main.lisp", main);
        for (const auto& [name, text] : files) folder.write(name, text);
        return folder.path();
    }
};

} // namespace septet::test

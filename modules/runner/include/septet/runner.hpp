#pragma once

#include <septet/lisp.hpp>

// Games with no C++: a folder with a `main.lisp`. docs/lisp-games.md describes them.
namespace septet::runner {

inline constexpr std::string_view main_file = "main.lisp";

/// Lets the scene's scripts add any of Septet's bundles with `add-bundle`, and adds the commands `show-title`,
/// `show-lobby` and `online-players`. The states that those scripts start get the same.
void offer_bundles(Scene& scene);

/// Sets up the first scene of a Lisp game, for `Playtest`. The scene's assets must be the game's folder.
void set_up(Scene& scene);

/// Plays the game in the folder, with the flags that every game has. Gives the result for `main`, which is 1 if a
/// script had an error.
int run_folder(int argc, char** argv, const std::string& folder) noexcept;
/// As `run_folder`, for this program's own asset folder.
int run_own_assets(int argc, char** argv) noexcept;

} // namespace septet::runner

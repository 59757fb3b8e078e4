#pragma once

#include <septet/lisp.hpp>

// Games with no C++: a folder with a `main.lisp`. docs/lisp-games.md describes them.
namespace septet::runner {

inline constexpr std::string_view main_file = "main.lisp";

/// Lets the scene's scripts add any of Septet's bundles with `add-bundle`, and `show-title`; and so those of the states
/// that they start.
void offer_bundles(Scene& scene);

/// The setup of such a game's first scene, for `Playtest`. The assets are the game's folder.
void set_up(Scene& scene);

/// Plays the folder with every game's flags, and gives `main`'s result, which is 1 if a script had an error.
int run_folder(int argc, char** argv, const std::string& folder) noexcept;
/// The same for the folder in which this program's assets are.
int run_own_assets(int argc, char** argv) noexcept;

} // namespace septet::runner

#pragma once

#include <septet/engine/scripting/commands.hpp>

// A scene's scripts share one set of globals, and live as long as the scene. docs/lisp.md describes the language.
namespace septet::lisp {

/// Scene component: the limits and the output of the scene's scripts. A script that passes a limit gets an error.
struct ScriptSettings {
    /// The work that one routine, handler or system may do in a frame. A call or a turn of a loop costs 1, a spawn or a
    /// command 200, and work on data costs in proportion to its size.
    std::int64_t max_steps = 200'000'000;
    /// The depth of the call stack. Tail calls do not count.
    std::size_t max_depth = 100'000;
    /// Bytes that all the scene's scripts together may keep: 128 MB. Garbage is collected, cycles too.
    std::size_t max_memory = std::size_t{128} << 20U;
    /// The most routines that scripts may have. Handlers and tweens each have the same limit.
    std::size_t max_routines = 100'000;
    /// Whether numeric systems run over whole blocks of entities at once. It affects only their speed.
    bool blocks = true;
    /// Gets each line of `print`. By default the lines go to standard output.
    std::function<void(std::string_view)> print{};
    /// Gets each error that stops a routine, handler or system, unless it repeats the last error. By default errors go
    /// to `Scene::warn`.
    std::function<void(std::string_view)> report{};
    /// The bundles that `(add-bundle name ["argument"])` can add, by name. `runner::offer_bundles` adds all of
    /// Septet's.
    std::map<std::string, std::function<void(Scene&, const std::string& argument)>> bundles{};
    /// Sets up the scene of each state that a script starts, before the state's own script.
    std::function<void(Scene&)> prepare_state{};
};

/// Runs a .lisp or .json file from the scene's assets, and adds `CoreBundle`. Load a script after the bundles and
/// commands that it uses, and before the maps that name its functions.
///
/// A syntax error or an unknown name throws. The scene is then unchanged, except for the bundles and files that the
/// script has added or included. Otherwise the script's components and systems are added, its functions become
/// commands, and its top level runs. If the top level waits, it goes on as a routine. An error while a script runs is
/// reported, and stops only that routine, handler or system. The file reloads live; docs/reload.md says what runs
/// again.
void load(Scene& scene, std::string_view path);
/// As `load`, for the script that sets a scene up. An error before the top level first waits also throws, so that live
/// reload sets the scene up again when the file has been fixed.
void set_up(Scene& scene, std::string_view path);
/// As `load`, for forms from `parse`. `file` is for messages.
void load(Scene& scene, const Value& forms, std::string_view file);

/// As `load`, from source text. Gives the last form's value, or null if the top level had to wait. Any error before the
/// first wait throws.
Value evaluate(Scene& scene, std::string_view text, std::string_view file = "script");

/// Throws if `load` would, but runs nothing. It assumes that the names in the script's `require` exist.
void check(Scene& scene, std::string_view text, std::string_view file);

/// Whether a script's system is numeric, and so runs over whole blocks of entities, with the globals as they are now.
/// Throws if there is no such system.
bool runs_by_block(Scene& scene, std::string_view system);

namespace detail {
void provide(Scene& scene, std::string_view name, Visited read);
}

/// Gives scripts a read-only global. Each read calls `get()`, which may return any type that `IVisitor` knows. A
/// numeric system reads the global once each time that it runs. Throws if the name is taken.
template <class Fn> void provide(Scene& scene, std::string_view name, Fn get) {
    detail::provide(scene, name, [get = std::move(get)](IVisitor& v) {
        auto item = get();
        v.value(item);
    });
}

} // namespace septet::lisp

#pragma once

#include <septet/engine/scripting/commands.hpp>

// A scene's scripts share one set of globals, and live as long as the scene. docs/lisp.md describes the language.
namespace septet::lisp {

/// Scene component: how its scripts run. Passing a limit is an error in the script that does so.
struct ScriptSettings {
    /// Calls, turns of loops and the like that one routine, handler or system may take in a frame.
    std::int64_t max_steps = 200'000'000;
    /// Calls that have not returned. Tail calls do not count.
    std::size_t max_depth = 100'000;
    /// Bytes that all scripts together may keep.
    std::size_t max_memory = std::size_t{128} << 20U;
    /// Of routines, and also of handlers.
    std::size_t max_routines = 100'000;
    /// Whether numeric systems run over whole blocks. The results are the same without.
    bool blocks = true;
    /// Gets each line of `print`. By default it goes to standard output.
    std::function<void(std::string_view)> print{};
    /// Gets each error that stops a routine, handler or system, unless it repeats the last. By default `Scene::warn`.
    std::function<void(std::string_view)> report{};
    /// What `(add-bundle name ["argument"])` can add. `runner::offer_bundles` lists all of Septet's.
    std::map<std::string, std::function<void(Scene&, const std::string& argument)>> bundles{};
    /// Sets up the scene of each state that a script starts, before the state's own script.
    std::function<void(Scene&)> prepare_state{};
};

/// Runs a .lisp or .json file from the scene's assets, and adds `CoreBundle`. Load it after the bundles and commands
/// that it uses, and before the maps that name its functions.
///
/// A mistake in its form or an unknown name throws, and changes nothing but for the bundles and files that it has
/// brought in. Otherwise its components and systems are added, its functions become commands, and its top level runs
/// until it ends or waits, to go on as a routine. An error while a script runs is reported, and stops only that
/// routine, handler or system. The file reloads live; docs/reload.md says what runs again.
void load(Scene& scene, std::string_view path);
/// The same for the script that makes a scene: an error before its top level first waits also throws, so that under
/// live reload the scene is set up anew when the file has been mended.
void set_up(Scene& scene, std::string_view path);
/// As `load`, for forms from `parse`. `file` is for messages.
void load(Scene& scene, const Value& forms, std::string_view file);

/// As `load`, from source text, but it gives the last form's value, or null if it had to wait, and any error up to
/// then throws.
Value evaluate(Scene& scene, std::string_view text, std::string_view file = "script");

/// Throws if `load` would, but runs nothing, and takes it on trust that what the script requires exists.
void check(Scene& scene, std::string_view text, std::string_view file);

/// Whether a script's system can run over whole blocks, as its globals stand now. Throws if there is no such system.
bool runs_by_block(Scene& scene, std::string_view system);

namespace detail {
void provide(Scene& scene, std::string_view name, Visited read);
}

/// Gives scripts a read-only global, whose value is what `get()` returns each time: any type that `IVisitor` knows.
/// A numeric system reads it once a run. Throws if the name is taken.
template <class Fn> void provide(Scene& scene, std::string_view name, Fn get) {
    detail::provide(scene, name, [get = std::move(get)](IVisitor& v) {
        auto item = get();
        v.value(item);
    });
}

} // namespace septet::lisp

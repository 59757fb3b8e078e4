#pragma once

#include <septet/engine/states/state_stack.hpp>

namespace septet::lisp {

struct StateOptions {
    Value arguments = Value::Object{}; ///< What `(argument name)` gives in the state.
    bool overlay = false;              ///< Whether the states under the new state show through.
};

/// Gives the setup of a scene that runs the script `path`, as `(push-state file)` does. The scene gets the `Screen` and
/// the `ScriptSettings::prepare_state` of `from`. Throws if there is no such file.
std::function<void(Scene&)> state_of(const Scene& from, const std::string& path, const StateOptions& options = {});

} // namespace septet::lisp

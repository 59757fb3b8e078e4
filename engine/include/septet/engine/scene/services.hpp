#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace septet {

class Assets;
class IAudio;
class IExecutor;
class IFilesystem;
class ILobby;
class Input;
class IWindow;
class Profiler;
class Scene;
class Singletons;
class StateStack;
enum class Pass : std::uint8_t;
namespace detail {
struct ToolLink;
}

/// What scenes share, and their connections to files, devices and the window. A member that is left out comes from the
/// null platform, which shows and plays nothing.
struct Services {
    std::shared_ptr<IFilesystem> files{}; ///< Where assets are read. By default the working directory.
    std::shared_ptr<IFilesystem> saves{}; ///< The user's save folder. By default in memory.
    std::shared_ptr<IAudio> audio{};
    std::shared_ptr<IWindow> window{};
    std::shared_ptr<IExecutor> executor{};
    std::shared_ptr<Input> input{};
    std::shared_ptr<Assets> assets{};
    std::shared_ptr<Singletons> session{};
    std::shared_ptr<Profiler> profiler{};
    std::function<void(std::string_view)> warn{}; ///< By default a line on standard error.
    std::uint64_t seed = 0;
    float dt = 1.0F / 60;               ///< Seconds a step.
    std::vector<std::string> without{}; ///< Systems that are switched off as they are added.
    bool debug_draw = false;      ///< Whether `Scene::debug` keeps shapes even before a drawn frame has asked for them.
    StateStack* states = nullptr; ///< Set by the stack.
    /// For a tool that looks inside a step. Called after each system, with the system's name. Also called with an empty
    /// name after events are handled, which is before Gather and at the end of each pass.
    std::function<void(const Scene&, Pass, std::string_view)> after_system{};

    std::function<bool()> last_save_kept{};        ///< What `septet::last_save_kept` gives. By default true.
    std::shared_ptr<detail::ToolLink> tool_link{}; ///< For the inspector.

    // What the functions of `online.hpp` give.
    std::shared_ptr<ILobby> lobby{};
    int online_players = 0;
    std::function<std::optional<int>()> local_player{};

    /// A copy with nothing left out. Throws unless `dt` is positive.
    Services completed() const;
};

} // namespace septet

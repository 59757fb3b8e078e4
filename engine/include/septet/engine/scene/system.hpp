#pragma once

#include <septet/engine/base/type_info.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <type_traits>

namespace septet {

class RenderContext;
class Scene;

/// The parts of a frame, in order. docs/frame.md says which to choose.
enum class Pass : std::uint8_t { gather, controller, physics, interact, lifespan, animate, render };
inline constexpr std::size_t pass_count = 7;

/// Game logic. Override the hooks that you need. Keep settings and resources here, and game state in components.
class ISystem {
public:
    virtual ~ISystem() = default;

    /// When it is added. Handlers registered here are silenced and removed with the system.
    virtual void init(Scene& /*scene*/) {}
    /// When it is removed, or after the scene's entities have gone.
    virtual void shutdown(Scene& /*scene*/) {}

    /// Read input and sense the world.
    virtual void gather(Scene& /*scene*/) {}
    /// Decide: turn intents into velocities and actions. Routines run here.
    virtual void controller(Scene& /*scene*/) {}
    /// Move things.
    virtual void physics(Scene& /*scene*/) {}
    /// Act on what touches: damage, pickups, triggers.
    virtual void interact(Scene& /*scene*/) {}
    /// End what is over, and spawn what is due.
    virtual void lifespan(Scene& /*scene*/) {}
    /// Update what is only seen: animation and cameras.
    virtual void animate(Scene& /*scene*/) {}
    /// Draw. It may run any number of times in a frame, or never.
    virtual void render(const Scene& /*scene*/, RenderContext& /*context*/) {}

    /// Draw what helps to debug, when `RenderOptions::debug_draw` asks for it.
    virtual void debug_draw(const Scene& /*scene*/, RenderContext& /*context*/) {}
    /// Show controls in the inspector, through `Scene::debug`.
    virtual void debug_ui(Scene& /*scene*/) {}
};

/// A table of contents: components, then systems, other bundles and prefabs. The hooks are called in that order.
class SystemBundle {
public:
    virtual ~SystemBundle() = default;

    virtual void register_components(Scene& /*scene*/) {}
    /// Also the bundles that this one needs.
    virtual void add_systems(Scene& /*scene*/) {}
    virtual void add_prefabs(Scene& /*scene*/) {}
};

/// Whether a system has work in each pass.
using PassSet = std::array<bool, pass_count>;

/// A row of `Scene::systems()`.
struct SystemInfo {
    std::string name;
    PassSet passes{};
    bool enabled = true;
    std::string group;
    bool from_module = false; ///< It belongs to one of Septet's modules, so a game may take its name.
};

/// Changes when one system runs. Use it at once, and do not keep it:
/// `scene.schedule<Spawner>().every(0.5F).group("enemies")`. A new order takes effect from the next frame.
class Schedule {
public:
    template <class Other> Schedule& before() { return place(&detail::type_info<Other>, {}, false); }
    template <class Other> Schedule& after() { return place(&detail::type_info<Other>, {}, true); }
    Schedule& before(std::string_view other) { return place(nullptr, other, false); }
    Schedule& after(std::string_view other) { return place(nullptr, other, true); }
    /// Runs its simulation passes only so often, rounded up to whole frames. `dt()` is then the time since it last ran.
    Schedule& every(float seconds);
    /// Joins a group that `Scene::pause` can stop. It still draws while paused.
    Schedule& group(std::string_view name);
    /// Runs at full speed whatever the `TimeScale`, as do the routines that its passes start: for menus.
    Schedule& unscaled();

private:
    friend class Scene;
    Schedule(Scene& scene, std::string name) : scene_(&scene), name_(std::move(name)) {}
    Schedule& place(const detail::TypeInfo* type, std::string_view name, bool after);

    Scene* scene_;
    std::string name_;
};

namespace detail {

template <class S>
inline constexpr bool draws_debug =
    !requires { requires std::is_same_v<decltype(&S::debug_draw), decltype(&ISystem::debug_draw)>; };

template <class S>
inline constexpr bool renders_with_mutable_scene =
    requires { requires std::is_same_v<decltype(&S::render), void (S::*)(Scene&, RenderContext&)>; };

/// A hook that cannot be named here, being private or overloaded, counts as overridden.
template <class S> constexpr PassSet passes_of() {
    using Step = void (ISystem::*)(Scene&);
    using Draw = void (ISystem::*)(const Scene&, RenderContext&);
    const bool gather = !requires { requires std::is_same_v<decltype(&S::gather), Step>; };
    const bool controller = !requires { requires std::is_same_v<decltype(&S::controller), Step>; };
    const bool physics = !requires { requires std::is_same_v<decltype(&S::physics), Step>; };
    const bool interact = !requires { requires std::is_same_v<decltype(&S::interact), Step>; };
    const bool lifespan = !requires { requires std::is_same_v<decltype(&S::lifespan), Step>; };
    const bool animate = !requires { requires std::is_same_v<decltype(&S::animate), Step>; };
    const bool render = !requires { requires std::is_same_v<decltype(&S::render), Draw>; };
    return {gather, controller, physics, interact, lifespan, animate, render};
}

} // namespace detail
} // namespace septet

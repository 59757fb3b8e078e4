#pragma once

#include "routines/scheduler.hpp"
#include "scene/clock.hpp"
#include "scene/event_bus.hpp"
#include "scene/scene_audio.hpp"
#include "scene/system_list.hpp"
#include "view/compositor.hpp"

#include <set>

namespace septet::detail {

struct TweenClaims;

/// The parts of a scene that its templates do not need, and the way in for the engine's own systems.
struct SceneParts {
    explicit SceneParts(Scene& scene)
        : audio(*scene.services().audio),
          events(std::make_shared<EventBus>(scene.store_)),
          clock(scene),
          routines(scene),
          debug(scene, scene.services().debug_draw) {}

    static SceneParts& of(const Scene& scene) { return *scene.parts_; }
    static Store& store_of(const Scene& scene) { return const_cast<Store&>(scene.store_); }
    static const Pool& pool_of(const ComponentType& type) { return *type.pool_; }
    static const ComponentType* type_of(const Scene& scene, const Pool& pool) { return scene.components_.find(pool); }

    /// Whether a system's code may be on the call stack.
    bool busy() const { return in_frame || rendering || setting_up > 0; }

    static inline std::atomic<std::uint64_t> scenes_made = 0;
    std::uint64_t serial = ++scenes_made; ///< Only for tools.
    SceneAudio audio;
    std::shared_ptr<EventBus> events;
    Clock clock;
    Scheduler routines;
    std::shared_ptr<TweenClaims> tween_claims; ///< Null until the first claim.
    Debug debug;
    SystemList systems;
    std::vector<std::pair<const TypeInfo*, std::unique_ptr<SystemBundle>>> bundles;
    std::vector<std::string> paused_groups;
    std::set<std::string, std::less<>> warnings_given;
    Compositor compositor;
    std::vector<CallQueue> block_buffers;
    bool in_frame = false;
    bool rendering = false;
    bool closing = false;
    int setting_up = 0;
    bool in_module_bundle = false; ///< The innermost bundle that is being added is one of a module.
    Pass pass = Pass::gather;      ///< Between frames, the next to run.
};

/// Gives a variable a value until the end of a scope, however that ends.
template <class T> class ScopedValue {
public:
    ScopedValue(T& variable, std::type_identity_t<T> value)
        : variable_(variable), old_(std::exchange(variable, value)) {}
    ScopedValue(const ScopedValue&) = delete;
    ScopedValue& operator=(const ScopedValue&) = delete;
    ~ScopedValue() { variable_ = old_; }

private:
    T& variable_;
    T old_;
};

} // namespace septet::detail

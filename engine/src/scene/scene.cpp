// A scene's life and its frame.

#include <septet/engine/input/input.hpp>
#include <septet/engine/platform/executor.hpp>
#include <septet/engine/saves/flags.hpp>
#include <septet/engine/scene/inspection.hpp>
#include <septet/engine/scene/profiler.hpp>

#include "saves/session_data.hpp"
#include "saves/world_memory.hpp"
#include "scene/scene_parts.hpp"
#include "scene/tuning.hpp"

#include <fmt/format.h>

#include <cmath>

namespace septet {

Scene::Scene(const Services& services)
    : services_(services.completed()),
      dt_(services_.dt),
      random_(services_.seed),
      singletons_(services_.session.get()),
      store_(*this),
      components_(store_),
      prefabs_(store_),
      parts_(std::make_unique<detail::SceneParts>(*this)) {
    register_component<Flags>("Flags");
    if (services_.states != nullptr) detail::start_tuning(*this);
}

// NOLINTNEXTLINE(bugprone-exception-escape): only a parallel loop makes the store throw, and none can be running
Scene::~Scene() {
    detail::WorldMemory::before_end(*this);
    parts_->closing = true;
    const auto clear_world = [this] {
        parts_->routines.cancel_all();
        while (store_.terminate_all()) remove_terminated();
        parts_->events->drop_events();
        parts_->events->cancel_all();
        parts_->events->collect();
    };
    clear_world();
    while (!parts_->systems.all().empty()) {
        const std::string name = parts_->systems.all().back()->name;
        try {
            remove_system(name);
        } catch (const std::exception& error) {
            warn(name + ": shutdown failed: " + error.what());
        }
    }
    clear_world(); // of whatever a shutdown has made
    parts_->systems.refresh();
    singletons_.clear();
}

void Scene::step() {
    run_frame(nullptr);
}

void Scene::step(IRenderer& renderer) {
    run_frame(&renderer);
}

void Scene::run_frame(IRenderer* renderer) {
    detail::SceneParts& parts = *parts_;
    if (store_.in_loop()) throw Error("Scene::step cannot be called inside a loop over entities");
    if (parts.busy() || parts.closing) throw Error("Scene::step cannot be called inside a frame or a system");
    detail::WorldMemory::before_step(*this);
    if (services_.states == nullptr) input().advance();
    if (services_.states != nullptr) detail::tune_before_step(*this);
    parts.systems.refresh();
    const detail::ScopedValue in_frame(parts.in_frame, true);

    std::exception_ptr failure;
    try {
        run_passes(renderer);
    } catch (...) {
        failure = std::current_exception();
        parts.events->drop_events();
    }
    parts.clock.end_frame();
    remove_terminated();
    parts.pass = Pass::gather;
    ++frame_;
    if (std::exception_ptr late = store_.take_failure(); !failure) failure = std::move(late);
    if (failure) std::rethrow_exception(failure);
}

void Scene::run_passes(IRenderer* renderer) {
    detail::SceneParts& parts = *parts_;
    parts.clock.begin_frame();
    store_.begin_frame();
    parts.debug.begin_step();
    detail::Compositor::follow_window(*this);
    parts.compositor.begin_step(*this);
    for (const auto& entry : parts.systems.all()) {
        const bool every_frame = entry->interval == 1;
        if (every_frame || (entry->enabled && !paused(entry->group)))
            entry->waited += parts.clock.scale(entry->unscaled);
        const bool due = every_frame || entry->waited + detail::Clock::slack >= static_cast<double>(entry->interval);
        entry->steps_due = due ? std::exchange(entry->waited, 0) : 0;
    }
    const auto& after_system = services_.after_system;
    parts.events->drain();
    if (after_system) after_system(*this, Pass::gather, {});

    constexpr std::array hooks{&ISystem::gather,   &ISystem::controller, &ISystem::physics,
                               &ISystem::interact, &ISystem::lifespan,   &ISystem::animate};
    Profiler& profiler = *services_.profiler;
    for (std::size_t pass = 0; pass < hooks.size(); ++pass) {
        parts.pass = static_cast<Pass>(pass);
        for (const detail::SystemEntry* entry : parts.systems.in_pass(parts.pass)) {
            if (!entry->enabled || entry->steps_due == 0 || paused(entry->group)) continue;
            parts.clock.run(entry->steps_due, entry->unscaled);
            profiler.time(entry->profile[pass], [&] { (*entry->system.*hooks[pass])(*this); });
            if (after_system) after_system(*this, parts.pass, entry->name);
        }
        parts.clock.run_scene();
        parts.events->drain();
        if (after_system) after_system(*this, parts.pass, {});
    }
    parts.routines.warn_if_never_run();
    if (renderer != nullptr) render(*renderer);
}

void Scene::warn_once(std::string_view message) const {
    if (parts_->warnings_given.emplace(message).second) warn(message);
}

void Scene::remove_terminated() {
    bool any = false;
    store_.end_frame([&] {
        any = true;
        parts_->routines.cancel_orphans();
    });
    if (any) parts_->events->cancel_orphans();
    parts_->events->collect();
}

void Scene::render(IRenderer& renderer, const RenderOptions& options) const {
    detail::SceneParts& parts = *parts_;
    if (parts.rendering) throw Error("Scene::render cannot be called inside the same scene's Render pass");
    if (!parts.busy()) parts.systems.refresh();
    const detail::ScopedValue rendering(parts.rendering, true);
    parts.compositor.render(*this, renderer, options);
}

void Scene::debug_ui() {
    const auto beside = ArenaScope::beside(this);
    const detail::ScopedValue setting_up(parts_->setting_up, parts_->setting_up + 1);
    for (std::size_t i = 0; i < parts_->systems.all().size(); ++i) { // NOLINT(modernize-loop-convert): it may change
        const detail::SystemEntry& entry = *parts_->systems.all()[i];
        const detail::ScopedValue running(parts_->debug.system_, entry.name);
        if (entry.enabled) entry.system->debug_ui(*this);
    }
}

Debug& Scene::debug() const {
    return parts_->debug;
}

std::uint64_t Scene::frames_in(float seconds) const {
    // Neither 1/60 nor most times are exact as floats, so a hair over a whole number is that number.
    const double frames = std::ceil(static_cast<double>(seconds) / static_cast<double>(services_.dt) * (1 - 1e-6));
    return frames > 0 ? static_cast<std::uint64_t>(std::min(frames, 0x1p62)) : 0;
}

void Scene::run_parallel(FunctionRef<void(std::uint32_t, detail::CallQueue&)> run_block) {
    store_.check_not_frozen();
    const detail::Store::LoopGuard guard(&store_);
    // Taken out, in case a deferred call runs a parallel loop of its own.
    std::vector<detail::CallQueue> buffers = std::move(parts_->block_buffers);
    buffers.resize(store_.block_count());
    store_.freeze(true);
    try {
        services_.executor->run(buffers.size(), [&](std::size_t first, std::size_t end) {
            for (std::size_t block = first; block < end; ++block)
                run_block(static_cast<std::uint32_t>(block), buffers[block]);
        });
    } catch (...) {
        store_.freeze(false);
        throw;
    }
    store_.freeze(false);
    for (detail::CallQueue& buffer : buffers) {
        if (buffer.size() > 0) buffer.run(*this);
    }
    parts_->block_buffers = std::move(buffers);
}

Subscription Scene::subscribe(const detail::TypeInfo& type, EntityId owner, std::function<void(const void*)> handler) {
    store_.check_not_frozen();
    return parts_->events->subscribe(type, owner, std::move(handler));
}

detail::CallQueue& Scene::event_queue() {
    store_.check_not_frozen();
    return parts_->events->queue();
}

void Scene::dispatch(const detail::TypeInfo& type, const void* event) {
    // An on_loss handler may run between frames, and must not step the scene from under itself.
    const detail::ScopedValue setting_up(parts_->setting_up, parts_->setting_up + 1);
    parts_->events->dispatch(type, event);
}

RoutineHandle Scene::launch(Routine routine, EntityId owner, std::string_view group, std::source_location where) {
    store_.check_not_frozen();
    const std::uint64_t first_frame = frame_ + (parts_->pass < Pass::controller ? 0 : 1);
    return parts_->routines.start(detail::Lane::routines, std::move(routine), owner, group, first_frame, where);
}

void* Scene::add_to_session(const detail::SessionType& type) {
    return detail::SessionData::of(*this).add(*this, type);
}

const void* Scene::preview_session(const detail::SessionType& type) const {
    return detail::SessionData::of(*this).preview(*this, type);
}

IAudio& Scene::audio() {
    return parts_->audio;
}

StateStack& Scene::states() {
    if (services_.states == nullptr) throw Error("this scene is not on a StateStack; septet::run makes one");
    return *services_.states;
}

} // namespace septet

#pragma once

#include <septet/engine/draw/debug.hpp>
#include <septet/engine/math/random.hpp>
#include <septet/engine/scene/component_type.hpp>
#include <septet/engine/scene/parallel_entity.hpp>
#include <septet/engine/scene/prefabs.hpp>
#include <septet/engine/scene/query.hpp>
#include <septet/engine/scene/services.hpp>
#include <septet/engine/scene/system.hpp>

#include <memory>

namespace septet {

class IRenderer;
class IRenderTarget;
namespace detail {
class Clock;
struct SceneParts;
} // namespace detail

struct RenderOptions {
    float alpha = 1;                 ///< Interpolation: 0 draws the step before last, and 1 the last step.
    IRenderTarget* target = nullptr; ///< Null is the window.
    bool debug_draw = false;         ///< Whether systems' `debug_draw` runs, and `Scene::debug` is shown.
};

/// A world: entities, scene components, and the systems that run over them. Use a scene from one thread at a time. It
/// is destroyed in the order routines, entities, handlers, systems, scene components.
class Scene {
public:
    explicit Scene(const Services& services = {});
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    ~Scene();

    // The frame

    /// Makes new entities visible to queries, runs the passes up to Animate, and removes terminated entities. Throws if
    /// it is called inside a frame or a query. If a system throws, the remaining passes and queued events are dropped,
    /// and the scene can step again.
    void step();
    /// The same, with Render.
    void step(IRenderer& renderer);
    /// Render alone, which changes nothing.
    void render(IRenderer& renderer, const RenderOptions& options = {}) const;
    /// Calls each enabled system's `debug_ui`.
    void debug_ui();
    /// Shapes, text and controls for the game's maker, from any pass.
    Debug& debug() const;
    /// Delta time: the seconds of one step, times the `TimeScale`. For a system on an interval, the time since it last
    /// ran.
    float dt() const { return dt_; }
    /// `dt` measured in steps of full length, for counting down `frames_in`: usually 1, and 0.5 at half speed.
    double steps() const { return steps_; }
    /// `frame` is how many steps have ended. `time` is the seconds that have passed under the `TimeScale`, and
    /// `unscaled_time` the seconds without it.
    std::uint64_t frame() const { return frame_; }
    double time() const { return steps_passed_ * static_cast<double>(services_.dt); }
    double unscaled_time() const { return static_cast<double>(frame_) * static_cast<double>(services_.dt); }
    /// How many steps it takes at full speed for `seconds` to pass: 60 for 1.
    std::uint64_t frames_in(float seconds) const;

    // Entities

    /// Makes an empty entity, which can take components at once. Queries see it from the next frame's start. Leave
    /// `where` as it is: a line of code that spawns many entities gets its own blocks of storage, as a prefab does.
    Entity& spawn(glm::vec3 position = {}, std::source_location where = std::source_location::current()) {
        return store_.spawn(position, store_.group_of_place(where));
    }
    Entity& spawn(Point2D position, std::source_location where = std::source_location::current()) {
        return spawn({position.xy, 0}, where);
    }
    /// Null if the prefab returns false. An argument that is named for a registered component, as `Health.max` or
    /// `Health`, sets that component's fields after the prefab has run.
    Entity* spawn_prefab(std::string_view name, glm::vec3 position = {}, Value::Object args = {});
    Entity* spawn_prefab(std::string_view name, Point2D position, Value::Object args = {}) {
        return spawn_prefab(name, {position.xy, 0}, std::move(args));
    }
    /// A new entity with the same prefab, name, parent, position, components and children, but no routines or handlers.
    /// Throws if a component is neither plain bytes nor registered.
    Entity& clone(Entity& original);
    /// Null once the entity is removed.
    Entity* find(EntityId id) { return store_.contains(id) ? &store_.entity(id.slot()) : nullptr; }
    const Entity* find(EntityId id) const { return const_cast<Scene*>(this)->find(id); }
    /// That entity's `T`: null if the entity is gone, or `T` absent or disabled.
    template <class T> T* find(EntityId id) {
        const detail::Pool& pool = store_.find_pool(detail::type_info<std::remove_const_t<T>>);
        const bool there = (pool.enabled(detail::block_of(id.slot())) & detail::bit_of(id.slot())) != 0;
        return there && store_.contains(id) ? &pool.at<T>(id.slot()) : nullptr;
    }
    template <class T> const T* find(EntityId id) const { return const_cast<Scene*>(this)->find<T>(id); }
    /// An entity of that name that is not terminated, or null. It finds new entities that queries cannot see yet, and
    /// is a look-up in a sorted index.
    Entity* find_named(std::string_view name);
    const Entity* find_named(std::string_view name) const { return const_cast<Scene*>(this)->find_named(name); }

    // Queries. Any change is legal inside a loop. An admitted entity is visited exactly when it matches at its turn,
    // and never twice. The order is repeatable.

    /// `each<A, const B, Without<C>>(fn)` calls `fn(Entity&, A&, const B&)`.
    template <class... Terms, class Fn> void each(Fn&& fn) { loops<Entity, Terms...>().checked_each(fn); }
    template <class... Terms, class Fn> void each(Fn&& fn) const { loops<const Entity, Terms...>().checked_each(fn); }
    /// The same set as a range: `for (auto [entity, a, b] : scene.query<A, B>())`.
    template <class... Terms> Query<Entity, Terms...> query() { return Query<Entity, Terms...>(store_); }
    template <class... Terms> Query<const Entity, Terms...> query() const {
        return Query<const Entity, Terms...>(store_);
    }
    template <class... Terms> std::size_t count() const { return loops<const Entity, Terms...>().count(); }
    template <class... Terms> Entity* first() { return loops<Entity, Terms...>().first(); }
    template <class... Terms> const Entity* first() const { return loops<const Entity, Terms...>().first(); }
    /// Calls `fn(std::span<Entity>, std::span<A>, std::span<const B>)` for each run of up to 64 neighbouring matches.
    template <class... Terms, class Fn> void each_block(Fn&& fn) { loops<Entity, Terms...>().each_block(fn); }
    template <class... Terms, class Fn> void each_block(Fn&& fn) const {
        loops<const Entity, Terms...>().each_block(fn);
    }
    /// Calls `fn(ParallelEntity, A&, const B&)` on the executor's threads. It may write only to its arguments.
    template <class... Terms, class Fn> void each_parallel(const Fn& fn) {
        const auto matches = loops<Entity, Terms...>();
        run_parallel([&](std::uint32_t block, detail::CallQueue& buffer) {
            detail::Word slots = matches.matcher.match(block);
            if (slots == 0) return;
            Entity* const entities = store_.block(block).entities;
            for (const auto pages = matches.pages(block); slots != 0; slots &= slots - 1) {
                const std::uint32_t i = detail::lowest(slots);
                matches.call(fn, ParallelEntity(entities[i], buffer), pages, i);
            }
        });
    }

    // Scene components

    /// Gets or creates the scene's one `T`, at a stable address. A const scene that has no `T` gives a default value.
    template <class T> T& singleton() { return singletons_.get<T>(); }
    template <class T> const T& singleton() const { return singletons_.get<T>(); }
    /// As `singleton`, for data that outlives scenes. Saves hold it and `new_game` clears it, registered or not, unless
    /// it is `Storage::transient`. The first use after `load_game` throws if the saved data does not fit `T`.
    template <class T> T& session() {
        void* found = services_.session->find(detail::type_info<T>);
        return *static_cast<T*>(found != nullptr ? found : add_to_session(detail::session_type<T>));
    }
    template <class T> const T& session() const {
        const void* found = services_.session->find(detail::type_info<T>);
        if (found == nullptr) found = preview_session(detail::session_type<T>);
        return found != nullptr ? *static_cast<const T*>(found) : std::as_const(*services_.session).get<T>();
    }
    Singletons& singletons() { return singletons_; }
    const Singletons& singletons() const { return singletons_; }

    // Names, for saves, files, scripts and tools

    /// Names a component, scene component or session type. Doing so again with the same name does nothing.
    template <class T> void register_component(std::string_view name, Storage storage = Storage::saved) {
        components_.add<T>(name, storage);
    }
    Components& components() { return components_; }
    const Components& components() const { return components_; }
    Prefabs& prefabs() { return prefabs_; }
    const Prefabs& prefabs() const { return prefabs_; }

    // Systems. One is named for its class, without namespaces. Naming one that is not there throws.

    /// Runs the system's `init` at once. A system that is added during a frame runs from the next frame. Throws if the
    /// scene already has that system.
    template <class S, class... Args> S& add_system(Args&&... args) {
        static_assert(std::is_base_of_v<ISystem, S>, "a system derives from septet::ISystem");
        static_assert(!detail::renders_with_mutable_scene<S>,
                      "drawing must not change the scene: override render(const Scene& scene, RenderContext& context)");
        auto system = std::make_unique<S>(std::forward<Args>(args)...);
        return static_cast<S&>(insert_system(std::move(system), detail::type_info<S>, detail::passes_of<S>(),
                                             detail::draws_debug<S>, nullptr));
    }
    /// A system of one pass: `fn(Scene&)`, or for Render `fn(const Scene&, RenderContext&)`.
    template <class Fn> Schedule add_system(std::string_view name, Pass pass, Fn fn) {
        if constexpr (std::is_invocable_v<Fn&, const Scene&, RenderContext&>) {
            return insert_lambda(name, pass, {}, detail::copyable(std::move(fn)));
        } else if constexpr (std::is_invocable_v<Fn&, Scene&>) {
            return insert_lambda(name, pass, detail::copyable(std::move(fn)), {});
        } else {
            constexpr bool draws = std::is_invocable_v<Fn&, Scene&, RenderContext&>;
            static_assert(!draws,
                          "drawing must not change the scene: take (const Scene& scene, RenderContext& context)");
            static_assert(draws,
                          "a system takes (Scene& scene), or to draw (const Scene& scene, RenderContext& context)");
            return schedule(name);
        }
    }
    /// Removes the system `Old`, and adds a `New` with the same place in the order and the same `Schedule`.
    template <class Old, class New, class... Args> New& replace_system(Args&&... args) {
        auto system = std::make_unique<New>(std::forward<Args>(args)...);
        return static_cast<New&>(insert_system(std::move(system), detail::type_info<New>, detail::passes_of<New>(),
                                               detail::draws_debug<New>, &detail::type_info<Old>));
    }
    /// Calls the system's `shutdown` at once. A system may remove itself.
    template <class S> void remove_system() { remove_system(system_name(detail::type_info<S>)); }
    void remove_system(std::string_view name);
    template <class S> void enable_system(bool on = true) { enable_system(system_name(detail::type_info<S>), on); }
    void enable_system(std::string_view name, bool on = true);
    /// For changing a system's order, interval and group.
    template <class S> Schedule schedule() { return schedule(system_name(detail::type_info<S>)); }
    Schedule schedule(std::string_view name);
    /// Null if it is not there.
    template <class S> S* find_system() { return static_cast<S*>(find_system(detail::type_info<S>)); }
    /// In the order in which they run.
    std::vector<SystemInfo> systems() const;

    /// Stops or restarts a group's systems and routines. Their time stands still meanwhile.
    void pause(std::string_view group, bool on = true);
    bool paused(std::string_view group) const;

    /// Adding a bundle again does nothing, so bundles can require each other. Adding it again with arguments throws.
    template <class B, class... Args> void add_bundle(Args&&... args) {
        static_assert(std::is_base_of_v<SystemBundle, B>, "a bundle derives from septet::SystemBundle");
        if (has_bundle(detail::type_info<B>, sizeof...(Args) > 0)) return;
        if constexpr (sizeof...(Args) > 0 || std::is_default_constructible_v<B>) {
            insert_bundle(detail::type_info<B>, std::make_unique<B>(std::forward<Args>(args)...));
        } else {
            insert_bundle(detail::type_info<B>, nullptr);
        }
    }

    // Events

    /// Queues an event. Handlers run at the end of the current pass, in emit order and then registration order. An
    /// event that is emitted between frames is handled before the next Gather. Events that handlers emit are handled in
    /// the same pass, and an endless chain of them throws.
    template <class E> void emit(E event) {
        event_queue().push([event = std::move(event)](Scene& scene) { scene.dispatch(detail::type_info<E>, &event); });
    }
    /// Calls `fn(const E&)` for every `E` that is emitted.
    template <class E, class Fn> Subscription on(Fn fn) { return subscribe<E>({}, std::move(fn)); }
    /// For code that mirrors a `T` elsewhere. Calls `fn(Entity&, T&, Loss)` at once when a `T` is disabled, removed or
    /// overwritten, and at the frame's end when its entity is removed.
    template <class T, class Fn> Subscription on_loss(Fn fn) {
        const detail::TypeInfo& channel = detail::type_info<Without<T>>;
        detail::Store::watch(store_.pool<T>(), channel);
        return subscribe(channel, {}, detail::copyable([fn = std::move(fn)](const void* event) mutable {
                             const auto& notice = *static_cast<const detail::LossNotice*>(event);
                             fn(*notice.entity, *static_cast<T*>(notice.component), notice.loss);
                         }));
    }

    // Routines

    /// Starts a routine. `fn` takes no arguments and returns a `Routine`; `fn` and its captures are kept until the
    /// routine ends. The routine first runs in the next Controller pass, under `CoreBundle`. The inspector lists it by
    /// `where`.
    template <class Fn>
    RoutineHandle start(Fn fn, std::string_view group = {},
                        std::source_location where = std::source_location::current()) {
        return launch(detail::keep_and_run(std::move(fn)), {}, group, where);
    }

    // Services

    /// The scene's seeded random numbers. Use no others in gameplay, or replays will differ.
    Random& random() { return random_; }
    Input& input() { return *services_.input; }
    const Input& input() const { return *services_.input; }
    Assets& assets() const { return *services_.assets; }
    /// A looping sound that is started through this pauses while another state covers the scene, and ends with the
    /// scene.
    IAudio& audio();
    IWindow& window() { return *services_.window; }
    /// The stack that runs this scene. Throws if there is none.
    StateStack& states();
    const Services& services() const { return services_; }
    /// Tells the user of something that is wrong but need not stop the game.
    void warn(std::string_view message) const { services_.warn(message); }
    /// As `warn`, but gives each distinct message only once in this scene.
    void warn_once(std::string_view message) const;

private:
    friend class Entity;
    friend class detail::Clock;
    friend class detail::Store;
    friend struct detail::SceneParts;

    template <class E, class... Terms> detail::LoopsFor<E, Terms...> loops() const {
        return detail::LoopsFor<E, Terms...>(store_);
    }
    void run_parallel(FunctionRef<void(std::uint32_t, detail::CallQueue&)> run_block);
    void run_frame(IRenderer* renderer);
    void run_passes(IRenderer* renderer);
    void remove_terminated();
    void* add_to_session(const detail::SessionType& type);
    const void* preview_session(const detail::SessionType& type) const;

    ISystem& insert_system(std::unique_ptr<ISystem> system, const detail::TypeInfo& type, PassSet passes,
                           bool draws_debug, const detail::TypeInfo* replaced);
    Schedule insert_lambda(std::string_view name, Pass pass, std::function<void(Scene&)> step,
                           std::function<void(const Scene&, RenderContext&)> draw);
    std::string system_name(const detail::TypeInfo& type) const;
    ISystem* find_system(const detail::TypeInfo& type);
    bool has_bundle(const detail::TypeInfo& type, bool with_arguments) const;
    void insert_bundle(const detail::TypeInfo& type, std::unique_ptr<SystemBundle> bundle);

    template <class E, class Fn> Subscription subscribe(EntityId owner, Fn fn) {
        return subscribe(detail::type_info<std::remove_cvref_t<E>>, owner,
                         detail::copyable([fn = std::move(fn)](const void* event) mutable {
                             fn(*static_cast<const std::remove_cvref_t<E>*>(event));
                         }));
    }
    Subscription subscribe(const detail::TypeInfo& type, EntityId owner, std::function<void(const void*)> handler);
    detail::CallQueue& event_queue();
    void dispatch(const detail::TypeInfo& type, const void* event);
    RoutineHandle launch(Routine routine, EntityId owner, std::string_view group, std::source_location where);

    Services services_;
    float dt_;
    double steps_ = 1;
    double steps_passed_ = 0;
    std::uint64_t frame_ = 0;
    Random random_;
    Singletons singletons_;
    detail::Store store_;
    Components components_;
    Prefabs prefabs_;
    std::unique_ptr<detail::SceneParts> parts_;
};

template <class Fn> RoutineHandle Entity::start(Fn fn, std::string_view group, std::source_location where) {
    return scene().launch(detail::keep_and_run(std::move(fn)), id(), group, where);
}

template <class E, class Fn> Subscription Entity::on(Fn fn) {
    return scene().template subscribe<E>(id(), std::move(fn));
}

} // namespace septet

#pragma once

#include <septet/engine/math/point2d.hpp>
#include <septet/engine/routines/routine_handle.hpp>
#include <septet/engine/scene/store.hpp>
#include <septet/engine/scene/subscription.hpp>

#include <glm/ext/quaternion_float.hpp>

#include <source_location>
#include <string_view>

namespace septet {

/// A game object. It stays at one address until the end of the frame in which it is terminated. To refer to an entity
/// in a later frame, keep its `id()`.
class alignas(16) Entity {
public:
    /// In world space, also for a child. 2D is in pixels with y down and z the height; 3D is in metres with y up.
    glm::vec3 position;

    Entity(const Entity&) = delete;
    Entity& operator=(const Entity&) = delete;

    EntityId id() const { return store().id(slot()); }
    Scene& scene() { return store().scene(); }
    const Scene& scene() const { return store().scene(); }

    /// Its position with no z, for 2D.
    glm::vec2 xy() const { return {position.x, position.y}; }
    /// Adds to `position`.
    void move_by(glm::vec3 offset) { position += offset; }
    void move_by(Point2D offset) { position += glm::vec3(offset.xy, 0); }

    /// Moves the entity and its children with no interpolation, and emits `Teleported` for each of them.
    void teleport(glm::vec3 to);
    /// The same in 2D; z stays as it is.
    void teleport(Point2D to) { teleport({to.xy, position.z}); }
    /// The entity's position when this frame began, or where it was last teleported to in this frame.
    glm::vec3 previous_position() const {
        return (store().block(block()).visible & bit()) != 0 ? store().previous(slot()) : position;
    }
    /// The rotation of the entity's `Orientation` when this frame began, under `CoreBundle`. Gives the present rotation
    /// if the entity had no `Orientation` then, or has been teleported since.
    glm::quat previous_rotation() const;

    /// Destroys the entity and its children at the end of the frame. Until then they are intact and queries see them.
    /// If this is called between frames, or before queries first see the entity, no query visits it again.
    void terminate() { store().terminate(slot()); }
    bool terminated() const { return store().terminated(slot()); }

    /// Empty if it has none. Names need not be unique.
    std::string_view name() const;
    void set_name(std::string_view name);
    /// The prefab that it was spawned from, or empty.
    std::string_view prefab() const;

    Entity* parent();
    const Entity* parent() const { return const_cast<Entity*>(this)->parent(); }
    /// A child is terminated with its parent, and under `CoreBundle` moves, turns and scales with it. Null detaches the
    /// entity. Either way the entity keeps its position, `Orientation` and `Scale` in the world. Throws if the entity
    /// would become its own ancestor.
    void set_parent(Entity* parent);
    /// Its children in the order in which they were linked:
    /// `for (auto* c = e.first_child(); c; c = c->next_sibling())`.
    Entity* first_child();
    Entity* next_sibling();
    const Entity* first_child() const { return const_cast<Entity*>(this)->first_child(); }
    const Entity* next_sibling() const { return const_cast<Entity*>(this)->next_sibling(); }

    /// Relative to the parent: measured from its position, along its turned and scaled axes. With no parent these give
    /// world values.
    glm::vec3 local_position() const;
    glm::quat local_rotation() const;
    glm::vec3 local_scale() const;
    /// These change the entity's `position`, `Orientation` and `Scale` at once, and add either component if it is
    /// needed. The entity's own children follow in the next `HierarchySystem` pass.
    void set_local_position(glm::vec3 local);
    void set_local_rotation(glm::quat local);
    void set_local_scale(glm::vec3 local);

    /// False, or null, if `T` is absent or disabled.
    template <class T> bool has() const { return (pool<T>().enabled(block()) & bit()) != 0; }
    template <class T> T* find() {
        const detail::Pool& found = pool<T>();
        return (found.enabled(block()) & bit()) != 0 ? &detail::Pool::item<T>(found.page(block()), index()) : nullptr;
    }
    template <class T> const T* find() const { return const_cast<Entity*>(this)->find<T>(); }

    /// Whether `T` is there, enabled or not.
    template <class T> bool owns() const { return (pool<T>().owned(block()) & bit()) != 0; }
    /// The `T`, enabled or not. Throws if it is absent.
    template <class T> T& get() { return owning_pool<T>().template at<T>(slot()); }
    template <class T> const T& get() const { return const_cast<Entity*>(this)->get<T>(); }

    /// Gives the new, enabled `T`, whose address never changes. Throws if the entity already owns a `T`.
    template <class T> T& add(T value = {}) {
        void* memory = store().template claim<T>(slot());
        try {
            return *::new (memory) T(std::move(value));
        } catch (...) {
            store().unclaim(store().template pool<T>(), slot());
            throw;
        }
    }
    /// The entity's `T`, enabled or not. If it owns none, `value` is added.
    template <class T> T& get_or_add(T value = {}) { return owns<T>() ? get<T>() : add<T>(std::move(value)); }
    /// Adds or overwrites the `T`, and enables it. `Scene::on_loss` reports the old value as removed.
    template <class T> T& set(T value) {
        remove<T>();
        return add<T>(std::move(value));
    }

    /// A disabled component keeps its data, but queries, `has` and `find` ignore it. Throws if `T` is absent.
    template <class T> void enable(bool on = true) { store().enable(owning_pool<T>(), slot(), on); }
    template <class T> void disable() { enable<T>(false); }

    /// Queries lose the `T` at once, but its value stays valid until the frame ends. Does nothing if `T` is absent.
    template <class T> void remove() {
        if (owns<T>()) store().remove(const_cast<detail::Pool&>(pool<T>()), slot());
    }

    /// As `Scene::start`, but the routine never resumes once this entity is terminated.
    template <class Fn>
    RoutineHandle start(Fn fn, std::string_view group = {},
                        std::source_location where = std::source_location::current());
    /// As `Scene::on`, but the handler is removed with this entity. It hears every `E` in the scene.
    template <class E, class Fn> Subscription on(Fn fn);

private:
    friend class detail::Store;
    friend class ComponentType;
    friend class Scene;

    explicit Entity(glm::vec3 at) : position(at) {}

    // Both come from its address, so that looking up a component does not have to load the entity.
    detail::Store& store() const { return detail::SlabHead::of(this)->store(); }
    std::uint32_t slot() const {
        const std::size_t offset = reinterpret_cast<std::uintptr_t>(this) % detail::SlabHead::slab_bytes;
        return detail::SlabHead::of(this)->first_slot + static_cast<std::uint32_t>(offset / sizeof(Entity));
    }
    std::uint32_t block() const { return detail::block_of(slot()); }
    /// In its block.
    std::uint32_t index() const {
        return reinterpret_cast<std::uintptr_t>(this) / sizeof(Entity) % detail::block_slots;
    }
    detail::Word bit() const { return detail::bit_of(index()); }
    template <class T> const detail::Pool& pool() const {
        return store().find_pool(detail::type_info<std::remove_const_t<T>>);
    }
    template <class T> const detail::Pool& owning_pool() const {
        const detail::Pool& found = pool<T>();
        if ((found.owned(block()) & bit()) == 0) store().throw_absent(detail::type_name<T>(), slot());
        return found;
    }
};

/// Event: an entity was teleported, so cameras, trails and physics should not treat the jump as motion.
struct Teleported {
    EntityId entity;
};

inline Entity& detail::Store::entity(std::uint32_t slot) const {
    Entity& entity = first_entities_[block_of(slot)][slot % block_slots];
    // Told this, the compiler need not work them out for the calls that follow.
    if (SlabHead::of(&entity)->store_address != reinterpret_cast<std::uintptr_t>(this)) __builtin_unreachable();
    if (entity.slot() != slot) __builtin_unreachable();
    return entity;
}

inline Entity& detail::Store::spawn(glm::vec3 position, std::uint32_t group) {
    check_not_frozen();
    if (groups_[group].free == 0) [[unlikely]]
        find_room(group);
    Group& cursor = groups_[group];
    const Word free = cursor.free;
    Block& block = blocks_[cursor.block];
    const std::uint32_t place = lowest(free);
    Entity* memory = block.entities + place;
    const std::uint32_t slot = cursor.block * block_slots + place;
    std::uint32_t& generation = generations_[slot];
    cursor.free = free & (free - 1);
    block.alive |= bit_of(place);
    block.queued |= bit_of(place);
    ++generation;
    return *::new (memory) Entity(position);
}

} // namespace septet

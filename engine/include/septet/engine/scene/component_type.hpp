#pragma once

#include <septet/engine/data/convert.hpp>
#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/session_type.hpp>

#include <memory>

namespace septet {

namespace detail {
struct SceneParts;
}

/// A component type that is defined while the game runs, as by a script. Each function gets a value's memory.
struct RuntimeComponent {
    std::size_t size = 1;
    std::size_t alignment = 1;
    std::function<void(void*)> construct{};
    std::function<void(void*, IVisitor&)> visit{};
    /// Leave `destroy` and `move` empty if a value is plain bytes. `move` constructs `to`, and leaves `from` fit to
    /// destroy.
    std::function<void(void*)> destroy{};
    std::function<void(void* to, void* from)> move{};
};

/// A registered component type, for code that knows it only by name. It lives as long as its scene.
class ComponentType {
public:
    ComponentType(const ComponentType&) = delete;
    ComponentType& operator=(const ComponentType&) = delete;

    const std::string& name() const { return name_; }
    Storage storage() const { return storage_; }
    /// Whether a module's bundle registered the type. If a game takes its name, its name becomes like `combat::Health`.
    bool from_module() const { return from_module_; }
    /// The bytes between the values of neighbouring entities, or 0 if the values are not stored in arrays.
    std::size_t stride() const;

    /// The names of its fields, as `write` gives them.
    std::vector<std::string> fields() const;

    /// As the functions of `Entity`, with a value's address in place of a reference.
    bool has(const Entity& entity) const;
    bool owns(const Entity& entity) const;
    void* get(Entity& entity) const;
    void* add(Entity& entity) const;
    void enable(Entity& entity, bool on) const;
    void remove(Entity& entity) const;

    /// The type's value in `scene.singletons()` or the session. If there is none, `find_in` gives null and `get_in`
    /// creates it.
    void* find_in(const Singletons& singletons) const;
    void* get_in(Singletons& singletons) const;

    /// Visits the value at an address from one of the functions above.
    void visit(void* value, IVisitor& visitor) const;
    /// As `to_value`.
    Value write(const void* value, const WriteOptions& options = {}) const;
    /// As `read_value`, with this type's name and the scene's assets.
    void read(const Value& source, void* value, ReadOptions options = {}) const;
    /// Throws what `read` would throw, and changes nothing.
    void check(const Value& source, ReadOptions options = {}) const;
    /// Reads `source` into the entity's component, which is added if the entity owns none. A failure changes nothing.
    void set(Entity& entity, const Value& source, const ReadOptions& options = {}) const;

private:
    friend class Components;
    friend class Scene;
    friend struct detail::SceneParts;
    ComponentType(detail::Store& store, std::string_view name, Storage storage, RuntimeComponent how);
    void read_unchecked(const Value& source, void* value, ReadOptions options) const;

    detail::Store& store_;
    detail::Pool* pool_ = nullptr;
    std::string name_;
    Storage storage_;
    bool from_module_ = false;
    RuntimeComponent how_;
    const detail::SessionType* singleton_ = nullptr; ///< Null for a type that was defined at run time.
};

/// A scene's registered component types.
class Components {
public:
    static constexpr std::size_t max_query_types = 32;

    Components(const Components&) = delete;
    Components& operator=(const Components&) = delete;
    ~Components();

    /// Null if there is none.
    const ComponentType* find(std::string_view name) const;
    /// Throws if there is no such type, and suggests the nearest name.
    const ComponentType& at(std::string_view name) const;
    template <class T> const ComponentType* find() const { return find(store_.find_pool(detail::type_info<T>)); }
    /// In order of name.
    std::span<const ComponentType* const> all() const;

    /// Adds a type at run time. Throws if the name is taken, unless a module took it.
    const ComponentType& define(std::string_view name, RuntimeComponent type);

    /// `Scene::each_block` by name. The `i`th entity's value lies `i * stride()` bytes after that of the first.
    void each_block(std::span<const ComponentType* const> types, FunctionRef<void(std::span<Entity>)> fn) const;

private:
    friend class Scene;
    friend struct detail::SceneParts;

    explicit Components(detail::Store& store);

    template <class T> void add(std::string_view name, Storage storage) {
        static_assert(std::is_default_constructible_v<T>, "a registered component needs a default constructor");
        RuntimeComponent how{sizeof(T), alignof(T), [](void* memory) { ::new (memory) T(); }};
        add(name, storage, std::move(how), store_.pool<T>(), detail::session_type<T>);
    }
    void add(std::string_view name, Storage storage, RuntimeComponent how, detail::Pool& pool,
             const detail::SessionType& singleton);
    ComponentType& insert(std::string_view name, Storage storage, RuntimeComponent how, std::string_view type = {});
    const ComponentType* find(const detail::Pool& pool) const;

    detail::Store& store_;
    std::vector<std::unique_ptr<ComponentType>> types_;
    std::vector<const ComponentType*> sorted_;
};

} // namespace septet

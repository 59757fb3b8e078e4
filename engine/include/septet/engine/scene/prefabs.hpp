#pragma once

#include <septet/engine/data/convert.hpp>
#include <septet/engine/scene/entity.hpp>

#include <memory>

namespace septet {
namespace detail {
class ArgumentReads;
struct PrefabTable;
} // namespace detail

/// What a prefab is given, such as the properties of a map's object. They are read as `ReadOptions::typed_by_hand`
/// says, and found by `Value::find_property`. One that no function asks for, but whose name is near one that is asked
/// for, is a warning. An `EntityId` may be given by the entity's name.
class PrefabArgs {
public:
    PrefabArgs(const Value& values, Assets& assets, detail::ArgumentReads* reads = nullptr)
        : values_(values), assets_(assets), reads_(reads) {}

    /// For an argument that may be of several kinds. Null if it is missing or null.
    const Value* find(std::string_view name) const;
    bool has(std::string_view name) const { return find(name) != nullptr; }
    /// As any type that `IVisitor` knows. Throws if it is missing or of another kind.
    template <class T> T get(std::string_view name) const { return read<T>(required(name), name); }
    template <class T> T get(std::string_view name, T fallback) const {
        const Value* value = find(name);
        return value != nullptr ? read<T>(*value, name) : std::move(fallback);
    }
    /// All of them as they were spelt, as an object.
    const Value& values() const { return values_; }

private:
    const Value& required(std::string_view name) const;
    template <class T> T read(const Value& value, std::string_view name) const {
        return from_value<T>(value, options_for(name));
    }
    ReadOptions options_for(std::string_view name) const;

    const Value& values_;
    Assets& assets_;
    detail::ArgumentReads* reads_;
};

/// Where a prefab's arguments were written.
struct ArgumentSource {
    /// The start of each warning and error: `cave.tmx: object 12`.
    std::string_view place{};
    /// Names that the loader gives of its own accord, so that none of them is taken for a misspelling.
    std::span<const std::string_view> automatic{};
    /// The entity that a name means there, or null for whichever the scene has by that name.
    std::function<EntityId(std::string_view)> find_named{};
};

/// Scene component, for tools that load maps which were made for other games. While `report` is set, it gets the errors
/// of a map's objects, and loading goes on: without the argument at fault, or else without the object. A prefab is then
/// run a second time on the same entity, so it must register its components, and start nothing before it throws.
struct LenientLoading {
    std::function<void(std::string_view)> report{};
};

/// Fills in an entity. It takes `(Entity&)` or `(Entity&, const PrefabArgs&)`, and may return false to decline to
/// spawn.
class PrefabFunction {
public:
    template <class Fn>
        requires std::is_invocable_v<Fn&, Entity&> || std::is_invocable_v<Fn&, Entity&, const PrefabArgs&>
    PrefabFunction(Fn fn)
        : call_([fn = detail::copyable(std::move(fn))](Entity& entity, const PrefabArgs& args) mutable {
              if constexpr (std::is_invocable_v<Fn&, Entity&>) {
                  return accepts(fn, entity);
              } else {
                  return accepts(fn, entity, args);
              }
          }) {}

    bool operator()(Entity& entity, const PrefabArgs& args) const { return call_(entity, args); }

private:
    template <class Fn, class... Args> static bool accepts(Fn& fn, Args&... args) {
        if constexpr (std::is_same_v<decltype(fn(args...)), bool>) {
            return fn(args...);
        } else {
            fn(args...);
            return true;
        }
    }

    std::function<bool(Entity&, const PrefabArgs&)> call_;
};

/// A scene's named ways to make an entity. An unknown name throws, and the message has the nearest known one.
class Prefabs {
public:
    Prefabs(const Prefabs&) = delete;
    Prefabs& operator=(const Prefabs&) = delete;
    ~Prefabs();

    /// Throws if the name is taken.
    void add(std::string_view name, PrefabFunction build);
    /// A variant: `base`, as it is at each spawn, and then `build`. `defaults` stand in for arguments that are not
    /// given.
    void add(std::string_view name, std::string_view base, PrefabFunction build, Value::Object defaults = {});
    /// For a preset: as `add`, under a full name such as `topdown/enemy`. The prefab also gets the short name, `enemy`,
    /// unless that is taken. Throws if the full name is, or has no `/`.
    void add_bundled(std::string_view full_name, PrefabFunction build, std::string_view base = {},
                     Value::Object defaults = {});
    /// As `add_bundled`, but a prefab that is added later may take the short name.
    void add_fallback(std::string_view full_name, PrefabFunction build);
    /// Runs `more` after what the prefab does now, also for its variants.
    void extend(std::string_view name, PrefabFunction more);
    /// Drops the prefab's functions and its base for `build`.
    void replace(std::string_view name, PrefabFunction build);
    /// For a source that reloads: as `add`, over a prefab that is there, and keeping what `extend` has added to it.
    void redefine(std::string_view name, std::string_view base, PrefabFunction build, Value::Object defaults);

    bool contains(std::string_view name) const;
    /// The name that `Entity::prefab` gives for it, which is the short one if it has that; and its full name, if any.
    std::string_view usual_name(std::string_view name) const;
    std::string_view full_name(std::string_view name) const;
    /// The usual name of each, sorted.
    std::vector<std::string> names() const;
    /// The prefab file that defines it, or empty if code does.
    std::string_view file(std::string_view name) const;
    /// The names that its functions have asked for so far, when it had any arguments. They last until its next spawn.
    std::span<const std::string> arguments(std::string_view name) const;

    /// `Scene::spawn_prefab` in two steps, for loaders whose objects refer to each other: first every bare entity, so
    /// that each has an id, and then their contents. If the prefab declines or throws, the entity is terminated.
    Entity& reserve(std::string_view name, glm::vec3 position);
    bool build(Entity& reserved, Value::Object args = {}, const ArgumentSource& source = {});

private:
    friend class Entity;
    friend class Scene;
    friend struct detail::PrefabTable;

    explicit Prefabs(detail::Store& store);

    std::string_view name_of(std::uint32_t number) const;

    detail::Store& store_;
    std::unique_ptr<detail::PrefabTable> table_;
};

} // namespace septet

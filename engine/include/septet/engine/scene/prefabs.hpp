#pragma once

#include <septet/engine/data/convert.hpp>
#include <septet/engine/scene/entity.hpp>

#include <memory>

namespace septet {
namespace detail {
class ArgumentReads;
struct PrefabTable;
} // namespace detail

/// A prefab's arguments, such as the properties of a map's object. Names are matched by `Value::find_property`, and
/// values are read as `ReadOptions::typed_by_hand` says. An `EntityId` may be given as the entity's name. An unused
/// argument gives a warning if its name is close to a name that the prefab asks for.
class PrefabArgs {
public:
    PrefabArgs(const Value& values, Assets& assets, detail::ArgumentReads* reads = nullptr)
        : values_(values), assets_(assets), reads_(reads) {}

    /// For an argument that may be of several kinds. Null if it is missing or null.
    const Value* find(std::string_view name) const;
    bool has(std::string_view name) const { return find(name) != nullptr; }
    /// The argument, as any type that `IVisitor` knows. Throws if it is missing or of another kind.
    template <class T> T get(std::string_view name) const { return read<T>(required(name), name); }
    template <class T> T get(std::string_view name, T fallback) const {
        const Value* value = find(name);
        return value != nullptr ? read<T>(*value, name) : std::move(fallback);
    }
    /// All the arguments as an object, with their names as they were spelt.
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
    /// The arguments that the loader adds by itself. These are never reported as misspellings.
    std::span<const std::string_view> automatic{};
    /// Finds the entity that a name means in that file. If it is unset or gives null, `Scene::find_named` is used.
    std::function<EntityId(std::string_view)> find_named{};
};

/// Scene component: lets a tool load a map that was made for another game, by reporting the errors of its objects and
/// going on. The argument at fault is dropped, or else the whole object. After an argument is dropped the prefab runs
/// again on the same entity, so the prefab must register its components, and start no routine before it throws.
struct LenientLoading {
    /// Gets each error's message. While it is unset, errors throw as usual.
    std::function<void(std::string_view)> report{};
};

/// A prefab's function, which fills in an entity. It takes `(Entity&)` or `(Entity&, const PrefabArgs&)`, and may
/// return false to cancel the spawn.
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

/// A scene's prefabs by name. An unknown name throws, and the message suggests the nearest known name.
class Prefabs {
public:
    Prefabs(const Prefabs&) = delete;
    Prefabs& operator=(const Prefabs&) = delete;
    ~Prefabs();

    /// Throws if the name is taken.
    void add(std::string_view name, PrefabFunction build);
    /// Adds a variant, which runs the prefab `base`, as it is defined at each spawn, and then `build`. `defaults` stand
    /// in for arguments that are not given.
    void add(std::string_view name, std::string_view base, PrefabFunction build, Value::Object defaults = {});
    /// For a preset: as `add`, under a full name such as `topdown/enemy`. The prefab also gets the short name, `enemy`,
    /// unless that is taken. Throws if the full name is taken or has no `/`.
    void add_bundled(std::string_view full_name, PrefabFunction build, std::string_view base = {},
                     Value::Object defaults = {});
    /// As `add_bundled`, but a prefab that is added later may take the short name.
    void add_fallback(std::string_view full_name, PrefabFunction build);
    /// Runs `more` after the prefab's present functions, also when a variant is spawned.
    void extend(std::string_view name, PrefabFunction more);
    /// Replaces the prefab's functions and its base with `build`.
    void replace(std::string_view name, PrefabFunction build);
    /// For live reload: as `add`, but replaces an existing prefab, and keeps what `extend` has added to it.
    void redefine(std::string_view name, std::string_view base, PrefabFunction build, Value::Object defaults);

    bool contains(std::string_view name) const;
    /// `usual_name` is what `Entity::prefab` gives, which is the short name if the prefab has it. `full_name` is empty
    /// unless the prefab is bundled.
    std::string_view usual_name(std::string_view name) const;
    std::string_view full_name(std::string_view name) const;
    /// The usual name of each, sorted.
    std::vector<std::string> names() const;
    /// The prefab file that defines it, or empty if code does.
    std::string_view file(std::string_view name) const;
    /// The argument names that the prefab has asked for so far, in spawns that had any arguments. The span is valid
    /// until the prefab's next spawn.
    std::span<const std::string> arguments(std::string_view name) const;

    /// `Scene::spawn_prefab` in two steps, for loaders whose objects refer to each other. First `reserve` every empty
    /// entity, so that each has an id, and then `build` each. If the prefab returns false or throws, the entity is
    /// terminated.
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

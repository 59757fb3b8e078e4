#pragma once

#include <septet/engine/scene/component_type.hpp>
#include <septet/engine/scene/prefabs.hpp>

namespace septet::detail {

using Argument = Value::Object::value_type;

/// Whether one stands in for the other. `Health` with an object is a component, so it is not `health` with a number.
bool same_argument(const Argument& a, const Argument& b);

/// Follows what a prefab's functions ask for as they run, and gives the other arguments their meaning.
class ArgumentReads {
public:
    /// `asked` is the prefab's list, which grows from spawn to spawn.
    ArgumentReads(Scene& scene, const ArgumentSource& source, std::vector<std::string>& asked);

    /// For `ReadOptions::entity`: by its number, or its name.
    std::function<EntityId(const Value&)> entity_reader() const;

    /// `PrefabArgs::find`, which is noted.
    const Value* find(const Value& values, std::string_view name);

    /// Applies an argument such as `Health.max` or `Health`, and ignores one that names no component.
    void set_fields(Entity& entity, const Argument& argument) const;

    /// A warning if nothing uses the argument and it looks like a mistake, or else nothing.
    std::string doubt_about(const Entity& entity, const Argument& argument) const;
    /// A warning if the argument is used, and one of `earlier` is another spelling of it with another value.
    std::string clash_with(std::span<const Argument> earlier, const Argument& argument) const;

    /// What was looked at last, and so is to blame for an error. Null if that argument was missing.
    const Value* latest = nullptr;

private:
    /// What an argument's name says about components.
    struct Target {
        const ComponentType* type = nullptr; ///< Null unless the argument sets its fields.
        std::string_view path{};             ///< From the separator before the first field on; empty for all fields.
        std::string meant{};                 ///< If it sets none, the name that would.
    };

    Target target_of(const Entity& entity, const Argument& argument) const;
    Target dotted_target(std::string_view key, std::size_t dot) const;
    Target joined_target(const Entity& entity, std::string_view key) const;
    Target whole_target(const Argument& argument) const;
    const ComponentType* component_named(std::string_view name) const;
    /// The one that `name` is, or is a misspelling of. Null if there is none.
    const ComponentType* nearest_component(std::string_view name) const;
    bool was_asked(std::string_view name) const;

    Scene& scene_;
    const ArgumentSource& source_;
    const Components& components_;
    std::vector<std::string>& asked_;
};

} // namespace septet::detail

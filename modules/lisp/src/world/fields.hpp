#pragma once

#include "compiler/syntax.hpp"
#include "machine/datum.hpp"

#include <septet/engine/scene/scene.hpp>

#include <cstring>
#include <map>

namespace septet::lisp {

class Machine;

template <class T> T load_at(const std::byte* address) {
    T item;
    std::memcpy(&item, address, sizeof(T));
    return item;
}

template <class T> void store_at(std::byte* address, const T& item) {
    std::memcpy(address, &item, sizeof(T));
}

/// Where a component keeps one field. One of kind `other` has no known place, and is reached through `visit`.
struct Field {
    std::string name;
    const ComponentType* type = nullptr; ///< Null for the entity's position.
    FieldKind kind = FieldKind::other;
    std::size_t offset = 0;
    std::uint8_t integer_bytes = 0;
    bool is_signed = false;
    double min = -std::numeric_limits<double>::infinity();
    double max = std::numeric_limits<double>::infinity();
    bool writes_in_place = false; ///< False if `visit` has to see each change.
    bool versioned = false;

    bool is_scalar() const { return kind <= FieldKind::boolean; }
    bool is_vector() const { return kind == FieldKind::vec2 || kind == FieldKind::vec3; }
    /// Whether there are numbers that it does not accept.
    bool is_limited() const;
    bool accepts(double number) const;
    /// For a scalar. A boolean is 0 or 1.
    double load_scalar(const std::byte* address) const;
    void store_scalar(std::byte* address, double number) const;

    /// These throw if the entity does not own the component.
    std::byte* address_in(Entity& entity) const;
    Datum get(Machine& machine, Entity& entity) const;
    /// Also throws if the value does not suit the field.
    void set(Machine& machine, Entity& entity, const Datum& value) const;
};

/// The fields of a scene's component types, each found once. They never move.
class Layouts {
public:
    std::span<const Field> fields_of(const ComponentType& type);
    /// Null if there is none.
    const Field* find(const ComponentType& type, std::string_view name);
    /// One that is known to be there. With no component, the position.
    const Field& field(const Scene& scene, std::string_view component, std::string_view name);
    const Field& position() const { return position_; }

    /// Adds a script's own component type to the scene, or gives one that is there its new defaults.
    void define(Scene& scene, const ComponentDefinition& definition);

private:
    std::map<const ComponentType*, std::vector<Field>> fields_;
    std::map<std::string, std::shared_ptr<ComponentDefinition>> defined_;
    Field position_{.name = "position", .kind = FieldKind::vec3, .writes_in_place = true};
};

} // namespace septet::lisp

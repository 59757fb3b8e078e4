#pragma once

#include <septet/engine/scene/component_type.hpp>

// A component's difference from how it was, as a value that leaves the other fields out.
namespace septet::detail {

/// `wanted` without the fields in which it equals `other`. Both were written from a `type`, of which `value` is one.
/// Structs are taken apart at any depth; a list, a map or an optional counts as one field.
Value differing_fields(const ComponentType& type, void* value, Value wanted, const Value& other);

/// As `ComponentType::set`. If `fields` are of an older version of the type, its conversion reaches only them.
void set_fields(const ComponentType& type, Entity& entity, const Value& fields, const ReadOptions& options);

} // namespace septet::detail

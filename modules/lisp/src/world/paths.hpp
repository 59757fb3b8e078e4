#pragma once

#include "machine/datum.hpp"

#include <span>

// Reaching into lists, maps, vectors and entities: `get`, `put!` and names with dots.
namespace septet {
class Entity;
}

namespace septet::lisp {

class Machine;
struct Field;

/// Throws if it is no entity, or one that has been removed.
Entity& entity_of(Machine& machine, const Datum& datum);

Datum get_item(Machine& machine, const Datum& whole, const Datum& key);
void put_item(Machine& machine, const Datum& whole, const Datum& key, const Datum& item);

/// The field that the first two keys name, if `whole` is an entity and they are a component and one of its fields.
const Field* field_at(Machine& machine, const Datum& whole, std::span<const Datum> keys);
/// `keys` are texts.
Datum get_path(Machine& machine, Datum whole, std::span<const Datum> keys);
/// Gives `whole`, or for a vector, a changed copy.
Datum set_path(Machine& machine, const Datum& whole, std::span<const Datum> keys, const Datum& item);

} // namespace septet::lisp

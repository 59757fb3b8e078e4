#pragma once

#include "machine/datum.hpp"

#include <septet/engine/data/convert.hpp>

// Data as text, as `Value`, and from C++. Those that walk lists and maps take steps, and throw on a cycle.
namespace septet::lisp {

class Machine;

/// For messages: `the number 3`, `a list`.
std::string describe(const Datum& datum);
/// As `print` shows it. Texts are in quotes inside lists and maps, and if `as_source`, alone too.
std::string show(Machine& machine, const Datum& datum, bool as_source = false);
/// Lists and maps are equal if their contents are.
bool equal(Machine& machine, const Datum& a, const Datum& b);

/// A vector becomes a list, and an entity its id's number. A function throws.
Value to_data(Machine& machine, const Datum& datum);
Datum from_data(Machine& machine, const Value& value);
/// Keeps vectors and entities as such. `visit` calls `IVisitor::value` once.
Datum from_visited(Machine& machine, FunctionRef<void(IVisitor&)> visit);
/// One field of the struct that `visit` visits, or nil.
Datum from_visited_field(Machine& machine, std::string_view name, FunctionRef<void(IVisitor&)> visit);

} // namespace septet::lisp

#pragma once

#include "scene/prefab_table.hpp"

namespace septet::detail {

/// The part of a component's new values to lay over it, when a file that said `before` now says `after`. A field that
/// is no longer at the file's old value was set by a map, a variant or play, and keeps its `current` value.
Value changed_fields(const Value* before, const Value& after, const Value& current);

/// Brings a change of a prefab's values, which must have been checked, to its living entities and those of its
/// variants.
void retune(Scene& scene, std::string_view prefab, const ComponentValues& before, const ComponentValues& after);

} // namespace septet::detail

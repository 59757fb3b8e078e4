#pragma once

#include <septet/engine/data/value.hpp>

namespace septet::detail {

/// The first place where two dumps differ, and how: `entity 3 "hero", field Health.now is 2, and then 3`.
/// Empty if there is none.
std::string first_difference(const Value& first, const Value& second);

} // namespace septet::detail

#pragma once

#include <cstdint>

namespace septet {

/// Whether a type is written to dumps and saves. A type with no `visit` must be `transient`: say so when you register
/// it, or for every scene in the type itself, with `static constexpr Storage storage = Storage::transient;`.
enum class Storage : std::uint8_t { saved, transient };

} // namespace septet

#pragma once

#include <cstdint>

namespace septet {
class Scene;
}

namespace septet::detail {

/// A hash of everything that `dump` would give, at a small part of its cost. It is the same on every target, for one
/// version of the game and the engine.
std::uint64_t checksum(const Scene& scene);

} // namespace septet::detail

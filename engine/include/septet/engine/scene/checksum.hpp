#pragma once

#include <cstdint>

namespace septet {
class Scene;
}

namespace septet::detail {

/// A number that stands for all that `dump` would give, at a small part of its cost. It holds only within one build.
std::uint64_t checksum(const Scene& scene);

} // namespace septet::detail

#pragma once

#include <septet/engine/math/vectors.hpp>

#include <cstdint>

namespace septet {

class IVisitor;

/// Smooth gradient noise, for terrain, wind and flicker. It keeps no state: the same seed and point give the same
/// value.
///
///     const Noise hills{.seed = 7, .size = 24, .octaves = 3};
///     const bool rock = hills.at(glm::vec2(cell)) > 0.1F;
struct Noise {
    static constexpr int max_octaves = 16;

    std::uint64_t seed = 0;
    float size = 1;         ///< About how far it is from a hill to a hollow, in the units of the point.
    int octaves = 1;        ///< Each octave after the first adds hills of half the size.
    float roughness = 0.5F; ///< The height of each octave, as a share of the one before it.

    /// From -1 to 1, and 0 on average. Throws unless the point is finite, `size` is positive and `octaves` is in range.
    float at(glm::vec3 point) const;
    float at(glm::vec2 point) const { return at(glm::vec3(point, 0)); }
    float at(float point) const { return at(glm::vec3(point, 0, 0)); }

    void visit(IVisitor& v);
};

} // namespace septet

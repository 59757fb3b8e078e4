#pragma once

#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>

#include <cstdint>
#include <span>

// A matrix that mirrors turns anticlockwise triangles clockwise, and so would show their inside.
namespace septet::polygon {

/// Negative if the matrix mirrors, and zero if it flattens.
inline float volume_scale(const glm::mat4& m) {
    return glm::dot(glm::cross(glm::vec3(m[0]), glm::vec3(m[1])), glm::vec3(m[2]));
}

inline bool is_mirroring(const glm::mat4& m) {
    return volume_scale(m) < 0;
}

enum class Mirroring : std::uint8_t { none, some, all };

/// A joint that is scaled to nothing, to hide a part, does not count.
inline Mirroring mirroring_of(std::span<const glm::mat4> joints) {
    bool mirrored = false;
    bool plain = false;
    for (const glm::mat4& joint : joints) {
        const float scale = volume_scale(joint);
        mirrored |= scale < 0;
        plain |= scale > 0;
    }
    if (!mirrored) return Mirroring::none;
    return plain ? Mirroring::some : Mirroring::all;
}

} // namespace septet::polygon

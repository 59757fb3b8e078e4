#include <septet/engine/math/noise.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/data/visitor.hpp>
#include <septet/engine/math/random.hpp>

#include <fmt/format.h>
#include <glm/ext/vector_double3.hpp>

namespace septet {
namespace {

/// Three numbers from 0 to 1, out of 63 random bits.
glm::vec3 unit_cube_point(std::uint64_t bits) {
    constexpr std::uint64_t mask = (1U << 21U) - 1;
    return glm::vec3(bits & mask, bits >> 21U & mask, bits >> 42U & mask) / float{mask};
}

/// Gradient noise: each corner of the grid has a random slope, and a point blends the eight round it.
float noise_octave(std::uint64_t seed, glm::dvec3 point) {
    constexpr double repeats_after = 0x1p40;
    const glm::dvec3 cell = glm::floor(point);
    const glm::vec3 inside(point - cell);
    const glm::vec3 blend = inside * inside * inside * (inside * (inside * 6.0F - 15.0F) + 10.0F);
    float sum = 0;
    for (unsigned bits = 0; bits < 8; ++bits) {
        const glm::vec3 corner(bits & 1U, bits >> 1U & 1U, bits >> 2U);
        std::uint64_t hash = seed;
        for (const int axis : {0, 1, 2}) {
            const auto index = static_cast<std::int64_t>(std::fmod(cell[axis] + corner[axis], repeats_after));
            hash = Random(hash ^ static_cast<std::uint64_t>(index)).bits();
        }
        const glm::vec3 weight = glm::mix(1.0F - blend, blend, corner);
        sum += weight.x * weight.y * weight.z * glm::dot(unit_cube_point(hash) * 2.0F - 1.0F, inside - corner);
    }
    return sum;
}

} // namespace

float Noise::at(glm::vec3 point) const {
    if (!(size > 0) || octaves < 1 || octaves > max_octaves || !(roughness >= 0 && roughness <= 1)) {
        throw Error(fmt::format("Noise: it needs a size above 0, 1 to {} octaves and a roughness from 0 to 1, but has "
                                "{}, {} and {}",
                                max_octaves, size, octaves, roughness));
    }
    if (!std::isfinite(point.x) || !std::isfinite(point.y) || !std::isfinite(point.z))
        throw Error("Noise: the point is not finite");
    constexpr float to_full_range = 1.6F;
    Random seeds(seed);
    glm::dvec3 scaled = glm::dvec3(point) / static_cast<double>(size);
    float sum = 0;
    float heights = 0;
    float height = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        // Shifted, since gradient noise is zero on its grid, and games ask for whole cells.
        const glm::dvec3 shift(unit_cube_point(seeds.bits()) * 0.5F + 0.25F);
        sum += height * noise_octave(seeds.bits(), scaled + shift);
        heights += height;
        height *= roughness;
        scaled *= 2;
    }
    return glm::clamp(sum / heights * to_full_range, -1.0F, 1.0F);
}

void Noise::visit(IVisitor& v) {
    v.field("seed", seed);
    v.field("size", size, {.min = 0});
    v.field("octaves", octaves, {.min = 1, .max = max_octaves});
    v.field("roughness", roughness, {.min = 0, .max = 1});
}

} // namespace septet

#include "clay.hpp"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/quaternion.hpp>

#include <cmath>

namespace duel {
using namespace septet;
namespace {

std::vector<glm::vec3> ring_of(glm::vec3 middle, glm::vec2 radii, int sides, float turn) {
    std::vector<glm::vec3> points;
    points.reserve(static_cast<std::size_t>(sides));
    for (int i = 0; i < sides; ++i) {
        const float angle = turn + glm::two_pi<float>() * static_cast<float>(i) / static_cast<float>(sides);
        points.push_back(middle + glm::vec3(std::sin(angle) * radii.x, 0, std::cos(angle) * radii.y));
    }
    return points;
}

} // namespace

void Clay::prism(const Prism& form) {
    const glm::vec3 end = form.base + glm::vec3(form.lean.x, form.height, form.lean.y);
    std::vector<Ring> rings{ring_of(form.base, glm::vec2(form.radius), form.sides, form.turn),
                            ring_of(end, glm::vec2(form.end_radius), form.sides, form.turn)};
    if (form.height < 0) std::swap(rings[0], rings[1]);
    loft(rings, form.color, 0.03F);
}

void Clay::block(glm::vec3 base, glm::vec3 size, Color color, float bevel, float turn) {
    const glm::quat rotation = Orientation::turned(turn).rotation;
    const auto level = [&](float y, float inset) {
        const float x = size.x / 2 - inset;
        const float z = size.z / 2 - inset;
        Ring corners{{x, y, z}, {x, y, -z}, {-x, y, -z}, {-x, y, z}};
        for (glm::vec3& corner : corners) corner = base + rotation * corner;
        return corners;
    };
    loft({level(0, 0), level(size.y - bevel, 0), level(size.y, bevel)}, color);
}

void Clay::lump(glm::vec3 middle, glm::vec3 radii, Color color) {
    std::vector<Ring> rings;
    const float turn = roll(0, 1);
    for (const float height : {-0.9F, -0.35F, 0.35F, 0.88F}) {
        const glm::vec2 girth = glm::vec2(radii.x, radii.z) * std::sqrt(1 - height * height);
        Ring& ring = rings.emplace_back(ring_of(middle + glm::vec3(0, height * radii.y, 0), girth, 7, turn + height));
        for (glm::vec3& point : ring) point = glm::mix(middle, point, roll(0.88F, 1.1F));
    }
    loft(rings, color, 0.04F);
}

glm::vec3 Clay::scatter(float reach) {
    const float x = roll(-reach, reach);
    return {x, 0, roll(-reach, reach)};
}

Color Clay::vary(Color color, float by) {
    return Color::from_floats(color.to_floats() * glm::vec4(glm::vec3(1 + roll(-by, by)), 1));
}

void Clay::loft(const std::vector<Ring>& rings, Color color, float mottle) {
    const std::size_t sides = rings.front().size();
    for (std::size_t level = 1; level < rings.size(); ++level) {
        const Ring& low = rings[level - 1];
        const Ring& high = rings[level];
        for (std::size_t i = 0; i < sides; ++i) {
            const std::size_t next = (i + 1) % sides;
            const Color face = vary(color, mottle);
            triangle(low[i], low[next], high[next], face);
            triangle(low[i], high[next], high[i], face);
        }
    }
    for (std::size_t i = 2; i < sides; ++i) {
        triangle(rings.back()[0], rings.back()[i - 1], rings.back()[i], color);
        triangle(rings.front()[0], rings.front()[i], rings.front()[i - 1], color);
    }
}

void Clay::triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, Color color) {
    const glm::vec3 normal = direction_of(glm::cross(b - a, c - a));
    if (normal == glm::vec3(0)) return;
    for (const glm::vec3 corner : {a, b, c}) mesh_.vertices.push_back({corner, normal, {}, color});
}

} // namespace duel

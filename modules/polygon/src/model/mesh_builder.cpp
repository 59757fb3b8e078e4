#include <septet/polygon/mesh_builder.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/polygon/pose.hpp>

#include <fmt/format.h>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace septet::polygon {
namespace {

MeshBuilder::Ring ring_round(glm::vec3 middle, glm::vec2 radii, int sides, float turn) {
    MeshBuilder::Ring points;
    points.reserve(static_cast<std::size_t>(sides));
    for (int i = 0; i < sides; ++i) {
        const float angle = turn + glm::two_pi<float>() * static_cast<float>(i) / static_cast<float>(sides);
        points.push_back(middle + glm::vec3(std::sin(angle) * radii.x, 0, std::cos(angle) * radii.y));
    }
    return points;
}

} // namespace

void MeshBuilder::triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, Color color) {
    const glm::vec3 normal = direction_of(glm::cross(b - a, c - a));
    for (const glm::vec3 corner : {a, b, c}) {
        mesh_.indices.push_back(static_cast<std::uint32_t>(mesh_.vertices.size()));
        mesh_.vertices.push_back({corner, normal, {}, color});
    }
}

void MeshBuilder::quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, Color color) {
    triangle(a, b, c, color);
    triangle(a, c, d, color);
}

void MeshBuilder::add(const MeshData& mesh, Color color, const Transform& place) {
    Model placed = Model::from_mesh(mesh);
    placed.nodes[0].transform = place;
    const MeshData moved = placed.triangles();
    const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
    for (const MeshVertex& vertex : moved.vertices)
        mesh_.vertices.push_back({vertex.position, vertex.normal, vertex.uv, vertex.color * color});
    for (const std::uint32_t index : moved.indices) mesh_.indices.push_back(first + index);
}

void MeshBuilder::loft(std::span<const Ring> rings, Color color) {
    const std::size_t sides = rings.empty() ? 0 : rings.front().size();
    if (rings.size() < 2 || sides < 3 ||
        std::ranges::any_of(rings, [&](const Ring& ring) { return ring.size() != sides; }))
        throw Error("MeshBuilder: a loft needs two or more rings, each of the same three or more points");
    // A ring may close to a point.
    const auto facet = [this](glm::vec3 a, glm::vec3 b, glm::vec3 c, Color shade) {
        if (a != b && b != c && c != a) triangle(a, b, c, shade);
    };
    for (std::size_t level = 1; level < rings.size(); ++level) {
        const Ring& low = rings[level - 1];
        const Ring& high = rings[level];
        for (std::size_t i = 0; i < sides; ++i) {
            const std::size_t next = (i + 1) % sides;
            const Color shade = vary(color, mottle_);
            facet(low[i], low[next], high[next], shade);
            facet(low[i], high[next], high[i], shade);
        }
    }
    for (std::size_t i = 2; i < sides; ++i) {
        facet(rings.back()[0], rings.back()[i - 1], rings.back()[i], color);
        facet(rings.front()[0], rings.front()[i], rings.front()[i - 1], color);
    }
}

void MeshBuilder::prism(const Prism& form) {
    if (form.sides < 3 || form.sides > 1024)
        throw Error(fmt::format("MeshBuilder: a prism has from 3 to 1024 sides, not {}", form.sides));
    const glm::vec3 end = form.base + glm::vec3(form.lean.x, form.height, form.lean.y);
    std::array rings{ring_round(form.base, glm::vec2(form.radius), form.sides, form.turn),
                     ring_round(end, glm::vec2(form.end_radius), form.sides, form.turn)};
    if (form.height < 0) std::swap(rings[0], rings[1]);
    loft(rings, form.color);
}

void MeshBuilder::block(glm::vec3 base, glm::vec3 size, Color color, float bevel, float turn) {
    const glm::quat rotation = Orientation::turned(turn).rotation;
    const auto level = [&](float y, float inset) {
        const float x = size.x / 2 - inset;
        const float z = size.z / 2 - inset;
        Ring corners{{x, y, z}, {x, y, -z}, {-x, y, -z}, {-x, y, z}};
        for (glm::vec3& corner : corners) corner = base + rotation * corner;
        return corners;
    };
    loft(std::array{level(0, 0), level(size.y - bevel, 0), level(size.y, bevel)}, color);
}

void MeshBuilder::lump(glm::vec3 middle, glm::vec3 radii, Color color) {
    std::vector<Ring> rings;
    const float turn = random_.real();
    for (const float height : {-0.9F, -0.35F, 0.35F, 0.88F}) {
        const glm::vec2 girth = glm::vec2(radii.x, radii.z) * std::sqrt(1 - height * height);
        Ring& ring =
            rings.emplace_back(ring_round(middle + glm::vec3(0, height * radii.y, 0), girth, 7, turn + height));
        for (glm::vec3& point : ring) point = glm::mix(middle, point, random_.real(0.88F, 1.1F));
    }
    loft(rings, color);
}

Color MeshBuilder::vary(Color color, float by) {
    return Color::from_floats(color.to_floats() * glm::vec4(glm::vec3(1 + random_.real(-by, by)), 1));
}

} // namespace septet::polygon

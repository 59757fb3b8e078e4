#include <septet/polygon/shapes.hpp>

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace septet::polygon::shapes {
namespace {

constexpr float half_turn = std::numbers::pi_v<float>;

void check_sizes(std::string_view shape, std::initializer_list<float> sizes, int segments = 3) {
    for (const float size : sizes) {
        if (!(size > 0) || !std::isfinite(size)) {
            throw Error(fmt::format("shapes::{}: its sizes must be finite and above zero, not {}", shape, size));
        }
    }
    if (segments < 3 || segments > 1024) {
        throw Error(fmt::format("shapes::{}: segments go from 3 to 1024, not {}", shape, segments));
    }
}

/// `right` and `up` reach from the middle to the edges, as seen from outside.
void add_side(MeshData& mesh, glm::vec3 middle, glm::vec3 right, glm::vec3 up, glm::vec3 normal) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec2 uv : {glm::vec2(0, 1), glm::vec2(1, 1), glm::vec2(1, 0), glm::vec2(0, 0)}) {
        mesh.vertices.push_back({middle + right * (uv.x * 2 - 1) + up * (1 - uv.y * 2), normal, uv});
    }
    for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) mesh.indices.push_back(first + corner);
}

/// A point of an outline that is spun round y. Its x is the distance from the axis.
struct Ring {
    glm::vec2 at{};
    glm::vec2 normal{};
    float v = 0;
};

/// The outline runs from the top down the outside. The texture's seam is at the back.
void add_spun(MeshData& mesh, const std::vector<Ring>& outline, int segments) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const auto columns = static_cast<std::uint32_t>(segments) + 1;
    for (const Ring& ring : outline) {
        for (int i = 0; i <= segments; ++i) {
            const float angle = 2 * half_turn * static_cast<float>(i % segments) / static_cast<float>(segments);
            const auto spun = [&](glm::vec2 p) {
                return glm::vec3(-p.x * std::sin(angle), p.y, -p.x * std::cos(angle));
            };
            mesh.vertices.push_back(
                {spun(ring.at), spun(ring.normal), {static_cast<float>(i) / static_cast<float>(segments), ring.v}});
        }
    }
    for (std::uint32_t row = 0; row + 1 < outline.size(); ++row) {
        if (outline[row].at == outline[row + 1].at) continue;
        for (std::uint32_t column = 0; column + 1 < columns; ++column) {
            const std::uint32_t above = first + row * columns + column;
            const std::uint32_t below = above + columns;
            if (outline[row + 1].at.x > 0) mesh.indices.insert(mesh.indices.end(), {above, below, below + 1});
            if (outline[row].at.x > 0) mesh.indices.insert(mesh.indices.end(), {above, below + 1, above + 1});
        }
    }
}

/// A level disc that faces away from the origin, with the texture laid flat on it.
void add_disc(MeshData& mesh, float radius, float y, int segments) {
    const std::size_t first = mesh.vertices.size();
    const glm::vec2 normal(0, y > 0 ? 1 : -1);
    const Ring middle{{0, y}, normal};
    const Ring rim{{radius, y}, normal};
    add_spun(mesh, y > 0 ? std::vector{middle, rim} : std::vector{rim, middle}, segments);
    for (MeshVertex& vertex : std::span(mesh.vertices).subspan(first)) {
        vertex.uv = glm::vec2(vertex.position.x, vertex.position.z * normal.y) / (2 * radius) + 0.5F;
    }
}

MeshData stretched_sphere(float radius, float straight, int segments) {
    const int rows = (segments + 3) / 4; // in each half
    const float length = half_turn * radius + straight;
    std::vector<Ring> outline;
    for (const int half : {0, 1}) {
        for (int row = half * rows; row <= (half + 1) * rows; ++row) {
            if (half == 1 && row == rows && straight == 0) continue;
            const float angle = half_turn * static_cast<float>(row) / static_cast<float>(2 * rows);
            const glm::vec2 normal(row == 2 * rows ? 0 : std::sin(angle), std::cos(angle));
            const float passed = half == 0 ? 0 : straight;
            outline.push_back(
                {normal * radius + glm::vec2(0, straight / 2 - passed), normal, (angle * radius + passed) / length});
        }
    }
    MeshData mesh;
    add_spun(mesh, outline, segments);
    return mesh;
}

} // namespace

MeshData box(glm::vec3 size) {
    check_sizes("box", {size.x, size.y, size.z});
    const glm::vec3 half = size * 0.5F;
    MeshData mesh;
    for (const glm::vec3 normal : {glm::vec3(0, 0, 1), glm::vec3(1, 0, 0), glm::vec3(0, 0, -1), glm::vec3(-1, 0, 0),
                                   glm::vec3(0, 1, 0), glm::vec3(0, -1, 0)}) {
        const glm::vec3 up = normal.y == 0 ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, -normal.y);
        add_side(mesh, normal * half, glm::cross(up, normal) * half, up * half, normal);
    }
    return mesh;
}

MeshData sphere(float radius, int segments) {
    check_sizes("sphere", {radius}, segments);
    return stretched_sphere(radius, 0, segments);
}

MeshData capsule(float radius, float height, int segments) {
    check_sizes("capsule", {radius, height}, segments);
    if (height < 2 * radius) {
        throw Error(fmt::format("shapes::capsule: its height, {}, must be at least twice its radius", height));
    }
    return stretched_sphere(radius, height - 2 * radius, segments);
}

MeshData cylinder(float radius, float height, int segments) {
    check_sizes("cylinder", {radius, height}, segments);
    MeshData mesh;
    add_spun(mesh, {{{radius, height / 2}, {1, 0}, 0}, {{radius, -height / 2}, {1, 0}, 1}}, segments);
    add_disc(mesh, radius, height / 2, segments);
    add_disc(mesh, radius, -height / 2, segments);
    return mesh;
}

MeshData cone(float radius, float height, int segments) {
    check_sizes("cone", {radius, height}, segments);
    // One row of triangles up to the tip would shade in streaks.
    const glm::vec2 normal = glm::normalize(glm::vec2(height, radius));
    std::vector<Ring> outline;
    for (const float v : {0.0F, 0.05F, 0.15F, 0.4F, 1.0F}) {
        outline.push_back({{radius * v, height * (0.5F - v)}, normal, v});
    }
    MeshData mesh;
    add_spun(mesh, outline, segments);
    add_disc(mesh, radius, -height / 2, segments);
    return mesh;
}

MeshData plane(glm::vec2 size) {
    check_sizes("plane", {size.x, size.y});
    MeshData mesh;
    add_side(mesh, {}, {size.x / 2, 0, 0}, {0, 0, -size.y / 2}, {0, 1, 0});
    return mesh;
}

} // namespace septet::polygon::shapes

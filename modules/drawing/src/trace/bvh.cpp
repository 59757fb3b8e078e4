#include "trace/bvh.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace septet::drawing {

Bvh::Bvh(const MeshData& mesh, FunctionRef<bool(std::size_t triangle)> has_two_sides) {
    for (std::size_t i = 0; i < mesh.indices.size() / 3; ++i) {
        const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[i * 3 + k]].position; };
        if (!std::isfinite(glm::length(corner(0)) + glm::length(corner(1)) + glm::length(corner(2)))) continue;
        triangles_.push_back(
            {corner(0), corner(1) - corner(0), corner(2) - corner(0), static_cast<std::uint32_t>(i), has_two_sides(i)});
    }
    build(0, 0, static_cast<std::uint32_t>(triangles_.size()));
}

void Bvh::build(std::size_t node, std::uint32_t first, std::uint32_t count) {
    constexpr std::uint32_t leaf_size = 4;
    const std::span<Triangle> own = std::span(triangles_).subspan(first, count);
    polygon::Bounds box;
    polygon::Bounds middles;
    for (const Triangle& triangle : own) {
        box.add(triangle.corner);
        box.add(triangle.corner + triangle.to_second);
        box.add(triangle.corner + triangle.to_third);
        middles.add(triangle.middle());
    }
    const float slack = glm::length(box.size()) * 1e-4F; // so that a ray along a side of the box is inside it
    nodes_[node] = {{box.min - slack, box.max + slack}, first, count};
    if (count <= leaf_size) return;

    // Halving by count keeps the tree under 32 deep, whatever the mesh.
    const glm::vec3 size = middles.size();
    int axis = size.x > size.y ? 0 : 1;
    if (size.z > size[axis]) axis = 2;
    const std::uint32_t half = count / 2;
    std::ranges::nth_element(own, own.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](const Triangle& each) { return each.middle()[axis]; });
    const auto children = static_cast<std::uint32_t>(nodes_.size());
    nodes_[node] = {nodes_[node].box, children, 0, axis};
    nodes_.resize(nodes_.size() + 2);
    build(children, first, half);
    build(children + 1, first + half, count - half);
}

void Bvh::meet(const Triangle& triangle, glm::vec3 origin, glm::vec3 direction, float after, Backs backs,
               Meeting& nearest) {
    constexpr float overlap = 1e-4F; // so that no ray slips between neighbours
    const glm::vec3 across = glm::cross(direction, triangle.to_third);
    const float volume = glm::dot(triangle.to_second, across);
    if (volume == 0 || (volume < 0 && backs == Backs::as_marked && !triangle.two_sides)) return;
    const glm::vec3 offset = (origin - triangle.corner) / volume;
    const float second = glm::dot(offset, across);
    if (!(second >= -overlap && second <= 1 + overlap)) return;
    const glm::vec3 other = glm::cross(offset, triangle.to_second);
    const float third = glm::dot(direction, other);
    if (!(third >= -overlap && second + third <= 1 + overlap)) return;
    const float distance = glm::dot(triangle.to_third, other);
    if (distance > after && distance < nearest.distance)
        nearest = {triangle.index, distance, {second, third}, volume > 0};
}

std::optional<Bvh::Meeting> Bvh::first(glm::vec3 origin, glm::vec3 direction, float after, Backs backs) const {
    if (triangles_.empty()) return std::nullopt;
    constexpr float never = std::numeric_limits<float>::max();
    glm::vec3 inverse{};
    for (int i = 0; i < 3; ++i) inverse[i] = 1 / (std::abs(direction[i]) < 1e-12F ? 1e-12F : direction[i]);

    Meeting nearest{.distance = never};
    std::array<std::uint32_t, 40> waiting{}; // the root, at first
    for (std::size_t size = 1; size > 0;) {
        const Node& node = nodes_[waiting[--size]];
        const glm::vec3 a = (node.box.min - origin) * inverse;
        const glm::vec3 b = (node.box.max - origin) * inverse;
        const float enter = std::max({std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z), after});
        const float leave = std::min({std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z), nearest.distance});
        if (enter > leave) continue;
        if (node.count == 0) {
            const std::uint32_t near_one = direction[node.axis] < 0 ? 1 : 0;
            waiting[size++] = node.first + 1 - near_one;
            waiting[size++] = node.first + near_one;
        }
        for (std::uint32_t i = 0; i < node.count; ++i)
            meet(triangles_[node.first + i], origin, direction, after, backs, nearest);
    }
    return nearest.distance < never ? std::optional(nearest) : std::nullopt;
}

} // namespace septet::drawing

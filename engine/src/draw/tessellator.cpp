#include "draw/tessellator.hpp"

#include <algorithm>
#include <numeric>

namespace septet::detail {
namespace {

/// A sharper corner is cut short, at so many half widths from its point.
constexpr float longest_mitre = 3;
constexpr float same_point = 1e-3F;

/// Above zero if the way through the three turns clockwise on the screen.
float turn_of(glm::vec2 a, glm::vec2 b, glm::vec2 c) {
    return cross(b - a, c - a);
}

MeshVertex flat_vertex(glm::vec2 position, Color color) {
    return {.position = {position, 0}, .color = color};
}

void add_band(std::vector<MeshVertex>& corners, const MeshVertex& a, const MeshVertex& b, const MeshVertex& next_a,
              const MeshVertex& next_b) {
    corners.insert(corners.end(), {a, b, next_a, b, next_b, next_a});
}

} // namespace

void Tessellator::add(const LinePoint& point) {
    if (!std::isfinite(point.position.x + point.position.y + point.thickness)) return;
    if (points_.empty() || glm::distance(points_.back().position, point.position) > same_point)
        points_.push_back(point);
}

void Tessellator::drop_closing_point() {
    if (points_.size() > 1 && glm::distance(points_.front().position, points_.back().position) <= same_point)
        points_.pop_back();
}

glm::vec2 Tessellator::mitre_at(std::size_t index, bool closed) const {
    const std::size_t count = points_.size();
    const auto left_of_edge = [&](std::size_t from) {
        const glm::vec2 way = direction_of(points_[(from + 1) % count].position - points_[from].position);
        return glm::vec2(way.y, -way.x);
    };
    const glm::vec2 before = left_of_edge(index > 0 || closed ? (index + count - 1) % count : index);
    const glm::vec2 after = left_of_edge(index + 1 < count || closed ? index : index - 1);
    const float alike = 1 + glm::dot(before, after);
    return alike > 1e-4F ? clamp_length((before + after) / alike, longest_mitre) : before;
}

bool Tessellator::is_ear(std::size_t before, std::size_t tip, std::size_t after) const {
    const glm::vec2 a = points_[before].position;
    const glm::vec2 b = points_[tip].position;
    const glm::vec2 c = points_[after].position;
    return turn_of(a, b, c) >= 0 && std::ranges::none_of(uncut_, [&](std::size_t other) {
               const glm::vec2 p = points_[other].position;
               return p != a && p != b && p != c && turn_of(a, b, p) >= 0 && turn_of(b, c, p) >= 0 &&
                      turn_of(c, a, p) >= 0;
           });
}

void Tessellator::fill(bool smooth, std::vector<MeshVertex>& corners) {
    drop_closing_point();
    const std::size_t count = points_.size();
    if (count < 3) return;
    float area = 0;
    for (std::size_t i = 2; i < count; ++i)
        area += turn_of(points_[0].position, points_[i - 1].position, points_[i].position);
    if (area < 0) std::ranges::reverse(points_);

    const auto corner = [&](std::size_t index, float outwards) {
        const LinePoint& point = points_[index];
        if (!smooth) return flat_vertex(point.position, point.color);
        return flat_vertex(point.position + mitre_at(index, true) * outwards,
                           outwards > 0 ? point.color.faded(0) : point.color);
    };
    uncut_.resize(count);
    std::iota(uncut_.begin(), uncut_.end(), 0);
    for (std::size_t at = 0, misses = 0; uncut_.size() >= 3; at %= uncut_.size()) {
        const std::size_t before = uncut_[(at + uncut_.size() - 1) % uncut_.size()];
        const std::size_t after = uncut_[(at + 1) % uncut_.size()];
        // An outline that crosses itself may have no ear, and then loses any corner.
        if (!is_ear(before, uncut_[at], after) && ++misses <= uncut_.size()) {
            ++at;
            continue;
        }
        corners.insert(corners.end(), {corner(before, -0.5F), corner(uncut_[at], -0.5F), corner(after, -0.5F)});
        uncut_.erase(uncut_.begin() + static_cast<std::ptrdiff_t>(at));
        misses = 0;
    }
    for (std::size_t i = 0; smooth && i < count; ++i) {
        const std::size_t next = (i + 1) % count;
        add_band(corners, corner(i, -0.5F), corner(i, 0.5F), corner(next, -0.5F), corner(next, 0.5F));
    }
}

void Tessellator::stroke(bool closed, bool smooth, std::vector<MeshVertex>& corners) {
    if (closed) drop_closing_point();
    const std::size_t count = points_.size();
    if (count < 2) return;
    // Across the line: its faded left edge, its two solid sides, and its faded right edge.
    const auto section = [&](std::size_t index) {
        const LinePoint& point = points_[index];
        const glm::vec2 mitre = mitre_at(index, closed);
        const float thickness = std::max(point.thickness, 0.0F);
        const float solid = (smooth ? std::max(thickness - 1, 0.0F) : thickness) / 2;
        const Color color = smooth ? point.color.faded(std::min(thickness, 1.0F)) : point.color;
        return std::array{flat_vertex(point.position + mitre * (solid + 1), color.faded(0)),
                          flat_vertex(point.position + mitre * solid, color),
                          flat_vertex(point.position - mitre * solid, color),
                          flat_vertex(point.position - mitre * (solid + 1), color.faded(0))};
    };
    std::array here = section(0);
    for (std::size_t i = 1; i < count + (closed ? 1 : 0); ++i) {
        const std::array next = section(i % count);
        for (std::size_t band = smooth ? 0 : 1; band < (smooth ? 3U : 2U); ++band)
            add_band(corners, here[band], here[band + 1], next[band], next[band + 1]);
        here = next;
    }
}

} // namespace septet::detail

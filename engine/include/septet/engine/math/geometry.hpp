#pragma once

#include <septet/engine/math/vectors.hpp>

#include <array>
#include <optional>
#include <span>

namespace septet {

class IVisitor;

/// An axis-aligned rectangle.
struct Rect {
    glm::vec2 position{}; ///< The top left corner, with y down.
    glm::vec2 size{};     ///< The width and the height.

    static Rect centered(glm::vec2 center, glm::vec2 size) { return {center - size * 0.5F, size}; }
    static Rect between(glm::vec2 a, glm::vec2 b) { return {glm::min(a, b), glm::abs(b - a)}; }
    /// The smallest box round the points; with none, an empty one.
    static Rect around(std::span<const glm::vec2> points);

    float left() const { return position.x; }
    float top() const { return position.y; }
    float right() const { return position.x + size.x; }
    float bottom() const { return position.y + size.y; }
    glm::vec2 end() const { return position + size; }
    glm::vec2 center() const { return position + size * 0.5F; }
    /// Clockwise from the top left.
    std::array<glm::vec2, 4> corners() const { return {{position, {right(), top()}, end(), {left(), bottom()}}}; }
    bool empty() const { return !(size.x > 0 && size.y > 0); }

    Rect moved(glm::vec2 by) const { return {position + by, size}; }
    /// Larger by `margin` on every side.
    Rect grown(glm::vec2 margin) const { return {position - margin, size + margin * 2.0F}; }
    Rect grown(float margin) const { return grown(glm::vec2(margin)); }
    /// The smallest box round both.
    Rect joined(const Rect& other) const {
        return between(glm::min(position, other.position), glm::max(end(), other.end()));
    }
    /// The left and top edges are inside, the other two are not; so a point is in just one tile of a grid.
    bool contains(glm::vec2 p) const { return p.x >= left() && p.x < right() && p.y >= top() && p.y < bottom(); }
    glm::vec2 nearest_to(glm::vec2 point) const { return glm::clamp(point, position, end()); }

    bool operator==(const Rect&) const = default;
    void visit(IVisitor& v);
};

/// An axis-aligned rectangle of whole pixels or tiles.
struct IntRect {
    glm::ivec2 position{}; ///< The top left corner.
    glm::ivec2 size{};     ///< The width and the height.

    glm::ivec2 end() const { return position + size; }
    bool empty() const { return size.x <= 0 || size.y <= 0; }
    bool contains(glm::ivec2 p) const {
        return p.x >= position.x && p.x < end().x && p.y >= position.y && p.y < end().y;
    }
    /// The part that is also in `other`.
    IntRect clipped(const IntRect& other) const {
        const glm::ivec2 first = glm::max(position, other.position);
        return {first, glm::max(glm::min(end(), other.end()) - first, glm::ivec2(0))};
    }

    bool operator==(const IntRect&) const = default;
    void visit(IVisitor& v);
};

struct Circle {
    glm::vec2 center{};
    float radius = 0;

    Rect bounds() const { return Rect::centered(center, glm::vec2(radius * 2)); }
    bool contains(glm::vec2 point) const { return glm::distance(center, point) < radius; }

    bool operator==(const Circle&) const = default;
    void visit(IVisitor& v);
};

/// A line segment from `from` to `to`.
struct Ray {
    glm::vec2 from{};
    glm::vec2 to{};
};

/// The same in 3D.
struct Ray3D {
    glm::vec3 from{};
    glm::vec3 to{};
};

/// Where a ray or a moving shape first touches another shape.
struct Hit {
    float fraction = 0; ///< How far along the ray or the motion, from 0 to 1.
    glm::vec2 point{};  ///< Where the ray's tip, or the moving shape's centre, is at the hit.
    glm::vec2 normal{}; ///< Of length one, out of the shape that was hit. Zero if they overlapped from the start.
};

/// A polygon's area: positive if its corners go clockwise on the screen, and negative otherwise.
float signed_area(std::span<const glm::vec2> corners);

/// Whether two shapes share some area. Shapes that only touch do not.
inline bool overlaps(const Rect& a, const Rect& b) {
    return a.left() < b.right() && b.left() < a.right() && a.top() < b.bottom() && b.top() < a.bottom();
}
inline bool overlaps(const Circle& a, const Circle& b) {
    return Circle{a.center, a.radius + b.radius}.contains(b.center);
}
inline bool overlaps(const Circle& a, const Rect& b) {
    return a.contains(b.nearest_to(a.center));
}
inline bool overlaps(const Rect& a, const Circle& b) {
    return overlaps(b, a);
}

/// The first point of the ray in the shape. A ray that only grazes it, or leaves from its edge, misses.
std::optional<Hit> raycast(const Ray& ray, const Rect& shape);
std::optional<Hit> raycast(const Ray& ray, const Circle& shape);

/// Where `moving` first touches `still` on its way along `motion`. Sliding along a side is no hit.
std::optional<Hit> sweep(const Rect& moving, glm::vec2 motion, const Rect& still);
std::optional<Hit> sweep(const Rect& moving, glm::vec2 motion, const Circle& still);
std::optional<Hit> sweep(const Circle& moving, glm::vec2 motion, const Rect& still);
std::optional<Hit> sweep(const Circle& moving, glm::vec2 motion, const Circle& still);

} // namespace septet

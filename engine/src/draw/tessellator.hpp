#pragma once

#include <septet/engine/draw/render_context.hpp>

namespace septet::detail {

/// Turns outlines into triangles, all in the viewport's pixels. With `smooth`, edges fade over one pixel.
class Tessellator {
public:
    void begin() { points_.clear(); }
    /// One that is not finite, or lies on the one before it, is left out.
    void add(const LinePoint& point);

    /// Appends the corners of triangles that fill the outline. It may be concave, but must not cross itself.
    void fill(bool smooth, std::vector<MeshVertex>& corners);
    /// The same for a line along it, with mitred joins.
    void stroke(bool closed, bool smooth, std::vector<MeshVertex>& corners);

private:
    void drop_closing_point();
    /// From a point to where both of its edges are one pixel further to their left, on the screen.
    glm::vec2 mitre_at(std::size_t index, bool closed) const;
    bool is_ear(std::size_t before, std::size_t tip, std::size_t after) const;

    std::vector<LinePoint> points_;
    std::vector<std::size_t> uncut_; ///< Indices of the points that are not yet in a triangle's tip.
};

} // namespace septet::detail

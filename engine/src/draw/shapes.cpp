// What a RenderContext draws besides quads.

#include <septet/engine/draw/render_context.hpp>

#include "draw/drawing_tools.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace septet {
namespace {

Texture white_disc() {
    constexpr int radius = 128;
    Image image(glm::ivec2(2 * radius));
    for (int y = 0; y < 2 * radius; ++y) {
        for (int x = 0; x < 2 * radius; ++x) {
            image.at({x, y}) = colors::white.faded(radius - glm::length(glm::vec2(x, y) + 0.5F - float{radius}));
        }
    }
    return {std::move(image), {.filter = TextureFilter::mipmapped}};
}

constexpr std::size_t most_circle_corners = 192;

/// So many corners that none stands out by more than about a tenth of a pixel.
std::span<const glm::vec2> corners_round(const Circle& circle, float pixels_a_unit,
                                         std::array<glm::vec2, most_circle_corners>& room) {
    const float wanted = 7 * std::sqrt(std::max(circle.radius * pixels_a_unit, 0.0F));
    const std::size_t count =
        wanted < most_circle_corners ? std::max<std::size_t>(static_cast<std::size_t>(wanted), 12) : room.size();
    for (std::size_t i = 0; i < count; ++i) {
        const float angle = static_cast<float>(i) * 2 * std::numbers::pi_v<float> / static_cast<float>(count);
        room[i] = circle.center + glm::vec2(std::cos(angle), std::sin(angle)) * circle.radius;
    }
    return std::span(room).first(count);
}

} // namespace

void RenderContext::fill(const Rect& rect, Color color, const DrawOrder& order) {
    draw({.position = rect.position, .size = rect.size, .color = color}, order);
}

void RenderContext::fill(const Circle& circle, Color color, const DrawOrder& order) {
    if (!(circle.radius > 0)) return;
    if (screen_.scaling == Scaling::smooth) {
        std::array<glm::vec2, most_circle_corners> room;
        return fill_polygon(corners_round(circle, scale_of(order.space).y, room), color, order);
    }
    if (!tools_.disc) tools_.disc = white_disc();
    const Rect bounds = circle.bounds();
    draw({.texture = &*tools_.disc, .position = bounds.position, .size = bounds.size, .color = color}, order);
}

void RenderContext::fill_rounded(const Rect& rect, float radius, Color color, const DrawOrder& order) {
    if (rect.empty()) return;
    radius = std::min({radius, rect.size.x / 2, rect.size.y / 2});
    if (!(radius > 0)) return fill(rect, color, order);
    const Rect core = rect.grown(glm::vec2(-radius));
    if (is_turned()) { // Pieces would show their seams.
        constexpr std::size_t a_corner = 6;
        std::array<glm::vec2, 4 * a_corner> outline;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const std::size_t corner = i / a_corner;
            const float quarters = static_cast<float>(i - corner) / (a_corner - 1);
            outline[i] = core.corners()[corner] + rotated({-radius, 0}, quarters * std::numbers::pi_v<float> / 2);
        }
        return fill_polygon(outline, color, order);
    }
    // All of one texture, so that neighbouring boxes are one draw call.
    if (!tools_.disc) tools_.disc = white_disc();
    const glm::ivec2 half = tools_.disc->size() / 2;
    const auto piece = [&](const Rect& area, const IntRect& source) {
        if (area.empty()) return;
        draw({.texture = &*tools_.disc, .source = source, .position = area.position, .size = area.size, .color = color},
             order);
    };
    for (const glm::ivec2 side : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}})
        piece({rect.position + (rect.size - radius) * glm::vec2(side), glm::vec2(radius)}, {half * side, half});
    const IntRect solid{half - 1, {2, 2}};
    piece({{core.left(), rect.top()}, {core.size.x, rect.size.y}}, solid);
    for (const float left : {rect.left(), core.right()}) piece({{left, core.top()}, {radius, core.size.y}}, solid);
}

void RenderContext::outline(const Rect& rect, Color color, float thickness, const DrawOrder& order) {
    const Rect hole = rect.grown(glm::vec2(-thickness));
    if (hole.empty()) return fill(rect, color, order);
    fill(Rect::between(rect.position, {rect.right(), hole.top()}), color, order);
    fill(Rect::between({rect.left(), hole.bottom()}, rect.end()), color, order);
    fill(Rect::between({rect.left(), hole.top()}, {hole.left(), hole.bottom()}), color, order);
    fill(Rect::between({hole.right(), hole.top()}, {rect.right(), hole.bottom()}), color, order);
}

void RenderContext::outline(const Circle& circle, Color color, float thickness, const DrawOrder& order) {
    std::array<glm::vec2, most_circle_corners> room;
    outline_polygon(corners_round({circle.center, circle.radius - thickness / 2}, scale_of(order.space).y, room), color,
                    thickness, order);
}

void RenderContext::line(glm::vec2 from, glm::vec2 to, Color color, float thickness, const DrawOrder& order) {
    const glm::vec2 way = to - from;
    draw({.position = from,
          .size = {glm::length(way), thickness},
          .pivot = {0, 0.5F},
          .rotation = std::atan2(way.y, way.x),
          .color = color,
          .between_pixels = true},
         order);
}

void RenderContext::line_3d(glm::vec3 from, glm::vec3 to, Color color, float thickness, int layer) {
    // An end behind the camera is brought forward along the line, to just inside what is drawn.
    const glm::vec3 forward = direction_of(camera_3d_.target - camera_3d_.position);
    const auto ahead = [&](glm::vec3 point) {
        return glm::dot(point - camera_3d_.position, forward) - camera_3d_.nearest * 1.01F;
    };
    if (ahead(from) < ahead(to)) std::swap(from, to);
    if (ahead(from) < 0) return;
    if (ahead(to) < 0) to = glm::mix(from, to, ahead(from) / (ahead(from) - ahead(to)));
    const std::optional<glm::vec2> first = camera_3d_.to_screen(from, screen_);
    const std::optional<glm::vec2> last = camera_3d_.to_screen(to, screen_);
    if (first && last) line(*first, *last, color, thickness, {.layer = layer, .space = Space::screen});
}

void RenderContext::fill_polygon(std::span<const glm::vec2> corners, Color color, const DrawOrder& order,
                                 const Paint& paint) {
    add_shape(
        ShapeKind::filled, corners.size(), [&](std::size_t i) { return LinePoint{corners[i], color}; }, order, paint);
}

void RenderContext::outline_polygon(std::span<const glm::vec2> corners, Color color, float thickness,
                                    const DrawOrder& order, const Paint& paint) {
    const auto point = [&](std::size_t i) { return LinePoint{corners[i], color, thickness}; };
    add_shape(ShapeKind::closed, corners.size(), point, order, paint);
}

void RenderContext::polyline(std::span<const glm::vec2> points, Color color, float thickness, const DrawOrder& order,
                             const Paint& paint) {
    const auto point = [&](std::size_t i) { return LinePoint{points[i], color, thickness}; };
    add_shape(ShapeKind::open, points.size(), point, order, paint);
}

void RenderContext::ribbon(std::span<const LinePoint> points, const DrawOrder& order, const Paint& paint) {
    add_shape(ShapeKind::open, points.size(), [&](std::size_t i) { return points[i]; }, order, paint);
}

void RenderContext::add_shape(ShapeKind kind, std::size_t count, FunctionRef<LinePoint(std::size_t)> point_at,
                              const DrawOrder& order, const Paint& paint) {
    const glm::vec2 scale = scale_of(order.space);
    const glm::vec2 camera = camera_of(order.space);
    const float thickening = scale.y * glm::length(modifiers_.transform.down);
    detail::Tessellator& shape = tools_.tessellator;
    shape.begin();
    for (std::size_t i = 0; i < count; ++i) {
        const LinePoint point = point_at(i);
        shape.add({modifiers_.transform.point(point.position) * scale - camera,
                   modifiers_.opacity < 1 ? point.color.faded(modifiers_.opacity) : point.color,
                   point.thickness * thickening});
    }
    const bool smooth = screen_.scaling == Scaling::smooth;
    tools_.queue.add_triangles(order, {.shading = paint.shading, .blend = paint.blend, .clip = modifiers_.clip},
                               [&](std::vector<MeshVertex>& corners) {
                                   kind == ShapeKind::filled ? shape.fill(smooth, corners)
                                                             : shape.stroke(kind == ShapeKind::closed, smooth, corners);
                               });
}

} // namespace septet

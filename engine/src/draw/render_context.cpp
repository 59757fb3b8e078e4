#include <septet/engine/draw/render_context.hpp>

#include <septet/engine/scene/entity.hpp>

#include "draw/draw_queue.hpp"

#include <cmath>
#include <numbers>

namespace septet {
namespace {

/// The nearest whole pixel, with halves always upwards so that the result does not depend on the side of zero.
/// The bias keeps an edge that two tiles compute with different rounding errors from falling both ways at a half.
float snap_to_pixel(float point) {
    // A float this large has no fraction, so the sum is rounded. Unlike std::floor, that is no call on any processor.
    const float large = std::copysign(0x1p23F, point);
    return point + 0.0137F + large - large;
}

glm::vec2 snap_to_pixel(glm::vec2 point) {
    return {snap_to_pixel(point.x), snap_to_pixel(point.y)};
}

} // namespace

RenderContext::RenderContext(IRenderer& renderer, detail::DrawQueue& queue, const Screen& screen, const Rect& view,
                             float alpha, IRenderTarget* target)
    : renderer_(renderer),
      queue_(queue),
      screen_(screen),
      view_(view),
      alpha_(alpha),
      pass_{.target = target,
            .viewport = screen.viewport(target == nullptr ? renderer.size() : target->color().size())} {
    const glm::vec2 pixels(pass_.viewport->size);
    pixels_per_unit_ = {pixels / view.size, pixels / glm::vec2(screen.size)};
    camera_pixel_ = snap_to_pixel(view.position * pixels_per_unit_[0]);
    view_.position = camera_pixel_ / pixels_per_unit_[0];
    view_rounding_ = view_.position - view.position;

    queue_.clear();
    if (screen.background.a > 0 && screen.background.a < 255) {
        fill(Rect{glm::vec2(0), glm::vec2(screen.size)}, screen.background,
             {.layer = std::numeric_limits<int>::min(), .space = Space::screen});
    }
}

void RenderContext::flush() {
    RenderPass first = pass_;
    first.clear_depth = 1.0F;
    first.clear_stencil = 0;
    if (screen_.background.a == 255) {
        renderer_.begin_pass({.target = pass_.target, .clear_color = colors::black});
        first.clear_color = screen_.background;
    }
    renderer_.begin_pass(first);
    queue_.draw(renderer_, pass_);
}

glm::vec3 RenderContext::position(const Entity& entity) const {
    return entity.position + (entity.previous_position() - entity.position) * (1 - alpha_);
}

glm::mat4 RenderContext::transform(Space space) const {
    return projection_2d(space == Space::world ? view_ : Rect{glm::vec2(0), glm::vec2(screen_.size)});
}

void RenderContext::draw(const Quad& quad, const DrawOrder& order) {
    SpriteInstance& sprite = queue_.add(order, {quad.texture, quad.shader, quad.blend});
    sprite.color = quad.color;
    Rect uv{{0, 0}, {1, 1}};
    glm::vec2 size = quad.size;
    if (quad.texture != nullptr) {
        const glm::vec2 whole(quad.texture->size());
        const Rect source =
            quad.source.empty() ? Rect{glm::vec2(0), whole} : Rect{quad.source.position, quad.source.size};
        if (size == glm::vec2(0)) size = quad.flip_diagonal ? glm::vec2(source.size.y, source.size.x) : source.size;
        // A hair inside the source, so that no rounding reaches its neighbour in an atlas.
        const Rect inside = source.grown(glm::vec2(-1.0F / 256));
        uv = {inside.position / whole, inside.size / whole};
    }
    sprite.uv = uv;

    const glm::vec2 scale = pixels_per_unit_[static_cast<std::size_t>(order.space)];
    const glm::vec2 camera = order.space == Space::world ? camera_pixel_ : glm::vec2(0);
    glm::vec2 corner{};
    glm::vec2 across{};
    glm::vec2 down{};
    if (quad.rotation == 0) {
        const glm::vec2 first = quad.position - quad.pivot * size;
        corner = snap_to_pixel(first * scale);
        const glm::vec2 extent = snap_to_pixel((first + size) * scale) - corner;
        corner -= camera;
        across.x = extent.x;
        down.y = extent.y;
    } else {
        const glm::vec2 turn(std::cos(quad.rotation), std::sin(quad.rotation));
        across = turn * size.x * scale;
        down = glm::vec2(-turn.y, turn.x) * size.y * scale;
        corner = quad.position * scale - camera - across * quad.pivot.x - down * quad.pivot.y;
    }
    // With no branch, since in a crowd the flips cannot be foreseen.
    const glm::vec2 flip(quad.flip_x, quad.flip_y);
    sprite.corner = corner + across * flip.x + down * flip.y;
    (quad.flip_diagonal ? sprite.down : sprite.across) = across * (1 - 2 * flip.x);
    (quad.flip_diagonal ? sprite.across : sprite.down) = down * (1 - 2 * flip.y);
    sprite.flash = quad.flash;
}

void RenderContext::fill(const Rect& rect, Color color, const DrawOrder& order) {
    draw({.position = rect.position, .size = rect.size, .color = color}, order);
}

void RenderContext::fill(const Circle& circle, Color color, const DrawOrder& order) {
    if (!(circle.radius > 0)) return;
    const Rect bounds = circle.bounds();
    draw({.texture = &queue_.disc(), .position = bounds.position, .size = bounds.size, .color = color}, order);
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
    constexpr int sides = 48;
    const auto corner = [&](int index) {
        const float angle = static_cast<float>(index) * 2 * std::numbers::pi_v<float> / sides;
        return circle.center + glm::vec2(std::cos(angle), std::sin(angle)) * (circle.radius - thickness / 2);
    };
    for (int side = 0; side < sides; ++side) line(corner(side), corner(side + 1), color, thickness, order);
}

void RenderContext::line(glm::vec2 from, glm::vec2 to, Color color, float thickness, const DrawOrder& order) {
    const glm::vec2 way = to - from;
    draw({.position = from,
          .size = {glm::length(way), thickness},
          .pivot = {0, 0.5F},
          .rotation = std::atan2(way.y, way.x),
          .color = color},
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

void RenderContext::custom(const DrawOrder& order, std::function<void(IRenderer&)> draw) {
    queue_.add(order, std::move(draw));
}

} // namespace septet

#include <septet/engine/draw/render_context.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/scene/entity.hpp>
#include <septet/engine/view/viewport.hpp>

#include "draw/drawing_tools.hpp"
#include "scene/scene_parts.hpp"

#include <fmt/format.h>

#include <cmath>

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

RenderPass with_clear_depth(RenderPass pass) {
    pass.clear_depth = 1.0F;
    pass.clear_stencil = 0;
    return pass;
}

} // namespace

RenderContext::RenderContext(IRenderer& renderer, detail::DrawingTools& tools, const detail::PictureSetup& setup)
    : renderer_(renderer),
      tools_(tools),
      screen_(setup.screen),
      view_(setup.view),
      view_motion_(setup.view_motion),
      camera_3d_(setup.camera_3d),
      alpha_(setup.alpha),
      shader_time_(setup.shader_time),
      pass_(setup.pass),
      viewport_(setup.viewport),
      owner_(setup.owner),
      own_picture_(viewport_ != nullptr ? &pass_.target->color() : nullptr),
      split_(setup.split) {
    const glm::vec2 pixels(pass_.viewport->size);
    pixels_per_unit_ = {pixels / view_.size, pixels / glm::vec2(screen_.size)};
    camera_pixel_ = snap_to_pixel(view_.position * pixels_per_unit_[0]);
    view_.position = camera_pixel_ / pixels_per_unit_[0];
    view_rounding_ = view_.position - setup.view.position;

    tools_.queue.clear();
    tools_.clips.clear();
    tools_.borrowed.clear();
    tools_.batcher.begin(*this);
}

bool RenderContext::shows(const DrawOrder& order) const {
    const bool is_interface = order.space == Space::screen && order.layer >= layers::ui && order.layer < layers::debug;
    if (viewport_ == nullptr) return is_interface || !split_;
    return !is_interface && order.layer >= viewport_->first_layer && order.layer <= viewport_->last_layer;
}

int RenderContext::first_layer() const {
    return viewport_ != nullptr ? viewport_->first_layer : std::numeric_limits<int>::min();
}

void RenderContext::flush(std::span<const PostEffect> under_ui, std::span<const PostEffect> over_all) {
    const auto draw_background = [this] {
        const Color color = screen_.background;
        RenderPass first = with_clear_depth(pass_);
        if (color.a == 255) first.clear_color = color;
        renderer_.begin_pass(first);
        const SpriteInstance all{.corner = {-1, -1}, .across = {2, 0}, .down = {0, 2}, .color = color};
        if (color.a > 0 && color.a < 255) renderer_.draw_sprites({&all, 1}, {});
    };
    const auto through = [this](std::span<const PostEffect> effects, FunctionRef<void()> draw) {
        detail::any_is_on(effects) ? draw_through(effects, pass_.viewport->size, TextureFilter::linear, draw) : draw();
    };
    tools_.queue.sort(*this);
    through(over_all, [&] {
        through(under_ui, [&] {
            draw_background();
            if (detail::any_is_on(under_ui)) tools_.queue.draw_up_to(layers::ui - 1, tools_.batcher, *this);
        });
        tools_.queue.draw_up_to(std::numeric_limits<int>::max(), tools_.batcher, *this);
    });
    tools_.borrowed.clear();
}

void RenderContext::draw_through(std::span<const PostEffect> effects, glm::ivec2 size, TextureFilter filter,
                                 FunctionRef<void()> draw, const PictureFormat& format) {
    if (size == pass_.viewport->size && !detail::any_is_on(effects) && format.samples <= 1 && !format.hdr) {
        renderer_.begin_pass(with_clear_depth(pass_));
        draw();
    } else {
        const TextureOptions options{.filter = TextureFilter::linear,
                                     .format = format.hdr ? TargetFormat::hdr : TargetFormat::color,
                                     .samples = format.samples};
        const detail::TargetPool::Lease picture = tools_.targets.borrow(renderer_, size, options);
        renderer_.begin_pass(with_clear_depth({.target = picture.get(), .clear_color = colors::transparent}));
        {
            const detail::ScopedValue inner(pass_, {.target = picture.get(), .viewport = IntRect{{}, size}});
            draw();
        }
        tools_.effects.run(effects,
                           {renderer_, *picture, pass_, filter, screen_.size, camera_3d_, shader_time_, format});
    }
    // What is drawn next finds the depth and the stencil clear, with or without effects.
    renderer_.begin_pass(with_clear_depth(pass_));
}

IRenderTarget& RenderContext::borrow_target(glm::ivec2 size, TextureFilter filter) {
    return *tools_.borrowed.emplace_back(tools_.targets.borrow(renderer_, size, {filter}));
}

void RenderContext::light_with(const LightMap& light) {
    tools_.batcher.light_with(light);
}

bool RenderContext::has_normal_maps() const {
    return tools_.queue.has_normal_maps();
}

void RenderContext::check_drawable(const ITexture& texture) const {
    if (&texture != own_picture_) return;
    const std::string_view name = owner_ != nullptr ? owner_->name() : "";
    throw Error(
        fmt::format("Viewport{}: it draws its own picture; point its camera away from what shows that, or leave "
                    "that layer out of first_layer to last_layer",
                    name.empty() ? "" : fmt::format(" of \"{}\"", name)));
}

glm::vec3 RenderContext::position(const Entity& entity) const {
    return entity.position + (entity.previous_position() - entity.position) * (1 - alpha_);
}

glm::mat4 RenderContext::transform(Space space) const {
    const Transform2D& own = modifiers_.transform;
    return projection_2d(space == Space::world ? view_ : Rect{glm::vec2(0), glm::vec2(screen_.size)}) *
           glm::mat4({own.across, 0, 0}, {own.down, 0, 0}, {0, 0, 1, 0}, {own.origin, 0, 1});
}

template <bool Modified> void RenderContext::add_quad(const Quad& quad, const DrawOrder& order) {
    SpriteInstance& sprite =
        tools_.queue.add(order, {quad.texture, quad.shader, quad.shading, quad.blend, modifiers_.clip});
    sprite.color = Modified && modifiers_.opacity < 1 ? quad.color.faded(modifiers_.opacity) : quad.color;
    Rect uv{{0, 0}, {1, 1}};
    glm::vec2 size = quad.size;
    if (quad.texture != nullptr) {
        const glm::vec2 whole(quad.texture->size());
        const Rect source =
            quad.source.empty() ? Rect{glm::vec2(0), whole} : Rect{quad.source.position, quad.source.size};
        if (size == glm::vec2(0)) size = quad.flip_diagonal ? glm::vec2(source.size.y, source.size.x) : source.size;
        // A hair inside the source, so that no rounding reaches its neighbour in an atlas.
        const Rect inside = source.grown(glm::vec2(-1.0F / 256));
        if (!quad.source.empty()) uv = {inside.position / whole, inside.size / whole};
    }
    sprite.uv = uv;

    const glm::vec2 scale = scale_of(order.space);
    const glm::vec2 camera = camera_of(order.space);
    const auto placed = [this](glm::vec2 point) { return Modified ? modifiers_.transform.point(point) : point; };
    const auto turned = [this](glm::vec2 way) { return Modified ? modifiers_.transform.direction(way) : way; };
    glm::vec2 corner{};
    glm::vec2 across{};
    glm::vec2 down{};
    if (quad.rotation == 0 && !(quad.between_pixels && screen_.scaling == Scaling::smooth) &&
        !(Modified && is_turned())) {
        const glm::vec2 first = placed(quad.position) - quad.pivot * size;
        corner = snap_to_pixel(first * scale);
        const glm::vec2 extent = snap_to_pixel((first + size) * scale) - corner;
        corner -= camera;
        across.x = extent.x;
        down.y = extent.y;
    } else {
        const glm::vec2 turn(std::cos(quad.rotation), std::sin(quad.rotation));
        across = turned(turn * size.x) * scale;
        down = turned(glm::vec2(-turn.y, turn.x) * size.y) * scale;
        corner = placed(quad.position) * scale - camera - across * quad.pivot.x - down * quad.pivot.y;
    }
    // With no branch, since in a crowd the flips cannot be foreseen.
    const glm::vec2 flip(quad.flip_x, quad.flip_y);
    sprite.corner = corner + across * flip.x + down * flip.y;
    (quad.flip_diagonal ? sprite.down : sprite.across) = across * (1 - 2 * flip.x);
    (quad.flip_diagonal ? sprite.across : sprite.down) = down * (1 - 2 * flip.y);
    sprite.flash = quad.flash;
}

void RenderContext::draw(const Quad& quad, const DrawOrder& order) {
    modified_ ? add_quad<true>(quad, order) : add_quad<false>(quad, order);
}

void RenderContext::custom(const DrawOrder& order, std::function<void(IRenderer&)> draw) {
    if (!modified_ && modifiers_.clip == 0) return tools_.queue.add_custom(order, std::move(draw));
    tools_.queue.add_custom(order, [this, then = modifiers_, inner = std::move(draw)](IRenderer& renderer) {
        const Scope again(*this, then);
        inner(renderer);
    });
}

} // namespace septet

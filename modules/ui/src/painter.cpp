#include <septet/ui/painter.hpp>

#include "painting.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/scene/scene.hpp>

#include <algorithm>
#include <cmath>

namespace septet::ui {
namespace {

constexpr int hearts_in_row = 10;
constexpr glm::ivec2 heart_size{11, 10};
/// `#` is the outline, `1` to `4` are the quarters in the order in which they fill, and `*` is a gleam in the first.
constexpr std::string_view heart_art = "..###.###.."
                                       ".#111#444#."
                                       "#1**114444#"
                                       "#1*1114444#"
                                       "#222223333#"
                                       ".#2222333#."
                                       "..#22233#.."
                                       "...#223#..."
                                       "....#2#...."
                                       ".....#.....";

Texture heart_strip(const Theme& theme) {
    Image strip({heart_size.x * 5, heart_size.y});
    for (int quarters = 0; quarters <= 4; ++quarters) {
        for (std::size_t i = 0; i < heart_art.size(); ++i) {
            const char ink = heart_art[i];
            if (ink == '.') continue;
            const glm::ivec2 pixel(i % heart_size.x, i / heart_size.x);
            Color color = mix(theme.health, theme.shadow, pixel.x + pixel.y > 10 ? 0.22F : 0.0F);
            if (ink == '*') color = mix(color, colors::white, 0.75F);
            if ((ink == '*' ? 1 : ink - '0') > quarters) color = mix(theme.shadow, theme.muted, 0.4F);
            strip.at(pixel + glm::ivec2(quarters * heart_size.x, 0)) = ink == '#' ? theme.shadow : color;
        }
    }
    return {std::move(strip), {TextureFilter::nearest}};
}

} // namespace

Painter::Painter(const Scene& scene, RenderContext& context, const DrawOrder& order)
    : scene_(scene),
      context_(context),
      theme_(scene.session<Theme>()),
      order_(order),
      smooth_(context.screen().scaling == Scaling::smooth),
      unit_(unit_of(scene)),
      line_(glm::max(glm::floor(context.scale_of(order.space) * std::max(unit_ * 0.75F, 1.0F) + 0.5F), 1.0F) /
            context.scale_of(order.space)) {}

glm::vec2 Painter::corner(glm::vec2 at, glm::vec2 size, Anchor anchor) const {
    // In the world it stays between pixels, or it would shake against what it is attached to.
    return (order_.space == Space::screen ? glm::floor(at) : at) - glm::floor(size * pivot_of(anchor));
}

/// A line just inside the box, without its four corner pixels.
void Painter::frame(const Rect& box, Color color) {
    const Rect inside = box.grown(-line_);
    for (const float y : {box.top(), inside.bottom()}) fill({{inside.left(), y}, {inside.size.x, line_.y}}, color);
    for (const float x : {box.left(), inside.right()}) fill({{x, inside.top()}, {line_.x, inside.size.y}}, color);
}

void Painter::fill(const Rect& box, Color color) {
    if (!box.empty()) context_.fill(box, color, order_);
}

void Painter::box(const Rect& box, Color fill, std::optional<Color> border) {
    const Rect inside = box.grown(-line_);
    if (smooth_) {
        const float radius = theme_.corner * unit_;
        context_.fill_rounded(box, radius, border.value_or(fill), order_);
        if (border) context_.fill_rounded(inside, radius - line_.y, fill, order_);
    } else if (inside.empty()) {
        this->fill(box, border.value_or(fill));
    } else if (border.value_or(fill).a == 255) {
        this->fill(box.grown({0, -line_.y}), border.value_or(fill));
        this->fill(box.grown({-line_.x, 0}), border.value_or(fill));
        if (border) this->fill(inside, fill);
    } else {
        frame(box, border.value_or(fill));
        this->fill(inside, fill);
    }
}

void Painter::panel(const Rect& box) {
    if (theme_.panel.texture) return panel(box, theme_.panel);
    if (box.empty()) return;
    if (smooth_) {
        const float radius = 2 * theme_.corner * unit_;
        for (const float spread : {1.0F, 2.0F, 3.5F}) {
            context_.fill_rounded(box.grown(glm::vec2(spread * unit_)).moved({0, unit_}), radius + spread * unit_,
                                  theme_.shadow.faded(0.16F), order_);
        }
        context_.fill_rounded(box, radius, mix(theme_.fill, theme_.frame, 0.45F), order_);
        return context_.fill_rounded(box.grown(-line_), radius - line_.y, theme_.fill, order_);
    }
    const Rect rim = box.grown(-line_);
    const Rect inside = rim.grown(-line_);
    frame(box, theme_.shadow);
    context_.outline(rim, theme_.shadow, line_.y, order_);
    fill(inside, theme_.fill);
    frame(rim, theme_.frame);
    frame(inside, mix(theme_.fill, theme_.frame, 0.22F));
}

void Painter::panel(const Rect& box, const NineSlice& picture, Color tint) {
    if (box.empty()) return;
    const IntRect source = picture.source.empty() ? IntRect{{}, picture.texture->size()} : picture.source;
    const glm::ivec2 border = glm::clamp(glm::ivec2(picture.border), glm::ivec2(0), (source.size - 1) / 2);
    const glm::vec2 rim = glm::min(glm::vec2(border), box.size * 0.5F);
    const std::array<glm::ivec2, 4> from{source.position, source.position + border, source.end() - border,
                                         source.end()};
    const std::array<glm::vec2, 4> to{box.position, box.position + rim, box.end() - rim, box.end()};
    for (std::size_t y = 0; y < 3; ++y) {
        for (std::size_t x = 0; x < 3; ++x) {
            const IntRect cut{{from[x].x, from[y].y}, {from[x + 1].x - from[x].x, from[y + 1].y - from[y].y}};
            Rect slice{{to[x].x, to[y].y}, {to[x + 1].x - to[x].x, to[y + 1].y - to[y].y}};
            if (cut.empty() || slice.empty()) continue;
            // Edges that are smoothed would leave seams.
            if (smooth_ && context_.is_turned()) slice = slice.grown(0.5F / context_.scale_of(order_.space));
            context_.draw({.texture = picture.texture.get(),
                           .source = cut,
                           .position = slice.position,
                           .size = slice.size,
                           .color = tint},
                          order_);
        }
    }
}

void Painter::bar(const Rect& box, float fraction, Color color) {
    const Rect inside = box.grown(-line_);
    if (inside.empty()) return;
    fraction = unit_range(fraction);
    float width = fraction * inside.size.x;
    if (fraction > 0 && fraction < 1) width = std::max(std::min(std::round(width), inside.size.x - 1), 1.0F);
    if (smooth_) {
        this->box(box, mix(theme_.shadow, theme_.muted, 0.4F), theme_.shadow);
        return context_.fill_rounded({inside.position, {width, inside.size.y}}, theme_.corner * unit_ - line_.y, color,
                                     order_);
    }
    frame(box, theme_.shadow);
    fill(inside, mix(theme_.shadow, theme_.muted, 0.4F));
    fill({inside.position, {width, inside.size.y}}, color);
    if (inside.size.y >= 3) fill({inside.position, {width, line_.y}}, mix(color, colors::white, 0.4F));
}

glm::vec2 Painter::hearts_size(int total) const {
    if (total <= 0) return {};
    const glm::ivec2 cell =
        theme_.hearts ? theme_.hearts->size() / glm::ivec2(5, 1) : heart_size * static_cast<int>(unit_);
    return cell * glm::ivec2(std::min(total, hearts_in_row), (total - 1) / hearts_in_row + 1);
}

Rect Painter::hearts(glm::vec2 at, float filled, int total, Anchor anchor) {
    if (total <= 0) return {at, {}};
    const Asset<Texture> strip =
        theme_.hearts ? theme_.hearts
                      : scene_.assets().make<Texture>("built-in hearts " + theme_.health.to_string() +
                                                          theme_.shadow.to_string() + theme_.muted.to_string(),
                                                      [this] { return heart_strip(theme_); });
    const glm::ivec2 cell(strip->size().x / 5, strip->size().y);
    const glm::vec2 one = hearts_size(1);
    const glm::vec2 size = hearts_size(total);
    const Rect box{corner(at, size, anchor), size};
    for (int i = 0; i < total; ++i) {
        const int quarters = static_cast<int>(std::ceil(unit_range(filled - static_cast<float>(i)) * 4));
        context_.draw({.texture = strip.get(),
                       .source = {{quarters * cell.x, 0}, cell},
                       .position = box.position + one * glm::vec2(glm::ivec2(i % hearts_in_row, i / hearts_in_row)),
                       .size = one},
                      order_);
    }
    return box;
}

void Painter::arrow(glm::vec2 center, Arrow direction, Color color, Edge edge) {
    const bool sideways = direction == Arrow::left || direction == Arrow::right;
    const float forward = direction == Arrow::right || direction == Arrow::down ? 1 : -1;
    const auto turned = [sideways](float along, float across) {
        return sideways ? glm::vec2(along, across) : glm::vec2(across, along);
    };
    const auto triangle = [&](glm::vec2 offset, Color ink) {
        if (smooth_) {
            const auto at = [&](float along, float across) {
                return center + offset + turned(along * forward, across) * unit_;
            };
            return context_.fill_polygon(std::array{at(-1.5F, -2.75F), at(2, 0), at(-1.5F, 2.75F)}, ink, order_);
        }
        for (const float reach : {2.0F, 1.0F, 0.0F}) {
            fill({glm::floor(center) + offset + turned((1 - reach) * forward, -reach), turned(1, reach * 2 + 1)}, ink);
        }
    };
    for (const glm::vec2 offset : edge_offsets(edge)) triangle(offset, theme_.shadow);
    triangle({}, color);
}

Rect Painter::image(const Texture& texture, glm::vec2 at, Anchor anchor, const IntRect& source, float scale) {
    const glm::vec2 size = glm::vec2(source.empty() ? texture.size() : source.size) * scale;
    const Rect box{corner(at, size, anchor), size};
    context_.draw({.texture = &texture, .source = source, .position = box.position, .size = size}, order_);
    return box;
}

} // namespace septet::ui

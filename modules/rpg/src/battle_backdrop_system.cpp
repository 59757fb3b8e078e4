#include "roster.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/levels/tile_grid.hpp>
#include <septet/feedback/art.hpp>
#include <septet/rpg/presentation.hpp>

#include <cmath>

namespace septet::rpg {
namespace {

constexpr DrawOrder backdrop_order{.layer = layers::background - 1000, .space = Space::screen};
constexpr glm::ivec2 meadow_size{320, 180};
constexpr int horizon = 48;

/// From `top` to `bottom` in flat bands, whose borders are chequered.
Color banded(Color top, Color bottom, float share, glm::ivec2 pixel) {
    constexpr float bands = 6;
    const float nudge = (pixel.x + pixel.y) % 2 == 0 ? 0.12F : -0.12F;
    return mix(top, bottom, glm::clamp(std::round(share * bands + nudge) / bands, 0.0F, 1.0F));
}

/// A zigzag from 0 to 1.
float peaks(float along) {
    return std::abs(along - std::floor(along) - 0.5F) * 2;
}

Color meadow_pixel(glm::ivec2 pixel) {
    const glm::vec2 at = pixel;
    const float height = horizon - at.y;
    if (height <= 0) {
        const glm::vec2 from_middle = (at - glm::vec2(160, 90)) / glm::vec2(132, 35);
        const float rim =
            glm::length(from_middle) + 0.05F * peaks(at.x / 23) + ((pixel.x + pixel.y) % 2 == 0 ? 0 : 0.04F);
        const Color grass =
            banded(Color::rgb(0x4f8f52), Color::rgb(0x1f4440), -height / (meadow_size.y - horizon), pixel);
        return rim < 1 ? mix(grass, Color::rgb(0x9aa862), 0.3F) : grass;
    }
    if (height < 4 + 9 * peaks(at.x / 9) * (0.4F + 0.6F * peaks(at.x / 47))) return Color::rgb(0x27524c);
    if (height < 9 + 11 * peaks(at.x / 83 + 0.3F) + 2 * peaks(at.x / 13)) return Color::rgb(0x4a5a86);
    if (height < 13 + 19 * peaks(at.x / 127) + 4 * peaks(at.x / 29)) return Color::rgb(0x7a72a4);
    return banded(Color::rgb(0x4a4a8c), Color::rgb(0xf2b48c), at.y / (horizon - 12), pixel);
}

Texture meadow() {
    Image image(meadow_size);
    for (int y = 0; y < meadow_size.y; ++y) {
        for (int x = 0; x < meadow_size.x; ++x) image.at({x, y}) = meadow_pixel({x, y});
    }
    Random random(7);
    for (int tuft = 0; tuft < 90; ++tuft) {
        const int x = random.integer(2, meadow_size.x - 3);
        const int y = random.integer(horizon + 5, meadow_size.y - 2);
        const Color blade = mix(image.at({x, y}), Color::rgb(0xb8e08a), 0.3F);
        for (const glm::ivec2 part : {glm::ivec2(0, 0), {0, -1}, {0, -2}, {-1, 0}, {-2, -1}, {1, 0}, {2, -1}})
            image.at(glm::ivec2(x, y) + part) = blade;
        if (tuft % 7 == 0) image.at({x, y - 3}) = Color::rgb(tuft % 2 == 0 ? 0xffe9a8 : 0xffb0c0);
    }
    return Texture(std::move(image));
}

void fill_screen(RenderContext& context, const Texture& texture, const IntRect& source, Color tint = {}) {
    const glm::vec2 screen = context.screen().size;
    const glm::vec2 size = source.size;
    const float scale = glm::max(screen.x / size.x, screen.y / size.y);
    context.draw({.texture = &texture,
                  .source = source,
                  .position = screen * 0.5F,
                  .size = size * scale,
                  .pivot = {0.5F, 0.5F},
                  .color = tint},
                 backdrop_order);
}

} // namespace

void BattleBackdropSystem::render(const Scene& scene, RenderContext& context) {
    const auto& look = scene.singleton<Presentation>();
    if (look.in_3d || scene.first<const Fighter>() == nullptr) return;
    const bool bare =
        scene.singleton<TileGrid>().cells().empty() && scene.singleton<Screen>().background == Screen{}.background;
    if (look.backdrop.empty() && !bare) return;
    const feedback::Picture& picture = look.backdrop.empty() ? feedback::find_own_picture(scene, "battle")
                                                             : feedback::require_picture(scene, look.backdrop);
    if (picture) {
        const pixel::Frame& frame = picture.sheet->frames()[static_cast<std::size_t>(picture.first_frame())];
        if (!frame.source.empty()) fill_screen(context, picture.sheet->texture(), frame.source);
        return;
    }
    if (!meadow_) meadow_ = scene.assets().make<Texture>("rpg/meadow", meadow);
    // At dusk, so that a grid's cells stand out.
    fill_screen(context, *meadow_, {{}, meadow_size}, scene.singleton<Grid>().empty() ? Color{} : Color::rgb(0x70648c));
}

} // namespace septet::rpg

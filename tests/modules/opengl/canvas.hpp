#pragma once

#include <septet/sdl/window.hpp>
#include <support/test.hpp>

namespace septet::test {

inline constexpr Color red{255, 0, 0};
inline constexpr Color green{0, 255, 0};
inline constexpr Color blue{0, 0, 255};

inline SpriteInstance sprite(Rect area, Color color = {}) {
    return {.corner = area.position, .across = {area.size.x, 0}, .down = {0, area.size.y}, .color = color};
}

/// A real renderer of 4 by 4 pixels, cleared to black.
struct Canvas {
    static constexpr Rect all{{0, 0}, {4, 4}};

    std::unique_ptr<IRenderer> renderer = sdl::create_offscreen_renderer({4, 4});

    Canvas() { clear(); }

    void clear(Color color = colors::black, IRenderTarget* target = nullptr) const {
        renderer->begin_pass({.target = target, .clear_color = color, .clear_depth = 1.0F, .clear_stencil = 0});
    }
    void draw(const SpriteInstance& one, DrawState state = {}) const {
        state.transform = projection_2d(all);
        renderer->draw_sprites({&one, 1}, state);
    }
    Color pixel(const IRenderTarget* target = nullptr) const { return renderer->read_pixels(target).at({1, 1}); }

    /// The rows from the top, with a letter for each colour: "rr.. rr.. .... ....".
    std::string letters(const IRenderTarget* target = nullptr) const {
        const Image image = renderer->read_pixels(target);
        const std::array known{red, green, blue, colors::white, colors::black};
        std::string text;
        for (const Color color : image.pixels()) {
            if (text.size() % 5 == 4) text += ' ';
            text += "rgbw.?"[std::find(known.begin(), known.end(), color) - known.begin()];
        }
        return text;
    }

    /// Red and green over blue and white.
    std::unique_ptr<ITexture> quarters(const TextureOptions& options = {}) const {
        Image image({2, 2}, colors::white);
        image.at({0, 0}) = red;
        image.at({1, 0}) = green;
        image.at({0, 1}) = blue;
        return renderer->create_texture(image, options);
    }
};

} // namespace septet::test

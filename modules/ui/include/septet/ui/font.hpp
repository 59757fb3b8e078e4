#pragma once

#include <septet/engine/assets/texture.hpp>
#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/platform/arena.hpp>

#include <memory>
#include <string>

namespace septet::ui {

/// The picture of one character.
struct Glyph {
    const Texture* texture = nullptr; ///< White, with the shape in its alpha. It lives as long as the font.
    IntRect source{};                 ///< Its part of the texture. Empty for a blank.
    Rect box{};                       ///< Where it is drawn, relative to the pen on the baseline.
};

/// An asset: `assets.load<ui::Font>("fonts/serif.ttf@12")` is a TrueType or OpenType file at 12 pixels to the em.
/// Lengths are in pixels of the `Screen`, and never depend on the window.
class Font {
public:
    /// The proportional pixel font. It covers Latin-1, and its lines are 11 pixels apart.
    static Font built_in();
    /// The rounded font for art that is not pixel art, at 4 to 128 pixels to the em. Throws for any other size.
    static Font smooth(int size);
    /// The number after `@` is the size, from 4 to 128, and 10 if the path has none. The path `built-in` is the pixel
    /// font, and `built-in@40` is the smooth font. Throws `file: cause`.
    static Font load(Assets& assets, const std::string& path);

    float line_height() const;
    bool covers(char32_t code) const;
    /// The glyph of one character, without shaping, or a replacement mark if the font lacks the character. Every font
    /// but the pixel font is rasterized with `zoom` texture pixels for each pixel of the `Screen`.
    Glyph glyph(char32_t code, float zoom = 1) const;

    /// For the library's own layout and drawing.
    class Face;
    Face& face() const { return *face_; }

private:
    explicit Font(FunctionRef<std::shared_ptr<Face>()> make) : face_(septet::detail::OutsidePtr<Face>::from(make)) {}

    septet::detail::OutsidePtr<Face> face_;
};

} // namespace septet::ui

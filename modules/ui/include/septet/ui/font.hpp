#pragma once

#include <septet/engine/assets/texture.hpp>

#include <memory>
#include <string>

namespace septet::ui {

/// The picture of one character.
struct Glyph {
    const Texture* texture = nullptr; ///< White, with the shape in its alpha. It lives as long as the font.
    IntRect source{};                 ///< Empty for a blank.
    Rect box{};                       ///< Where it goes, from the pen at the top of the line.
};

/// An asset: `assets.load<ui::Font>("fonts/serif.ttf@12")` is a TrueType or OpenType file at 12 pixels to the em.
/// Lengths are in pixels of the `Screen`, and never depend on the window. A missing character is a replacement mark.
class Font {
public:
    /// The proportional pixel font. It covers Latin-1, and its lines are 11 pixels apart.
    static Font built_in();
    /// The size is from 4 to 128, and 10 if the path has none. Throws `file: cause`.
    static Font load(Assets& assets, const std::string& path);

    float line_height() const;
    /// How far the pen moves from `code` to `next`, with kerning. `next` is 0 at the end of a line.
    float advance(char32_t code, char32_t next = 0) const;
    bool covers(char32_t code) const;
    /// An outline font draws it with `detail` pixels for each of the screen's, so that it is sharp in any window.
    Glyph glyph(char32_t code, int detail = 1) const;

    class Face;

private:
    explicit Font(std::shared_ptr<Face> face) : face_(std::move(face)) {}

    std::shared_ptr<Face> face_;
};

} // namespace septet::ui

#pragma once

#include <septet/engine/math/vectors.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace septet {

/// An sRGB colour with straight alpha, not premultiplied. The default is white, which as a tint changes nothing.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    /// `Color::rgb(0xff8800)`.
    static constexpr Color rgb(std::uint32_t hex, std::uint8_t alpha = 255) {
        return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
                static_cast<std::uint8_t>(hex), alpha};
    }
    /// From channels between 0 and 1, clamped.
    static Color from_floats(glm::vec4 channels);
    /// From `#rgb`, `#rrggbb` or `#rrggbbaa`; empty for anything else.
    static std::optional<Color> parse(std::string_view text);

    glm::vec4 to_floats() const { return glm::vec4(r, g, b, a) / 255.0F; }
    /// `#rrggbb`, or `#rrggbbaa` unless it is opaque.
    std::string to_string() const;
    /// With its alpha multiplied by `opacity`, from 0 to 1.
    Color faded(float opacity) const { return from_floats(to_floats() * glm::vec4(1, 1, 1, opacity)); }

    /// One colour tinted by another.
    friend Color operator*(Color x, Color y) { return from_floats(x.to_floats() * y.to_floats()); }
    bool operator==(const Color&) const = default;
};

/// `from` at 0 and `to` at 1.
inline Color mix(Color from, Color to, float t) {
    return Color::from_floats(glm::mix(from.to_floats(), to.to_floats(), t));
}

namespace colors {
inline constexpr Color white{};
inline constexpr Color black{0, 0, 0, 255};
inline constexpr Color transparent{0, 0, 0, 0};
} // namespace colors

} // namespace septet

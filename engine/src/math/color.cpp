#include <septet/engine/math/color.hpp>

#include <fmt/format.h>

#include <charconv>

namespace septet {

Color Color::from_floats(glm::vec4 channels) {
    const auto byte = [](float channel) {
        return static_cast<std::uint8_t>(channel > 0 ? glm::round(glm::min(channel, 1.0F) * 255) : 0);
    };
    return {byte(channels.r), byte(channels.g), byte(channels.b), byte(channels.a)};
}

std::optional<Color> Color::parse(std::string_view text) {
    if (!text.starts_with('#')) return std::nullopt;
    std::uint32_t hex = 0;
    const char* const last = text.data() + text.size();
    if (std::from_chars(text.data() + 1, last, hex, 16).ptr != last) return std::nullopt;
    switch (text.size() - 1) {
    case 3: return rgb(((hex & 0xF00U) << 8U | (hex & 0xF0U) << 4U | (hex & 0xFU)) * 0x11U);
    case 6: return rgb(hex);
    case 8: return rgb(hex >> 8U, static_cast<std::uint8_t>(hex));
    default: return std::nullopt;
    }
}

std::string Color::to_string() const {
    return fmt::format("#{:02x}{:02x}{:02x}", r, g, b) + (a == 255 ? "" : fmt::format("{:02x}", a));
}

} // namespace septet

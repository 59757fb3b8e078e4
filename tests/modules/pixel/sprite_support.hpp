#pragma once

#include <septet/pixel.hpp>
#include <support/test.hpp>

namespace septet::pixel::testing {

using test::error_of;
using test::mentions;
using test::step;

inline constexpr Color red = Color::rgb(0xff0000);
inline constexpr Color green = Color::rgb(0x00ff00);
inline constexpr Color blue = Color::rgb(0x0000ff);

inline std::map<char, Color> primaries() {
    return {{'r', red}, {'g', green}, {'b', blue}, {'w', colors::white}, {'k', colors::black}};
}

/// The image of one frame of text art.
inline Image image_of(std::string_view art) {
    return Sheet::from_text(art, primaries()).texture().image();
}

/// Rows of letters with `/` between them, where `.` is transparent or black and `?` is no colour of `primaries`.
inline std::string letters_of(const Image& image) {
    const auto palette = primaries();
    std::string text;
    for (int y = 0; y < image.size().y; ++y) {
        if (y > 0) text += '/';
        for (int x = 0; x < image.size().x; ++x) {
            const Color color = image.at({x, y});
            const auto known = std::ranges::find_if(palette, [&](const auto& entry) { return entry.second == color; });
            text += color.a == 0 || color == colors::black ? '.' : (known == palette.end() ? '?' : known->first);
        }
    }
    return text;
}

/// A frame's whole canvas, as `letters_of` writes it.
inline std::string letters_of(const Sheet& sheet, std::size_t index) {
    const Frame& frame = sheet.frames()[index];
    Image canvas(frame.canvas);
    for (int y = 0; y < frame.source.size.y; ++y) {
        for (int x = 0; x < frame.source.size.x; ++x) {
            const glm::ivec2 pixel{x, y};
            canvas.at(frame.offset + pixel) = sheet.texture().image().at(frame.source.position + pixel);
        }
    }
    return letters_of(canvas);
}

/// Loads the sheet `path` from among these files.
inline Asset<Sheet> load_sheet(const std::map<std::string, std::string>& files, std::string_view path) {
    const Scene scene(test::with_files(files));
    return scene.assets().load<Sheet>(path);
}

/// A scene with the bundle.
struct PixelScene {
    explicit PixelScene(const Services& services = {}) : scene(services) { scene.add_bundle<PixelBundle>(); }

    Asset<Sheet> art(std::string_view text, const std::vector<Clip>& clips = {}) {
        return scene.assets().make<Sheet>("art " + std::to_string(++made),
                                          [&] { return Sheet::from_text(text, primaries(), clips); });
    }

    Scene scene;
    int made = 0;
};

} // namespace septet::pixel::testing

#include "font_face.hpp"
#include "unicode.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/error.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/view/screen.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace septet::ui {
namespace {

constexpr int smallest_em = 4;
constexpr int largest_em = 128;
constexpr int default_em = 10;
constexpr float smooth_em_at_720 = 22;
constexpr std::string_view built_in_path = "built-in";

void check_em(int em, std::string_view name) {
    if (em < smallest_em || em > largest_em) {
        throw Error(fmt::format("{}: a font's size is a whole number from {} to {}", name, smallest_em, largest_em));
    }
}

} // namespace

Font Font::built_in() {
    return Font([] { return make_pixel_face(); });
}

Font Font::smooth(int size) {
    check_em(size, fmt::format("Font::smooth({})", size));
    return Font([size] { return make_smooth_face(size); });
}

Font Font::load(Assets& assets, const std::string& path) {
    if (path == built_in_path) return built_in();
    std::string_view file = path;
    int em = default_em;
    const std::size_t mark = path.rfind('@');
    if (mark != std::string::npos && parse_number<double>(file.substr(mark + 1))) {
        em = parse_number<int>(file.substr(mark + 1)).value_or(0);
        file = file.substr(0, mark);
    }
    check_em(em, path);
    if (file == built_in_path) return smooth(em);
    return Font([&] { return make_outline_face(assets.files().read(file), em, file); });
}

float Font::line_height() const {
    return face_->metrics().line_height;
}

bool Font::covers(char32_t code) const {
    return face_->covers(code);
}

Glyph Font::glyph(char32_t code, float zoom) const {
    const Glyph glyph = face_->glyph(face_->glyph_id(code), {.zoom = zoom});
    face_->update_textures();
    return glyph;
}

Asset<Font> built_in_font(const Scene& scene, std::optional<float> em) {
    const auto& screen = scene.singleton<Screen>();
    if (screen.scaling != Scaling::smooth) return scene.assets().make<Font>(built_in_path, Font::built_in);
    const auto height = static_cast<float>(screen.least_size.value_or(screen.size).y);
    const int size = std::clamp(static_cast<int>(std::lround(em.value_or(smooth_em_at_720 * height / 720))),
                                smallest_em, largest_em);
    return scene.assets().make<Font>(fmt::format("{}@{}", built_in_path, size), [size] { return Font::smooth(size); });
}

void SimpleFace::shape(std::span<Cluster> run, ShapedText& text) const {
    const bool backwards = run.front().level % 2 != 0;
    char32_t next = 0;
    for (std::size_t i = 0; i < run.size(); ++i) { // from the right
        Cluster& cluster = run[backwards ? i : run.size() - 1 - i];
        const char32_t code = backwards ? mirrored(cluster.base) : cluster.base;
        cluster.width = width(code);
        cluster.advance = cluster.width + spacing(code, std::exchange(next, code));
        cluster.first_glyph = static_cast<std::uint32_t>(text.glyphs.size());
        cluster.glyph_count = 1;
        text.glyphs.push_back({.id = glyph_id(code)});
    }
}

} // namespace septet::ui

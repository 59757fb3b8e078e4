#include "font_face.hpp"
#include "pixel_glyphs.hpp"
#include "unicode.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace septet::ui {
namespace {

// A cell starts one row above its line, so that a capital's accent has room to stand clear.
constexpr int cell_height = 12;
constexpr int capital_row = 3;
constexpr int small_letter_row = 5;
constexpr int descender_row = 10;
constexpr int space_width = 2;

using GlyphImages = std::map<char32_t, Image>;

void read_strip(const GlyphStrip& strip, int first_row, GlyphImages& drawings) {
    const std::string_view art = strip.art.substr(1);
    const std::size_t stride = art.find('\n') + 1;
    std::size_t left = 0;
    for (const char32_t code : strip.codes) {
        const std::size_t width = art.find_first_of(" \n", left) - left;
        Image cell({static_cast<int>(width), cell_height});
        for (std::size_t y = 0; y < art.size() / stride; ++y) {
            for (std::size_t x = 0; x < width; ++x) {
                if (art[y * stride + left + x] == '#') cell.at({x, first_row + static_cast<int>(y)}) = colors::white;
            }
        }
        drawings[code] = std::move(cell);
        left += width + 1;
    }
}

void stamp(Image& onto, const Image& picture, glm::ivec2 at) {
    for (int y = 0; y < picture.size().y; ++y) {
        for (int x = 0; x < picture.size().x; ++x) {
            if (picture.at({x, y}).a != 0) onto.at(at + glm::ivec2(x, y)) = colors::white;
        }
    }
}

Image with_mark(Image letter, bool capital, char32_t code, const Image& mark) {
    const int row = code == U'\u0327' ? descender_row : (capital ? capital_row : small_letter_row) - 3;
    const int spare = letter.size().x - mark.size().x;
    if (code == U'\u0308' && spare % 2 != 0) { // the dots move apart, to stay symmetrical
        letter.at({0, row + 1}) = letter.at({letter.size().x - 1, row + 1}) = colors::white;
        return letter;
    }
    const int left = (spare + (code == U'\u0301' || code == U'\u0303' ? 1 : 0)) / 2;
    stamp(letter, mark, {left, row});
    if (code == U'\u030A') letter.at({left + 1, row + 2}) = colors::white; // the ring closes in the gap
    return letter;
}

GlyphImages all_drawings() {
    GlyphImages drawings;
    for (const GlyphStrip& strip : glyph_strips()) read_strip(strip, capital_row, drawings);
    GlyphImages marks;
    read_strip(mark_strip(), 0, marks);
    for (const Accented& letters : accented_letters()) {
        for (const char32_t base : letters.bases) {
            const Image& plain = drawings.at(base == U'i' ? U'\u0131' : base);
            drawings[composed(base, letters.mark)] =
                with_mark(plain, base < U'a', letters.mark, marks.at(letters.mark));
        }
    }
    drawings[U' '] = drawings[U'\u00A0'] = Image({space_width, cell_height});
    drawings[U'\u00AD'] = drawings.at(U'-');
    return drawings;
}

class PixelFace final : public SimpleFace {
public:
    PixelFace()
        : SimpleFace({.em = 9, .line_height = cell_height - 1, .baseline = descender_row - 1, .scalable = false}),
          atlas_(pack(all_drawings()), {TextureFilter::nearest}) {}

    bool covers(char32_t code) const override { return sources_.contains(code); }
    std::uint32_t glyph_id(char32_t code) const override { return code; }
    Glyph glyph(std::uint32_t id, const GlyphRequest& /*request*/) override {
        if (id == U' ' || id == U'\u00A0') return {};
        const IntRect& cell = source(id);
        return {&atlas_, cell, {{0, -descender_row}, cell.size}};
    }

private:
    float width(char32_t code) const override { return static_cast<float>(source(code).size.x); }
    float spacing(char32_t code, char32_t next) const override { return tucks_in(code, next) ? 0 : 1; }

    static bool tucks_in(char32_t code, char32_t next) {
        const auto among = [next](std::u32string_view codes) { return codes.find(next) != codes.npos; };
        if (code == U'T' || code == U'Y') return among(U"acdegmnopqrsuvwyz.,");
        return (code == U'r' || code == U'F' || code == U'P') && among(U".,");
    }

    const IntRect& source(char32_t code) const {
        const auto found = sources_.find(code);
        return found != sources_.end() ? found->second : sources_.at(replacement_character);
    }

    Image pack(const GlyphImages& drawings) {
        Image atlas({256, 128});
        glm::ivec2 at(1);
        for (const auto& [code, cell] : drawings) {
            if (at.x + cell.size().x >= atlas.size().x) at = {1, at.y + cell_height + 1};
            stamp(atlas, cell, at);
            sources_[code] = {at, cell.size()};
            at.x += cell.size().x + 1;
        }
        return atlas;
    }

    std::unordered_map<char32_t, IntRect> sources_;
    Texture atlas_;
};

} // namespace

std::shared_ptr<Font::Face> make_pixel_face() {
    return std::make_shared<PixelFace>();
}

} // namespace septet::ui

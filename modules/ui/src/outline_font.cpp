#include "font_face.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/error.hpp>
#include <septet/engine/base/text.hpp>

#include <fmt/format.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H
#include FT_OUTLINE_H

#include <algorithm>
#include <cmath>
#include <map>

namespace septet::ui {
namespace {

constexpr int smallest_em = 4;
constexpr int largest_em = 128;
constexpr int default_em = 10;
/// The most pixels to the em that a glyph is drawn with; past that it is enlarged.
constexpr int largest_raster = 192;
constexpr int page_width = 2048;

/// The code points that share a texture. Alphabets come in runs, so a line is one draw call; a game uses only
/// scattered ideographs, so each has its own.
std::pair<char32_t, char32_t> page_of(char32_t code) {
    const char32_t length = code < 0x600 ? 128 : 1;
    return {code / length * length, length};
}

/// A TrueType or OpenType font. It is measured without hinting, so that text wraps alike in every window.
class OutlineFace final : public Font::Face {
public:
    OutlineFace(std::string bytes, int em, std::string_view file) : bytes_(std::move(bytes)), em_(em) {
        FT_Library library = nullptr;
        if (FT_Init_FreeType(&library) != 0) throw Error(fmt::format("{}: FreeType could not start", file));
        library_.reset(library);
        const auto* data = reinterpret_cast<const FT_Byte*>(bytes_.data());
        if (FT_New_Memory_Face(library, data, static_cast<FT_Long>(bytes_.size()), 0, &face_) != 0) {
            throw Error(fmt::format("{}: not a TrueType or OpenType font, or a damaged one", file));
        }
        if (!FT_IS_SCALABLE(face_) || face_->units_per_EM == 0 || face_->height <= 0) {
            throw Error(fmt::format("{}: the font has no outlines", file));
        }
        if (FT_Select_Charmap(face_, FT_ENCODING_UNICODE) != 0) {
            throw Error(fmt::format("{}: the font has no Unicode character map", file));
        }
        unit_ = static_cast<float>(em) / static_cast<float>(face_->units_per_EM);
    }

    float line_height() const override { return std::max(std::round(unit_ * static_cast<float>(face_->height)), 1.0F); }

    float advance(char32_t code, char32_t next) override {
        FT_Fixed units = 0;
        if (FT_Get_Advance(face_, index_of(code), FT_LOAD_NO_SCALE, &units) != 0) units = 0;
        FT_Vector kerning{};
        if (next != 0 && FT_Get_Kerning(face_, index_of(code), index_of(next), FT_KERNING_UNSCALED, &kerning) == 0) {
            units += kerning.x;
        }
        return unit_ * static_cast<float>(units);
    }

    bool covers(char32_t code) const override { return FT_Get_Char_Index(face_, code) != 0; }

    Glyph glyph(char32_t code, int detail) override {
        if (!covers(code)) code = replacement_character;
        detail = std::clamp(detail, 1, largest_raster / em_);
        const auto [first, length] = page_of(code);
        Page& page = pages_[{detail, first}];
        if (page.glyphs.empty()) page = draw_page(first, length, detail);
        return page.glyphs[code - first];
    }

private:
    struct Page {
        std::unique_ptr<Texture> texture;
        std::vector<Glyph> glyphs;
    };
    struct CloseLibrary {
        void operator()(FT_Library library) const { FT_Done_FreeType(library); }
    };

    /// With no U+FFFD either, it is 0: the font's own mark for a missing glyph.
    FT_UInt index_of(char32_t code) const {
        const FT_UInt index = FT_Get_Char_Index(face_, code);
        return index != 0 ? index : FT_Get_Char_Index(face_, replacement_character);
    }

    /// Leaves the picture in the face's slot. False for a blank, and for a glyph that is damaged or absurdly large.
    bool rasterize(char32_t code, int detail) {
        if (FT_Load_Glyph(face_, index_of(code), FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0) return false;
        if (face_->glyph->format != FT_GLYPH_FORMAT_OUTLINE) return false;
        FT_BBox box{};
        FT_Outline_Get_CBox(&face_->glyph->outline, &box);
        if (std::max(box.xMax - box.xMin, box.yMax - box.yMin) / 64 > FT_Pos{4} * em_ * detail) return false;
        return FT_Render_Glyph(face_->glyph, FT_RENDER_MODE_NORMAL) == 0 && face_->glyph->bitmap.buffer != nullptr;
    }

    Image rasterized() const {
        const FT_Bitmap& bitmap = face_->glyph->bitmap;
        Image picture({bitmap.width, bitmap.rows});
        for (int y = 0; y < picture.size().y; ++y) {
            const unsigned char* row = bitmap.buffer + std::ptrdiff_t{y} * bitmap.pitch;
            for (int x = 0; x < picture.size().x; ++x) picture.at({x, y}) = Color::rgb(0xffffff, row[x]);
        }
        return picture;
    }

    Page draw_page(char32_t first, char32_t length, int detail) {
        Page page{nullptr, std::vector<Glyph>(length)};
        if (FT_Set_Pixel_Sizes(face_, 0, static_cast<FT_UInt>(em_ * detail)) != 0) return page;
        const glm::vec2 baseline(0, std::round(unit_ * static_cast<float>(face_->ascender)));
        const auto scale = static_cast<float>(detail);
        std::vector<Image> pictures(length);
        glm::ivec2 at(1);
        glm::ivec2 extent(1);
        for (char32_t i = 0; i < length; ++i) {
            if ((length > 1 && !covers(first + i)) || !rasterize(first + i, detail)) continue;
            pictures[i] = rasterized();
            const glm::ivec2 size = pictures[i].size();
            if (at.x + size.x >= page_width) at = {1, extent.y};
            const glm::vec2 bearing(face_->glyph->bitmap_left, -face_->glyph->bitmap_top);
            page.glyphs[i] = {nullptr, {at, size}, {baseline + bearing / scale, glm::vec2(size) / scale}};
            extent = glm::max(extent, at + size + 1);
            at.x += size.x + 1;
        }

        Image atlas(extent, Color::rgb(0xffffff, 0));
        for (char32_t i = 0; i < length; ++i) {
            const IntRect& cell = page.glyphs[i].source;
            for (int y = 0; y < cell.size.y; ++y) {
                for (int x = 0; x < cell.size.x; ++x)
                    atlas.at(cell.position + glm::ivec2(x, y)) = pictures[i].at({x, y});
            }
        }
        page.texture = std::make_unique<Texture>(std::move(atlas), TextureOptions{.filter = TextureFilter::linear});
        for (Glyph& glyph : page.glyphs) glyph.texture = page.texture.get();
        return page;
    }

    std::string bytes_;
    int em_;
    float unit_ = 0; ///< Pixels to one of the font's own units.
    std::unique_ptr<FT_LibraryRec_, CloseLibrary> library_;
    FT_Face face_ = nullptr; ///< The library frees it.
    std::map<std::pair<int, char32_t>, Page> pages_;
};

} // namespace

Font Font::load(Assets& assets, const std::string& path) {
    std::string_view file = path;
    int em = default_em;
    const std::size_t mark = path.rfind('@');
    if (mark != std::string::npos && parse_number<double>(file.substr(mark + 1))) {
        em = parse_number<int>(file.substr(mark + 1)).value_or(0);
        file = file.substr(0, mark);
    }
    if (em < smallest_em || em > largest_em) {
        throw Error(fmt::format("{}: a font's size is a whole number from {} to {}", path, smallest_em, largest_em));
    }
    return Font(std::make_shared<OutlineFace>(assets.files().read(file), em, file));
}

} // namespace septet::ui

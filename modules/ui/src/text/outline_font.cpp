#include "font_face.hpp"
#include "glyph_atlas.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>
#include <ft2build.h>
#include <hb.h>
#include FT_FREETYPE_H
#include FT_GLYPH_H
#include FT_OUTLINE_H
#include FT_STROKER_H

#include <algorithm>
#include <array>
#include <cmath>

namespace septet::ui {
namespace {

template <auto Destroy> struct Destroyer {
    void operator()(auto* object) const { Destroy(object); }
};
template <class T, auto Destroy> using Handle = std::unique_ptr<T, Destroyer<Destroy>>;

/// FreeType counts in 64ths of a pixel.
FT_Pos to_fixed(float pixels) {
    return std::lround(pixels * 64);
}

/// A font's file, opened by FreeType.
struct FontFile {
    FontFile(std::string contents, std::string_view file) : bytes(std::move(contents)) {
        FT_Library started = nullptr;
        if (FT_Init_FreeType(&started) != 0) throw Error(fmt::format("{}: FreeType could not start", file));
        library.reset(started);
        const auto* data = reinterpret_cast<const FT_Byte*>(bytes.data());
        if (FT_New_Memory_Face(started, data, static_cast<FT_Long>(bytes.size()), 0, &face) != 0 || !FT_IS_SFNT(face)) {
            throw Error(fmt::format("{}: not a TrueType or OpenType font, or a damaged one", file));
        }
        if (!FT_IS_SCALABLE(face) || face->units_per_EM == 0 || face->height <= 0) {
            throw Error(fmt::format("{}: the font has no outlines", file));
        }
        if (FT_Select_Charmap(face, FT_ENCODING_UNICODE) != 0) {
            throw Error(fmt::format("{}: the font has no Unicode character map", file));
        }
    }

    FontMetrics metrics(float em) const {
        const float unit = em / static_cast<float>(face->units_per_EM);
        return {.em = em,
                .line_height = std::max(std::round(unit * static_cast<float>(face->height)), 1.0F),
                .baseline = std::round(unit * static_cast<float>(face->ascender)),
                .edge = std::max(em / 16, 1.0F)};
    }

    std::string bytes;
    Handle<FT_LibraryRec_, FT_Done_FreeType> library;
    FT_Face face = nullptr; ///< The library frees it.
};

/// Nothing for digits, spaces and punctuation, which go with the letters beside them.
std::optional<hb_script_t> script_of(const Cluster& cluster) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), cluster.base);
    if (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN) return std::nullopt;
    return script;
}

/// A TrueType or OpenType font. HarfBuzz measures it in the font's own units, so that text wraps alike in every
/// window, and FreeType draws it.
class OutlineFace final : public Font::Face {
public:
    OutlineFace(std::unique_ptr<FontFile> file, float em, std::string_view name)
        : Face(file->metrics(em)), file_(std::move(file)) {
        const Handle<hb_blob_t, hb_blob_destroy> blob(hb_blob_create(file_->bytes.data(),
                                                                     static_cast<unsigned>(file_->bytes.size()),
                                                                     HB_MEMORY_MODE_READONLY, nullptr, nullptr));
        const Handle<hb_face_t, hb_face_destroy> face(hb_face_create(blob.get(), 0));
        if (hb_face_get_glyph_count(face.get()) == 0) {
            throw Error(fmt::format("{}: the font is damaged, or packed as WOFF; use a .ttf or .otf file", name));
        }
        font_.reset(hb_font_create(face.get()));
        unit_ = em / static_cast<float>(hb_face_get_upem(face.get()));
    }

    bool covers(char32_t code) const override { return find(code) != 0; }
    /// With no U+FFFD either, it is 0: the font's own mark for a missing glyph.
    std::uint32_t glyph_id(char32_t code) const override { return find(covers(code) ? code : replacement_character); }

    void shape(std::span<Cluster> run, ShapedText& text) const override {
        const Handle<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
        while (!run.empty()) {
            std::optional<hb_script_t> script;
            std::size_t length = 0;
            for (; length < run.size(); ++length) {
                const std::optional<hb_script_t> next = script_of(run[length]);
                if (script && next && next != script) break;
                if (next) script = next;
            }
            shape_script(run.first(length), script.value_or(HB_SCRIPT_LATIN), *buffer, text);
            run = run.subspan(length);
        }
    }

    Glyph glyph(std::uint32_t id, const GlyphRequest& request) override {
        return atlas_.glyph(id, metrics().em, request, [&](const GlyphRaster& raster) { return draw(id, raster); });
    }
    void update_textures() override { atlas_.update_textures(); }

private:
    hb_codepoint_t find(char32_t code) const {
        hb_codepoint_t id = 0;
        return hb_font_get_nominal_glyph(font_.get(), code, &id) != 0 ? id : 0;
    }

    /// No language is set and the shaper is named, since HarfBuzz would take them from the locale and the environment.
    void shape_script(std::span<Cluster> run, hb_script_t script, hb_buffer_t& buffer, ShapedText& text) const {
        const bool backwards = run.front().level % 2 != 0;
        hb_buffer_clear_contents(&buffer);
        hb_buffer_set_content_type(&buffer, HB_BUFFER_CONTENT_TYPE_UNICODE);
        hb_buffer_set_direction(&buffer, backwards ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_set_script(&buffer, script);
        for (unsigned i = 0; i < run.size(); ++i) {
            run[i].in_ligature = i > 0;
            hb_buffer_add(&buffer, covers(run[i].base) ? run[i].base : replacement_character, i);
            for (const char32_t code : text.codes_of(run[i]).substr(1)) hb_buffer_add(&buffer, code, i);
        }
        static constexpr std::array<const char*, 2> shapers{"ot", nullptr};
        if (hb_shape_full(font_.get(), &buffer, nullptr, 0, shapers.data()) == 0) return;

        unsigned count = 0;
        const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(&buffer, &count);
        const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(&buffer, nullptr);
        for (unsigned i = 0; i < count; ++i) { // from the left
            Cluster& cluster = run[infos[i].cluster];
            if (cluster.glyph_count++ == 0) cluster.first_glyph = static_cast<std::uint32_t>(text.glyphs.size());
            const glm::vec2 offset = glm::vec2(positions[i].x_offset, positions[i].y_offset) * unit_;
            text.glyphs.push_back({infos[i].codepoint, {cluster.advance + offset.x, -offset.y}});
            cluster.advance += unit_ * static_cast<float>(positions[i].x_advance);
            cluster.in_ligature = false;
        }
        share_ligatures(run, backwards, text);
    }

    /// Divides each ligature's width among its characters, so that a caret can stand between them.
    static void share_ligatures(std::span<Cluster> run, bool backwards, ShapedText& text) {
        for (std::size_t first = 0, end = 1; first < run.size(); first = end++) {
            while (end < run.size() && run[end].in_ligature) ++end;
            const float whole = run[first].advance;
            const float share = whole / static_cast<float>(end - first);
            for (Cluster& cluster : run.subspan(first, end - first)) cluster.advance = cluster.width = share;
            if (!backwards) continue;
            for (ShapedGlyph& glyph : std::span(text.glyphs).subspan(run[first].first_glyph, run[first].glyph_count)) {
                glyph.offset.x -= whole - share;
            }
        }
    }

    /// Empty for a blank, and for a glyph that is damaged or absurdly large.
    GlyphBitmap draw(std::uint32_t id, const GlyphRaster& raster) const {
        FT_Face face = file_->face;
        if (FT_Set_Char_Size(face, 0, to_fixed(raster.em), 72, 72) != 0) return {};
        if (FT_Load_Glyph(face, id, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0) return {};
        if (face->glyph->format != FT_GLYPH_FORMAT_OUTLINE) return {};
        FT_BBox box{};
        FT_Outline_Get_CBox(&face->glyph->outline, &box);
        if (std::max(box.xMax - box.xMin, box.yMax - box.yMin) > to_fixed(4 * raster.em)) return {};
        FT_Outline_Translate(&face->glyph->outline, to_fixed(raster.shift), 0);

        FT_Glyph shape = nullptr; // each step that succeeds replaces it
        if (FT_Get_Glyph(face->glyph, &shape) != 0) return {};
        const bool drawn = (raster.outline == 0 || grow(shape, raster.outline)) &&
                           FT_Glyph_To_Bitmap(&shape, FT_RENDER_MODE_NORMAL, nullptr, 1) == 0;
        const Handle<FT_GlyphRec_, FT_Done_Glyph> owner(shape);
        if (!drawn) return {};
        const auto& picture = *reinterpret_cast<FT_BitmapGlyph>(shape);
        GlyphBitmap bitmap{.box = {{picture.left, -picture.top}, {picture.bitmap.width, picture.bitmap.rows}}};
        for (int y = 0; y < bitmap.box.size.y; ++y) {
            const unsigned char* row = picture.bitmap.buffer + std::ptrdiff_t{y} * picture.bitmap.pitch;
            bitmap.coverage.insert(bitmap.coverage.end(), row, row + bitmap.box.size.x);
        }
        return bitmap;
    }

    bool grow(FT_Glyph& shape, float pixels) const {
        FT_Stroker stroker = nullptr;
        if (FT_Stroker_New(file_->library.get(), &stroker) != 0) return false;
        const Handle<FT_StrokerRec_, FT_Stroker_Done> owner(stroker);
        FT_Stroker_Set(stroker, to_fixed(pixels), FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
        return FT_Glyph_StrokeBorder(&shape, stroker, 0, 1) == 0;
    }

    std::unique_ptr<FontFile> file_;
    Handle<hb_font_t, hb_font_destroy> font_;
    float unit_ = 0; ///< Pixels to one of the font's own units.
    GlyphAtlas atlas_;
};

} // namespace

std::shared_ptr<Font::Face> make_outline_face(std::string bytes, int em, std::string_view file) {
    return std::make_shared<OutlineFace>(std::make_unique<FontFile>(std::move(bytes), file), static_cast<float>(em),
                                         file);
}

} // namespace septet::ui

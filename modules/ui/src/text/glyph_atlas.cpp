#include "glyph_atlas.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace septet::ui {
namespace {

constexpr int page_side = 512;
/// Clear pixels round each picture, so that a turned or enlarged glyph fades out inside its quad.
constexpr int glyph_margin = 1;
/// Sizes and outlines are counted in these parts of a pixel, and so is the pen's place.
constexpr float size_steps = 4;
constexpr float subpixel_steps = 3;
constexpr float largest_raster = 256;

/// Rounds a size to one of few, so that text which grows does not fill the atlas: to 32 sizes between one power of two
/// and the next while it is exact, and then up to one of 4.
std::uint32_t size_step(float em) {
    const float steps = (em > 1 ? std::min(em, largest_raster) : 1) * size_steps;
    const bool exact = em <= largest_exact_em;
    const std::uint32_t stride = std::max(std::bit_floor(static_cast<std::uint32_t>(steps)) / (exact ? 32U : 4U), 1U);
    return static_cast<std::uint32_t>(steps / static_cast<float>(stride) + (exact ? 0.5F : 0.999F)) * stride;
}

/// Rounds to a whole number from 0 to `most`, also for NaN.
std::uint32_t whole_steps(float value, float most) {
    return value > 0 ? static_cast<std::uint32_t>(std::min(value + 0.5F, most)) : 0;
}

} // namespace

Glyph GlyphAtlas::glyph(std::uint32_t id, float em, const GlyphRequest& request,
                        FunctionRef<GlyphBitmap(const GlyphRaster&)> draw) {
    const float wanted = em * request.zoom;
    const bool exact = wanted >= 1 && wanted <= largest_exact_em;
    const std::uint32_t size = size_step(wanted);
    const float raster_em = static_cast<float>(size) / size_steps;
    const float zoom = exact ? request.zoom : raster_em / em;
    const std::uint32_t outline = whole_steps(request.outline * zoom * size_steps, 255);
    const float subpixel = exact ? request.subpixel : 0;
    const std::uint32_t nearest = whole_steps(subpixel * subpixel_steps, subpixel_steps);
    const bool next_pixel = static_cast<float>(nearest) == subpixel_steps;
    const std::uint32_t shift = next_pixel ? 0 : nearest;

    const std::uint64_t key = std::uint64_t{id} << 32U | size << 16U | outline << 8U | shift;
    auto found = glyphs_.find(key);
    if (found == glyphs_.end()) {
        const auto outside = ArenaScope::outside();
        const GlyphRaster raster{raster_em, static_cast<float>(shift) / subpixel_steps,
                                 static_cast<float>(outline) / size_steps};
        found = glyphs_.emplace(key, pack(draw(raster))).first;
    }
    Glyph glyph = found->second;
    glyph.box.position.x += (next_pixel ? 1.0F : 0.0F) - subpixel;
    glyph.box = {glyph.box.position / zoom, glyph.box.size / zoom};
    return glyph;
}

Glyph GlyphAtlas::pack(const GlyphBitmap& bitmap) {
    if (bitmap.box.empty()) return {};
    const glm::ivec2 size = bitmap.box.size + 2 * glyph_margin;
    if (next_.x + size.x > page_side) next_ = {0, row_end_};
    if (pages_.empty() || glm::any(glm::greaterThan(next_ + size, pages_.back().image.size()))) {
        const Image blank(glm::max(size, page_side), Color::rgb(0xffffff, 0));
        pages_.push_back({blank, Texture(blank)});
        next_ = {};
        row_end_ = 0;
    }
    Page& page = pages_.back();
    auto coverage = bitmap.coverage.begin();
    for (int y = 0; y < bitmap.box.size.y; ++y) {
        for (int x = 0; x < bitmap.box.size.x; ++x)
            page.image.at(next_ + glm::ivec2(x, y) + glyph_margin).a = *coverage++;
    }
    page.changed = changed_ = true;
    const Glyph glyph{&page.texture, {next_, size}, {bitmap.box.position - glyph_margin, size}};
    row_end_ = std::max(row_end_, next_.y + size.y);
    next_.x += size.x;
    return glyph;
}

void GlyphAtlas::update_textures() {
    if (!std::exchange(changed_, false)) return;
    const auto outside = ArenaScope::outside();
    for (Page& page : pages_) {
        // In place, since quads in the queue point to the texture.
        if (std::exchange(page.changed, false)) page.texture = Texture(page.image, {TextureFilter::linear});
    }
}

} // namespace septet::ui

#include "smooth_glyphs.hpp"
#include "unicode.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace septet::ui {
namespace {

// Lengths are in hundredths of an em. Glyphs are spaced by their profiles: the blank on each side, band by band.
constexpr float band_height = 4;
constexpr float lowest_band = -24;
constexpr std::size_t band_count = 31;
constexpr float no_ink = 1000;
/// The blank beside an upright stem. A side that falls away gets less, for as deep as the eye follows it.
constexpr float stem_bearing = 7.5F;
constexpr float deepest_seen = 12;
constexpr float depth_share = 0.55F;
/// Kerning pulls a pair together if its nearest parts are further apart than the first, and parts it below the second.
constexpr float loose_gap = 19;
constexpr float tight_gap = 6;
constexpr float most_kerning = 11;
constexpr float smooth_space = 28;
/// Digits are all as wide, so that a counter stands still.
constexpr float digit_width = 62;

using Profile = std::array<float, band_count>;

struct SmoothGlyph {
    std::vector<Stroke> strokes{}; ///< From the pen.
    float width = smooth_space;
    Profile left{};
    Profile right{};
    bool kerned = false;
};

std::size_t band_of(float y) {
    return static_cast<std::size_t>(std::clamp((y - lowest_band) / band_height, 0.0F, band_count - 1.0F));
}

/// The least x that has ink in each band, after multiplying x by `direction`.
Profile profile_of(std::span<const Stroke> strokes, float direction) {
    Profile profile;
    profile.fill(no_ink);
    for (const Stroke& stroke : strokes) {
        const float radius = stroke.weight * pen_radius;
        const int steps = 1 + static_cast<int>(std::abs(stroke.to.y - stroke.from.y) / 2);
        for (int step = 0; step <= steps; ++step) {
            const glm::vec2 point =
                glm::mix(stroke.from, stroke.to, static_cast<float>(step) / static_cast<float>(steps));
            for (std::size_t band = band_of(point.y - radius / 2); band <= band_of(point.y + radius / 2); ++band) {
                profile[band] = std::min(profile[band], point.x * direction - radius);
            }
        }
    }
    return profile;
}

/// Where the glyph's box starts on that side, judged from the bands between the baseline and `top` if it has ink there.
float side_of(const Profile& profile, float top) {
    std::span<const float> bands = std::span(profile).subspan(band_of(0), band_of(top) - band_of(0) + 1);
    if (std::ranges::min(bands) == no_ink) bands = profile;
    const float extreme = std::ranges::min(bands);
    float depth = 0;
    float inked = 0;
    for (const float x : bands) {
        if (x == no_ink) continue;
        depth += std::min(x - extreme, deepest_seen);
        ++inked;
    }
    return extreme - stem_bearing + depth_share * depth / inked;
}

SmoothGlyph spaced(char32_t code, std::vector<Stroke> strokes) {
    SmoothGlyph glyph{.left = profile_of(strokes, 1), .right = profile_of(strokes, -1), .kerned = true};
    const float top = is_small_letter(code) ? x_height : cap_height;
    float left = side_of(glyph.left, top);
    float right = -side_of(glyph.right, top);
    if (code >= U'0' && code <= U'9') {
        left = (std::ranges::min(glyph.left) - std::ranges::min(glyph.right) - digit_width) / 2;
        right = left + digit_width;
        glyph.kerned = false;
    }
    glyph.width = std::round(right - left);
    for (float& blank : glyph.left) blank -= left;
    for (float& blank : glyph.right) blank += right;
    for (Stroke& stroke : strokes) {
        stroke.from.x -= left;
        stroke.to.x -= left;
    }
    glyph.strokes = std::move(strokes);
    return glyph;
}

float kerning_between(const SmoothGlyph& first, const SmoothGlyph& second) {
    if (!first.kerned || !second.kerned) return 0;
    float gap = no_ink;
    for (std::size_t band = 2; band + 2 < band_count; ++band) {
        const float nearest = std::min({second.left[band], second.left[band - 1] + 1, second.left[band + 1] + 1,
                                        second.left[band - 2] + 3, second.left[band + 2] + 3});
        gap = std::min(gap, first.right[band] + nearest);
    }
    if (gap > no_ink / 2) return 0; // they have no height in common, as a full stop and a quote
    return std::round(gap < tight_gap ? tight_gap - gap : -std::clamp((gap - loose_gap) * 0.7F, 0.0F, most_kerning));
}

class SmoothFace final : public SimpleFace {
public:
    explicit SmoothFace(float em)
        : SimpleFace({.em = em, .line_height = std::round(em * 1.27F), .baseline = std::round(em), .edge = em / 15}),
          unit_(em / 100) {
        for (auto& [code, strokes] : smooth_drawings()) glyphs_[code] = spaced(code, std::move(strokes));
        glyphs_[U' '] = glyphs_[U'\u00A0'] = {};
    }

    bool covers(char32_t code) const override { return glyphs_.contains(code); }
    std::uint32_t glyph_id(char32_t code) const override { return covers(code) ? code : replacement_character; }
    Glyph glyph(std::uint32_t id, const GlyphRequest& request) override {
        return atlas_.glyph(id, metrics().em, request,
                            [&](const GlyphRaster& raster) { return draw_strokes(find(id).strokes, raster); });
    }
    void update_textures() override { atlas_.update_textures(); }

private:
    float width(char32_t code) const override { return find(code).width * unit_; }
    float spacing(char32_t code, char32_t next) const override {
        return next == 0 ? 0 : kerning_between(find(code), find(next)) * unit_;
    }

    const SmoothGlyph& find(char32_t code) const {
        const auto found = glyphs_.find(code);
        return found != glyphs_.end() ? found->second : glyphs_.at(replacement_character);
    }

    float unit_; ///< Pixels to a hundredth of an em.
    std::unordered_map<char32_t, SmoothGlyph> glyphs_;
    GlyphAtlas atlas_;
};

} // namespace

std::shared_ptr<Font::Face> make_smooth_face(int em) {
    return std::make_shared<SmoothFace>(static_cast<float>(em));
}

} // namespace septet::ui

#include "shaping.hpp"

#include "bidi.hpp"
#include "font_face.hpp"
#include "unicode.hpp"

#include <septet/engine/scene/scene.hpp>
#include <septet/engine/view/screen.hpp>

#include <algorithm>
#include <cmath>

namespace septet::ui {
namespace {

/// Of the line's height, so that icons on two lines do not touch.
constexpr float smooth_icon_share = 0.86F;

bool is_dropped(const Cluster& cluster) {
    return cluster.base != U'\n' && is_invisible(cluster.base);
}

void mark_line_starts(ShapedText& text) {
    const std::vector<bool> breaks = line_breaks(text.codes);
    bool pending = false;
    for (Cluster& cluster : text.clusters) {
        cluster.may_start_line = pending;
        pending = breaks[cluster.first_code + cluster.code_count - 1] || (pending && is_dropped(cluster));
    }
}

/// Pixel art is enlarged only by whole numbers.
void fit_icon(Cluster& cluster, const FontMetrics& font, bool smooth) {
    const glm::vec2 size = size_of(*cluster.icon);
    float factor = font.line_height * (smooth ? smooth_icon_share : 1) / size.y;
    if (!smooth && factor > 1) factor = std::floor(factor);
    cluster.width = size.x * factor;
    cluster.advance = std::ceil(cluster.width) + font.edge;
}

/// A pixel glyph has no blank on its left, so the glyph of another font on that side makes room.
void part_from_pixel_glyphs(const TextLayout& layout, std::span<Cluster> clusters) {
    const auto is_pixels = [&](const Cluster& cluster) { return !face_of(layout, cluster.font).metrics().scalable; };
    for (std::size_t i = 1; i < clusters.size(); ++i) {
        const bool backwards = clusters[i].level % 2 != 0;
        Cluster& left = clusters[backwards ? i : i - 1];
        const Cluster& right = clusters[backwards ? i - 1 : i];
        if (left.level == right.level && right.base > U' ' && is_pixels(right) && !is_pixels(left)) left.advance += 1;
    }
}

} // namespace

void shape_clusters(const Scene& scene, const TextLayout& layout, ShapedText& text) {
    resolve_directions(text);
    if (layout.style.width > 0) mark_line_starts(text);
    std::erase_if(text.clusters, is_dropped);
    text.glyphs.reserve(text.clusters.size());

    const auto is_text = [](const Cluster& cluster) { return cluster.icon == nullptr && cluster.base != U'\n'; };
    for (auto first = text.clusters.begin(); first != text.clusters.end();) {
        auto end = first + 1;
        if (is_text(*first)) {
            end = std::find_if(end, text.clusters.end(), [&](const Cluster& cluster) {
                return !is_text(cluster) || cluster.font != first->font || cluster.level != first->level;
            });
            face_of(layout, first->font).shape({first, end}, text);
        } else if (first->icon != nullptr) {
            fit_icon(*first, face_of(layout, 0).metrics(), scene.singleton<Screen>().scaling == Scaling::smooth);
        }
        first = end;
    }
    if (!layout.fallback_fonts.empty()) part_from_pixel_glyphs(layout, text.clusters);
}

} // namespace septet::ui

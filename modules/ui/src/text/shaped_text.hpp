#pragma once

#include <septet/ui/theme.hpp>

#include <memory_resource>
#include <string>
#include <vector>

namespace septet::ui {

/// In its texture's pixels, and never zero.
inline glm::vec2 size_of(const Icon& icon) {
    return glm::max(icon.source.empty() ? icon.texture->size() : icon.source.size, 1);
}

/// A character as a reader sees it, on its way through layout. Lengths are before the style's `scale`.
struct Cluster {
    std::size_t offset = 0;       ///< In bytes of the text.
    std::uint32_t first_code = 0; ///< In `ShapedText::codes`.
    std::uint32_t code_count = 0;
    std::uint32_t first_glyph = 0; ///< In `ShapedText::glyphs`.
    std::uint32_t glyph_count = 0;
    std::uint32_t font = 0; ///< As `PlacedGlyph::font`.
    char32_t base = 0;      ///< Its first code point.
    const Icon* icon = nullptr;
    Color color{};
    float width = 0;   ///< The room that it takes at the right end of a line.
    float advance = 0; ///< The room that it takes elsewhere.
    std::uint8_t level = 0;
    bool in_right_to_left = false; ///< Its paragraph's direction.
    bool may_start_line = false;
    bool in_ligature = false; ///< An earlier cluster has the glyph that shows it.
};

struct ShapedGlyph {
    std::uint32_t id = 0;
    glm::vec2 offset{}; ///< From the left of its cluster, on the baseline.
};

/// What the steps of `lay_out` hand on, in reading order.
struct ShapedText {
    explicit ShapedText(std::pmr::memory_resource& memory) : codes(&memory), clusters(&memory), glyphs(&memory) {}

    std::u32string_view codes_of(const Cluster& cluster) const {
        return std::u32string_view(codes).substr(cluster.first_code, cluster.code_count);
    }

    std::pmr::u32string codes;
    std::pmr::vector<Cluster> clusters;
    std::pmr::vector<ShapedGlyph> glyphs;
    bool two_directions = false; ///< Whether any cluster has a level above 0.
};

} // namespace septet::ui

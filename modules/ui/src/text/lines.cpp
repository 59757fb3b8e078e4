#include "lines.hpp"

#include "bidi.hpp"
#include "font_face.hpp"
#include "unicode.hpp"

#include <algorithm>
#include <cmath>

namespace septet::ui {
namespace {

/// Indices of clusters.
struct LineRange {
    std::size_t first = 0;
    std::size_t ink_end = 0; ///< Before the spaces at its end.
    std::size_t end = 0;     ///< After those spaces: at a line feed, the next line or the end of the text.
    float width = 0;         ///< Without those spaces.
};

/// Where to break a word that overflows at `overflow`: as late as leaves no punctuation or vowel stranded, and never in
/// a ligature. It is `first` if the line has to take more.
std::size_t forced_break(std::span<const Cluster> clusters, std::size_t first, std::size_t overflow) {
    for (std::size_t i = overflow; i > first; --i) {
        const Cluster& next = clusters[i];
        const bool at_space = next.base == U' ' || clusters[i - 1].base == U' ';
        if (!next.in_ligature && !at_space && !cling_together(clusters[i - 1].base, next.base)) return i;
    }
    while (overflow > first && clusters[overflow].in_ligature) --overflow;
    return overflow;
}

/// Where the line that starts at `first` ends. It has at least one character, unless a line feed comes first.
std::size_t end_of_line(const ShapedText& text, std::size_t first, const TextStyle& style) {
    const std::span clusters(text.clusters);
    std::optional<std::size_t> last_break;
    bool has_ink = false;
    float pen = 0;
    for (std::size_t i = first; i < clusters.size(); pen += clusters[i++].advance * style.scale) {
        const Cluster& cluster = clusters[i];
        if (cluster.base == U'\n') return i;
        if (cluster.base == U' ' || !(style.width > 0)) continue;
        if (has_ink && cluster.may_start_line && !cluster.in_ligature) last_break = i;
        has_ink = true;
        // In two directions it is not yet known which cluster comes at the right end.
        const float room = text.two_directions ? std::max(cluster.advance, cluster.width) : cluster.width;
        if (pen + room * style.scale > style.width) {
            const std::size_t end = last_break ? *last_break : forced_break(clusters, first, i);
            if (end > first) return end;
        }
    }
    return clusters.size();
}

/// Gives each cluster of the line its x, from the left of the ink, and gives the ink's width.
float order_line(const ShapedText& text, const LineRange& line, float scale, std::span<float> xs) {
    const std::span ink = std::span(text.clusters).subspan(line.first, line.ink_end - line.first);
    const std::vector<int> order = text.two_directions ? visual_order(ink) : std::vector<int>();
    float pen = 0;
    float width = 0;
    for (std::size_t i = 0; i < ink.size(); ++i) {
        const std::size_t index = order.empty() ? i : static_cast<std::size_t>(order[i]);
        xs[line.first + index] = pen;
        width = pen + ink[index].width * scale;
        pen += ink[index].advance * scale;
    }
    float left = 0;
    for (std::size_t i = line.ink_end; i < line.end; ++i) {
        const float advance = text.clusters[i].advance * scale;
        xs[i] = text.clusters[i].in_right_to_left ? left -= advance : std::exchange(pen, pen + advance);
    }
    return width;
}

/// How much of a line's spare room goes to its left.
float share_on_left(const TextStyle& style, bool right_to_left) {
    if (style.align) return static_cast<float>(*style.align) * 0.5F;
    const float share = pivot_of(style.anchor).x;
    return right_to_left && share == 0 ? 1 : share;
}

void add_cluster(const ShapedText& text, const Cluster& cluster, Letter letter, float baseline, TextLayout& layout) {
    const float scale = layout.style.scale;
    const auto index = static_cast<std::uint32_t>(layout.letters.size());
    for (const char32_t code : text.codes_of(cluster)) {
        letter.code = code;
        if (code == cluster.base || !is_invisible(code)) layout.letters.push_back(letter);
    }
    for (const ShapedGlyph& glyph : std::span(text.glyphs).subspan(cluster.first_glyph, cluster.glyph_count)) {
        const glm::vec2 pen = letter.position + (glyph.offset + glm::vec2(0, baseline)) * scale;
        layout.glyphs.push_back({glyph.id, cluster.font, index, pen});
    }
    if (const Icon* icon = cluster.icon) {
        const glm::vec2 size = size_of(*icon) * (cluster.width / size_of(*icon).x);
        const float top = std::floor((layout.style.font->line_height() - size.y) / 2 + 0.01F);
        layout.icons.push_back(
            {icon->texture, icon->source, index, {letter.position + glm::vec2(0, top * scale), size * scale}});
    }
}

void add_line(const ShapedText& text, const LineRange& line, std::span<const float> xs, TextLine& span,
              TextLayout& layout) {
    const float indent = std::floor((layout.size.x - line.width) * share_on_left(layout.style, span.right_to_left));
    const float top = static_cast<float>(layout.lines) * layout.line_height;
    const float baseline = face_of(layout, 0).metrics().baseline;
    span.left = span.right = indent;
    for (std::size_t i = line.first; i < line.end; ++i) {
        const Cluster& cluster = text.clusters[i];
        const Letter letter{.position = {xs[i] + indent, top},
                            .advance = cluster.advance * layout.style.scale,
                            .color = cluster.color,
                            .line = layout.lines,
                            .character = layout.characters,
                            .level = i < line.ink_end ? cluster.level : static_cast<std::uint8_t>(span.right_to_left),
                            .offset = cluster.offset};
        add_cluster(text, cluster, letter, baseline, layout);
        span.left = std::min(span.left, letter.position.x);
        span.right = std::max(span.right, letter.position.x + letter.advance);
        ++layout.characters;
    }
}

} // namespace

void place_lines(const ShapedText& text, std::string_view source, TextLayout& layout) {
    const std::span clusters(text.clusters);
    std::pmr::vector<float> xs(clusters.size(), text.clusters.get_allocator());
    std::pmr::vector<LineRange> lines(text.clusters.get_allocator());
    const auto is_line_feed = [&](std::size_t i) { return i < clusters.size() && clusters[i].base == U'\n'; };
    for (std::size_t first = 0; first < clusters.size();) {
        const std::size_t end = end_of_line(text, first, layout.style);
        LineRange line{first, end, end};
        while (line.ink_end > first && clusters[line.ink_end - 1].base == U' ') --line.ink_end;
        line.width = order_line(text, line, layout.style.scale, xs);
        layout.size.x = std::max(layout.size.x, std::ceil(line.width));
        lines.push_back(line);
        first = is_line_feed(end) ? end + 1 : end;
    }
    layout.size.y = static_cast<float>(lines.size()) * layout.line_height;

    layout.letters.reserve(text.codes.size());
    layout.glyphs.reserve(text.glyphs.size());
    layout.line_spans.reserve(lines.size() + 1);
    std::size_t begin = 0;
    for (const LineRange& line : lines) {
        TextLine span{.begin = begin,
                      .end = line.end < clusters.size() ? clusters[line.end].offset : source.size(),
                      .right_to_left = clusters[line.first].in_right_to_left};
        add_line(text, line, xs, span, layout);
        layout.line_spans.push_back(span);
        begin = is_line_feed(line.end) ? next_cluster(source, span.end) : span.end;
        ++layout.lines;
        if (is_line_feed(line.end)) ++layout.characters;
    }
    if (lines.empty() || is_line_feed(lines.back().end)) {
        const bool right_to_left = !lines.empty() && clusters.back().in_right_to_left;
        const float x = std::floor(layout.size.x * share_on_left(layout.style, right_to_left));
        layout.line_spans.push_back({begin, source.size(), x, x, right_to_left});
    }
}

} // namespace septet::ui

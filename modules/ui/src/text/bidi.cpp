#include "bidi.hpp"

#include <fribidi.h>

#include <algorithm>
#include <new>
#include <numeric>

namespace septet::ui {
namespace {

/// No script before Hebrew runs right to left.
constexpr char32_t first_right_to_left = 0x590;

/// Whether it has more than left-to-right text.
bool resolve_paragraph(std::span<Cluster> paragraph) {
    const auto length = static_cast<FriBidiStrIndex>(paragraph.size());
    std::vector<FriBidiChar> codes(paragraph.size());
    std::ranges::transform(paragraph, codes.begin(), &Cluster::base);
    std::vector<FriBidiCharType> types(paragraph.size());
    std::vector<FriBidiBracketType> brackets(paragraph.size());
    std::vector<FriBidiLevel> levels(paragraph.size());
    fribidi_get_bidi_types(codes.data(), length, types.data());
    fribidi_get_bracket_types(codes.data(), length, types.data(), brackets.data());
    FriBidiParType direction = FRIBIDI_PAR_ON;
    const FriBidiLevel level_count =
        fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), length, &direction, levels.data());
    if (level_count == 0) throw std::bad_alloc();
    for (std::size_t i = 0; i < paragraph.size(); ++i) {
        paragraph[i].level = static_cast<std::uint8_t>(levels[i]);
        paragraph[i].in_right_to_left = direction == FRIBIDI_PAR_RTL;
    }
    return level_count > 1;
}

} // namespace

void resolve_directions(ShapedText& text) {
    if (std::ranges::all_of(text.codes, [](char32_t code) { return code < first_right_to_left; })) return;
    for (auto first = text.clusters.begin(); first != text.clusters.end();) {
        auto end = std::ranges::find(first, text.clusters.end(), U'\n', &Cluster::base);
        if (end != text.clusters.end()) ++end;
        if (resolve_paragraph({first, end})) text.two_directions = true;
        first = end;
    }
}

std::vector<int> visual_order(std::span<const Cluster> line) {
    std::vector<FriBidiStrIndex> order(line.size());
    if (line.empty()) return order;
    std::iota(order.begin(), order.end(), 0);
    std::vector<FriBidiLevel> levels(line.size());
    std::ranges::transform(line, levels.begin(), [](const Cluster& c) { return static_cast<FriBidiLevel>(c.level); });
    // The types serve only to find marks and trailing spaces, and a line of clusters has neither.
    const std::vector<FriBidiCharType> types(line.size(), FRIBIDI_TYPE_ON);
    const FriBidiParType direction = line.front().in_right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    if (fribidi_reorder_line(0, types.data(), static_cast<FriBidiStrIndex>(line.size()), 0, direction, levels.data(),
                             nullptr, order.data()) == 0) {
        throw std::bad_alloc();
    }
    return order;
}

} // namespace septet::ui

#include <septet/engine/draw/wipe.hpp>

#include <cmath>

namespace septet {
namespace {

using FillPart = FunctionRef<void(const Rect&)>;

/// Slats and squares, from the top of the screen to its bottom.
constexpr float wipe_rows = 9;

/// Row by row, so that its edge is of the screen's own pixels.
void close_circle(float cover, glm::ivec2 size, FillPart fill) {
    const glm::vec2 half = glm::vec2(size) * 0.5F;
    const float radius = glm::length(half) * (1 - cover);
    for (int row = 0; row < size.y; ++row) {
        const auto y = static_cast<float>(row);
        const float height = y + 0.5F - half.y;
        const float width = std::round(half.x - std::sqrt(std::max(radius * radius - height * height, 0.0F)));
        if (width >= half.x) {
            fill({{0, y}, {size.x, 1}});
        } else {
            fill({{0, y}, {width, 1}});
            fill({{2 * half.x - width, y}, {width, 1}});
        }
    }
}

/// They grow in a wave from the left.
void grow_squares(float cover, glm::vec2 size, FillPart fill) {
    const float side = std::ceil(size.y / wipe_rows);
    const glm::ivec2 count = glm::ceil(size / side);
    for (int column = 0; column < count.x; ++column) {
        const float grown = glm::clamp(2 * cover - static_cast<float>(column) / static_cast<float>(count.x), 0.F, 1.F);
        for (int row = 0; row < count.y; ++row)
            fill(Rect{glm::vec2(column, row) * side, glm::vec2(side)}.grown(
                -glm::round(glm::vec2(1 - grown) * side / 2.F)));
    }
}

} // namespace

void draw_wipe(Wipe wipe, float cover, Color color, glm::ivec2 size, FunctionRef<void(const Rect&, Color)> fill) {
    if (!(cover > 0)) return;
    const glm::vec2 whole(size);
    if (wipe == Wipe::fade || cover >= 1) return fill({{}, whole}, color.faded(std::min(cover, 1.0F)));
    const auto part = [&](const Rect& rect) {
        if (!rect.empty()) fill(rect, color);
    };
    const glm::vec2 reach = glm::round(whole * cover);
    switch (wipe) {
    case Wipe::fade: break;
    case Wipe::left: part(Rect::between({whole.x - reach.x, 0}, whole)); break;
    case Wipe::right: part({{}, {reach.x, whole.y}}); break;
    case Wipe::up: part(Rect::between({0, whole.y - reach.y}, whole)); break;
    case Wipe::down: part({{}, {whole.x, reach.y}}); break;
    case Wipe::circle: close_circle(cover, size, part); break;
    case Wipe::squares: grow_squares(cover, whole, part); break;
    case Wipe::blinds:
        const float slat = std::ceil(whole.y / wipe_rows);
        for (int row = 0; row < static_cast<int>(wipe_rows); ++row)
            part({{0, static_cast<float>(row) * slat}, {whole.x, std::round(slat * cover)}});
        break;
    }
}

} // namespace septet

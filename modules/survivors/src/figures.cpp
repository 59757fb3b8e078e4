#include "figures.hpp"

#include <fmt/format.h>

namespace septet::survivors::detail {

Numeral::Numeral(std::int64_t number)
    : length_(fmt::format_to_n(letters_.data(), letters_.size(), "{}", std::max<std::int64_t>(number, 0)).size) {}

Numeral Numeral::clock(std::int64_t seconds) {
    seconds = std::max<std::int64_t>(seconds, 0);
    Numeral made(0);
    made.length_ =
        fmt::format_to_n(made.letters_.data(), made.letters_.size(), "{}:{:02}", seconds / 60, seconds % 60).size;
    return made;
}

void Figures::draw(const Scene& scene, ui::Painter& paint, const Numeral& numeral, glm::vec2 at, float share,
                   Color color, int scale) {
    if (font_ != paint.theme().font) {
        font_ = paint.theme().font;
        for (std::size_t size = 0; size < by_scale_.size(); ++size) {
            const ui::TextStyle style{.edge = ui::Edge::outlined, .scale = static_cast<float>(size + 1)};
            for (std::size_t i = 0; i < alphabet.size(); ++i) {
                by_scale_[size][i] = ui::lay_out(scene, alphabet.substr(i, 1), style);
            }
        }
    }
    Digits& digits = by_scale_[scale > 1 ? 1 : 0];
    const float gap = digits.front().style.scale; // or one digit's outline would cover the next
    float width = -gap;
    for (const char letter : numeral.text()) width += digits[alphabet.find(letter)].size.x + gap;
    at.x -= std::floor(width * share);
    for (const char letter : numeral.text()) {
        ui::TextLayout& digit = digits[alphabet.find(letter)];
        digit.letters.front().color = color;
        at.x += paint.text(digit, at).size.x + gap;
    }
}

} // namespace septet::survivors::detail

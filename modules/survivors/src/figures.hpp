#pragma once

#include <septet/engine/scene/scene.hpp>
#include <septet/ui/painter.hpp>

#include <array>

namespace septet::survivors::detail {

/// A number, or minutes and seconds, as text that lies on the stack.
class Numeral {
public:
    explicit Numeral(std::int64_t number);
    static Numeral clock(std::int64_t seconds);

    std::string_view text() const { return {letters_.data(), length_}; }

private:
    std::array<char, 28> letters_{};
    std::size_t length_ = 0;
};

/// Draws numerals from digits that are laid out once, since laying out text allocates and these change all the time.
class Figures {
public:
    /// `share` of the width lies to the left of `at`, which is the top.
    void draw(const Scene& scene, ui::Painter& paint, const Numeral& numeral, glm::vec2 at, float share, Color color,
              int scale = 1);

private:
    static constexpr std::string_view alphabet = "0123456789:";
    using Digits = std::array<ui::TextLayout, alphabet.size()>;

    std::array<Digits, 2> by_scale_{};
    std::optional<Asset<ui::Font>> font_;
};

} // namespace septet::survivors::detail

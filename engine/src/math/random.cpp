#include <septet/engine/math/random.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/data/visitor.hpp>

#include <fmt/format.h>

#include <cmath>

namespace septet {

std::uint64_t Random::bits() {
    state_ += 0x9E3779B97F4A7C15U;
    std::uint64_t mixed = (state_ ^ state_ >> 30U) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27U) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31U;
}

std::size_t Random::index(std::size_t count) {
    if (count == 0) throw Error("Random: there is nothing to pick from");
    return static_cast<std::size_t>(bits() % count); // of 64 bits, so the bias is far below notice
}

int Random::integer(int low, int high) {
    if (high < low) throw Error(fmt::format("Random: there is no integer from {} to {}", low, high));
    const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<std::int64_t>(bits() % count));
}

float Random::real(float low, float high) {
    const float number = low + (high - low) * (static_cast<float>(bits() >> 40U) * 0x1p-24F);
    return number == high ? std::nextafter(high, low) : number;
}

glm::vec2 Random::direction() {
    // By rejection, since sine and cosine differ between C libraries.
    while (true) {
        const glm::vec2 point = point_in({{-1, -1}, {2, 2}});
        const float length = glm::length(point);
        if (length > 0.01F && length <= 1) return point / length;
    }
}

glm::vec2 Random::point_in(const Rect& area) {
    const float x = real(area.left(), area.right());
    return {x, real(area.top(), area.bottom())};
}

void Random::visit(IVisitor& v) {
    v.value(state_);
}

} // namespace septet

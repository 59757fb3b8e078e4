#include "machine/arithmetic.hpp"

#include "machine/conversion.hpp"

#include <fmt/format.h>

namespace septet::lisp {

Tag result_tag(Op op, Tag a, Tag b) {
    const auto is_vector = [](Tag tag) { return tag == Tag::vec2 || tag == Tag::vec3; };
    if (a == Tag::number && b == Tag::number) return a;
    if (op == Op::modulo) return Tag::nil;
    const bool is_sum = op == Op::add || op == Op::subtract;
    if (is_vector(a) && is_vector(b)) {
        if (a == b) return a;
        return is_sum ? Tag::vec3 : Tag::nil;
    }
    if (is_vector(a) && b == Tag::number && !is_sum) return a;
    if (a == Tag::number && is_vector(b) && op == Op::multiply) return b;
    return Tag::nil;
}

Datum arithmetic(Op op, const Datum& a, const Datum& b) {
    const Tag tag = result_tag(op, a.tag, b.tag);
    if (tag == Tag::number) return Datum::of(calculate(op, a.number(), b.number()));
    if (tag == Tag::nil) {
        constexpr std::array names{"+", "-", "*", "/", "modulo"};
        const char* name = names[static_cast<std::size_t>(op) - static_cast<std::size_t>(Op::add)];
        throw Error(fmt::format("{} cannot take {} and {}", name, describe(a), describe(b)));
    }
    const auto widen = [](const Datum& d) {
        return d.is_number() ? glm::vec3(static_cast<float>(d.number())) : d.vector();
    };
    const glm::vec3 left = widen(a);
    const glm::vec3 right = widen(b);
    const glm::vec2 xy{calculate(op, left.x, right.x), calculate(op, left.y, right.y)};
    return tag == Tag::vec2 ? Datum::of(xy) : Datum::of(glm::vec3(xy, calculate(op, left.z, right.z)));
}

bool in_order(Op op, const Datum& a, const Datum& b) {
    if (a.is_number() && b.is_number()) return holds(op, a.number(), b.number());
    if (a.tag == Tag::text && b.tag == Tag::text) return holds(op, a.as<Text>().text, b.as<Text>().text);
    throw Error(fmt::format("cannot compare {} with {}", describe(a), describe(b)));
}

} // namespace septet::lisp

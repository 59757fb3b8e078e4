#include "library/natives.hpp"
#include "machine/arithmetic.hpp"
#include "machine/conversion.hpp"

#include <septet/engine/math/noise.hpp>

namespace septet::lisp {
namespace {

Datum fold_arithmetic(Call& call) {
    const Op op = *call.native->op;
    if (call.args.empty()) return Datum::of(op == Op::add ? 0.0 : 1.0);
    Datum result = call.args[0];
    if (call.args.size() == 1) {
        if (!result.is_number() && !result.is_vector()) call.refuse(0, "a number or a vector");
        if (op == Op::subtract) return arithmetic(Op::multiply, result, Datum::of(-1.0));
        if (op == Op::divide) return arithmetic(op, Datum::of(1.0), result);
    }
    for (const Datum& next : call.args.subspan(1)) result = arithmetic(op, result, next);
    return result;
}

Datum chain_comparison(Call& call) {
    const Op op = *call.native->op;
    for (std::size_t i = 1; i < call.args.size(); ++i) {
        const Datum& a = call.args[i - 1];
        const Datum& b = call.args[i];
        if (!(op == Op::equal ? equal(call.machine, a, b) : in_order(op, a, b))) return Datum::of(false);
    }
    return Datum::of(true);
}

Datum apply_to_numbers(Call& call) {
    double result = call.number(0);
    if (call.args.size() == 1 && call.native->unary != nullptr) result = call.native->unary(result);
    for (std::size_t i = 1; i < call.args.size(); ++i) result = call.native->binary(result, call.number(i));
    return Datum::of(result);
}

constexpr Native of_one_number(std::string_view name, double (*fn)(double)) {
    return {name, 1, 1, apply_to_numbers, {}, fn};
}

constexpr Native of_numbers(std::string_view name, std::size_t least, std::size_t most, double (*fn)(double, double)) {
    return {name, least, most, apply_to_numbers, {}, nullptr, fn};
}

Datum make_vector(Call& call) {
    const auto part = [&](std::size_t index) { return static_cast<float>(call.number(index)); };
    const glm::vec2 xy{part(0), part(1)};
    return call.args.size() == 2 ? Datum::of(xy) : Datum::of(glm::vec3(xy, part(2)));
}

Datum dot_product(Call& call) {
    const glm::vec3 a = call.vector(0);
    const glm::vec3 b = call.vector(1);
    return Datum::of(double{a.x} * b.x + double{a.y} * b.y + double{a.z} * b.z);
}

Datum random_number(Call& call) {
    if (call.args.size() == 1) throw Error("write (random) or (random low high); for whole numbers use random-integer");
    const double low = call.args.empty() ? 0 : call.number(0);
    const double high = call.args.empty() ? 1 : call.number(1);
    return Datum::of(low + (high - low) * call.machine.scene.random().real());
}

Datum noise_at(Call& call) {
    Noise noise;
    if (call.args.size() > 1) noise.seed = static_cast<std::uint64_t>(call.integer(1, INT32_MIN, UINT32_MAX));
    if (call.args.size() > 2) noise.octaves = static_cast<int>(call.integer(2, 1, Noise::max_octaves));
    const glm::vec3 point = call.args[0].is_number() ? glm::vec3(call.number(0), 0, 0) : call.vector(0);
    return Datum::of(double{noise.at(point)});
}

Datum random_integer(Call& call) {
    const auto low = static_cast<int>(call.integer(0, INT32_MIN, INT32_MAX));
    const auto high = static_cast<int>(call.integer(1, low, INT32_MAX));
    return Datum::of(static_cast<double>(call.machine.scene.random().integer(low, high)));
}

} // namespace

std::span<const Native> math_natives() {
    constexpr std::size_t many = Native::many;
    static constexpr auto table = std::to_array<Native>({
        {"+", 0, many, fold_arithmetic, Op::add},
        {"-", 1, many, fold_arithmetic, Op::subtract},
        {"*", 0, many, fold_arithmetic, Op::multiply},
        {"/", 1, many, fold_arithmetic, Op::divide},
        {"modulo", 2, 2, fold_arithmetic, Op::modulo},
        {"<", 2, many, chain_comparison, Op::less},
        {"<=", 2, many, chain_comparison, Op::less_equal},
        {">", 2, many, chain_comparison, Op::greater},
        {">=", 2, many, chain_comparison, Op::greater_equal},
        {"=", 2, many, chain_comparison, Op::equal},
        {"equal?", 2, many, chain_comparison, Op::equal},
        {"eq?", 2, 2, [](Call& call) { return Datum::of(identical(call.args[0], call.args[1])); }},
        {"not", 1, 1, [](Call& call) { return Datum::of(!call.args[0].is_true()); }},
        of_one_number("abs", [](double x) { return std::abs(x); }),
        of_one_number("sign", [](double x) { return static_cast<double>(int{x > 0} - int{x < 0}); }),
        of_one_number("floor", [](double x) { return std::floor(x); }),
        of_one_number("ceiling", [](double x) { return std::ceil(x); }),
        of_one_number("round", [](double x) { return std::round(x); }),
        of_one_number("truncate", [](double x) { return std::trunc(x); }),
        of_one_number("sqrt", [](double x) { return std::sqrt(x); }),
        of_one_number("exp", [](double x) { return std::exp(x); }),
        of_one_number("log", [](double x) { return std::log(x); }),
        of_one_number("sin", [](double x) { return std::sin(x); }),
        of_one_number("cos", [](double x) { return std::cos(x); }),
        of_one_number("tan", [](double x) { return std::tan(x); }),
        of_one_number("asin", [](double x) { return std::asin(x); }),
        of_one_number("acos", [](double x) { return std::acos(x); }),
        {"atan",
         1,
         2,
         apply_to_numbers,
         {},
         [](double x) { return std::atan(x); },
         [](double y, double x) { return std::atan2(y, x); }},
        of_numbers("expt", 2, 2, [](double a, double b) { return std::pow(a, b); }),
        of_numbers("quotient", 2, 2, [](double a, double b) { return std::trunc(a / b); }),
        of_numbers("remainder", 2, 2, [](double a, double b) { return std::fmod(a, b); }),
        of_numbers("min", 1, many, [](double a, double b) { return b < a ? b : a; }),
        of_numbers("max", 1, many, [](double a, double b) { return b > a ? b : a; }),
        {"vec", 2, 3, make_vector},
        {"dot", 2, 2, dot_product},
        {"noise", 1, 3, noise_at},
        {"random", 0, 2, random_number},
        {"random-integer", 2, 2, random_integer},
    });
    return table;
}

} // namespace septet::lisp

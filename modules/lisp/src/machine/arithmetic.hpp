#pragma once

#include "machine/bytecode.hpp"

#include <cmath>

namespace septet::lisp {

/// With the sign of `b`, as in Scheme.
inline double modulo(double a, double b) {
    constexpr double exact = 0x1p53;
    double rest = 0;
    if (std::abs(a) < exact && b >= 1 && b < exact && a == static_cast<double>(static_cast<std::int64_t>(a)) &&
        b == static_cast<double>(static_cast<std::int64_t>(b))) {
        rest = static_cast<double>(static_cast<std::int64_t>(a) % static_cast<std::int64_t>(b));
    } else {
        rest = std::fmod(a, b);
    }
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

/// `op` is from `add` to `modulo`.
template <class T> T calculate(Op op, T a, T b) {
    switch (op) {
    case Op::add: return a + b;
    case Op::subtract: return a - b;
    case Op::multiply: return a * b;
    case Op::divide: return a / b;
    default: return static_cast<T>(modulo(a, b));
    }
}

/// `op` is from `less` to `equal`.
template <class T> bool holds(Op op, const T& a, const T& b) {
    switch (op) {
    case Op::less: return a < b;
    case Op::less_equal: return a <= b;
    case Op::greater: return a > b;
    case Op::greater_equal: return a >= b;
    default: return a == b;
    }
}

/// The kind of the result of `op` from `add` to `modulo`, or nil if it does not apply. Numbers are doubles and vectors
/// floats, a number scales a vector, and in a sum a vec2 stands for a vec3 with a z of 0.
Tag result_tag(Op op, Tag a, Tag b);
/// For numbers and vectors. Throws for anything else.
Datum arithmetic(Op op, const Datum& a, const Datum& b);
/// `op` is from `less` to `greater_equal`, for two numbers or two texts. Throws for anything else.
bool in_order(Op op, const Datum& a, const Datum& b);

} // namespace septet::lisp

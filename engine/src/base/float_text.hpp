#pragma once

#ifdef __EMSCRIPTEN__ // Its libc++ reads only integers.
#include <fast_float/fast_float.h>
#endif

#include <charconv>
#include <concepts>

namespace septet::detail {

/// `std::from_chars`.
template <class Number> std::from_chars_result number_from_chars(const char* first, const char* last, Number& number) {
#ifdef __EMSCRIPTEN__
    if constexpr (std::floating_point<Number>) {
        const auto [end, error] = fast_float::from_chars(first, last, number);
        return {end, error};
    } else
#endif
        return std::from_chars(first, last, number);
}

} // namespace septet::detail

#pragma once

// What every test file includes: Catch2 in either major version, the engine, and a few helpers.

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

#include <septet/engine.hpp>

#include <algorithm>

namespace septet::test {

/// The message of the `Error` that `action` throws, or "no error".
std::string error_of(FunctionRef<void()> action);

/// `CHECK_THAT(error_of(...), mentions("cave.tmx"))`.
inline auto mentions(const std::string& text) {
#if __has_include(<catch2/catch_all.hpp>)
    return Catch::Matchers::ContainsSubstring(text);
#else
    return Catch::Matchers::Contains(text);
#endif
}

void step(Scene& scene, int frames);

/// Whether no channel differs by more than so many levels, since drivers round differently.
bool alike(Color a, Color b, float levels = 3);
Color grey(int level);

/// Services whose files are these, in memory.
Services with_files(const std::map<std::string, std::string>& files);

} // namespace septet::test

template <glm::length_t N, class T> struct Catch::StringMaker<glm::vec<N, T>> {
    static std::string convert(const glm::vec<N, T>& v) {
        return septet::to_json(septet::to_value(v), septet::JsonStyle::one_line);
    }
};
template <> struct Catch::StringMaker<septet::Value> {
    static std::string convert(const septet::Value& v) { return septet::to_json(v, septet::JsonStyle::one_line); }
};
template <> struct Catch::StringMaker<septet::Color> {
    static std::string convert(septet::Color color) { return color.to_string(); }
};

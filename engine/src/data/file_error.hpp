#pragma once

#include <septet/engine/base/error.hpp>
#include <septet/engine/data/value.hpp>

#include <fmt/format.h>

namespace septet::detail {

/// Throws `file:line: cause`, with the line of the value if it has one.
[[noreturn]] inline void throw_at(std::string_view file, const Value& place, std::string_view cause) {
    throw Error(place.line() == 0 ? fmt::format("{}: {}", file, cause)
                                  : fmt::format("{}:{}: {}", file, place.line(), cause));
}

/// Runs `action`, and gives an error from it that place.
template <class Action> decltype(auto) blaming(std::string_view file, const Value& place, Action action) {
    try {
        return action();
    } catch (const Error& error) {
        throw_at(file, place, error.what());
    }
}

/// Throws unless the member `key` is a version that can be read. Only an optional one may be missing.
inline void check_format_version(std::string_view file, const Value& root, std::string_view key, int newest,
                                 bool required) {
    if (!required && root.find(key) == nullptr) return;
    const std::int64_t version = blaming(file, root, [&] { return root.at(key).as_integer(); });
    if (version >= 1 && version <= newest) return;
    throw_at(file, root.at(key), fmt::format("it has version {}, but this game reads up to {}", version, newest));
}

} // namespace septet::detail

#pragma once

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <cstdint>

namespace septet::lisp {

/// `boss.lisp:12`, or the file alone for forms that were built in code.
inline std::string place_in(std::string_view file, std::uint32_t line) {
    return line == 0 ? std::string(file) : fmt::format("{}:{}", file, line);
}

/// It comes from the body of a command, and already has its place, so the scripts that it passes through add none.
class PlacedError : public Error {
public:
    using Error::Error;
};

/// The text ended inside a form, so a prompt can ask for more.
class UnfinishedText : public Error {
public:
    using Error::Error;
};

} // namespace septet::lisp

#pragma once

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <cstdint>

namespace septet::lisp {

/// `boss.lisp:12`, or the file alone for forms that were built in code.
inline std::string place_in(std::string_view file, std::uint32_t line) {
    return line == 0 ? std::string(file) : fmt::format("{}:{}", file, line);
}

/// The text ended inside a form, so a prompt can ask for more.
class UnfinishedText : public Error {
public:
    using Error::Error;
};

} // namespace septet::lisp

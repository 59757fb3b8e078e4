#pragma once

#include <septet/engine/base/error.hpp>

#include <new>
#include <string>

namespace septet::detail {

/// Runs `read`, and names the file if memory runs out.
template <class Read> decltype(auto) reading_file(std::string_view file, Read read) {
    try {
        return read();
    } catch (const std::bad_alloc&) {
        throw Error(std::string(file) + ": there is not enough memory to read it");
    }
}

} // namespace septet::detail

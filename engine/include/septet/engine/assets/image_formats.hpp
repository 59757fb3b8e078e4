#pragma once

#include <septet/engine/assets/image.hpp>

#include <functional>
#include <map>

namespace septet {

/// Scene component: how to read picture files that `Image::decode` cannot. One module adds a format, and another
/// can then load it without knowing the first.
struct ImageFormats {
    /// By `path_extension`, as `.aseprite`. A decoder throws `file: cause`.
    std::map<std::string, std::function<Image(std::string_view bytes, std::string_view file)>, std::less<>> decoders{};
};

} // namespace septet

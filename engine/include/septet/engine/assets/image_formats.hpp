#pragma once

#include <septet/engine/assets/image.hpp>

#include <functional>
#include <map>

namespace septet {

/// Scene component: decoders for image files that `Image::decode` cannot read. One module adds a format here, and
/// another module can then load that format without depending on the first.
struct ImageFormats {
    /// Keyed by the extension as `path_extension` gives it, such as `.aseprite`. A decoder throws `file: cause`.
    std::map<std::string, std::function<Image(std::string_view bytes, std::string_view file)>, std::less<>> decoders{};
};

} // namespace septet

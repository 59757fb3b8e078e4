#pragma once

#include <septet/engine/assets/image.hpp>

namespace septet::pixel {

/// The first frame of an `.aseprite` file as the editor shows it: the whole canvas, with its visible layers merged.
/// Throws `file: place: cause`. For all frames and the tags, load a `Sheet`.
Image decode_aseprite(std::string_view bytes, std::string_view file);

} // namespace septet::pixel

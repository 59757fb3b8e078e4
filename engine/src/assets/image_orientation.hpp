#pragma once

#include <septet/engine/assets/image.hpp>

namespace septet::detail {

/// `stored`, which was decoded from `file_bytes`, turned and mirrored as a JPEG's Exif orientation says. A damaged tag
/// counts as none, as in image viewers.
Image upright(Image stored, std::string_view file_bytes);

} // namespace septet::detail

#pragma once

#include <string_view>

namespace septet::fuzz {

/// The start of a JPEG, up to its picture.
void read_exif(std::string_view bytes);
/// A `.glb`, or a `.gltf` and then its buffer: as a model, and as a 3D level.
void read_gltf(std::string_view bytes);
void read_level3d(std::string_view bytes);
void read_sound(std::string_view bytes);
/// Text with markup, in any script.
void read_text(std::string_view bytes);

} // namespace septet::fuzz

#pragma once

#include <string_view>

namespace septet::polygon::gltf {

struct Chunks {
    std::string_view json;
    std::string_view binary{};
};

/// The parts of a `.glb` file, which shows by its first bytes whatever its name. Any other file is all JSON.
Chunks split_chunks(std::string_view bytes);

} // namespace septet::polygon::gltf

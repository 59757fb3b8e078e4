#pragma once

#include <septet/engine/data/value.hpp>

namespace septet::polygon::gltf {

/// Checks the version, the required extensions, and the type and range of each index and number that the loader uses;
/// tinygltf would drop a wrong one silently or pass it on. Writes `3.0` as `3` where a whole number belongs.
/// Throws `place: cause`.
void check_schema(Value& json);

} // namespace septet::polygon::gltf

#pragma once

#include <septet/engine/base/function_ref.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace septet {

class Scene;

/// For animation systems: warns that the sheet or model `file` has no clip `name`, and suggests the nearest name that
/// `clips` gives. It warns once in a scene. It never warns of the names that bundled systems ask for, such as `idle`,
/// `hurt` and `open`, since any art may lack those clips.
void warn_of_missing_clip(Scene& scene, std::string_view file, std::string_view name,
                          FunctionRef<std::vector<std::string>()> clips);

} // namespace septet

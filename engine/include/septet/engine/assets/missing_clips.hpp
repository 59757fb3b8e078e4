#pragma once

#include <septet/engine/base/function_ref.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace septet {

class Scene;

/// For a system that animates: warns that the sheet or model `file` has no clip `name`, with the nearest of those that
/// `clips` gives. It does so once a scene, and never for the names that bundled systems ask for, such as `idle`, `hurt`
/// and `open`, which any art may lack.
void warn_of_missing_clip(Scene& scene, std::string_view file, std::string_view name,
                          FunctionRef<std::vector<std::string>()> clips);

} // namespace septet

#pragma once

#include <string_view>

namespace septet {

class Scene;

/// Adds the prefabs of a JSON file, each a base with arguments, field values and children; docs/prefabs.md has the
/// format. Throws `file:line: cause`, and adds none, if any of it is wrong.
void load_prefabs(Scene& scene, std::string_view path);

} // namespace septet

#pragma once

#include <string_view>

namespace septet {

class Scene;

/// Adds the prefabs of a JSON file, each a base with arguments, field values and children; docs/prefabs.md has the
/// format. Throws `file:line: cause`, and adds none, if any of it is wrong.
/// The file reloads live.
void load_prefabs(Scene& scene, std::string_view path);

/// The name of the asset file that every scene on a `StateStack` reads automatically. It sets fields of scene
/// components and of any prefab's components; docs/reload.md has the format.
inline constexpr std::string_view tuning_file = "tuning.json";

} // namespace septet

#pragma once

namespace septet {
class Scene;
}

namespace septet::cli {

/// Adds the bundles of all the modules that were built, with their commands and events. Genres would fight over
/// prefabs and the player, so of theirs it adds only the components.
void add_bundled_modules(Scene& scene);

} // namespace septet::cli

#pragma once

namespace septet {
class Scene;
}

namespace septet::platformer {

/// For the files that earlier releases stored.
void register_renames(Scene& scene);

} // namespace septet::platformer

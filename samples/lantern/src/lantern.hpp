#pragma once

#include <septet/engine.hpp>

namespace lantern {

/// The first state: the title menu, which pushes the world and comes back when that ends.
septet::Routine title_screen(septet::Scene& scene);
/// The last picture. It sets the flag `won`.
septet::Routine ending(septet::Scene& scene);

/// The game itself, from where the session last was, or else from the village square.
void world(septet::Scene& scene);

// The world's own prefabs. The rest are topdown's, and take their pictures and sounds from the assets by name.
void add_creatures(septet::Scene& scene);
void add_moth(septet::Scene& scene);
void add_scenery(septet::Scene& scene);

/// Gives an entity a pool of lamplight, so many pixels above its feet.
septet::Entity& add_glow(septet::Entity& source, float height, float scale = 1);
void play_music(septet::Scene& scene, const std::string& name);

} // namespace lantern

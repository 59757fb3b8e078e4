#pragma once

#include <septet/engine.hpp>

namespace swarm {

/// The first state: the title menu, which pushes the moor and comes back when that ends.
void title_screen(septet::Scene& scene);
/// The game itself: five minutes until dawn. Its enemies, weapons and upgrades are in `survivors.json`.
void moor(septet::Scene& scene);
/// The picture that a won run ends with, as a state over the moor.
septet::Routine dawn(septet::Scene& scene);

/// For measuring: the moor with no menus, waves or end, and a witch who cannot die. So many enemies fill a disc round
/// her, each that dies is replaced, and the map is repeated to hold them. Throws unless there are from 1 to a million.
void siege(septet::Scene& scene, int enemies);
/// Square pixels of that disc for each enemy.
inline constexpr float room_per_enemy = 256;

void play_music(septet::Scene& scene, const std::string& name);

} // namespace swarm

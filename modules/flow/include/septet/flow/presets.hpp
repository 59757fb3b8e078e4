#pragma once

#include <septet/engine/scene/prefabs.hpp>
#include <septet/props/switches.hpp>

namespace septet {
class Input;
}

// Readers of the prefab arguments that the presets share, so that a door or an enemy takes the same properties in 2D
// and 3D. Each throws for an argument that names something unknown, so that a faulty map is refused when it loads.
namespace septet::flow {

/// The values of the argument `ai`.
enum class Ai : std::uint8_t { still, wander, chase };

/// For a person who has no `Health`: makes it follow a player in sight, and stop at that distance.
void follow_players(Entity& person, float distance);

/// Reads the name of an item, or of a prefab. Both give an empty string if the argument is missing or empty.
std::string item_argument(const Entity& entity, const PrefabArgs& args, std::string_view name);
std::string prefab_argument(const Entity& entity, const PrefabArgs& args, std::string_view name);
/// Reads `key`: an item's name, or true (a ticked box in a map editor) for the item `key`.
std::string key_argument(const Entity& entity, const PrefabArgs& args);
/// Reads `count`, which is 1 by default. Throws if it is negative.
int count_argument(const PrefabArgs& args);
/// Reads `index`, a player's index, which is 0 by default.
int index_argument(const PrefabArgs& args, int fallback = 0);
/// Reads a number. Throws unless it is from 0 to a million.
float positive_argument(const PrefabArgs& args, std::string_view name, float fallback);
/// Makes a switch from the arguments `flag`, `latches` and `seconds`.
props::Switch switch_from(const PrefabArgs& args);
/// Adds a `Talker` from the arguments `text`, `speaker` and `dialogue`. With neither `text` nor `dialogue`, it adds
/// nothing and gives false.
bool add_talker(Entity& entity, const PrefabArgs& args);

/// Binds `interact` to E and the pad's east button. By default `interact` shares its buttons with `jump`, so a jump
/// beside a sign would read the sign. Does nothing if the game has rebound `interact`.
void separate_interact_from_jump(Input& input);

} // namespace septet::flow

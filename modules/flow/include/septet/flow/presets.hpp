#pragma once

#include <septet/engine/scene/prefabs.hpp>
#include <septet/props/switches.hpp>

namespace septet {
class Input;
}

// What presets share, so that a door or an enemy takes the same properties in 2D and 3D. Each throws for an argument
// that names something unknown, so that a map is refused when it loads.
namespace septet::flow {

/// The argument `ai`.
enum class Ai : std::uint8_t { still, wander, chase };

/// These two are empty if the argument is missing or empty.
std::string item_argument(const Entity& entity, const PrefabArgs& args, std::string_view name);
std::string prefab_argument(const Entity& entity, const PrefabArgs& args, std::string_view name);
/// `key`: an item's name, or a tick in the editor for the plain key.
std::string key_argument(const Entity& entity, const PrefabArgs& args);
/// `count`, by default 1.
int count_argument(const PrefabArgs& args);
/// `index`, of a player.
int index_argument(const PrefabArgs& args);
/// From 0 to a million.
float positive_argument(const PrefabArgs& args, std::string_view name, float fallback);
/// From `flag`, `latches` and `seconds`.
props::Switch switch_from(const PrefabArgs& args);
/// From `text`, `speaker` and `dialogue`. False, with nothing added, if it has nothing to say.
bool add_talker(Entity& entity, const PrefabArgs& args);

/// By default they share their buttons, so a jump beside a sign would read it. A game's own binding stays.
void separate_interact_from_jump(Input& input);

} // namespace septet::flow

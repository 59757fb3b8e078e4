#pragma once

#include <septet/feedback/art.hpp>
#include <septet/flow/item_menu.hpp>

// The parts of the bundles that have no header of their own.
namespace septet::rpg {

bool encounter_under_way(const Scene& scene);

/// Adds what wearing or using the card's item would change.
void advise_on_item(Scene& game, flow::Card& card);

/// The game's own picture of that name, or else a built-in figure, or else any placeholder, or else none.
feedback::Picture find_figure(const Scene& scene, std::string_view name);
void add_figures(Scene& scene);

void add_map_prefabs(Scene& scene);

} // namespace septet::rpg

#pragma once

#include <septet/engine/routines/task.hpp>
#include <septet/rpg/orders.hpp>

#include <optional>
#include <vector>

namespace septet::rpg {

/// The cells of those that the skill could work on from where its user stands, or for an area the aims that would.
std::vector<glm::ivec2> useful_aims(const Entity& user, const std::string& skill);

/// Writes the `Selection`'s skill and range for a move or a skill, and clears the rest.
void show_range(Entity& fighter, const Order& order);

/// Lets the player choose the order's cell. False if they cancel.
Task<bool> choose_cell(Entity& fighter, Order& order);

} // namespace septet::rpg

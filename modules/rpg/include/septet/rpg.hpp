#pragma once

// Turn-based battles, in a line-up or on a grid, in 2D or 3D. See docs/rpg.md.

#include <septet/props/inventory.hpp>
#include <septet/ui.hpp>

#include <septet/engine.hpp>
#include <septet/props.hpp>
#include <septet/rpg/battle.hpp>
#include <septet/rpg/fighter.hpp>
#include <septet/rpg/grid.hpp>
#include <septet/rpg/orders.hpp>
#include <septet/rpg/party.hpp>
#include <septet/rpg/presentation.hpp>
#include <septet/rpg/rpg_bundle.hpp>
#include <septet/rpg/rules.hpp>
#include <septet/rpg/skills.hpp>

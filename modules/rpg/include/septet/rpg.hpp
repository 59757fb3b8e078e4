#pragma once

// Turn-based battles, in a line-up or on a grid, in 2D or 3D, alone or from a map. See docs/rpg.md.

#include <septet/engine.hpp>
#include <septet/flow.hpp>
#include <septet/rpg/battle.hpp>
#include <septet/rpg/encounter.hpp>
#include <septet/rpg/equipment.hpp>
#include <septet/rpg/fighter.hpp>
#include <septet/rpg/grid.hpp>
#include <septet/rpg/orders.hpp>
#include <septet/rpg/party.hpp>
#include <septet/rpg/presentation.hpp>
#include <septet/rpg/rpg_bundle.hpp>
#include <septet/rpg/rules.hpp>
#include <septet/rpg/shared_health.hpp>
#include <septet/rpg/skills.hpp>

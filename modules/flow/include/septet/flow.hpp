#pragma once

// Title, pause, game over, save slots and the HUD, for any genre. See docs/flow.md.

#include <septet/engine.hpp>
#include <septet/feedback.hpp>
#include <septet/flow/flow_bundle.hpp>
#include <septet/flow/game_over.hpp>
#include <septet/flow/hero.hpp>
#include <septet/flow/hud.hpp>
#include <septet/flow/item_menu.hpp>
#include <septet/flow/lobby.hpp>
#include <septet/flow/pause.hpp>
#include <septet/flow/presets.hpp>
#include <septet/flow/save_point.hpp>
#include <septet/flow/saving.hpp>
#include <septet/flow/screens.hpp>
#include <septet/flow/shop.hpp>
#include <septet/flow/talk.hpp>
#include <septet/flow/title.hpp>
#include <septet/story.hpp>
#include <septet/ui.hpp>

#pragma once

// Games in which one stands against thousands, and the modules that they are made of. See docs/survivors.md.

#include <septet/combat.hpp>
#include <septet/engine.hpp>
#include <septet/feedback.hpp>
#include <septet/flow.hpp>
#include <septet/maps.hpp>
#include <septet/motion.hpp>
#include <septet/pixel.hpp>
#include <septet/props.hpp>
#include <septet/ui.hpp>

#include <septet/survivors/experience.hpp>
#include <septet/survivors/hud.hpp>
#include <septet/survivors/hunter.hpp>
#include <septet/survivors/menus.hpp>
#include <septet/survivors/mover.hpp>
#include <septet/survivors/rules.hpp>
#include <septet/survivors/survivor.hpp>
#include <septet/survivors/survivors_bundle.hpp>
#include <septet/survivors/waves.hpp>
#include <septet/survivors/weapons.hpp>

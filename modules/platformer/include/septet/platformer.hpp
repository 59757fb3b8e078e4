#pragma once

// Running and jumping in side view, with the modules that it stands on. docs/platformer.md is the manual.

#include <septet/combat.hpp>
#include <septet/engine.hpp>
#include <septet/feedback.hpp>
#include <septet/flow.hpp>
#include <septet/maps.hpp>
#include <septet/motion.hpp>
#include <septet/pixel.hpp>
#include <septet/platformer/climb.hpp>
#include <septet/platformer/feedback.hpp>
#include <septet/platformer/hazards.hpp>
#include <septet/platformer/jump.hpp>
#include <septet/platformer/maneuver.hpp>
#include <septet/platformer/pace.hpp>
#include <septet/platformer/platformer_bundle.hpp>
#include <septet/platformer/respawn.hpp>
#include <septet/platformer/rewards.hpp>
#include <septet/platformer/run.hpp>
#include <septet/platformer/wall_jump.hpp>
#include <septet/props.hpp>

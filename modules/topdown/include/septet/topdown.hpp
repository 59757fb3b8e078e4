#pragma once

// Adventure games seen from the top, and the modules that they are made of. See docs/topdown.md.

#include <septet/combat.hpp>
#include <septet/maps.hpp>
#include <septet/motion.hpp>
#include <septet/pixel.hpp>
#include <septet/props.hpp>
#include <septet/story.hpp>
#include <septet/ui.hpp>

#include <septet/engine.hpp>
#include <septet/topdown/feedback.hpp>
#include <septet/topdown/hookshot.hpp>
#include <septet/topdown/hud.hpp>
#include <septet/topdown/impacts.hpp>
#include <septet/topdown/menus.hpp>
#include <septet/topdown/progress.hpp>
#include <septet/topdown/rooms.hpp>
#include <septet/topdown/skin.hpp>
#include <septet/topdown/sword.hpp>
#include <septet/topdown/talk.hpp>
#include <septet/topdown/tools.hpp>
#include <septet/topdown/topdown_bundle.hpp>
#include <septet/topdown/walker.hpp>

#pragma once

// Adventure games seen from the top, and the modules that they are made of. See docs/topdown.md.

#include <septet/engine.hpp>
#include <septet/flow.hpp>
#include <septet/motion.hpp>
#include <septet/topdown/feedback.hpp>
#include <septet/topdown/hookshot.hpp>
#include <septet/topdown/impacts.hpp>
#include <septet/topdown/rooms.hpp>
#include <septet/topdown/sword.hpp>
#include <septet/topdown/tools.hpp>
#include <septet/topdown/topdown_bundle.hpp>
#include <septet/topdown/walker.hpp>

#pragma once

// `septet::run`, and with it all of the engine that running a game needs.

#include <septet/app/game_loop.hpp>
#include <septet/app/playtest.hpp>
#include <septet/app/run.hpp>
#include <septet/engine.hpp>
#include <septet/engine/assets/image_formats.hpp>
#include <septet/engine/input/clickables.hpp>
#include <septet/engine/input/recording.hpp>
#include <septet/engine/platform/guarded_disk.hpp>
#include <septet/engine/platform/uniform.hpp>
#include <septet/engine/scene/profiler.hpp>
#include <septet/engine/scene/tool_hooks.hpp>
#include <septet/engine/states/overlay.hpp>

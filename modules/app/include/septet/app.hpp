#pragma once

// `septet::run`, and with it all of the engine that running a game needs.

#include <septet/app/game_loop.hpp>
#include <septet/app/playtest.hpp>
#include <septet/app/run.hpp>
#include <septet/engine.hpp>

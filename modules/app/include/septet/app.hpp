#pragma once

// `septet::run`, and with it the whole engine.

#include <septet/app/game_loop.hpp>
#include <septet/app/playtest.hpp>
#include <septet/app/run.hpp>
#include <septet/engine.hpp>

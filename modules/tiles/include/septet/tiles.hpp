#pragma once

#include <septet/engine.hpp>
#include <septet/tiles/tilemap.hpp>

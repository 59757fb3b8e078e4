#pragma once

#include <septet/engine.hpp>
#include <septet/maps/areas.hpp>
#include <septet/maps/border.hpp>
#include <septet/maps/builder.hpp>
#include <septet/maps/formats.hpp>
#include <septet/maps/inspect.hpp>
#include <septet/maps/load.hpp>
#include <septet/maps/maps_bundle.hpp>
#include <septet/maps/tiles.hpp>
#include <septet/maps/travel.hpp>
#include <septet/motion.hpp>
#include <septet/tiles.hpp>

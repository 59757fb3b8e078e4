#pragma once

#include <septet/bullet.hpp>
#include <septet/flow.hpp>
#include <septet/level3d/bundles.hpp>
#include <septet/level3d/characters.hpp>
#include <septet/level3d/level.hpp>
#include <septet/level3d/looks.hpp>
#include <septet/navigation.hpp>
#include <septet/polygon.hpp>

#pragma once

// Things to use, collect, open, press, push and throw, in 2D and 3D. See docs/props.md.

#include <septet/engine.hpp>
#include <septet/motion.hpp>
#include <septet/props/carrying.hpp>
#include <septet/props/chest.hpp>
#include <septet/props/door.hpp>
#include <septet/props/inventory.hpp>
#include <septet/props/magnet.hpp>
#include <septet/props/pickup.hpp>
#include <septet/props/props_bundle.hpp>
#include <septet/props/pushing.hpp>
#include <septet/props/switches.hpp>
#include <septet/props/usable.hpp>

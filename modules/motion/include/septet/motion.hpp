#pragma once

// 2D bodies, colliders, triggers, casts and path finding. docs/motion.md is the manual.

#include <septet/engine.hpp>
#include <septet/motion/body.hpp>
#include <septet/motion/collider.hpp>
#include <septet/motion/contacts.hpp>
#include <septet/motion/crowd.hpp>
#include <septet/motion/hop.hpp>
#include <septet/motion/motion_bundle.hpp>
#include <septet/motion/paths.hpp>
#include <septet/motion/queries.hpp>
#include <septet/motion/route.hpp>
#include <septet/motion/surfaces.hpp>
#include <septet/motion/touch.hpp>
#include <septet/motion/trigger.hpp>

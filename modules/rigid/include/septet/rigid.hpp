#pragma once

// 2D rigid bodies: things that turn, stack and swing. docs/rigid.md is the manual.

#include <septet/engine.hpp>
#include <septet/motion.hpp>
#include <septet/rigid/body.hpp>
#include <septet/rigid/fill.hpp>
#include <septet/rigid/joint.hpp>
#include <septet/rigid/rigid_bundle.hpp>
#include <septet/rigid/rope.hpp>

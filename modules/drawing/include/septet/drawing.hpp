#pragma once

// Pictures made on the CPU, with no scene and no renderer: bitmap tools, and sprites ray-traced from models.

#include <septet/drawing/atlas.hpp>
#include <septet/drawing/bake.hpp>
#include <septet/drawing/bitmap.hpp>
#include <septet/drawing/palette.hpp>
#include <septet/drawing/trace.hpp>
#include <septet/engine.hpp>
#include <septet/polygon.hpp>

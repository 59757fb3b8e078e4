#pragma once

#include <septet/engine.hpp>
#include <septet/pixel/animation.hpp>
#include <septet/pixel/aseprite.hpp>
#include <septet/pixel/backdrop.hpp>
#include <septet/pixel/camera_follow.hpp>
#include <septet/pixel/effects.hpp>
#include <septet/pixel/light.hpp>
#include <septet/pixel/particles.hpp>
#include <septet/pixel/pixel_bundle.hpp>
#include <septet/pixel/screen_shake.hpp>
#include <septet/pixel/shapes.hpp>
#include <septet/pixel/sheet.hpp>
#include <septet/pixel/slice_attachment.hpp>
#include <septet/pixel/sprite.hpp>
#include <septet/pixel/tile_system.hpp>
#include <septet/tiles.hpp>

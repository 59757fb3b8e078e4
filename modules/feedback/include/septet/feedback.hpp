#pragma once

#include <septet/combat.hpp>
#include <septet/engine.hpp>
#include <septet/feedback/art.hpp>
#include <septet/feedback/cues.hpp>
#include <septet/feedback/feedback_bundle.hpp>
#include <septet/feedback/marks.hpp>
#include <septet/feedback/music.hpp>
#include <septet/feedback/sounds.hpp>
#include <septet/maps.hpp>
#include <septet/pixel.hpp>
#include <septet/props.hpp>

#pragma once

#include <septet/engine.hpp>
#include <septet/story/dialogue.hpp>
#include <septet/story/stage.hpp>
#include <septet/story/story_bundle.hpp>
#include <septet/ui.hpp>

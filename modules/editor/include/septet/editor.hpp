#pragma once

#include <septet/editor/inspector.hpp>
#include <septet/editor/tool.hpp>
#include <septet/engine.hpp>

#pragma once

#include <septet/editor/inspector.hpp>

#pragma once

// `IRenderer` on OpenGL 3.3 core or OpenGL ES 3.0. docs/platform.md has the names that shaders use.

#include <septet/engine.hpp>
#include <septet/opengl/renderer.hpp>

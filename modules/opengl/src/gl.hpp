#pragma once

#ifdef __EMSCRIPTEN__

#include <GLES3/gl3.h>
#include <emscripten/html5_webgl.h>

// A browser has WebGL 2, which is OpenGL ES 3.0, with every function linked in. These answer as libepoxy would.

inline bool epoxy_is_desktop_gl() {
    return false;
}
inline int epoxy_gl_version() {
    return 30;
}
inline bool epoxy_has_gl_extension(const char* name) {
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), name);
}

#else
#include <epoxy/gl.h>
#endif

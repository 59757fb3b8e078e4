# SDL, with the configuration that it ships for each target, and OpenGL's functions.

set(parts . atomic audio audio/dummy audio/disk cpuinfo dynapi events file haptic joystick libm locale misc power render
    render/software render/opengles2 sensor sensor/dummy stdlib thread timer video video/dummy video/yuv2rgb hidapi)
if(EMSCRIPTEN)
    list(APPEND parts audio/emscripten filesystem/emscripten haptic/dummy joystick/emscripten loadso/dlopen locale/emscripten
        misc/emscripten power/emscripten thread/generic timer/unix video/emscripten)
else()
    list(APPEND parts audio/directsound audio/wasapi audio/winmm core/windows filesystem/windows haptic/windows joystick/hidapi
        joystick/virtual joystick/windows loadso/windows locale/windows misc/windows power/windows render/direct3d render/direct3d11
        render/direct3d12 render/opengl sensor/windows thread/windows timer/windows video/offscreen video/windows)
    file(CONFIGURE OUTPUT sdl/winsdkver.h CONTENT "") # MinGW-w64 10 claims an SDK that it has only in part.
    set(more src/thread/generic/SDL_syscond.c)
    set(system user32 gdi32 winmm imm32 ole32 oleaut32 version uuid advapi32 setupapi shell32)
endif()
list(TRANSFORM parts REPLACE ".+" "src/\\0/*.c")
outside_library(libsdl2 AS PkgConfig::sdl2 FILES ${parts} ${more} HEADERS include OWN_HEADERS src/video/khronos ${here}/sdl
    DEFINES SDL_MAIN_HANDLED OWN_DEFINES SDL_LEAN_AND_MEAN=1 SDL_RENDER_DISABLED=1 LINKS ${system})

if(EMSCRIPTEN)
    add_library(PkgConfig::epoxy ALIAS outside_headers)
    return()
endif()
set(epoxy ${SEPTET_SOURCES}/libepoxy)
if(NOT EXISTS ${here}/epoxy/wgl_generated_dispatch.c)
    file(MAKE_DIRECTORY ${here}/epoxy/epoxy)
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND python3 ${epoxy}/src/gen_dispatch.py --source --header
        --srcdir=${here}/epoxy --includedir=${here}/epoxy/epoxy ${epoxy}/registry/gl.xml ${epoxy}/registry/wgl.xml)
endif()
outside_library(libepoxy AS PkgConfig::epoxy FILES src/dispatch_common.c src/dispatch_wgl.c ${here}/epoxy/*.c
    HEADERS include ${here}/epoxy OWN_HEADERS src ${here}/no_config DEFINES EPOXY_PUBLIC=extern
    OWN_DEFINES ENABLE_EGL=0 ENABLE_GLX=0 ENABLE_X11=0 LINKS opengl32)

#include "driver_leaks.hpp"

#if defined(__linux__) && __has_include(<sanitizer/lsan_interface.h>)

#include <dlfcn.h>
#include <link.h>
#include <sanitizer/lsan_interface.h>

#include <string>
#include <vector>

// Weak, so that this also works when only the game, and not this library, is built with a sanitizer.
#pragma weak __lsan_disable
#pragma weak __lsan_enable

namespace septet::sdl {

bool start_subsystem(Uint32 part) {
    if (__lsan_disable != nullptr) __lsan_disable();
    const bool started = SDL_InitSubSystem(part) == 0;
    if (__lsan_enable != nullptr) __lsan_enable();
    return started;
}

void keep_drivers_loaded() {
    if (__lsan_disable == nullptr) return;
    std::vector<std::string> libraries;
    const auto note = [](dl_phdr_info* library, std::size_t /*size*/, void* names) {
        static_cast<std::vector<std::string>*>(names)->emplace_back(library->dlpi_name);
        return 0;
    };
    dl_iterate_phdr(note, &libraries);
    for (const std::string& library : libraries) dlopen(library.c_str(), RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}

} // namespace septet::sdl

#else

namespace septet::sdl {

bool start_subsystem(Uint32 part) {
    return SDL_InitSubSystem(part) == 0;
}

void keep_drivers_loaded() {}

} // namespace septet::sdl

#endif

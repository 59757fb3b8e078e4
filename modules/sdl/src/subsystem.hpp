#pragma once

#include "driver_leaks.hpp"

#include <SDL.h>

#include <memory>

namespace septet::sdl {

/// There the page sets the size and the pace of the pictures.
#ifdef __EMSCRIPTEN__
inline constexpr bool in_browser = true;
#else
inline constexpr bool in_browser = false;
#endif

/// Owns something of SDL's: `Owned<SDL_Window, SDL_DestroyWindow>`.
template <auto Free> struct Freer {
    void operator()(auto* pointer) const { Free(pointer); }
};
template <class T, auto Free> using Owned = std::unique_ptr<T, Freer<Free>>;

/// Keeps a part of SDL running. SDL counts its users.
class Subsystem {
public:
    /// `SDL_GetError` says why if it does not start.
    explicit Subsystem(Uint32 part) : part_(start_subsystem(part) ? part : 0) {}
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem() { SDL_QuitSubSystem(part_); }

    bool running() const { return part_ != 0; }

private:
    Uint32 part_;
};

} // namespace septet::sdl

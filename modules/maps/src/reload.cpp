#include "arrival.hpp"

namespace septet::maps {

void reload_level(Scene& scene) {
    auto& state = scene.singleton<MapState>();
    Library old = std::exchange(state.library, state.library.afresh());
    state.library.watch_for(scene);
    if (!state.current.file) return;
    try {
        const Destination here = state.library.find(scene, state.current.file->path, state.current.entry().name);
        state.warned.erase(here.level().name);
        change_level(scene, here, {.stay = true});
    } catch (...) {
        state.library = std::move(old);
        throw;
    }
}

} // namespace septet::maps

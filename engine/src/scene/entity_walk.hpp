#pragma once

#include "scene/scene_parts.hpp"

namespace septet::detail {

/// Calls `fn(Entity&)` in order of slot for each entity that is not terminated, also if it waits for admission.
template <class Fn> void each_living(const Scene& scene, Fn fn) {
    const Store& store = SceneParts::store_of(scene);
    for (std::uint32_t block = 0; block < store.block_count(); ++block) {
        for (Word slots = store.block(block).alive; (slots &= ~store.block(block).dying) != 0; slots &= slots - 1) {
            fn(store.entity(block * block_slots + lowest(slots)));
        }
    }
}

} // namespace septet::detail

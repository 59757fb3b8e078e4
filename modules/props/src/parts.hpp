#pragma once

#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/entity.hpp>

namespace septet::props {

inline void ask_for_clip(Entity& entity, std::string_view clip) {
    if (auto* request = entity.find<AnimationRequest>()) request->ask(clip);
}

/// Enables or disables a component that the entity may lack.
template <class T> void enable_if_owned(Entity& entity, bool on) {
    if (entity.owns<T>() && entity.has<T>() != on) entity.enable<T>(on);
}

} // namespace septet::props

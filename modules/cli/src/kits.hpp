#pragma once

#include <septet/engine/scene/scene.hpp>
#include <septet/platformer/platformer_bundle.hpp>
#include <septet/survivors/survivors_bundle.hpp>
#include <septet/topdown/topdown_bundle.hpp>

#ifdef SEPTET_HAS_RIGID
#include <septet/rigid/rigid_bundle.hpp>
#endif

// The genres that can play a map with no code.
namespace septet::cli {

/// The default comes first.
inline std::vector<std::string> kit_names() {
    return {"topdown", "platformer", "survivors"};
}

inline void add_kit(Scene& scene, std::string_view kit) {
    if (kit == "topdown") scene.add_bundle<topdown::TopDownBundle>();
    if (kit == "platformer") scene.add_bundle<platformer::PlatformerBundle>();
    if (kit == "survivors") scene.add_bundle<survivors::SurvivorsBundle>();
#ifdef SEPTET_HAS_RIGID
    scene.add_bundle<rigid::RigidBundle>();
#endif
}

} // namespace septet::cli

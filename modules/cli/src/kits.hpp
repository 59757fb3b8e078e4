#pragma once

#include <septet/engine/platform/filesystem.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/platformer/platformer_bundle.hpp>
#include <septet/survivors/survivors_bundle.hpp>
#include <septet/topdown/topdown_bundle.hpp>

#ifdef SEPTET_HAS_LEVEL3D
#include <septet/level3d/bundles.hpp>
#endif
#ifdef SEPTET_HAS_RIGID
#include <septet/rigid/rigid_bundle.hpp>
#endif

// The genres that can play a map with no code.
namespace septet::cli {

/// The default comes first.
inline std::vector<std::string> kit_names() {
    return {"topdown", "platformer", "survivors"};
}

/// Likewise for a glTF level.
inline std::vector<std::string> kit_names_3d() {
#ifdef SEPTET_HAS_LEVEL3D
    return {"first-person", "third-person"};
#else
    return {};
#endif
}

inline bool is_3d_level(std::string_view file) {
    return !kit_names_3d().empty() && (path_extension(file) == ".glb" || path_extension(file) == ".gltf");
}

inline void add_kit(Scene& scene, std::string_view kit) {
#ifdef SEPTET_HAS_LEVEL3D
    if (kit == "first-person") return scene.add_bundle<level3d::FirstPersonBundle>();
    if (kit == "third-person") return scene.add_bundle<level3d::ThirdPersonBundle>();
#endif
    if (kit == "topdown") scene.add_bundle<topdown::TopDownBundle>();
    if (kit == "platformer") scene.add_bundle<platformer::PlatformerBundle>();
    if (kit == "survivors") scene.add_bundle<survivors::SurvivorsBundle>();
#ifdef SEPTET_HAS_RIGID
    scene.add_bundle<rigid::RigidBundle>();
#endif
}

} // namespace septet::cli

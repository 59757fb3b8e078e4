#include <septet/engine/platform/save_status.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/scene/scene.hpp>

#include "scene/scene_parts.hpp"

namespace septet {

bool last_save_kept(const Scene& scene) {
    if (!detail::SceneParts::of(scene).rendering)
        throw Error("last_save_kept differs between a play and its replay, so ask it only in the Render pass");
    const auto& kept = scene.services().last_save_kept;
    return !kept || kept();
}

} // namespace septet

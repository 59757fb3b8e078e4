#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::topdown {

/// A whole adventure game but for its maps: the bundles of pixel, motion, maps, combat, props and story, this module's
/// systems, and its prefabs, items and cues. It reads `items.json` and `cues.json` if they are there, and throws if
/// they are bad.
class TopDownBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

} // namespace septet::topdown

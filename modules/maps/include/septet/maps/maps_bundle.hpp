#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::maps {

/// Areas, rooms and travel, with the prefabs `spawn`, `exit`, `room` and `area`. It adds `CoreBundle`.
/// Maps are drawn by pixel's bundle, and their walls stop things under motion's.
class MapsBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

} // namespace septet::maps

#pragma once

#include "contact_finder.hpp"

#include <septet/motion/touch.hpp>

namespace septet::motion {

/// Scene component: the colliders that have moved far enough in this step to pass something. They are kept apart, so
/// that the slow majority is indexed and searched only where it stands.
class FastColliders {
public:
    void collect(Scene& scene);
    /// Adds a contact for each pair that touched on the way, and no longer overlaps.
    void add_passes(Scene& scene, const ColliderIndex& index, std::vector<Bump>& bumps);
    /// Those whose paths come near the area. There are none before this frame's `collect`.
    std::span<const Region> around(const Scene& scene, const Rect& area, Layers mask);

private:
    RegionIndex regions_;
    Layers layers_ = layer::none;
    std::optional<std::uint64_t> frame_;
};

} // namespace septet::motion

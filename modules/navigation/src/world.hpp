#pragma once

#include "crowd.hpp"
#include "scenery.hpp"

namespace septet::navigation {

/// All that a scene's navigation holds, for one set of settings.
struct World {
    explicit World(const NavigationSettings& checked) : settings(checked) {}
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// Null before the scene's first Gather pass.
    static const World* of(const Scene& scene);

    NavigationSettings settings;
    TiledMesh mesh{settings};
    Scenery scenery{mesh, settings};
    MeshQuery query{mesh.detour(), settings};
    Crowd crowd{mesh, query, settings};
};

} // namespace septet::navigation

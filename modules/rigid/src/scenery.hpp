#pragma once

#include "proxies.hpp"

#include <septet/motion.hpp>

namespace septet::rigid {

/// The proxies of what stops rigid bodies and does not give way: tiles, fences and motion's solids. Only what is near a
/// body has one, so the size of a map costs nothing.
class Scenery {
public:
    explicit Scenery(Scene& space) : tiles_(space), fences_(space), solids_(space) {}

    /// Keeps the terrain in that area for this step.
    void keep_terrain(const Scene& scene, const Rect& area);
    /// Keeps an entity that has a `motion::Solid` and a collider.
    void keep_solid(const Entity& entity);
    void drop_the_rest();

private:
    /// Cells in a row that are alike, and are one piece so that nothing trips on their seams.
    struct Strip {
        Rect rect{};
        Terrain terrain{};
    };

    /// Gives the column after the strip that the cell is in.
    int keep_strip(const TileGrid& grid, glm::ivec2 cell);
    void keep_fences(const TileGrid& grid, motion::View view, const Rect& area);

    Proxies<std::pair<int, int>, Strip> tiles_; ///< By row and first column.
    Proxies<int> fences_;
    Proxies<EntityId> solids_;
};

} // namespace septet::rigid

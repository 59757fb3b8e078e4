#pragma once

#include "footprint.hpp"
#include "owned.hpp"

#include <Recast.h>

#include <vector>

namespace septet::navigation {

/// The triangles of one solid that reach into one tile, as three corners each.
struct TilePiece {
    std::uint32_t owner = 0;
    std::vector<glm::vec3> corners{};
};

/// The cells of a tile that an agent can stand on, before obstacles.
struct WalkableCells {
    Owned<rcCompactHeightfield> field{nullptr, nullptr};
    std::vector<unsigned char> areas{};
};

/// A tile as Detour takes it. The bytes are null if it has no polygons.
struct TileData {
    Owned<void> bytes{nullptr, nullptr};
    int size = 0;
    bool failed = false; ///< Its ground is too intricate.
};

/// Recast's steps from triangles to a tile's polygons. Tiles are squares of a grid that has a corner at the origin.
class TileBuilder {
public:
    static constexpr int max_polygons = 512;

    explicit TileBuilder(const NavigationSettings& settings);

    float tile_size() const { return static_cast<float>(tile_cells) * settings_.cell_size; }
    /// How far outside a tile a triangle can change it.
    float border() const { return static_cast<float>(border_cells_) * settings_.cell_size; }

    /// The slower half of the work.
    WalkableCells rasterize(glm::ivec2 tile, std::span<const TilePiece> pieces);
    /// It may be done again on the same cells, with other obstacles.
    TileData triangulate(glm::ivec2 tile, WalkableCells& cells, std::span<const Footprint* const> obstacles);

private:
    static constexpr int tile_cells = 64;

    TileData pack(glm::ivec2 tile, rcPolyMesh& polygons, const rcPolyMeshDetail& heights) const;

    NavigationSettings settings_;
    float cell_height_;
    int radius_cells_;
    int height_cells_;
    int step_cells_;
    int border_cells_;
    rcContext context_{false};
};

} // namespace septet::navigation

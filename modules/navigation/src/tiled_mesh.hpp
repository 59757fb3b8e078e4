#pragma once

#include "tile_builder.hpp"

#include <DetourNavMesh.h>

#include <map>
#include <optional>

namespace septet::navigation {

/// Detour's mesh, with the solids and obstacles that it is made of. Each of those has a number of the caller's choice.
/// A change builds only the tiles that it touches.
class TiledMesh {
public:
    static constexpr int max_tiles = 8192; ///< With `max_polygons`, all that Detour's references can count.

    explicit TiledMesh(const NavigationSettings& settings);

    /// Three corners for each triangle. Gives false, and adds nothing, if that would take too many tiles.
    bool add_solid(std::uint32_t owner, std::span<const glm::vec3> corners);
    void add_obstacle(std::uint32_t owner, const Footprint& footprint);
    /// A solid or an obstacle, if there is one.
    void remove(std::uint32_t owner);
    /// Builds the tiles that have changed. Gives the middle, in x and z, of one that had to be left out.
    std::optional<glm::vec2> rebuild();

    dtNavMesh& detour() const { return *mesh_; }
    float tile_size() const { return builder_.tile_size(); }
    /// It grows whenever a tile changes.
    std::uint64_t version() const { return version_; }

private:
    using TileKey = std::pair<int, int>;
    struct Tile {
        std::vector<TilePiece> pieces;
        WalkableCells cells; ///< Kept once the tile has had an obstacle, until its pieces change.
        bool stale = false;
    };

    /// The least and the greatest tile that an area can change.
    std::pair<glm::ivec2, glm::ivec2> tiles_under(const Rect& area) const;
    void mark_stale(TileKey key, Tile& tile);
    void mark_stale(const Rect& area);
    bool build(glm::ivec2 place, Tile& tile);

    TileBuilder builder_;
    Owned<dtNavMesh> mesh_;
    std::map<TileKey, Tile> tiles_;
    std::map<std::uint32_t, std::vector<TileKey>> solids_;
    std::map<std::uint32_t, Footprint> obstacles_;
    std::vector<TileKey> stale_;
    std::uint64_t version_ = 1;
};

} // namespace septet::navigation

#include "tile_builder.hpp"

#include <DetourAlloc.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>

#include <algorithm>
#include <limits>

namespace septet::navigation {
namespace {

constexpr float rounding_slack = 1e-3F; ///< So that 0.3 metres are three cells of 0.1, and not four.
constexpr int smallest_island = 16;     ///< In cells.
constexpr float outline_error = 1.1F;   ///< In cells.
constexpr float height_sampling = 8;    ///< The cells between samples of a polygon's height.
constexpr float height_error = 3;       ///< In cell heights.

int cells_over(float length, float cell) {
    return static_cast<int>(std::ceil(length / cell - rounding_slack));
}

/// `rcBuildLayerRegions` numbers a row's runs of walkable cells, on all storeys, in an array that is as long as the
/// row, and does not check that they fit.
bool runs_fit(const rcCompactHeightfield& field, int border) {
    for (int row = 0; row < field.height; ++row) {
        int runs = 0;
        for (int at = row * field.width; at < (row + 1) * field.width; ++at) {
            const rcCompactCell& cell = field.cells[at];
            for (unsigned span = cell.index; span < cell.index + unsigned{cell.count}; ++span) {
                if (field.areas[span] == RC_NULL_AREA) continue;
                const int left = rcGetCon(field.spans[span], 0);
                const bool goes_on = left != RC_NOT_CONNECTED && at % field.width != border &&
                                     field.areas[field.cells[at - 1].index + left] != RC_NULL_AREA;
                runs += goes_on ? 0 : 1;
            }
        }
        if (runs >= field.width) return false;
    }
    return true;
}

} // namespace

TileBuilder::TileBuilder(const NavigationSettings& settings)
    : settings_(settings),
      cell_height_(settings.cell_size / 2),
      radius_cells_(cells_over(settings.agent_radius, settings.cell_size)),
      height_cells_(std::max(cells_over(settings.agent_height, cell_height_), 3)),
      step_cells_(static_cast<int>(settings.step_height / cell_height_ + rounding_slack)),
      border_cells_(radius_cells_ + 3) {}

WalkableCells TileBuilder::rasterize(glm::ivec2 tile, std::span<const TilePiece> pieces) {
    float bottom = std::numeric_limits<float>::max();
    for (const TilePiece& piece : pieces) {
        for (const glm::vec3 corner : piece.corners) bottom = std::min(bottom, corner.y);
    }
    // Between whole cells, so that a floor at a round height falls into the same cell in every tile.
    bottom = (std::floor(bottom / cell_height_) - 1.75F) * cell_height_;
    const glm::vec2 least = glm::vec2(tile) * tile_size() - border();
    const glm::vec2 most = glm::vec2(tile + 1) * tile_size() + border();
    const glm::vec3 low(least.x, bottom, least.y);
    const glm::vec3 high(most.x, bottom + static_cast<float>(RC_SPAN_MAX_HEIGHT - 1) * cell_height_, most.y);

    const int side = tile_cells + 2 * border_cells_;
    rcHeightfield solid;
    require_memory(
        rcCreateHeightfield(&context_, solid, side, side, &low.x, &high.x, settings_.cell_size, cell_height_));
    const float least_rise = std::cos(settings_.max_slope);
    for (const TilePiece& piece : pieces) {
        for (std::size_t i = 0; i < piece.corners.size(); i += 3) {
            const glm::vec3* at = &piece.corners[i];
            // Either side of a triangle holds a character up, so its winding does not count.
            const bool level = std::abs(direction_of(glm::cross(at[1] - at[0], at[2] - at[0])).y) >= least_rise;
            require_memory(rcRasterizeTriangle(&context_, &at[0].x, &at[1].x, &at[2].x,
                                               level ? RC_WALKABLE_AREA : RC_NULL_AREA, solid, step_cells_));
        }
    }
    rcFilterLowHangingWalkableObstacles(&context_, step_cells_, solid);
    rcFilterLedgeSpans(&context_, height_cells_, step_cells_, solid);
    rcFilterWalkableLowHeightSpans(&context_, height_cells_, solid);

    WalkableCells cells{own(rcAllocCompactHeightfield(), rcFreeCompactHeightfield)};
    rcCompactHeightfield& field = *cells.field;
    require_memory(rcBuildCompactHeightfield(&context_, height_cells_, step_cells_, solid, field));
    require_memory(rcErodeWalkableArea(&context_, radius_cells_, field));
    cells.areas.assign(field.areas, field.areas + field.spanCount);
    return cells;
}

TileData TileBuilder::triangulate(glm::ivec2 tile, WalkableCells& cells, std::span<const Footprint* const> obstacles) {
    rcCompactHeightfield& field = *cells.field;
    if (cells.areas.empty()) return {};
    std::ranges::copy(cells.areas, field.areas);
    for (const Footprint* obstacle : obstacles) {
        const float bottom = std::max(obstacle->bottom, field.bmin[1]);
        const float top = std::min(obstacle->top, field.bmax[1]);
        if (bottom > top) continue;
        rcMarkConvexPolyArea(&context_, &obstacle->outline.front().x, static_cast<int>(Footprint::sides), bottom, top,
                             RC_NULL_AREA, field);
    }

    const auto contours = own(rcAllocContourSet(), rcFreeContourSet);
    const auto polygons = own(rcAllocPolyMesh(), rcFreePolyMesh);
    const auto heights = own(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    if (!runs_fit(field, border_cells_) || !rcBuildLayerRegions(&context_, field, border_cells_, smallest_island) ||
        !rcBuildContours(&context_, field, outline_error, 0, *contours))
        return {.failed = true};
    if (contours->nconts == 0) return {};
    if (!rcBuildPolyMesh(&context_, *contours, DT_VERTS_PER_POLYGON, *polygons) || polygons->npolys > max_polygons ||
        !rcBuildPolyMeshDetail(&context_, *polygons, field, height_sampling * settings_.cell_size,
                               height_error * cell_height_, *heights))
        return {.failed = true};
    return polygons->npolys > 0 ? pack(tile, *polygons, *heights) : TileData{};
}

TileData TileBuilder::pack(glm::ivec2 tile, rcPolyMesh& polygons, const rcPolyMeshDetail& heights) const {
    std::fill_n(polygons.flags, polygons.npolys, 1); // a query passes over a polygon that has no flag
    dtNavMeshCreateParams params{};
    params.verts = polygons.verts;
    params.vertCount = polygons.nverts;
    params.polys = polygons.polys;
    params.polyAreas = polygons.areas;
    params.polyFlags = polygons.flags;
    params.polyCount = polygons.npolys;
    params.nvp = polygons.nvp;
    params.detailMeshes = heights.meshes;
    params.detailVerts = heights.verts;
    params.detailVertsCount = heights.nverts;
    params.detailTris = heights.tris;
    params.detailTriCount = heights.ntris;
    params.walkableHeight = settings_.agent_height;
    params.walkableRadius = settings_.agent_radius;
    params.walkableClimb = std::max(settings_.step_height, cell_height_);
    params.tileX = tile.x;
    params.tileY = tile.y;
    rcVcopy(params.bmin, polygons.bmin);
    rcVcopy(params.bmax, polygons.bmax);
    params.cs = settings_.cell_size;
    params.ch = cell_height_;

    unsigned char* bytes = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&params, &bytes, &size)) return {.failed = true};
    return {own<void>(bytes, dtFree), size};
}

} // namespace septet::navigation

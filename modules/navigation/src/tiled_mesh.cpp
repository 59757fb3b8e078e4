#include "tiled_mesh.hpp"

#include <septet/engine/platform/arena.hpp>

#include <DetourAlloc.h>
#include <RecastAlloc.h>

#include <algorithm>

namespace septet::navigation {
namespace {

/// Recast and Detour do not use `new`, and a snapshot must have their memory too.
[[gnu::constructor]] void allocate_as_the_game_does() {
    using septet::detail::arena_free, septet::detail::arena_malloc;
    rcAllocSetCustom([](std::size_t bytes, rcAllocHint) { return arena_malloc(bytes); }, arena_free);
    dtAllocSetCustom([](std::size_t bytes, dtAllocHint) { return arena_malloc(bytes); }, arena_free);
}

} // namespace

TiledMesh::TiledMesh(const NavigationSettings& settings)
    : builder_(settings), mesh_(own(dtAllocNavMesh(), dtFreeNavMesh)) {
    const dtNavMeshParams params{{}, tile_size(), tile_size(), max_tiles, TileBuilder::max_polygons};
    require_memory(dtStatusSucceed(mesh_->init(&params)));
}

std::pair<glm::ivec2, glm::ivec2> TiledMesh::tiles_under(const Rect& area) const {
    const auto tile_at = [&](glm::vec2 point) {
        return glm::ivec2(glm::clamp(glm::floor(point / tile_size()), -1e8F, 1e8F));
    };
    return {tile_at(area.position - builder_.border()), tile_at(area.end() + builder_.border())};
}

bool TiledMesh::add_solid(std::uint32_t owner, std::span<const glm::vec3> corners) {
    std::map<TileKey, std::vector<glm::vec3>> shares;
    std::size_t total = tiles_.size();
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const glm::vec3 low = glm::min(corners[i], glm::min(corners[i + 1], corners[i + 2]));
        const glm::vec3 high = glm::max(corners[i], glm::max(corners[i + 1], corners[i + 2]));
        const auto [first, last] = tiles_under(Rect::between({low.x, low.z}, {high.x, high.z}));
        for (int x = first.x; x <= last.x; ++x) {
            for (int z = first.y; z <= last.y; ++z) {
                std::vector<glm::vec3>& share = shares[{x, z}];
                if (share.empty() && !tiles_.contains({x, z}) && ++total > max_tiles) return false;
                share.insert(share.end(), &corners[i], &corners[i] + 3);
            }
        }
    }
    std::vector<TileKey>& keys = solids_[owner];
    for (auto& [key, share] : shares) {
        Tile& tile = tiles_[key];
        tile.pieces.push_back({owner, std::move(share)});
        tile.cells = {};
        mark_stale(key, tile);
        keys.push_back(key);
    }
    return true;
}

void TiledMesh::add_obstacle(std::uint32_t owner, const Footprint& footprint) {
    obstacles_[owner] = footprint;
    mark_stale(footprint.bounds);
}

void TiledMesh::remove(std::uint32_t owner) {
    if (const auto obstacle = obstacles_.extract(owner)) mark_stale(obstacle.mapped().bounds);
    const auto solid = solids_.extract(owner);
    if (!solid) return;
    for (const TileKey& key : solid.mapped()) {
        Tile& tile = tiles_.at(key);
        std::erase_if(tile.pieces, [&](const TilePiece& piece) { return piece.owner == owner; });
        tile.cells = {};
        mark_stale(key, tile);
        if (tile.pieces.empty()) tiles_.erase(key);
    }
}

void TiledMesh::mark_stale(TileKey key, Tile& tile) {
    if (!std::exchange(tile.stale, true)) stale_.push_back(key);
}

void TiledMesh::mark_stale(const Rect& area) {
    const auto [first, last] = tiles_under(area);
    for (auto at = tiles_.lower_bound({first.x, first.y}); at != tiles_.end() && at->first.first <= last.x; ++at) {
        if (at->first.second >= first.y && at->first.second <= last.y) mark_stale(at->first, at->second);
    }
}

std::optional<glm::vec2> TiledMesh::rebuild() {
    if (stale_.empty()) return std::nullopt;
    ++version_;
    for (const auto& [x, z] : stale_) {
        if (const dtTileRef old = mesh_->getTileRefAt(x, z, 0)) mesh_->removeTile(old, nullptr, nullptr);
    }
    std::optional<glm::vec2> left_out;
    for (const TileKey& key : stale_) {
        const auto found = tiles_.find(key);
        if (found == tiles_.end() || !std::exchange(found->second.stale, false)) continue;
        const glm::ivec2 place(key.first, key.second);
        if (!build(place, found->second)) left_out = (glm::vec2(place) + 0.5F) * tile_size();
    }
    stale_.clear();
    return left_out;
}

bool TiledMesh::build(glm::ivec2 place, Tile& tile) {
    const Rect area = Rect{glm::vec2(place) * tile_size(), glm::vec2(tile_size())}.grown(glm::vec2(builder_.border()));
    std::vector<const Footprint*> closed;
    for (const auto& [owner, footprint] : obstacles_) {
        if (overlaps(footprint.bounds, area)) closed.push_back(&footprint);
    }
    const bool keeps_cells = tile.cells.field || !closed.empty();
    if (!tile.cells.field) tile.cells = builder_.rasterize(place, tile.pieces);
    TileData data = builder_.triangulate(place, tile.cells, closed);
    if (!keeps_cells) tile.cells = {};
    if (!data.bytes) return !data.failed;

    auto* bytes = static_cast<unsigned char*>(data.bytes.release());
    if (dtStatusSucceed(mesh_->addTile(bytes, data.size, DT_TILE_FREE_DATA, 0, nullptr))) return true;
    data.bytes.reset(bytes);
    return false;
}

} // namespace septet::navigation

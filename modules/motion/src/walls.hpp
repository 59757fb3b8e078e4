#pragma once

#include "collider_index.hpp"

#include <septet/engine/levels/tile_grid.hpp>
#include <septet/motion/body.hpp>

namespace septet::motion {

/// A piece of terrain that stops things.
struct Wall {
    Rect rect{};
    glm::ivec2 cell{};
    const Slope* slope = nullptr;
    bool one_way = false;
    bool whole = false; ///< It is a whole solid cell.
};

inline bool is_whole_wall(const Terrain& terrain) {
    return terrain.solid && !terrain.slope && !terrain.one_way;
}

/// The cells of the grid that an area overlaps or touches at its right or bottom.
IntRect cells_under(const TileGrid& grid, const Rect& area);

/// The `TileGrid` as the walls that it makes, given the view.
class Walls {
public:
    /// With no `view` it is the scene's.
    /// `platforms` holds the platforms that may bridge water and pits; null stands for all the scene's colliders.
    explicit Walls(AskedScene scene, std::optional<View> view = {}, const ColliderIndex* platforms = nullptr);

    const TileGrid& grid() const { return grid_; }
    bool side_view() const { return view_ == View::side; }
    void each(const Rect& area, Layers mask, FunctionRef<void(const Wall&)> fn) const;

private:
    void each_in_cell(glm::ivec2 cell, const Terrain& terrain, FunctionRef<void(const Wall&)> fn) const;
    void each_fence(const Rect& area, FunctionRef<void(const Wall&)> fn) const;
    bool bridged(glm::ivec2 cell, Surface surface) const;

    AskedScene scene_;
    const TileGrid& grid_;
    const MotionSettings& settings_;
    View view_;
    const ColliderIndex* platforms_;
};

} // namespace septet::motion

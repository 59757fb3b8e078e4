#pragma once

#include <septet/engine/levels/tile_grid.hpp>
#include <septet/pixel/light.hpp>

namespace septet::pixel {

/// The outlines of all that casts shadows in a part of the world. Each goes clockwise round what is solid.
class ShadowEdges {
public:
    void collect(const Scene& scene, const RenderContext& context, const Rect& area);
    std::span<const Ray> all() const { return edges_; }

private:
    void add_walls(const TileGrid& grid, const Rect& area);
    /// The sides that face `outwards` of the solid cells, with neighbours joined.
    void add_sides(const TileGrid& grid, const IntRect& cells, glm::ivec2 outwards);
    void add_occluder(const Entity& entity, const Occluder& occluder, const RenderContext& context);
    void add_outline(std::span<const glm::vec2> corners);

    std::vector<Ray> edges_;
    std::vector<glm::vec2> corners_;
};

} // namespace septet::pixel

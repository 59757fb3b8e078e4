#include <septet/pixel/tile_system.hpp>

#include "drawing.hpp"

#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/pixel/sprite.hpp>
#include <septet/tiles/tilemap.hpp>

#include <numbers>

namespace septet::pixel {
namespace {

/// How often a picture may repeat across the view, so that a tiny one under a far camera cannot stall a frame.
constexpr float max_tile_repeats = 1024;

/// Draws tiles in one style.
class TilePainter {
public:
    TilePainter(RenderContext& context, const LayerStyle& style, const Tilemap& map, double time, bool hexagonal,
                const Shading* own = nullptr)
        : context_(context),
          style_(style),
          shading_(own != nullptr || style.shading == Shading{} ? own : &style.shading),
          time_(time),
          hexagonal_(hexagonal),
          shift_(style.offset * style.scale + map.parallax_origin * (1 - style.scale) +
                 (1.0F - style.parallax) * (context.view().center() - map.parallax_origin)) {}

    /// What is on screen, in the layer's own pixels.
    Rect view() const {
        return {(context_.view().position - shift_) / style_.scale, context_.view().size / style_.scale};
    }

    void draw_cells(const TileLayer& layer, std::span<const TileArt> all_art) const {
        const std::size_t cell_count = layer.cells.empty() ? 0 : layer.offset_of(layer.cells.end() - 1) + 1;
        if (layer.tiles.size() != cell_count)
            throw Error("tile layer \"" + layer.name + "\" needs one tile for each cell");
        const Rect reach = view().grown(glm::vec2(layer.overhang));
        layer.layout.each_run(layer.cells, reach, [&](glm::ivec2 cell, glm::ivec2 step, int count) {
            for (; count > 0; --count, cell += step) {
                const Tile tile = layer.tiles[layer.offset_of(cell)];
                if (!tile || tile.index() >= all_art.size()) continue;
                const TileArt& art = all_art[tile.index()];
                const Rect box = layer.layout.rect_of(cell);
                draw(art, {tile, art.rect_in(box, tile.has(Tile::flip_diagonal) && !hexagonal_)}, box.bottom());
            }
        });
    }

    void draw_loose(const TileLayer& layer, std::span<const TileArt> all_art) const {
        if (layer.loose.all().empty()) return;
        const Rect seen = view();
        glm::vec2 first{};
        glm::ivec2 copies(1);
        if (layer.repeat != glm::vec2(0)) {
            Rect extent = layer.loose.all().front().bounds();
            for (const LooseTile& tile : layer.loose.all()) extent = extent.joined(tile.bounds());
            for (const int axis : {0, 1}) {
                const float period = layer.repeat[axis];
                if (!(period > 0)) continue;
                first[axis] = std::floor((seen.position[axis] - extent.end()[axis]) / period + 1) * period;
                const float count = std::ceil((seen.end()[axis] - extent.position[axis] - first[axis]) / period);
                copies[axis] = count > 0 ? static_cast<int>(std::min(count, max_tile_repeats)) : 0;
            }
        }
        for (int i = 0; i < copies.x * copies.y; ++i) {
            const glm::vec2 moved = first + glm::vec2(glm::ivec2(i % copies.x, i / copies.x)) * layer.repeat;
            layer.loose.each_in(seen.moved(-moved), [&](LooseTile tile) {
                if (tile.tile.index() >= all_art.size()) return;
                tile.rect.position += moved;
                draw(all_art[tile.tile.index()], tile, tile.bounds().bottom());
            });
        }
    }

    void draw(const TileArt& art, const LooseTile& placed, float feet) const {
        if (art.size == glm::vec2(0) || placed.rect.empty()) return;
        const TileFrame& frame = art.animation.empty() ? art.picture : art.frame_at(time_);
        Quad quad{.texture = frame.texture.get(),
                  .source = frame.source,
                  .position = placed.rect.position * style_.scale + shift_,
                  .size = placed.rect.size * style_.scale,
                  .rotation = placed.rotation,
                  .flip_x = placed.tile.has(Tile::flip_x),
                  .flip_y = placed.tile.has(Tile::flip_y),
                  .flip_diagonal = placed.tile.has(Tile::flip_diagonal) && !hexagonal_,
                  .color = art.color == colors::white ? style_.tint : art.color * style_.tint,
                  .blend = style_.blend,
                  .shading = shading_};
        if (placed.opacity != 1) quad.color = quad.color.faded(placed.opacity);
        if (hexagonal_) {
            const int sixths =
                (placed.tile.has(Tile::flip_diagonal) ? 1 : 0) + (placed.tile.has(Tile::turn_120) ? 2 : 0);
            quad.rotation += static_cast<float>(sixths) * std::numbers::pi_v<float> / 3;
        }
        if (quad.rotation != 0) {
            quad.pivot = glm::vec2(0.5F);
            quad.position += quad.size * 0.5F;
        }
        context_.draw(quad, {style_.layer, style_.y_sorted ? (feet + art.depth_offset) * style_.scale + shift_.y : 0});
    }

private:
    RenderContext& context_;
    const LayerStyle& style_;
    const Shading* shading_; ///< Null if it is plain, so that such layers share draw calls with sprites.
    double time_;
    bool hexagonal_;
    glm::vec2 shift_;
};

} // namespace

void TileSystem::render(const Scene& scene, RenderContext& context) {
    const auto& map = scene.singleton<Tilemap>();
    if (map.background.a > 0) {
        context.fill(Rect{{}, context.screen().size}, map.background,
                     {.layer = layers::background - 1, .space = Space::screen});
    }
    for (const TileLayer& layer : map.layers) {
        if (!layer.style.visible || layer.style.tint.a == 0) continue;
        const TilePainter painter(context, layer.style, map, scene.time(),
                                  layer.layout.projection == TileProjection::hexagonal);
        painter.draw_cells(layer, map.art);
        painter.draw_loose(layer, map.art);
    }
    const ScreenAnchor anchor(scene, context);
    scene.each<const TileSprite>([&](const Entity& entity, const TileSprite& sprite) {
        if (!sprite.style.visible || entity.owns<Sprite>()) return;
        const TilePainter painter(context, sprite.style, map, scene.time(), false, shading_of(entity));
        const glm::vec3 feet = context.position(entity);
        LooseTile placed = sprite.placed;
        if (const float angle = angle_of(entity, context.alpha()); angle != 0) {
            placed.rect = Rect::centered(rotated(placed.rect.center(), angle), placed.rect.size);
            placed.rotation += angle;
        }
        placed.rect.position += glm::vec2(feet.x, feet.y - feet.z) + anchor.shift(entity);
        if (overlaps(placed.bounds(), painter.view())) painter.draw(sprite.art, placed, feet.y);
    });
}

} // namespace septet::pixel

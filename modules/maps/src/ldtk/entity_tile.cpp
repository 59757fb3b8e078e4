#include "ldtk/ldtk.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet::maps::ldtk {
namespace {

/// The longest side of a picture that is made for one entity.
constexpr int max_fitted_side = 4096;

/// How one axis of a tile fills one axis of an entity.
struct Fill {
    int length = 0;   ///< Of the tile.
    int before = 0;   ///< The border that is kept at the start. What lies between the borders repeats.
    int after = 0;    ///< And at the end.
    float scale = 1;  ///< How much the tile is enlarged.
    float origin = 0; ///< The first of its pixels that shows.

    /// The pixel of the tile that shows at `at`, of `size`.
    int pixel_at(int at, int size) const {
        if (at < before) return std::min(at, length - 1);
        if (at >= size - after) return std::max(length - (size - at), 0);
        const int along = static_cast<int>(origin + (static_cast<float>(at - before) + 0.5F) / scale);
        return std::min(before + along % std::max(length - before - after, 1), length - 1);
    }
    std::string name() const { return fmt::format("{},{},{},{},{}", length, before, after, scale, origin); }
};

Texture filled_with(const Image& atlas, glm::ivec2 corner, glm::ivec2 size, const Fill& across, const Fill& down) {
    Image image(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x)
            image.at({x, y}) = atlas.at(corner + glm::ivec2(across.pixel_at(x, size.x), down.pixel_at(y, size.y)));
    }
    return Texture(std::move(image));
}

} // namespace

LooseTile EntityTiles::fit(const EntityTile& tile, const std::optional<Node>& definition, const Node& entity) {
    const std::string mode = definition ? definition->text("tileRenderMode") : "";
    const Rect& box = tile.box;
    const glm::vec2 natural = tile.source.size;
    TileFrame picture{tile.atlas, tile.source};
    glm::vec2 size = box.size;
    if (mode == "FullSizeUncropped") {
        size = natural;
    } else if (mode == "FullSizeCropped") {
        size = glm::clamp(glm::floor(box.size), glm::vec2(1), natural);
        picture.source = {tile.source.position + glm::ivec2((natural - size) * glm::clamp(tile.pivot, 0.0F, 1.0F)),
                          size};
    } else if (mode == "Repeat" || mode == "NineSlice" || mode == "Cover") {
        if (box.size != natural && !box.empty()) picture = filled(tile, mode, *definition, entity);
    } else if (mode != "Stretch") {
        size = natural * std::min(box.size.x / natural.x, box.size.y / natural.y);
    }
    return {level_.add_picture(picture.texture, picture.source, entity),
            {box.position + (box.size - size) * tile.pivot, size},
            0,
            definition ? definition->number("tileOpacity", 1) : 1};
}

TileFrame EntityTiles::filled(const EntityTile& tile, std::string_view mode, const Node& definition,
                              const Node& entity) {
    const glm::ivec2 size = glm::ceil(tile.box.size);
    Fill across{.length = tile.source.size.x};
    Fill down{.length = tile.source.size.y};
    if (mode == "Cover") {
        const glm::vec2 natural = tile.source.size;
        across.scale = down.scale = std::max(tile.box.size.x / natural.x, tile.box.size.y / natural.y);
        const glm::vec2 origin = (natural - tile.box.size / across.scale) * glm::clamp(tile.pivot, 0.0F, 1.0F);
        across.origin = origin.x;
        down.origin = origin.y;
    } else if (const std::vector<Node> borders = definition.list("nineSliceBorders");
               mode == "NineSlice" && borders.size() == 4) {
        down.before = borders[0].integer(0); // clockwise from the top
        across.after = borders[1].integer(0);
        down.after = borders[2].integer(0);
        across.before = borders[3].integer(0);
    }

    const std::string name = fmt::format("{}#{},{} to {}x{} by {} and {}", tile.atlas.path(), tile.source.position.x,
                                         tile.source.position.y, size.x, size.y, across.name(), down.name());
    if (const auto known = made_.find(name); known != made_.end()) return {known->second, {{}, size}};
    const std::int64_t area = std::int64_t{size.x} * size.y;
    if (std::max(size.x, size.y) > max_fitted_side || pixels_ + area > Image::max_pixels) {
        level_.doubt("entity tiles", [&] {
            return fmt::format(
                "{}: its tile is stretched, being past the limit of {} pixels on a side and {} in a level",
                entity.where(), max_fitted_side, Image::max_pixels);
        });
        return {tile.atlas, tile.source};
    }
    pixels_ += area;
    const Asset<Texture> texture = sources_.assets.make<Texture>(name, [&] {
        // Asked for again, so that a change to the atlas reaches this picture.
        return filled_with(sources_.texture(tile.atlas_path)->image(), tile.source.position, size, across, down);
    });
    return {made_.emplace(name, texture).first->second, {{}, size}};
}

} // namespace septet::maps::ldtk

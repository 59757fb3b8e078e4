#include "aseprite/document.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>

namespace septet::pixel::ase {
namespace {

/// The pixels that one file may have unpacked and drawn, so that no file can stall a load for minutes.
constexpr std::uint64_t max_work = std::uint64_t{1} << 30U;
/// What deflate reaches at its very best.
constexpr std::uint64_t max_packing = 1032;
constexpr auto most_pixels = static_cast<std::uint64_t>(Image::max_pixels);

std::uint64_t area_of(glm::ivec2 size) {
    return static_cast<std::uint64_t>(size.x) * static_cast<std::uint64_t>(size.y);
}

std::size_t index_in(glm::ivec2 size, glm::ivec2 pixel) {
    return static_cast<std::size_t>(pixel.y) * static_cast<std::size_t>(size.x) + static_cast<std::size_t>(pixel.x);
}

bool merges_alone(const Layer& layer) {
    return layer.kind == LayerKind::group && (layer.blend != BlendMode::normal || layer.opacity != 255);
}

/// Blends `color_of(pixel)`, for each pixel of `area` that is on the target and counted from the area's corner.
template <class ColorOf>
void paint(Image& target, const IntRect& area, const Layer& layer, std::uint8_t opacity, const ColorOf& color_of) {
    const int strength = scaled(opacity, layer.opacity);
    const IntRect shown = area.clipped({{0, 0}, target.size()});
    for (int y = shown.position.y; y < shown.end().y; ++y) {
        for (int x = shown.position.x; x < shown.end().x; ++x) {
            Color& pixel = target.pixels()[index_in(target.size(), {x, y})];
            pixel = blend(pixel, color_of(glm::ivec2(x, y) - area.position), strength, layer.blend);
        }
    }
}

} // namespace

Composer::Composer(const Document& document) : document_(document) {
    merged_in_.reserve(document.layers.size());
    for (const Layer& layer : document.layers) {
        const auto parent = static_cast<std::size_t>(layer.parent);
        merged_in_.push_back(layer.parent < 0 || merges_alone(document.layers[parent]) ? layer.parent
                                                                                       : merged_in_[parent]);
    }
    // What the cels declare is counted beforehand too, so that too much is refused before any of it is unpacked.
    for (const StoredFrame& frame : document.frames) {
        for (const auto& [layer, cel] : frame.cels) {
            if (document.layers[layer].shown) spend(std::min(area_of(cel.size), most_pixels));
        }
    }
    spent_ = 0;
}

Image Composer::compose(std::size_t frame) {
    try {
        Image image(document_.size);
        draw_group(image, document_.frames[frame], -1, 1);
        return image;
    } catch (const Error& error) {
        throw Error(fmt::format("frame {}: {}", frame + 1, error.what()));
    }
}

void Composer::draw_group(Image& target, const StoredFrame& frame, int group, int depth) {
    struct Item {
        int order;
        int z_index;
        std::size_t layer;
        auto operator<=>(const Item&) const = default;
    };
    std::vector<Item> items;
    spend(document_.layers.size());
    for (std::size_t i = 0; i < document_.layers.size(); ++i) {
        if (merged_in_[i] != group || !document_.layers[i].shown) continue;
        const auto cel = frame.cels.find(i);
        const int z_index = cel == frame.cels.end() ? 0 : cel->second.z_index;
        if (cel != frame.cels.end() || merges_alone(document_.layers[i])) {
            items.push_back({static_cast<int>(i) + z_index, z_index, i});
        }
    }
    std::ranges::sort(items);

    for (const Item& item : items) {
        const Layer& layer = document_.layers[item.layer];
        if (layer.kind == LayerKind::group) {
            if (area_of(target.size()) * static_cast<std::uint64_t>(depth) > most_pixels) {
                throw Error(
                    fmt::format("group \"{}\": blended groups nest too deep for a canvas this large", layer.name));
            }
            spend(area_of(target.size()));
            Image merged(target.size());
            draw_group(merged, frame, static_cast<int>(item.layer), depth + 1);
            paint(target, {{0, 0}, target.size()}, layer, 255, [&](glm::ivec2 pixel) { return merged.at(pixel); });
            continue;
        }
        try {
            const Cel& cel = frame.cels.at(item.layer);
            cel.tiles ? draw_tiles(target, frame, layer, cel) : draw_cel(target, frame, layer, cel);
        } catch (const Error& error) {
            throw Error(fmt::format("layer \"{}\": {}", layer.name, error.what()));
        }
    }
}

void Composer::draw_cel(Image& target, const StoredFrame& frame, const Layer& layer, const Cel& cel) {
    const std::string unpacked = cel.compressed ? unpack(cel.data, area_of(cel.size), document_.pixel_bytes) : "";
    const std::string_view pixels = cel.compressed ? unpacked : cel.data;
    if (!cel.compressed) spend(area_of(cel.size));
    paint(target, {cel.position, cel.size}, layer, cel.opacity,
          [&](glm::ivec2 pixel) { return color_at(pixels, index_in(cel.size, pixel), frame, layer); });
}

void Composer::draw_tiles(Image& target, const StoredFrame& frame, const Layer& layer, const Cel& cel) {
    const auto found = document_.tilesets.find(layer.tileset);
    if (found == document_.tilesets.end()) throw Error(fmt::format("its tileset {} is missing", layer.tileset));
    const Tileset& tileset = found->second;
    if (!tileset.data) throw Error("a tileset in another file is not supported; embed it");
    const glm::ivec2 tile_size = tileset.tile_size;
    if (!tile_pixels_.contains(layer.tileset)) {
        const std::uint64_t count = area_of(tile_size) * tileset.count;
        if (count > most_pixels - tile_pixel_count_)
            throw Error(fmt::format("the tilesets are past the limit of {} pixels", most_pixels));
        tile_pixel_count_ += count;
        tile_pixels_[layer.tileset] = unpack(*tileset.data, count, document_.pixel_bytes);
    }
    const std::string& pixels = tile_pixels_[layer.tileset];
    const TileFormat& format = *cel.tiles;
    const std::string entries = unpack(cel.data, area_of(cel.size), format.bytes);

    spend(area_of(target.size()));
    const glm::ivec2 in_reach = glm::min(cel.size, (target.size() - cel.position) / tile_size + 1);
    paint(target, {cel.position, glm::max(in_reach, 0) * tile_size}, layer, cel.opacity, [&](glm::ivec2 pixel) {
        std::uint32_t entry = 0;
        for (std::size_t i = 0; i < format.bytes; ++i) {
            const char byte = entries[index_in(cel.size, pixel / tile_size) * format.bytes + i];
            entry |= std::uint32_t{static_cast<std::uint8_t>(byte)} << (8 * i);
        }
        const std::uint32_t id = entry & format.id;
        if (tileset.first_is_empty ? id == 0 : entry == UINT32_MAX) return colors::transparent;
        if (id >= tileset.count) throw Error(fmt::format("no tile {}; its tileset has {}", id, tileset.count));

        glm::ivec2 at = pixel % tile_size;
        if ((entry & format.flip_x) != 0) at.x = tile_size.x - 1 - at.x;
        if ((entry & format.flip_y) != 0) at.y = tile_size.y - 1 - at.y;
        if ((entry & format.flip_diagonal) != 0) std::swap(at.x, at.y);
        if (at.x >= tile_size.x || at.y >= tile_size.y) return colors::transparent;
        return color_at(pixels, static_cast<std::size_t>(id * area_of(tile_size)) + index_in(tile_size, at), frame,
                        layer);
    });
}

Color Composer::color_at(std::string_view pixels, std::size_t index, const StoredFrame& frame,
                         const Layer& layer) const {
    const auto byte = [&](std::size_t i) {
        return static_cast<std::uint8_t>(pixels[index * document_.pixel_bytes + i]);
    };
    if (document_.pixel_bytes == 4) return {byte(0), byte(1), byte(2), byte(3)};
    if (document_.pixel_bytes == 2) return {byte(0), byte(0), byte(0), byte(1)};
    return byte(0) == document_.transparent_index && !layer.background ? colors::transparent
                                                                       : (*frame.palette)[byte(0)];
}

std::string Composer::unpack(std::string_view data, std::uint64_t count, std::size_t bytes_each) {
    if (count == 0) return {};
    if (count > most_pixels) throw Error(fmt::format("{} pixels are past the limit of {}", count, most_pixels));
    const std::size_t size = static_cast<std::size_t>(count) * bytes_each;
    if (size > std::uint64_t{data.size()} * max_packing) {
        throw Error(fmt::format("{} bytes of compressed data cannot hold the {} that are declared", data.size(), size));
    }
    spend(count);

    std::string bytes(size, '\0');
    auto written = static_cast<uLongf>(size);
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &written,
                                  reinterpret_cast<const Bytef*>(data.data()), static_cast<uLong>(data.size()));
    if (status == Z_BUF_ERROR) {
        throw Error(fmt::format("the compressed data does not end at the {} bytes that are declared", size));
    }
    if (status != Z_OK || written != size) throw Error("the compressed data is corrupt or cut short");
    return bytes;
}

void Composer::spend(std::uint64_t pixels) {
    spent_ += pixels;
    if (spent_ <= max_work) return;
    throw Error(fmt::format("the cels of all frames are past the limit of {} pixels", max_work));
}

} // namespace septet::pixel::ase

#include <septet/tiles/tilemap.hpp>

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace septet {
namespace {

/// How many tiles, or boxes of the level below, one box of `LooseTiles` goes round.
constexpr std::size_t loose_run = 16;

} // namespace

const TileFrame& TileArt::frame_at(double seconds) const {
    std::uint64_t loop = 0;
    for (const TileFrame& frame : animation) loop += frame.milliseconds;
    if (loop == 0) return animation.empty() ? picture : animation.front();
    std::uint64_t time = static_cast<std::uint64_t>(std::max(seconds, 0.0) * 1000) % loop;
    for (const TileFrame& frame : animation) {
        if (time < frame.milliseconds) return frame;
        time -= frame.milliseconds;
    }
    return animation.back();
}

Rect LooseTile::bounds() const {
    if (rotation == 0) return rect;
    const float cos = std::abs(std::cos(rotation));
    const float sin = std::abs(std::sin(rotation));
    return Rect::centered(rect.center(), rect.size * cos + glm::vec2(rect.size.y, rect.size.x) * sin);
}

void LooseTiles::add(const LooseTile& tile) {
    const Rect box = tile.bounds();
    std::size_t node = tiles_.size();
    tiles_.push_back(tile);
    for (std::size_t level = 0; level == 0 || boxes_[level - 1].size() > 1; ++level) {
        node /= loose_run;
        if (level == boxes_.size()) boxes_.push_back({level == 0 ? box : boxes_[level - 1].front()});
        std::vector<Rect>& boxes = boxes_[level];
        if (node == boxes.size()) boxes.push_back(box);
        boxes[node] = boxes[node].joined(box);
    }
}

void LooseTiles::remove_if(FunctionRef<bool(const LooseTile&)> unwanted) {
    if (std::erase_if(tiles_, unwanted) == 0) return;
    LooseTiles rest;
    for (const LooseTile& tile : tiles_) rest.add(tile);
    *this = std::move(rest);
}

void LooseTiles::each_in(const Rect& area, FunctionRef<void(const LooseTile&)> fn) const {
    if (!boxes_.empty()) search(boxes_.size() - 1, 0, area, fn);
}

void LooseTiles::search(std::size_t level, std::size_t node, const Rect& area,
                        FunctionRef<void(const LooseTile&)> fn) const {
    if (!overlaps(boxes_[level][node], area)) return;
    const std::size_t end = std::min((node + 1) * loose_run, level == 0 ? tiles_.size() : boxes_[level - 1].size());
    for (std::size_t i = node * loose_run; i < end; ++i) {
        if (level > 0) {
            search(level - 1, i, area, fn);
        } else if (overlaps(tiles_[i].bounds(), area)) {
            fn(tiles_[i]);
        }
    }
}

void TileLayer::set(glm::ivec2 cell, Tile tile) {
    if (!cells.contains(cell) || offset_of(cell) >= tiles.size()) {
        throw Error(fmt::format("tile layer \"{}\" has no cell ({}, {})", name, cell.x, cell.y));
    }
    tiles[offset_of(cell)] = tile;
}

TileLayer* Tilemap::find(std::string_view name) {
    const auto found = std::ranges::find(layers, name, &TileLayer::name);
    return found == layers.end() ? nullptr : &*found;
}

} // namespace septet

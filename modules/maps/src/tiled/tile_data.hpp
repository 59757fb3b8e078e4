#pragma once

#include "reading/node.hpp"

#include <septet/tiles/tilemap.hpp>

namespace septet::maps::tiled {

/// The `data` of a layer or of one of its chunks, as Tiled's global tile ids. `layer` says how it is encoded.
/// Throws unless there are exactly `count`, and takes memory only as the data bears that count out.
std::vector<Tile> read_tile_data(const Node& data, const Node& layer, std::size_t count);

std::string decode_base64(const Node& text);

} // namespace septet::maps::tiled

#pragma once

#include "reading/level.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/assets/image_formats.hpp>
#include <septet/engine/base/error.hpp>

namespace septet::maps {

namespace tiled {
struct Project;
}
/// By the folder of the maps that they serve.
using TiledProjects = std::map<std::string, std::shared_ptr<const tiled::Project>>;

/// Where a reader gets the files that a map names.
struct Sources {
    Assets& assets;
    const ImageFormats& formats;
    std::shared_ptr<TiledProjects> tiled_projects = std::make_shared<TiledProjects>(); ///< Those read so far.

    /// The path that a text in a file stands for. Throws, at that text, if there is no such file. `what` is for that
    /// message: "tileset".
    std::string existing(const Node& reference, std::string_view what) const;
    /// The picture that a text names, with `key` made transparent. None for an Aseprite file in a scene that has no
    /// decoder for it, and so draws no tiles.
    Asset<Texture> texture(const Node& reference, std::optional<Color> key = {}) const;
    /// A picture that lies in the file itself.
    Asset<Texture> embedded(const Node& place, std::string_view bytes, std::optional<Color> key) const;
};

/// One of the levels that a file offers.
struct LevelEntry {
    std::string name{}; ///< As in `Entrance`. Empty for a file that is one map.
    std::string file{}; ///< In a Tiled world, the map's.
    std::string world{};
    Rect place{};  ///< In its world. Empty if it has no neighbours.
    int depth = 0; ///< Only levels of one depth are neighbours.
    std::function<Level(const Sources&)> read{};
    std::shared_ptr<const Level> level{}; ///< Null until it is read.
};

/// A map, a world or a project. It has at least one level.
struct MapFile {
    std::string path{};
    std::vector<LevelEntry> levels{};

    // Indices into `levels`, which `Library` fills in.
    std::map<std::string, std::size_t, std::less<>> by_name{};
    std::multimap<std::string, std::size_t, std::less<>> by_short_name{}; ///< Without folder, extension or both.
    std::map<std::string, std::size_t, std::less<>> by_file{};
    std::optional<std::size_t> start{}; ///< Where a game starts, once that has been asked.
};

/// Runs `read`, and names the file if memory runs out.
template <class Read> auto reading_file(const std::string& path, Read read) {
    try {
        return read();
    } catch (const std::bad_alloc&) {
        throw Error(path + ": there is not enough memory to read it");
    }
}

} // namespace septet::maps

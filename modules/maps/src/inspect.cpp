#include <septet/maps/inspect.hpp>

#include "arrival.hpp"
#include "objects.hpp"
#include "scenery.hpp"
#include "terrain.hpp"
#include "tiled/document.hpp"
#include "tiled/tiled.hpp"

#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::maps {
namespace {

void check_level(const Scene& scene, Library& library, const Destination& here) {
    const Level& level = here.level();
    terrain_of(level, tilemap_for_play(level));
    for (const Object& object : level.objects) {
        if (snake_case(object.type) != "exit") continue;
        Exit exit;
        try {
            exit = exit_from({object.args, scene.assets()}, {});
        } catch (const Error& error) {
            throw Error(fmt::format("{}: {}", object.place, error.what()));
        }
        check_exit(scene, library, here, object, exit);
    }
    for (const std::string& doubt : doubts_about(scene, level)) scene.warn(doubt);
}

/// LDtk keeps the levels of `game.ldtk` in the folder `game`.
Destination level_in_file(const Scene& scene, Library& library, const std::string& path) {
    const IFilesystem& files = scene.assets().files();
    tiled::read_document(files, path);
    const std::string project = path_beside(path, ".") + ".ldtk";
    if (!files.exists(project)) throw Error(fmt::format("{}: its project {} is missing", path, in_quotes(project)));
    const auto file = library.open(scene, project);
    const auto entry = std::ranges::find(file->levels, path, &LevelEntry::file);
    if (entry == file->levels.end()) throw Error(fmt::format("{}: it is no level of {}", path, in_quotes(project)));
    return library.read(scene, file, static_cast<std::size_t>(entry - file->levels.begin()));
}

/// False if the file is neither a tileset nor a template.
bool check_part(const Scene& scene, const std::string& path) {
    const Value document = tiled::read_document(scene.assets().files(), path);
    const Node root(document, path);
    const Sources sources{scene.assets(), scene.singleton<ImageFormats>()};
    const std::string kind = tiled::kind_of(document);
    const std::string extension = path_extension(path);
    Level level;
    if (extension == ".tiled-project") {
        tiled::read_project(root, sources);
    } else if (kind == "template" || extension == ".tx" || extension == ".tj") {
        tiled::ObjectReader(level, sources).read_template(root);
    } else if (kind == "tileset" || extension == ".tsx" || extension == ".tsj") {
        tiled::require_kind(root, "tileset");
        tiled::add_tileset(level, root, sources);
    } else {
        return false;
    }
    for (const std::string& doubt : doubts_about(scene, level)) scene.warn(doubt);
    return true;
}

/// A tileset or a template has no levels, and is checked instead.
void each_level(const Scene& scene, Library& library, std::string_view file,
                FunctionRef<void(const Destination&)> visit) {
    const std::string path = normalize_path(file);
    const std::string extension = path_extension(path);
    if (extension == ".ldtkl") return visit(level_in_file(scene, library, path));
    if (extension != ".tmx" && extension != ".tmj" && extension != ".ldtk" && check_part(scene, path)) return;
    const auto levels = library.open(scene, path);
    for (std::size_t i = 0; i < levels->levels.size(); ++i) visit(library.read(scene, levels, i));
}

/// Adds the layers of `part`, moved by `offset`.
void join_tilemap(Tilemap& whole, Tilemap part, glm::vec2 offset) {
    const auto shift = static_cast<std::uint32_t>(whole.art.size());
    whole.art.insert(whole.art.end(), part.art.begin(), part.art.end());
    for (TileLayer& layer : part.layers) {
        for (Tile& tile : layer.tiles) tile.bits += tile ? shift : 0;
        const LooseTiles loose = std::exchange(layer.loose, {});
        for (LooseTile tile : loose.all()) {
            tile.tile.bits += shift;
            layer.loose.add(tile);
        }
        layer.style.offset += offset;
        whole.layers.push_back(std::move(layer));
    }
}

} // namespace

bool is_map_file(const Scene& scene, std::string_view file) {
    constexpr std::array<std::string_view, 10> extensions{".tmx", ".tmj",   ".tsx",           ".tsj",  ".tx",
                                                          ".tj",  ".world", ".tiled-project", ".ldtk", ".ldtkl"};
    const std::string extension = path_extension(file);
    if (extension != ".json" && extension != ".xml")
        return std::ranges::find(extensions, extension) != extensions.end();
    try {
        const Value document = tiled::read_document(scene.assets().files(), std::string(file));
        return !tiled::kind_of(document).empty() ||
               (document.find("defs") != nullptr && document.find("levels") != nullptr);
    } catch (const Error&) {
        return extension == ".xml"; // nothing else reads XML, so this is where its fault can be told
    }
}

void check(const Scene& scene, std::string_view file) {
    Library library;
    each_level(scene, library, file, [&](const Destination& level) { check_level(scene, library, level); });
}

void load_each_level(Scene& scene, std::string_view file, FunctionRef<void(const LoadedMap&)> loaded) {
    each_level(scene, scene.singleton<MapState>().library, file, [&](const Destination& level) {
        // Or they would come along, and the next level's own would not be built.
        for (Entity* player : living_players(scene)) player->terminate();
        loaded(load(scene, level.file->path, {.level = level.entry().name}));
    });
}

IntRect load_picture(Scene& scene, std::string_view file, std::string_view level) {
    Library library;
    const auto levels = library.open(scene, file);
    const Destination first = level.empty() ? library.read(scene, levels, 0) : library.find(scene, file, level);
    const auto tilemap_of = [&](const Destination& map) {
        for (const auto& doubt : map.level().doubts) scene.warn(doubt.second);
        return tilemap_for_picture(map.level());
    };
    if (!level.empty() || first.level().file == levels->path) {
        scene.singleton<Tilemap>() = tilemap_of(first);
        return first.level().picture;
    }
    Tilemap world;
    Rect bounds = first.level().bounds.moved(first.entry().place.position);
    for (std::size_t i = 0; i < levels->levels.size(); ++i) {
        const Destination map = library.read(scene, levels, i);
        join_tilemap(world, tilemap_of(map), map.entry().place.position);
        bounds = bounds.joined(map.level().bounds.moved(map.entry().place.position));
    }
    scene.singleton<Tilemap>() = std::move(world);
    return {bounds.position, bounds.size};
}

} // namespace septet::maps

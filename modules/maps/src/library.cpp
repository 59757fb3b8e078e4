#include "library.hpp"

#include "ldtk/ldtk.hpp"
#include "tiled/document.hpp"
#include "tiled/tiled.hpp"

#include <septet/engine/assets/reload.hpp>
#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

namespace septet::maps {
namespace {

std::optional<ReloadOnChange> watch_maps(Scene* scene) {
    if (scene == nullptr) return std::nullopt;
    return std::optional<ReloadOnChange>(std::in_place, *scene, "septet:maps", reload_level);
}

MapFile read_file(const std::string& path, const Sources& sources, const MapFormats& others) {
    const std::string extension = path_extension(path);
    if (const auto reader = others.readers.find(extension); reader != others.readers.end())
        return {path, {{.level = std::make_shared<const Level>(level_of(reader->second(sources.assets, path), path))}}};
    if (extension == ".glb" || extension == ".gltf")
        throw Error(fmt::format("{}: a 3D level needs level3d's bundle; add that first", path));
    if (extension == ".ldtkl")
        throw Error(fmt::format("{}: this is one level of an LDtk project; load the project", path));
    const Value document = tiled::read_document(sources.assets.files(), path);
    const Node root(document, path);
    if (extension == ".ldtk" || document.find("defs") != nullptr) return ldtk::read_project(root, sources);
    if (extension == ".world" || tiled::kind_of(document) == "world") return tiled::read_world(root, sources);
    return {path, {{.level = std::make_shared<const Level>(tiled::read_map(root, sources))}}};
}

void index_levels(MapFile& file) {
    for (std::size_t i = 0; i < file.levels.size(); ++i) {
        const std::string_view whole = file.levels[i].name;
        const std::string_view stem = whole.substr(0, whole.size() - path_extension(whole).size());
        const std::size_t folder = stem.rfind('/') + 1;
        file.by_name.emplace(whole, i);
        file.by_file.emplace(file.levels[i].file, i);
        for (const std::string_view name : {stem, stem.substr(folder), whole.substr(folder)})
            file.by_short_name.emplace(name, i);
    }
}

/// By its whole name, or else by its name without the folder or world, the extension, or both. `world` wins a tie.
std::optional<std::size_t> index_of(const MapFile& file, std::string_view name, std::string_view world = {}) {
    if (const auto whole = file.by_name.find(name); whole != file.by_name.end()) return whole->second;
    std::optional<std::size_t> found;
    for (auto [match, end] = file.by_short_name.equal_range(name); match != end; ++match) {
        if (!found || file.levels[match->second].world == world) found = match->second;
    }
    return found;
}

std::string nearest_level(const MapFile& file, std::string_view name) {
    std::vector<std::string> names;
    names.reserve(file.levels.size());
    for (const LevelEntry& entry : file.levels) names.push_back(entry.name);
    return did_you_mean(name, names);
}

} // namespace

Sources Library::sources_of(const Scene& scene) const {
    return {scene.assets(), scene.singleton<ImageFormats>(), tiled_projects_};
}

void Library::define(const std::string& name, std::function<Level(const Sources&)> build) {
    defined_[name] = std::make_shared<MapFile>(MapFile{name, {{.read = std::move(build)}}});
    followed_.clear();
}

Library Library::afresh() const {
    Library fresh;
    fresh.defined_ = defined_;
    return fresh;
}

bool Library::exists(const Scene& scene, std::string_view path) const {
    return defined_.contains(normalize_path(path)) || scene.assets().files().exists(path);
}

std::shared_ptr<MapFile> Library::open(const Scene& scene, std::string_view path) {
    const std::string normal = normalize_path(path);
    if (const auto made = defined_.find(normal); made != defined_.end()) return made->second;
    if (const auto known = files_.find(normal); known != files_.end()) return known->second;
    const auto live = watch_maps(watcher_);
    MapFile file =
        reading_file(normal, [&] { return read_file(normal, sources_of(scene), scene.singleton<MapFormats>()); });
    index_levels(file);
    return files_.emplace(normal, std::make_shared<MapFile>(std::move(file))).first->second;
}

Destination Library::read(const Scene& scene, const std::shared_ptr<MapFile>& file, std::size_t index) const {
    LevelEntry& entry = file->levels[index];
    if (!entry.level) {
        const auto live = watch_maps(watcher_);
        entry.level =
            std::make_shared<const Level>(reading_file(file->path, [&] { return entry.read(sources_of(scene)); }));
    }
    return {file, index};
}

bool Library::has(const Scene& scene, std::string_view path, std::string_view level) {
    return exists(scene, path) && (level.empty() || index_of(*open(scene, path), level));
}

Destination Library::find(const Scene& scene, std::string_view path, std::string_view level) {
    const std::shared_ptr<MapFile> file = open(scene, path);
    if (!level.empty()) {
        const auto index = index_of(*file, level);
        if (!index)
            throw Error(fmt::format("{}: no level {}{}", file->path, in_quotes(level), nearest_level(*file, level)));
        return read(scene, file, *index);
    }
    for (std::size_t i = 0; i < file->levels.size() && !file->start; ++i) {
        if (read(scene, file, i).level().first_of_type("player") != nullptr) file->start = i;
    }
    file->start = file->start.value_or(0);
    return {file, *file->start};
}

Destination Library::follow_map(const Scene& scene, const Destination& from, const std::string& map) {
    if (const auto index = index_of(*from.file, map, from.entry().world)) return read(scene, from.file, *index);
    std::tuple key(from.file->path, from.index, map);
    if (const auto known = followed_.find(key); known != followed_.end()) return known->second;
    return followed_.emplace(std::move(key), follow_file(scene, from, map)).first->second;
}

Destination Library::follow_file(const Scene& scene, const Destination& from, const std::string& map) {
    const std::size_t mark = map.rfind('#');
    const bool names_level = mark != std::string::npos && path_extension(map.substr(mark)).empty();
    const std::string name = names_level ? map.substr(0, mark) : map;
    const std::string& here = from.level().file;
    const std::string beside = path_beside(here, name);
    // A property of Tiled's type "file" has already been made relative to the assets.
    for (const std::string& path : {beside, normalize_path(name), beside + path_extension(here)}) {
        if (!defined_.contains(path) && (path_extension(path).empty() || !exists(scene, path))) continue;
        if (const auto in_world = from.file->by_file.find(path); in_world != from.file->by_file.end())
            return read(scene, from.file, in_world->second);
        return find(scene, path, names_level ? map.substr(mark + 1) : "");
    }
    std::string hint = from.entry().name.empty() ? "" : nearest_level(*from.file, map);
    if (hint.empty())
        hint = did_you_mean(name.substr(name.rfind('/') + 1), scene.assets().files().list(path_beside(here, ".")));
    throw Error(fmt::format("no map {}{}", in_quotes(map), hint));
}

Destination Library::follow(const Scene& scene, const Destination& from, const Exit& exit) {
    Destination to = exit.map.empty() ? from : follow_map(scene, from, exit.map);
    const Level& level = to.level();
    if (!exit.spawn.empty()) {
        spawn_in(level, exit.spawn);
    } else if (level.first_of_type("player") == nullptr && level.first_of_type("spawn") == nullptr) {
        throw Error(fmt::format("{} has no `player` or `spawn` object to arrive on", level.name));
    }
    return to;
}

const Destination& loaded_level(const Scene& scene) {
    const Destination& current = scene.singleton<MapState>().current;
    if (!current.file) throw Error("no map is loaded; call septet::maps::load first");
    return current;
}

const Object& spawn_in(const Level& level, std::string_view name) {
    if (const Object* found = level.find_spawn(name)) return *found;
    std::vector<std::string> names;
    for (const Object& object : level.objects) {
        if (!object.name.empty()) names.push_back(object.name);
    }
    throw Error(fmt::format("no spawn {} in {}{}", in_quotes(name), level.name, did_you_mean(name, names)));
}

} // namespace septet::maps

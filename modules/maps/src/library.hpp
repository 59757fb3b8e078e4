#pragma once

#include "map_settings.hpp"
#include "reading/sources.hpp"

#include <septet/maps/travel.hpp>

#include <set>
#include <tuple>

namespace septet::maps {

/// A level, and the file that it was reached through.
struct Destination {
    std::shared_ptr<MapFile> file{};
    std::size_t index = 0;

    const LevelEntry& entry() const { return file->levels[index]; }
    const Level& level() const { return *entry().level; }
};

/// Reads each map file once, and finds levels by name. Every `Destination` that it gives has its level read.
class Library {
public:
    /// From now on, a change to a file that it reads reloads that scene's level.
    void watch_for(Scene& scene) { watcher_ = &scene; }

    /// A map that is made in code. It hides any file of that name.
    void define(const std::string& name, std::function<Level(const Sources&)> build);
    /// One that has read no file, and knows the same maps of code.
    Library afresh() const;
    /// Whether that is a file, or a map of code.
    bool exists(const Scene& scene, std::string_view path) const;

    std::shared_ptr<MapFile> open(const Scene& scene, std::string_view path);
    Destination read(const Scene& scene, const std::shared_ptr<MapFile>& file, std::size_t index) const;

    /// Whether `find` would find it. Throws if the file is there but bad.
    bool has(const Scene& scene, std::string_view path, std::string_view level);
    /// `level` as in `Entrance`.
    Destination find(const Scene& scene, std::string_view path, std::string_view level);
    /// Where an exit in `from` leads. Throws a cause with no place if there is no such map, or nowhere in it to stand.
    Destination follow(const Scene& scene, const Destination& from, const Exit& exit);

private:
    Destination follow_map(const Scene& scene, const Destination& from, const std::string& map);
    Destination follow_file(const Scene& scene, const Destination& from, const std::string& map);
    Sources sources_of(const Scene& scene) const;

    std::map<std::string, std::shared_ptr<MapFile>, std::less<>> files_;
    std::map<std::string, std::shared_ptr<MapFile>, std::less<>> defined_;
    /// Where exits to other files lead, by the file and level that they are in and their `map`.
    std::map<std::tuple<std::string, std::size_t, std::string>, Destination> followed_;
    std::shared_ptr<TiledProjects> tiled_projects_ = std::make_shared<TiledProjects>();
    Scene* watcher_ = nullptr;
};

/// Scene component: the internal state of map loading. Games read `LoadedMap` instead.
struct MapState {
    Library library{};               ///< The map files that have been read.
    Destination current{};           ///< The loaded level. It has no file until a map is loaded.
    std::vector<EntityId> carried{}; ///< Players and travellers as of the last load, which queries may not see yet.
    std::set<std::string> warned{};  ///< The levels whose warnings have been given.
    MapSettings undo{};              ///< What the scene components were before the level's properties changed them.
    bool announce = false;           ///< Whether `MapLoaded` is still to be emitted.
    bool cut = false;                ///< Whether the camera should jump in the next step.
};

/// Reads the map files again, and builds the level that is loaded anew round the players. A failure changes nothing.
void reload_level(Scene& scene);

/// The level that is loaded. Throws if there is none.
const Destination& loaded_level(const Scene& scene);

/// The object that players start on. Throws a cause with no place if there is none of that name.
const Object& spawn_in(const Level& level, std::string_view name);

} // namespace septet::maps

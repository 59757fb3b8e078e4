#include <septet/maps/load.hpp>

#include "arrival.hpp"
#include "start_place.hpp"

#include <septet/maps/maps_bundle.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::maps {
namespace {

void load_level(Scene& scene, std::string_view file, std::string_view level, Arrival arrival) {
    scene.singleton<MapState>().library.watch_for(scene);
    auto& start = scene.session<StartPlace>();
    const Destination to = start.wanted() ? find_start(scene, start, file, level)
                                          : scene.singleton<MapState>().library.find(scene, file, level);
    if (start.wanted()) arrival = {.spawn = start.spawn, .needs_player = true};
    scene.add_bundle<MapsBundle>();
    change_level(scene, to, std::move(arrival));
    start = {};
    auto& transition = scene.singleton<Transition>();
    if (transition.phase == Transition::Phase::leaving) transition = {Transition::Phase::arriving, transition.cover};
}

/// Takes out a spawn that is no longer there. False if nothing is left to go on from.
bool find_again(Scene& scene, Whereabouts& place) {
    Library& library = scene.singleton<MapState>().library;
    library.watch_for(scene);
    if (!library.has(scene, place.file, place.level)) {
        scene.warn(fmt::format("the game was left in {}{}{}, which is no longer there; it goes on from its first map",
                               place.file, place.level.empty() ? "" : "#", place.level));
        return false;
    }
    const Level& level = library.find(scene, place.file, place.level).level();
    if (place.spawn.empty() || level.find_spawn(place.spawn) != nullptr) return true;
    const bool has_start =
        place.position || level.first_of_type("player") != nullptr || level.first_of_type("spawn") != nullptr;
    scene.warn(fmt::format("{}: the game was left at the spawn {}, which is no longer there; it goes on from {}",
                           level.name, in_quotes(place.spawn), has_start ? "the start of that map" : "its first map"));
    place.spawn.clear();
    return has_start;
}

} // namespace

void Whereabouts::visit(IVisitor& v) {
    v.field("file", file);
    v.field("level", level);
    v.field("spawn", spawn);
    v.field("position", position);
    v.field("z", z);
}

void MapLoaded::visit(IVisitor& v) {
    v.field("name", name);
}

const MapObject* LoadedMap::find(std::string_view object_name) const {
    const auto found = by_name.find(object_name);
    return found == by_name.end() ? nullptr : &objects.at(found->second);
}

const MapObject* LoadedMap::find(EntityId entity) const {
    const auto found = by_entity.find(entity);
    return found == by_entity.end() ? nullptr : &objects.at(found->second);
}

const LoadedMap& load(Scene& scene, std::string_view file, const Entrance& entrance) {
    load_level(scene, file, entrance.level, {.spawn = entrance.spawn, .needs_player = !entrance.spawn.empty()});
    return scene.singleton<LoadedMap>();
}

bool resume(Scene& scene) {
    Whereabouts last = scene.session<Whereabouts>();
    if (last.file.empty() || !find_again(scene, last)) return false;
    const auto position = last.position ? std::optional(glm::vec3(*last.position, last.z)) : std::nullopt;
    load_level(scene, last.file, last.level, {last.spawn, position, true});
    return true;
}

} // namespace septet::maps

#include <septet/maps/load.hpp>

#include "arrival.hpp"
#include "start_place.hpp"

#include <septet/maps/maps_bundle.hpp>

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

} // namespace

void Whereabouts::visit(IVisitor& v) {
    v.field("file", file);
    v.field("level", level);
    v.field("spawn", spawn);
    v.field("position", position);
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
    const Whereabouts& last = scene.session<Whereabouts>();
    if (last.file.empty()) return false;
    load_level(scene, last.file, last.level, {last.spawn, last.position, true});
    return true;
}

} // namespace septet::maps

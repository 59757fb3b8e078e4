#include <septet/maps/maps_bundle.hpp>

#include "commands.hpp"
#include "objects.hpp"

#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/levels/map_bounds.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/maps/areas.hpp>

namespace septet::maps {
namespace {

/// A point is a cell large.
void build_area(Entity& entity, const PrefabArgs& args) {
    entity.add<Area>({.size = args.get("size", entity.scene().singleton<TileGrid>().cell_size())});
}

void build_exit(Entity& entity, const PrefabArgs& args) {
    build_area(entity, args);
    entity.add(exit_from(args, entity.scene().singleton<LoadedMap>()));
}

void build_room(Entity& entity, const PrefabArgs& args) {
    if (!args.has("size")) throw Error("a room needs a size; draw it as a rectangle");
    entity.add<Room>({args.get<glm::vec2>("size"), args.values()});
    entity.remove<TileSprite>();
}

} // namespace

void MapsBundle::register_components(Scene& scene) {
    scene.register_component<Area>("Area");
    scene.register_component<CurrentRoom>("CurrentRoom");
    scene.register_component<Exit>("Exit");
    scene.register_component<LoadedMap>("LoadedMap", Storage::transient);
    scene.register_component<MapBounds>("MapBounds");
    scene.register_component<MapState>("MapState", Storage::transient);
    scene.register_component<Room>("Room");
    scene.register_component<Tilemap>("Tilemap", Storage::transient);
    scene.register_component<TileSprite>("TileSprite", Storage::transient);
    scene.register_component<Transition>("Transition");
    scene.register_component<Traveller>("Traveller");
    scene.register_component<TravelSettings>("TravelSettings");
    scene.register_component<Whereabouts>("Whereabouts");
    add_commands(scene.singleton<Commands>());
}

void MapsBundle::add_systems(Scene& scene) {
    scene.add_bundle<CoreBundle>();
    scene.add_system<AreaSystem>();
    scene.add_system<RoomSystem>();
    scene.add_system<TravelSystem>();
}

void MapsBundle::add_prefabs(Scene& scene) {
    const auto add = [&](std::string_view name, PrefabFunction build) {
        if (!scene.prefabs().contains(name)) scene.prefabs().add(name, std::move(build)); // a game's own comes first
    };
    /// Prefab area: A trigger box, with an `Area` that emits `AreaEntered` and `AreaExited` for players. Arguments:
    /// `size` (one cell of the map).
    add("area", build_area);
    /// Prefab exit: A box, with an `Area` and an `Exit`, that takes the players to another map when a player walks in.
    /// Arguments: `map` (none, which warps within the map), `spawn` (none; the name of the object to arrive on, or a
    /// reference to that object), `size` (one cell of the map).
    add("exit", build_exit);
    /// Prefab room: A rectangle that the camera stays inside. Arguments: `size` (required). Any other property, such as
    /// `music`, is kept in `Room::properties`.
    add("room", build_room);
    /// Prefab spawn: A spawn point: a named, invisible place for players to arrive on. It has no arguments.
    add("spawn", [](Entity& entity) { entity.remove<TileSprite>(); });
}

} // namespace septet::maps

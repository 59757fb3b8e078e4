#include "commands.hpp"

#include <septet/maps.hpp>

namespace septet::maps {
namespace {

struct EntranceRequest : Entrance {
    void visit(IVisitor& v) {
        v.field("level", level);
        v.field("spawn", spawn);
    }
};

} // namespace

void add_commands(Commands& commands) {
    /// (load-map FILE [ENTRANCE]): Loads a map at once, in place of the map before it. ENTRANCE is a table that may
    /// give a `level` and a `spawn`.
    commands.add("load-map", [](Scene& scene, std::string_view file, const std::optional<EntranceRequest>& entrance) {
        load(scene, file, entrance.value_or(EntranceRequest{}));
    });
    /// (resume-map): Loads the map at which the players last arrived, as after loading a save. Gives false if there is
    /// no such map.
    commands.add("resume-map", resume);
    /// (set-tile LAYER CELL [TILESET] [ID]): Puts the tile number ID (0) of TILESET in a cell of the loaded map, and
    /// updates collision. With no TILESET it empties the cell.
    commands.add("set-tile", [](Scene& scene, std::string_view layer, glm::ivec2 cell,
                                const std::optional<std::string>& tileset, std::optional<int> id) {
        set_tile(scene, layer, cell, tileset ? find_tile(scene, *tileset, id.value_or(0)) : Tile{});
    });
    /// (travel MAP [SPAWN]): Fades out, takes the players to the object named SPAWN in MAP, and fades in. With `""` for
    /// MAP it warps within the loaded map. It does not wait for the fade.
    commands.add("travel", [](Scene& in, std::string map, std::optional<std::string> spawn) {
        travel(in, {std::move(map), std::move(spawn).value_or("")});
    });
    commands.add_event<AreaEntered>("area-entered");
    commands.add_event<AreaExited>("area-exited");
    commands.add_event<MapLoaded>("map-loaded");
    commands.add_event<RoomEntered>("room-entered");
    commands.add_event<TransitionStarted>("transition-started");
}

} // namespace septet::maps

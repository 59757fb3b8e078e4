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
    commands.add("load-map", [](Scene& scene, std::string_view file, const std::optional<EntranceRequest>& entrance) {
        load(scene, file, entrance.value_or(EntranceRequest{}));
    });
    commands.add("resume-map", resume);
    commands.add("set-tile", [](Scene& scene, std::string_view layer, glm::ivec2 cell,
                                const std::optional<std::string>& tileset, std::optional<int> id) {
        set_tile(scene, layer, cell, tileset ? find_tile(scene, *tileset, id.value_or(0)) : Tile{});
    });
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

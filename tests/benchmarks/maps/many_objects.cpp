#include "ratios.hpp"

#include <septet/engine.hpp>
#include <septet/maps.hpp>

// Ten times the objects must load in about ten times as long, whatever they refer to.
namespace septet::bench {
namespace {

/// Each group has a spawn, an exit to it by name and one by reference, a thing of a class of its own, and a wall of a
/// size of its own.
constexpr int objects_a_group = 5;
constexpr int groups_a_row = 64;

/// `pattern` for each group, with the group's own values in place of `$n`, `$x`, `$y`, `$w` and its ids `$1` to `$5`.
std::string for_each_group(int groups, std::string_view pattern, std::string_view separator) {
    std::string text;
    for (int n = 0; n < groups; ++n) {
        if (n > 0) text += separator;
        for (std::size_t i = 0; i < pattern.size(); ++i) {
            if (pattern[i] != '$') {
                text += pattern[i];
                continue;
            }
            switch (const char name = pattern[++i]) {
            case 'n': text += std::to_string(n); break;
            case 'x': text += std::to_string(n % groups_a_row * 16 + n / 120 % 8); break;
            case 'y': text += std::to_string(n / groups_a_row * 16); break;
            case 'w': text += std::to_string(1 + n % 120 / 16.0); break;
            default: text += std::to_string(n * objects_a_group + name - '0'); break;
            }
        }
    }
    return text;
}

std::string crowded_tmx(int groups) {
    return R"(<map tilewidth="16" tileheight="16" width="64" height=")" + std::to_string(groups / groups_a_row + 1) +
           R"("><objectgroup>)" +
           for_each_group(groups, R"(<object id="$1" name="s$n" template="spawn.tx"/>
        <object id="$2" type="exit"><properties><property name="spawn" value="s$n"/></properties></object>
        <object id="$3" type="exit"><properties><property name="spawn" type="object" value="$1"/></properties></object>
        <object id="$4" type="kind$n"/>)",
                          "") +
           R"(</objectgroup><objectgroup name="walls">)" +
           for_each_group(groups, R"(<object id="$5" x="$x" y="$y" width="$w" height="4"/>)", "") +
           "</objectgroup></map>";
}

std::string crowded_tmj(int groups) {
    return R"({"tilewidth": 16, "tileheight": 16, "width": 64, "height": )" +
           std::to_string(groups / groups_a_row + 1) + R"(, "layers": [{"type": "objectgroup", "objects": [)" +
           for_each_group(groups, R"({"id": $1, "name": "s$n", "template": "spawn.tx"},
        {"id": $2, "type": "exit", "properties": [{"name": "spawn", "value": "s$n"}]},
        {"id": $3, "type": "exit", "properties": [{"name": "spawn", "type": "object", "value": $1}]},
        {"id": $4, "type": "kind$n"})",
                          ",") +
           R"(]}, {"type": "objectgroup", "name": "walls", "objects": [)" +
           for_each_group(groups, R"({"id": $5, "x": $x, "y": $y, "width": $w, "height": 4})", ",") + "]}]}";
}

/// Here each exit by name leads to a level of its own.
std::string crowded_ldtk(int groups) {
    const std::string layer = R"({"__type": "Entities", "__gridSize": 16, "__identifier": )";
    return R"({"defs": {"tilesets": [{"uid": 0, "relPath": "tiles.png"}], "entities": [)" +
           for_each_group(groups, R"({"uid": $4})", ",") +
           R"(]}, "levels": [{"identifier": "Hub", "pxWid": 1024, "pxHei": )" +
           std::to_string((groups / groups_a_row + 1) * 16) + R"(, "layerInstances": [)" + layer +
           R"("Things", "entityInstances": [)" +
           for_each_group(groups, R"({"__identifier": "Spawn", "iid": "$1", "px": [0, 0]},
        {"__identifier": "Exit", "iid": "$2", "px": [0, 0], "fieldInstances": [{"__identifier": "map", "__value": "L$n"}]},
        {"__identifier": "Exit", "iid": "$3", "px": [0, 0], "fieldInstances": [
            {"__identifier": "spawn", "__type": "EntityRef", "__value": {"entityIid": "$1"}}]},
        {"__identifier": "Kind$n", "iid": "$4", "defUid": $4, "px": [0, 0], "__tile": {"tilesetUid": 0, "w": 8, "h": 8}})",
                          ",") +
           "]}, " + layer + R"("Walls", "entityInstances": [)" +
           for_each_group(groups, R"({"__identifier": "Wall", "iid": "$5", "px": [$x, $y], "width": $w, "height": 4})",
                          ",") +
           "]}]}, " +
           for_each_group(groups,
                          R"({"identifier": "L$n", "iid": "l$n", "pxWid": 16, "pxHei": 16, "layerInstances": [)" +
                              layer + R"("Walls", "entityInstances": [{"__identifier": "Spawn", "px": [0, 0]}]}]})",
                          ",") +
           "]}";
}

void load_objects(benchmark::State& state, const char* file, std::string (*text)(int), int objects) {
    const auto files = std::make_shared<MemoryFilesystem>();
    files->write(file, text(objects / objects_a_group));
    files->write("spawn.tx", R"(<template><object type="spawn"/></template>)");
    files->write("tiles.png", Image({8, 8}, colors::white).to_png());
    for ([[maybe_unused]] auto iteration : state) {
        Scene scene({.files = files, .warn = [](std::string_view) {}});
        const maps::LoadedMap& map = maps::load(scene, file);
        scene.step();
        if (std::ssize(map.objects) != objects ||
            std::cmp_not_equal(scene.count<maps::Exit>(), 2 * objects / objects_a_group))
            state.SkipWithError("objects or exits are missing");
    }
}
BENCHMARK_CAPTURE(load_objects, tmx_2000, "a.tmx", crowded_tmx, 2000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(load_objects, tmx_20000, "a.tmx", crowded_tmx, 20000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(load_objects, tmj_2000, "a.tmj", crowded_tmj, 2000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(load_objects, tmj_20000, "a.tmj", crowded_tmj, 20000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(load_objects, ldtk_2000, "a.ldtk", crowded_ldtk, 2000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(load_objects, ldtk_20000, "a.ldtk", crowded_ldtk, 20000)->Unit(benchmark::kMillisecond);
const Ratio tmx_objects_ratio("load_objects/tmx_20000", "load_objects/tmx_2000", 13);
const Ratio tmj_objects_ratio("load_objects/tmj_20000", "load_objects/tmj_2000", 13);
const Ratio ldtk_objects_ratio("load_objects/ldtk_20000", "load_objects/ldtk_2000", 13);

} // namespace
} // namespace septet::bench

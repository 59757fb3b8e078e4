// Ten times as many of any bundled prefab should take at most 13 times as long, to load and to step.

#include <ratios.hpp>

#include <septet/platformer.hpp>
#include <septet/rigid.hpp>
#include <septet/rpg.hpp>
#include <septet/survivors.hpp>
#include <septet/topdown.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace septet::bench {
namespace {

constexpr int few_things = 250;
constexpr int many_things = 10 * few_things;
/// Each thing has a square of so many tiles to itself, with a floor along the bottom.
constexpr int plot_tiles = 4;

struct Case {
    void (*add_bundle)(Scene&);
    std::string prefab;
    /// Each plot is a room, with a player next to the thing and an enemy. Otherwise the map has one player.
    bool company = false;
};

std::string text_property(const std::string& name, const std::string& value) {
    return "<property name='" + name + "' value='" + value + "'/>";
}

/// What a prefab cannot do without, or needs to have work to do.
std::string properties_for(const std::string& prefab, int number) {
    const std::string flag = text_property("flag", "flag" + std::to_string(number));
    const std::map<std::string, std::string> known{{"arena", flag},
                                                   {"door", flag},
                                                   {"encounter", text_property("foes", "slime")},
                                                   {"encounter_area", text_property("foes", "slime")},
                                                   {"exit", text_property("spawn", "start" + std::to_string(number))},
                                                   {"npc", text_property("text", "Hello")},
                                                   {"pickup", text_property("item", "coin")},
                                                   {"plate", flag},
                                                   {"player", "<property name='index' type='int' value='0'/>"},
                                                   {"shop", text_property("stock", "sword")},
                                                   {"sign", text_property("text", "Hello")},
                                                   {"switch", flag},
                                                   {"watcher", flag + text_property("when", "never")}};
    const auto found = known.find(prefab);
    return found != known.end() ? "<properties>" + found->second + "</properties>" : "";
}

/// A square of plots, as `map.tmx`.
struct Plots {
    Services services;
    std::size_t objects = 0;

    Plots(const Case& of, int count) {
        const int across = static_cast<int>(std::ceil(std::sqrt(count)));
        std::string things;
        const auto add = [&](const std::string& type, int plot, const IntRect& box, const std::string& name = "") {
            const glm::ivec2 at = glm::ivec2(plot % across, plot / across) * (plot_tiles * 16) + box.position;
            things += "<object id='" + std::to_string(++objects) + "' name='" + name + "' type='" + type + "' x='" +
                      std::to_string(at.x) + "' y='" + std::to_string(at.y) + "' width='" + std::to_string(box.size.x) +
                      "' height='" + std::to_string(box.size.y) + "'>" + properties_for(type, plot) + "</object>";
        };
        for (int plot = 0; plot < count; ++plot) {
            const std::string number = std::to_string(plot);
            add(of.prefab, plot, {{24, 32}, {16, 16}}, "thing" + number);
            if (of.prefab == "exit") add("spawn", plot, {{44, 32}, {16, 16}}, "start" + number);
            if (of.company || plot == 0) add("player", plot, {{6, 32}, {16, 16}});
            if (!of.company) continue;
            add("enemy", plot, {{30, 26}, {16, 16}});
            add("room", plot, {{}, glm::ivec2(plot_tiles * 16)});
        }

        const int side = across * plot_tiles;
        std::string walls;
        for (int cell = 0; cell < side * side; ++cell)
            walls += cell / side % plot_tiles == plot_tiles - 1 ? "1," : "0,";
        walls.pop_back();
        const std::string size = " width='" + std::to_string(side) + "' height='" + std::to_string(side) + "'";
        const auto files = std::make_shared<MemoryFilesystem>();
        files->write("survivors.json", R"({"waves": []})");
        files->write("map.tmx", "<map tilewidth='16' tileheight='16'" + size +
                                    "><tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='1' columns='0'>"
                                    "<tile id='0'/></tileset><layer name='walls'><data encoding='csv'>" +
                                    walls + "</data></layer><objectgroup>" + things + "</objectgroup></map>");
        services.files = files;
    }
};

/// A new scene with the bundle, ready to load the plots.
struct Trial {
    const Plots& plots;
    Scene scene;

    Trial(const Case& of, const Plots& map) : plots(map), scene(map.services) { of.add_bundle(scene); }

    /// With the first step, in which things find their places.
    void load(benchmark::State& state) {
        maps::load(scene, "map.tmx");
        scene.step();
        if (scene.singleton<maps::LoadedMap>().objects.size() != plots.objects)
            state.SkipWithError("objects are missing");
    }
};

void load_prefabs(benchmark::State& state, const Case& of) {
    const Plots many(of, many_things);
    const Plots few(of, few_things);
    Trial large(of, many);
    Trial small(of, few);
    by_turns(state, [&] { large.load(state); }, [&] { small.load(state); });
}

void step_prefabs(benchmark::State& state, const Case& of) {
    const Plots many(of, many_things);
    const Plots few(of, few_things);
    Trial large(of, many);
    Trial small(of, few);
    for (Trial* trial : {&large, &small}) {
        trial->load(state);
        trial->scene.step();
    }
    by_turns(state, [&] { large.scene.step(); }, [&] { small.scene.step(); });
}

/// For the prefabs that `Bundle` adds. One with no player and no enemy of its own has those of a `Host`.
template <class Bundle, class Host = CoreBundle> void add_cases(const std::string& genre) {
    const auto add_bundle = [](Scene& scene) {
        scene.add_bundle<Host>();
        scene.add_bundle<Bundle>();
    };
    const auto add = [](const std::string& name, auto work, const Case& of, int iterations) {
        benchmark::RegisterBenchmark(name.c_str(), work, of)
            ->UseManualTime()
            ->Iterations(iterations)
            ->Repetitions(3)
            ->Unit(benchmark::kMillisecond);
        const Ratio scales(name, name + "/peer", 13);
    };
    Scene scene;
    scene.add_bundle<Host>();
    const std::vector<std::string> of_host = scene.prefabs().names();
    scene.add_bundle<Bundle>();
    for (const auto& prefab : scene.prefabs().names()) {
        if (std::ranges::binary_search(of_host, prefab)) continue;
        const std::string name = "prefabs/" + genre + "/" + std::string(prefab);
        add(name + "/load", load_prefabs, {add_bundle, std::string(prefab)}, 1);
        add(name + "/step", step_prefabs, {add_bundle, std::string(prefab)}, 8);
        add(name + "/company", step_prefabs, {add_bundle, std::string(prefab), true}, 4);
    }
}

const Family bundled_prefabs([] {
    add_cases<topdown::TopDownBundle>("topdown");
    add_cases<platformer::PlatformerBundle>("platformer");
    add_cases<survivors::SurvivorsBundle>("survivors");
    add_cases<rpg::RpgBundle, topdown::TopDownBundle>("rpg");
    add_cases<rigid::RigidBundle, platformer::PlatformerBundle>("rigid");
});

} // namespace
} // namespace septet::bench

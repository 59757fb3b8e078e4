#include "check/prefabs.hpp"

#include "kits.hpp"

#include <septet/engine.hpp>
#include <septet/feedback/music.hpp>
#include <septet/lisp/parser.hpp>
#include <septet/maps/inspect.hpp>
#include <septet/maps/load.hpp>
#include <septet/props/inventory.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace septet::cli {
namespace {

constexpr std::string_view usual_prefab_file = "prefabs.json";

void add_empty_command(Scene& scene, const std::string& name) {
    auto& commands = scene.singleton<Commands>();
    if (!commands.contains(name)) commands.add(name, [] {});
}

/// The functions that a script defines become commands, which a map can name as dialogues.
void add_script_commands(Scene& scene, const std::string& file) {
    const Value forms = lisp::parse(scene.assets().files().read(file), file);
    for (const Value& form : forms.as_list()) {
        if (!form.is_list() || form.as_list().size() < 2 || form.as_list()[0] != Value("define")) continue;
        const Value& head = form.as_list()[1];
        const Value& name = head.is_list() && !head.as_list().empty() ? head.as_list()[0] : head;
        if (name.is_string()) add_empty_command(scene, name.as_string());
    }
}

/// Gives the scene a stand-in for each name that the game's code or scripts define.
void add_names_of_game(Scene& scene, const Game& game) {
    auto& items = scene.singleton<props::Items>();
    for (const std::string& name : game.own) {
        add_empty_prefab(scene, name);
        scene.prefabs().replace(name, [](Entity&) {});
        add_open_component(scene, name);
        add_empty_command(scene, name);
        if (items.find(name) == nullptr) items.define(name, {});
    }
    for (const std::string folder : {"", "scripts/"}) {
        for (const std::string& file : scene.assets().files().list(folder)) {
            try {
                if (path_extension(file) == ".lisp") add_script_commands(scene, folder + file);
            } catch (const Error& error) {
                scene.warn(error.what());
            }
        }
    }
}

/// The tool of an item of the game's own is most likely a prefab of its own.
void add_tools_of_items(Scene& scene) {
    const auto& items = scene.singleton<props::Items>();
    const std::vector<std::string> known = scene.prefabs().names();
    for (const std::string& item : items.names()) {
        const std::string& tool = items.at(item).tool;
        if (!tool.empty() && misspelling_of(tool, known) == nullptr) add_empty_prefab(scene, tool);
    }
}

/// What came of loading a map with one kit.
struct KitTrial {
    std::string kit{};
    std::vector<std::string> warnings{};
    std::vector<std::string> errors{};
    std::size_t known_classes = 0;
    std::size_t known_properties = 0;

    void count_known(const Scene& scene, const maps::LoadedMap& map) {
        const Prefabs& prefabs = scene.prefabs();
        for (const maps::MapObject& object : map.objects) {
            if (!prefabs.contains(object.type)) continue;
            ++known_classes;
            for (const auto& property : object.args.as_object()) {
                const std::string& name = property.first;
                if (name == "shape" || name == "size") continue; // the editor's, which tell nothing of the genre
                const bool is_argument = misspelling_of(name, prefabs.arguments(object.type)) != nullptr;
                if (is_argument || scene.components().find(name.substr(0, name.find('.'))) != nullptr)
                    ++known_properties;
            }
        }
    }
};

KitTrial try_kit(const Services& services, const std::string& file, const Game& game, const std::string& kit) {
    KitTrial trial{kit};
    Scene scene({.files = services.files, .assets = services.assets, .warn = [&trial](std::string_view warning) {
                     trial.warnings.emplace_back(warning);
                 }});
    try {
        add_kit(scene, kit);
    } catch (const Error&) {
        if (!is_3d_level(file))
            maps::check(scene, file); // a fault of the map itself comes before one of a file that the kit reads
        throw;
    }
    add_names_of_game(scene, game);
    try {
        if (services.files->exists(usual_prefab_file)) load_prefabs(scene, usual_prefab_file);
    } catch (const Error& error) {
        scene.warn(fmt::format("{} (so {} is checked without that file)", error.what(), file));
    }
    add_tools_of_items(scene);

    scene.singleton<LenientLoading>().report = [&trial](std::string_view error) { trial.errors.emplace_back(error); };
    try {
        maps::load_each_level(scene, file, [&](const maps::LoadedMap& map) {
            trial.count_known(scene, map);
            feedback::check_map_music(scene);
        });
    } catch (const Error& error) {
        if (trial.known_classes == 0 && trial.errors.empty()) throw; // it cannot be read, whatever the kit
        trial.errors.emplace_back(error.what());
    }
    return trial;
}

std::vector<std::string> kits_to_try(const IFilesystem& files, const Game& game) {
    if (!game.kit.empty()) return {game.kit};
    return files.exists("survivors.json") ? std::vector<std::string>{"survivors"} : kit_names();
}

} // namespace

void add_empty_prefab(Scene& scene, const std::string& name) {
    if (!scene.prefabs().contains(name)) scene.prefabs().add(name, [](Entity&) {});
}

void add_open_component(Scene& scene, const std::string& name) {
    if (scene.components().find(name) != nullptr) return;
    scene.components().define(name, {.construct = [](void*) {},
                                     .visit =
                                         [](void*, IVisitor& v) {
                                             Value anything;
                                             v.value(anything);
                                         }});
}

void add_names_of_all_kits(Scene& scene) {
    for (const std::string& kit : kit_names()) {
        Scene genre({.files = std::make_shared<MemoryFilesystem>()});
        add_kit(genre, kit);
        for (const std::string& name : genre.prefabs().names()) {
            add_empty_prefab(scene, name);
            if (const std::string full(genre.prefabs().full_name(name)); !full.empty()) add_empty_prefab(scene, full);
        }
    }
}

void check_map(const Services& services, const std::string& file, const Game& game) {
    std::vector<KitTrial> trials;
    const auto kits = is_3d_level(file) ? std::vector{kit_names_3d().front()} : kits_to_try(*services.files, game);
    trials.reserve(kits.size());
    for (const std::string& kit : kits) trials.push_back(try_kit(services, file, game, kit));
    const KitTrial& best = *std::ranges::max_element(
        trials, {}, [](const KitTrial& trial) { return std::pair(trial.known_classes, trial.known_properties); });

    std::set<std::string_view> given;
    for (const std::string& warning : best.warnings) {
        if (given.insert(warning).second) services.warn(warning);
    }
    if (best.errors.empty()) return;
    throw Error(
        fmt::format("{}\n{}: checked with the {} kit; --kit names another, and --known a name from your own code",
                    fmt::join(best.errors, "\n"), file, best.kit));
}

void check_prefab_arguments(const Services& services, const std::string& file, const Game& game) {
    std::set<std::string, std::less<>> given;
    bool spawning = false; // what is said before that has been said by the check of the file itself
    const auto warn = [&](std::string_view warning) {
        if (spawning && given.emplace(warning).second) services.warn(warning);
    };
    const auto attempt = [](FunctionRef<void()> action) {
        try {
            action();
            return true;
        } catch (const Error&) {
            return false; // the file may be for another kit, or the prefab may need an argument from a map
        }
    };
    for (const std::string& kit : kits_to_try(*services.files, game)) {
        Scene scene({.files = services.files, .assets = services.assets, .warn = warn});
        spawning = false;
        spawning = attempt([&] {
            add_kit(scene, kit);
            add_names_of_game(scene, game);
            load_prefabs(scene, file);
        });
        if (!spawning) continue;
        for (const std::string& name : scene.prefabs().names()) {
            if (scene.prefabs().file(name) == file) attempt([&] { scene.spawn_prefab(name); });
        }
    }
}

} // namespace septet::cli

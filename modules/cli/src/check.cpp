#include "arguments.hpp"
#include "bundled.hpp"
#include "check/prefabs.hpp"
#include "commands.hpp"
#include "kits.hpp"

#include <septet/engine.hpp>
#include <septet/lisp/scripts.hpp>
#include <septet/maps/inspect.hpp>
#include <septet/pixel/sheet.hpp>
#include <septet/props/inventory.hpp>
#include <septet/survivors/rules.hpp>
#include <septet/topdown.hpp>
#include <septet/ui/font.hpp>
#include <septet/ui/options.hpp>

#ifdef SEPTET_CHECKS_MODELS
#include <septet/engine/input/recording.hpp>
#include <septet/polygon/model.hpp>
#endif

#ifdef SEPTET_CHECKS_RPG
#include <septet/rpg/rules.hpp>
#endif

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace septet::cli {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

/// A table of data is a list of lists too, so a script must show one of the forms that only a script would have.
bool is_script(const Value& json) {
    return json.is_list() && std::any_of(json.as_list().begin(), json.as_list().end(), [](const Value& form) {
               if (!form.is_list() || form.as_list().empty() || !form.as_list()[0].is_string()) return false;
               const std::string& head = form.as_list()[0].as_string();
               return head.starts_with("define") || is_one_of(head, {"require", "on", "print"});
           });
}

bool is_sheet(const Value& json) {
    const auto has = [&](std::string_view key) { return json.find(key) != nullptr; };
    return (has("frames") && has("meta")) || (has("image") && (has("cell") || has("clips")));
}

/// Gives the scene every bundled name. Of a genre's prefabs only the names matter, since none is run. A script goes
/// without those, since it may add the genre itself.
void add_known_names(Scene& scene, const std::vector<std::string>& own, bool with_prefabs = true) {
    try {
        scene.add_bundle<props::ItemsBundle>();
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a fault of items.json is told of when that is checked
    }
    add_bundled_modules(scene);
    if (with_prefabs) add_names_of_all_kits(scene);
    for (const std::string& name : own) {
        add_empty_prefab(scene, name);
        add_open_component(scene, name);
    }
}

bool is_string_table(const Value& json) {
    return json.is_object() && !json.as_object().empty() &&
           std::ranges::all_of(json.as_object(), [](const auto& member) { return member.second.is_string(); });
}

/// Only a scene's setup reads it, from the top of its assets.
void check_tuning(const Value& json, const std::string& file, const std::vector<std::string>& own) {
    const std::string folder = path_beside(file, ".");
    const auto files = std::make_shared<DiskFilesystem>(std::vector{folder.empty() ? "." : folder});
    try {
        StateStack({.files = files}).push([&](Scene& scene) {
            add_known_names(scene, own);
            // A prefab that is unknown here is most likely the game's own, and its fields can still be checked.
            const Value* prefabs = json.find("prefabs");
            if (prefabs == nullptr) return;
            const std::vector<std::string> known = scene.prefabs().names();
            for (const auto& prefab : prefabs->as_object()) {
                if (did_you_mean(prefab.first, known).empty()) add_empty_prefab(scene, prefab.first);
            }
        });
    } catch (const Error& error) {
        throw Error(folder.empty() ? error.what() : folder + "/" + error.what());
    }
}

std::string_view check_json(Scene& scene, const std::string& file, const Game& game) {
    const std::string text = scene.assets().files().read(file);
    const Value json = parse_json(text, file);
    const std::string name = to_lower(file.substr(file.find_last_of("/\\") + 1));
    if (name == tuning_file) {
        check_tuning(json, file, game.own);
        return "tuning";
    }
    if (json.find("septet_save") != nullptr || name.ends_with(".save.json") || name.ends_with(".backup.json")) {
        scene.session<SaveFormat>().version = std::numeric_limits<int>::max(); // only the game knows its own
        check_save(scene, text, file);
        return "save";
    }
    if (json.find("septet_scene") != nullptr) {
        read_scene(scene, json, file);
        return "scene";
    }
    if (json.find("prefabs") != nullptr) {
        load_prefabs(scene, file);
        check_prefab_arguments(scene.services(), file, game);
        return "prefabs";
    }
    if (is_sheet(json)) {
        scene.assets().load<pixel::Sheet>(file);
        return "sprite sheet";
    }
    if (is_script(json)) {
        lisp::check(scene, text, file);
        return "script";
    }
    if (name == "items.json") {
        props::load_items(scene, file);
        return "items";
    }
    if (name == "survivors.json") {
        survivors::Rules::load(scene.assets(), file);
        return "survivors' rules";
    }
    if (name == "cues.json") {
        feedback::Cues().lay_over(json, file, &scene.assets());
        return "cues";
    }
    if (name == ui::settings_file) {
        from_value<ui::Settings>(json, {.file = file});
        return "settings";
    }
#ifdef SEPTET_CHECKS_RPG
    if (json.find("characters") != nullptr && json.find("skills") != nullptr) {
        rpg::Rules::load(scene.assets(), file);
        return "rpg rules";
    }
#endif
    if (is_string_table(json)) return "string table";
    return "JSON of no known kind, so only its syntax was checked";
}

/// Gives what kind of file it is, or nothing if Septet loads no such file. Throws if the file is wrong.
std::string_view check_file(Scene& scene, const std::string& file, const Game& game) {
    const auto bytes = [&] { return scene.assets().files().read(file); };
    if (!scene.assets().files().exists(file)) bytes(); // which throws, and says what may have been meant
    const std::string extension = path_extension(file);
    if (maps::is_map_file(scene, file)) {
        check_map(scene.services(), file, game);
        return "map";
    }
    if (is_one_of(extension, {".json", ".cfg"})) return check_json(scene, file, game);
    if (extension == ".lisp") {
        lisp::check(scene, bytes(), file);
        return "script";
    }
    if (extension == ".input") {
        Recording::parse(bytes(), file);
        return "input";
    }
    if (is_one_of(extension, {".png", ".jpg", ".jpeg", ".bmp", ".gif"})) {
        Image::decode(bytes(), file);
        return "image";
    }
    if (is_one_of(extension, {".aseprite", ".ase"})) {
        scene.assets().load<pixel::Sheet>(file);
        return "sprite sheet";
    }
    if (is_one_of(extension, {".wav", ".ogg", ".mp3", ".flac"})) {
        scene.assets().load<Sound>(file);
        return "sound";
    }
    if (is_one_of(extension, {".ttf", ".otf"})) {
        scene.assets().load<ui::Font>(file);
        return "font";
    }
    if (is_one_of(extension, {".glsl", ".frag", ".vert"})) {
        scene.assets().load<Shader>(file);
        return "shader, which is compiled only when a game draws with it";
    }
#ifdef SEPTET_CHECKS_MODELS
    if (is_one_of(extension, {".gltf", ".glb"})) {
        const auto has_class = [](const polygon::Model::Node& node) {
            return node.extras.find_property("class") != nullptr;
        };
        if (std::ranges::none_of(scene.assets().load<polygon::Model>(file)->nodes, has_class) || !is_3d_level(file))
            return "model";
        check_map(scene.services(), file, game);
        return "level";
    }
#endif
    return {};
}

/// A file to check, and the folder that was named for it, if one was.
struct Listed {
    std::string file;
    std::string folder;
};

/// With each folder replaced by all the files in it and below it, but for hidden ones.
std::vector<Listed> list_files(const std::vector<std::string>& names) {
    namespace fs = std::filesystem;
    std::vector<Listed> listed;
    for (const std::string& name : names) {
        if (std::error_code unread; !fs::is_directory(name, unread)) {
            listed.push_back({name, {}});
            continue;
        }
        const auto first = std::ssize(listed);
        for (auto entry = fs::recursive_directory_iterator(name); entry != fs::end(entry); ++entry) {
            if (entry->path().filename().string().starts_with('.')) {
                entry.disable_recursion_pending();
            } else if (entry->is_regular_file()) {
                listed.push_back({entry->path().generic_string(), name});
            }
        }
        std::ranges::sort(listed.begin() + first, listed.end(), {}, &Listed::file);
    }
    return listed;
}

} // namespace

int check(int argc, char** argv) {
    std::vector<std::string> files;
    std::string assets;
    Game game;
    CLI::App app("Reads files as a game would, and tells what is wrong with them.", argv[0]);
    app.add_option(
           "FILE", files,
           "Maps, sheets, models, images, sounds, fonts, scripts, prefabs, saves, input files, or folders of them")
        ->required();
    app.add_option("--assets", assets, "The game's asset folder, if it is not the file's own or the one above")
        ->type_name("DIR");
    app.add_option("--known", game.own,
                   "A component, prefab, item or dialogue that the game defines itself; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    app.add_option("--kit", game.kit, "The bundle whose prefabs load a map; by default the one that knows most of it")
        ->type_name("NAME")
        ->check(CLI::IsMember(kit_names()));
    if (!parse_arguments(app, argc, argv)) return 0;

    bool all_fine = true;
    for (const auto& [file, folder] : list_files(files)) {
        try {
            std::vector<std::string> folders{".", assets};
            if (assets.empty()) folders = {".", folder, path_beside(file, "."), path_beside(file, "..")};
            std::erase(folders, "");
            Scene scene({.files = std::make_shared<DiskFilesystem>(folders)});
            add_known_names(scene, game.own, path_extension(file) != ".lisp");
            const std::string_view kind = check_file(scene, file, game);
            if (kind.empty() && folder.empty()) throw Error(file + ": it is of no kind that Septet loads");
            if (!kind.empty()) fmt::print("{}: ok ({})\n", file, kind);
        } catch (const Error& error) {
            std::fflush(stdout);
            fmt::print(stderr, "{}\n", error.what());
            all_fine = false;
        } catch (const std::bad_alloc&) {
            std::fflush(stdout);
            fmt::print(stderr, "{}: there is not enough memory to read it\n", file);
            all_fine = false;
        }
    }
    return all_fine ? 0 : 1;
}

} // namespace septet::cli

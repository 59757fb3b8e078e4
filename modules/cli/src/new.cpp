// It uses next to nothing of the engine, so that `./dev new` can run it before that is built.

#include "arguments.hpp"
#include "commands.hpp"
#include "program_name.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace septet::cli {
namespace {

namespace fs = std::filesystem;
using Blanks = std::map<std::string_view, std::string>;

const std::map<std::string, std::string>& modules_by_kit() {
    static const std::map<std::string, std::string> kits{
        {"3d", "level3d"},          {"empty", "engine"},   {"lisp", ""}, {"platformer", "platformer"},
        {"survivors", "survivors"}, {"topdown", "topdown"}};
    return kits;
}

/// As one argument of a CMake command, whatever it holds.
std::string cmake_argument(const std::string& text) {
    std::string argument = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\' || letter == '$' || letter == ';') argument += '\\';
        argument += letter;
    }
    return argument + '"';
}

/// CMake, Ninja and Make each give some characters a meaning in a path, with no way to escape them.
void refuse_unbuildable_path(const fs::path& project) {
    const std::string path = project.relative_path().generic_string(); // with no drive
    const auto refuse = [&project](std::string_view what) {
        throw Error(fmt::format("{}: CMake cannot build in a folder with {} in its path; choose another",
                                project.string(), what));
    };
    for (const std::string_view text : {";", "\"", "|", "\\", "#", ":", "$(", "${", "$<"}) {
        if (path.find(text) != std::string::npos) refuse(fmt::format("'{}'", text));
    }
    if (std::ranges::any_of(path, [](unsigned char letter) { return letter < ' '; })) refuse("a control character");
    if (std::ranges::count(path, '[') != std::ranges::count(path, ']')) refuse("an unpaired square bracket");
}

fs::path this_program() {
    return fs::canonical("/proc/self/exe");
}

/// Where the kits are, and how a game finds the Septet that this program belongs to.
std::pair<fs::path, std::string> find_septet() {
    const fs::path program = this_program();
    if (const fs::path link = program.string() + ".kits"; fs::exists(link)) {
        const fs::path kits = fs::canonical(link);
        const fs::path checkout = kits.parent_path().parent_path().parent_path();
        return {kits, fmt::format("add_subdirectory({} septet)", cmake_argument(checkout.string()))};
    }
    const fs::path prefix = program.parent_path().parent_path();
    const fs::path kits = prefix / "share/septet/kits";
    if (!fs::exists(kits)) throw Error(kits.string() + ": no such folder; install Septet again");
    return {kits, fmt::format("find_package(Septet REQUIRED HINTS {})", cmake_argument(prefix.string()))};
}

/// In one pass, so that nothing that is filled in is taken for a blank.
std::string filled(std::string_view text, const Blanks& blanks) {
    std::string result;
    while (!text.empty()) {
        const auto blank = std::ranges::find_if(blanks, [&](const auto& each) { return text.starts_with(each.first); });
        result += blank == blanks.end() ? text.substr(0, 1) : blank->second;
        text.remove_prefix(blank == blanks.end() ? 1 : blank->first.size());
    }
    return result;
}

void write_new_file(const fs::path& file, std::string_view bytes) {
    fs::create_directories(file.parent_path());
    if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush))
        throw Error(file.string() + ": it cannot be written");
}

void copy_kit(const fs::path& kit, const fs::path& project, const Blanks& blanks) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(kit)) {
        if (!entry.is_regular_file()) continue;
        std::ifstream source(entry.path(), std::ios::binary);
        if (!source) throw Error(entry.path().string() + ": it cannot be read");
        const std::string text(std::istreambuf_iterator<char>(source), {});
        write_new_file(project / entry.path().lexically_relative(kit), filled(text, blanks));
    }
}

} // namespace

int new_project(int argc, char** argv) {
    std::string folder;
    std::string kit = "topdown";
    CLI::App app("Makes a playable project, with a system and a map, and in C++ a test and a dev script.", argv[0]);
    app.add_option("DIR", folder, "A new or empty folder. The game is named after it")->required();
    app.add_option("--kit", kit, "What it starts with")->check(CLI::IsMember(modules_by_kit()))->capture_default_str();
    if (!parse_arguments(app, argc, argv)) return 0;

    if (folder.empty()) throw Error("septet new needs the name of a folder");
    std::string path = folder;
    std::ranges::replace(path, '\\', '/');
    fs::path project = fs::weakly_canonical(fs::absolute(fs::path(path).lexically_normal()));
    if (!project.has_filename()) project = project.parent_path();
    if (fs::exists(project) && !(fs::is_directory(project) && fs::is_empty(project))) {
        throw Error(folder + ": it is not an empty folder; name a new one");
    }
    if (kit != "lisp") refuse_unbuildable_path(project);
    const auto [kits, find_line] = find_septet();
    const std::string name = program_name(project.filename().string());
    const Blanks blanks{
        {"@NAME@", name},
        {"\"@TITLE@\"",
         nlohmann::json(project.filename().string()).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)},
        {"@USES@", modules_by_kit().at(kit)},
        {"@FIND_SEPTET@", find_line}};
    copy_kit(kits / kit, project, blanks);
    write_new_file(project / ".gitignore", "/build/\n");
    copy_kit(kits / (kit == "lisp" ? "topdown/assets" : "common"), project, blanks);
    if (kit != "lisp") fs::create_directory(project / "assets");
    fs::permissions(project / "dev", fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add);
    // A game in Lisp has no build that could remember where Septet is.
    const std::string command = kit == "lisp" ? this_program().replace_filename("septet").string() : "./dev";
    fmt::print("Made the game {} in {}. To play it, go there and run {} run\n", name, project.string(), command);
    return 0;
}

} // namespace septet::cli

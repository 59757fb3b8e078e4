#include "online_game.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/base/hash.hpp>
#include <septet/engine/platform/disk_path.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace septet::detail {
namespace {

constexpr const char* players_flag = "--players";

const Argument* find_argument(const AppOptions& options, const std::string& name) {
    const auto found = std::ranges::find(options.arguments, name, &Argument::name);
    return found != options.arguments.end() ? &*found : nullptr;
}

/// The game's own `--players`, if it has one that is a number.
int* own_player_count(const AppOptions& options) {
    const Argument* argument = find_argument(options, players_flag);
    return argument != nullptr && std::holds_alternative<int*>(argument->value) ? std::get<int*>(argument->value)
                                                                                : nullptr;
}

/// Whether a game may read it. Editors' leftovers, tests and what a pack leaves out may differ between machines.
bool is_game_file(const std::string& path) {
    constexpr auto kinds = std::to_array<std::string_view>(
        {".ase", ".aseprite", ".bin", ".bmp",  ".cfg",  ".csv",   ".flac", ".frag", ".gif",  ".glb", ".glsl", ".gltf",
         ".hdr", ".jpeg",     ".jpg", ".json", ".ldtk", ".ldtkl", ".lisp", ".mp3",  ".ogg",  ".otf", ".png",  ".tga",
         ".tj",  ".tmj",      ".tmx", ".tsj",  ".tsx",  ".ttf",   ".tx",   ".txt",  ".vert", ".wav", ".world"});
    return std::ranges::count(kinds, path_extension(path)) > 0;
}

std::map<std::string, std::uint64_t> hash_files(const std::string& folder) {
    std::map<std::string, std::uint64_t> hashes;
    if (folder.empty()) return hashes;
    const DiskFilesystem disk({folder});
    std::error_code error;
    const auto options = std::filesystem::directory_options::follow_directory_symlink;
    for (std::filesystem::recursive_directory_iterator at(disk_path(folder), options, error), end; at != end;
         at.increment(error)) {
        const std::string path = path_text(at->path().lexically_relative(disk_path(folder)));
        if (path_text(at->path().filename()).starts_with('.') || path == "build" || path == "tests") {
            at.disable_recursion_pending();
        } else if (at->is_regular_file(error) && is_game_file(path)) {
            hashes[path] = stable_hash(disk.read(path));
        }
    }
    return hashes;
}

} // namespace

int match_players(const CommandLine& line, const AppOptions& options) {
    const int* own = own_player_count(options);
    return own != nullptr && line.recording.flags.contains(players_flag) ? *own : line.players.value_or(2);
}

bool OnlineGame::is_shared_flag(const std::string& name) const {
    const Argument* argument = find_argument(options_, name);
    if (argument == nullptr) return false;
    const auto& value = argument->value;
    return !argument->choices.empty() || std::holds_alternative<bool*>(value) || std::holds_alternative<int*>(value) ||
           std::holds_alternative<float*>(value);
}

GameIdentity OnlineGame::identity() const {
    GameIdentity identity{
        .title = options_.title,
        .version = fmt::format("{}{}Septet " SEPTET_VERSION, options_.version, options_.version.empty() ? "" : " on "),
        .steps_a_second = static_cast<std::uint32_t>(options_.steps_a_second),
        .files = hash_files(folder_)};
    for (const auto& [name, values] : platform_.recording.flags) {
        if (!is_shared_flag(name) && name != online_flag)
            identity.text_flags[name] = stable_hash(fmt::format("{}", fmt::join(values, "\n")));
    }
    return identity;
}

MatchStart OnlineGame::offer(int players) const {
    const RunContext& context = platform_.context;
    const bool from_folder = context.save_owner == SaveOwner::player && !context.save_folder.empty();
    MatchStart start{.seed = context.services.seed,
                     .players = players,
                     .saves = from_folder ? read_save_folder(context.save_folder) : platform_.recording.saves,
                     .frames = platform_.frames};
    for (const auto& [name, values] : platform_.recording.flags) {
        if (is_shared_flag(name)) start.flags[name] = values;
    }
    if (own_player_count(options_) != nullptr) start.flags[players_flag] = {std::to_string(players)};
    return start;
}

void OnlineGame::begin(const MatchStart& start, bool is_host) {
    Recording recording{.saves = start.saves, .flags = start.flags};
    for (const auto& [name, values] : start.flags) {
        if (!is_shared_flag(name)) throw Error("the host has given a flag that this game does not take from a host");
    }
    for (const auto& [name, values] : platform_.recording.flags) {
        if (name == online_flag || name == players_flag) continue;
        if (is_shared_flag(name) && (!start.flags.contains(name) || start.flags.at(name) != values))
            throw Error(fmt::format("{}: the host plays with another value, or without it; leave it out", name));
        recording.flags[name] = values;
    }
    take_own_flags(options_, recording.flags);
    recording.flags[online_flag] = {std::to_string(start.players)};

    RunContext context = platform_.context;
    is_host_ = is_host && context.save_owner != SaveOwner::input_file;
    context.save_owner = is_host_ ? SaveOwner::host : SaveOwner::guest;
    if (!is_host_) context.save_folder.clear();
    context.keyframe_bytes = 0;
    context.services.seed = start.seed;
    context.services.online_players = start.players;
    context.services.local_player = [this] { return local_player_; };
    holds_when_shown_.reset();
    timeline_->start_over(std::move(context), std::move(recording));
}

bool OnlineGame::step(std::span<const InputChange> changes) {
    holds_when_shown_.reset();
    for (const InputChange& change : changes) run().input().queue(change);
    const bool going = timeline_->step();
    if (const std::string_view error = run().states().waiting_error(); !error.empty()) throw Error(std::string(error));
    return going;
}

std::shared_ptr<const IMatchGame::Snapshot> OnlineGame::save() {
    return std::make_shared<const Snapshot>(Snapshot{run().save()});
}

void OnlineGame::restore(std::shared_ptr<const Snapshot>& snapshot) {
    const bool picture_made_resources = holds_when_shown_ && *holds_when_shown_ != run().arena()->holds_begun();
    holds_when_shown_.reset();
    run().restore(*snapshot);
    run().recorder.forget_future();
    if (!picture_made_resources || !platform_.renderer) return;
    // Steps that are played again are not drawn. While there is a rollback before each picture, each would make its
    // shaders and targets anew, unless the snapshot has them.
    run().states().render(*platform_.renderer);
    snapshot = save();
}

void OnlineGame::confirm(const Snapshot& snapshot) {
    if (is_host_) run().saves().write_out(snapshot.saves);
}

void OnlineGame::show() {
    run().resume();
    if (!holds_when_shown_) holds_when_shown_ = run().arena()->holds_begun();
}

} // namespace septet::detail

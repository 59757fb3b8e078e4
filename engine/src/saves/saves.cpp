#include <septet/engine/saves/saves.hpp>

#include <septet/engine/data/json.hpp>
#include <septet/engine/platform/filesystem.hpp>

#include "saves/session_data.hpp"
#include "saves/world_memory.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet {
namespace {

constexpr int save_format_version = 2;
constexpr std::string_view save_suffix = ".save.json";
constexpr std::string_view backup_suffix = ".backup.json";

/// Not damage: such a save is left alone, and its backup is no substitute.
class NewerSave final : public Error {
public:
    using Error::Error;
};

bool is_slot_name(std::string_view slot) {
    constexpr std::size_t longest = 100;
    return !slot.empty() && slot.size() <= longest && std::all_of(slot.begin(), slot.end(), [](char c) {
        const bool letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) > 127;
        return letter || (c >= '0' && c <= '9') || c == ' ' || c == '-' || c == '_';
    });
}

std::string slot_file(std::string_view slot, std::string_view suffix) {
    if (!is_slot_name(slot)) {
        throw Error(fmt::format("a save slot cannot be called {}: use 1 to 100 letters, digits, spaces, - and _",
                                to_json(slot, JsonStyle::one_line)));
    }
    return std::string(slot).append(suffix);
}

/// A save file's top level.
struct SaveFile {
    int format = save_format_version;
    int version = 1;
    detail::StoredSession session{};
    detail::WorldMemory::Maps maps{};

    void visit(IVisitor& v) {
        v.field("septet_save", format, {.min = 1});
        v.field("version", version, {.min = 1});
        v.field("session", session.values);
        v.field("types", session.types);
        v.field("maps", maps);
    }
};

/// Parses a save and brings it up to the game's version.
SaveFile parse_save(std::string_view text, const std::string& file, const SaveFormat& game) {
    Value save = parse_json(text, file);
    for (const char* part : {"septet_save", "version", "session", "maps"}) {
        const Value* found = save.find(part);
        if (found == nullptr) throw Error(fmt::format("{}: it is not a whole save: \"{}\" is missing", file, part));
        const int newest = part == std::string_view("version") ? game.version : save_format_version;
        if (found->is_number() && found->as_real() > newest) {
            throw NewerSave(
                fmt::format("{}:{}: it is from a newer version of the game ({} {}, and this one reads up to {}), "
                            "so it is left as it is",
                            file, found->line(), part, to_json(*found, JsonStyle::one_line), newest));
        }
    }
    const int stored = from_value<int>(save.at("version"), {.file = file, .name = "version"});
    for (int version = std::max(stored, 1); version < game.version && game.migrate; ++version) {
        try {
            game.migrate(save, version);
        } catch (const Error& error) {
            throw Error(fmt::format("{}: migrating from version {}: {}", file, version, error.what()));
        }
    }
    auto parsed = from_value<SaveFile>(save, {.file = file});
    parsed.session.file = file;
    // A migration may have dropped or renamed a value.
    std::erase_if(parsed.session.types, [&](const auto& type) { return !parsed.session.values.contains(type.first); });
    return parsed;
}

void adopt_save(Scene& scene, SaveFile save) {
    auto& session = detail::SessionData::of(scene);
    session.check(scene, save.session);
    detail::WorldMemory::of(scene).replace(std::move(save.maps), save.session.file);
    session.read(scene, std::move(save.session));
}

/// Whether the text would load. Throws for a newer one.
bool is_good_save(Scene& scene, std::string_view text, const std::string& file) {
    try {
        check_save(scene, text, file);
        return true;
    } catch (const NewerSave&) {
        throw;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

void save_game(Scene& scene, std::string_view slot) {
    IFilesystem& folder = *scene.services().saves;
    const std::string file = slot_file(slot, save_suffix);
    for (const auto& call : std::as_const(scene).singleton<BeforeSave>().calls) call(scene);
    const auto& session = detail::SessionData::of(scene);
    auto& memory = detail::WorldMemory::of(scene);
    session.check_complete(scene);
    Value save = to_value(SaveFile{.version = scene.session<SaveFormat>().version,
                                   .session = session.write(scene, memory.writing_session(scene))});
    save.set("maps", to_value(memory.up_to_date(scene)));
    const std::string text = to_json(save);
    parse_json(text, file); // what could not be read back, being nested too deep, must not replace what can

    if (folder.exists(file)) {
        // A copy rather than a rename, so that there is no moment without a save. A damaged one is set aside.
        const std::string old = folder.read(file);
        folder.write(slot_file(slot, is_good_save(scene, old, file) ? backup_suffix : ".damaged.json"), old);
    }
    folder.write(file, text);
}

bool load_game(Scene& scene, std::string_view slot) {
    const IFilesystem& folder = *scene.services().saves;
    const std::string file = slot_file(slot, save_suffix);
    const std::string backup = slot_file(slot, backup_suffix);
    if (!folder.exists(file) && !folder.exists(backup)) return false;
    const auto load = [&](const std::string& name) {
        adopt_save(scene, parse_save(folder.read(name), name, scene.session<SaveFormat>()));
    };
    try {
        load(file);
    } catch (const NewerSave&) {
        throw;
    } catch (const Error& damage) {
        if (!folder.exists(backup)) throw;
        try {
            load(backup);
        } catch (const Error& more) {
            throw Error(fmt::format("{}; and its backup: {}", damage.what(), more.what()));
        }
        scene.warn(fmt::format("{}; loaded the last good save, {}, instead", damage.what(), backup));
    }
    return true;
}

void new_game(Scene& scene) {
    adopt_save(scene, {});
}

void check_save(Scene& scene, std::string_view text, std::string_view file) {
    const SaveFile save = parse_save(text, std::string(file), scene.session<SaveFormat>());
    detail::SessionData::of(scene).check(scene, save.session);
}

std::vector<std::string> saved_games(const Scene& scene) {
    std::vector<std::string> slots;
    for (const std::string& file : scene.services().saves->list("")) {
        for (const std::string_view suffix : {save_suffix, backup_suffix}) {
            if (file.ends_with(suffix)) slots.push_back(file.substr(0, file.size() - suffix.size()));
        }
    }
    std::erase_if(slots, [](const std::string& slot) { return !is_slot_name(slot); });
    std::sort(slots.begin(), slots.end());
    slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
    return slots;
}

void delete_game(Scene& scene, std::string_view slot) {
    for (const std::string_view suffix : {backup_suffix, save_suffix})
        scene.services().saves->remove(slot_file(slot, suffix));
}

} // namespace septet

#include "files/tunings.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/platform/filesystem.hpp>

#include "files/json_text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet::editor {
namespace {

constexpr std::string_view blank_tuning_file = "{\n  \"version\": 1\n}\n";

/// Made if it is missing.
Value& member_for_tuning(Value& object, std::string_view name, const Tuning& tuning) {
    if (!object.is_null() && !object.is_object()) {
        throw Error(fmt::format("{}:{}: cannot write {}: expected an object, but found {}", tuning.file, object.line(),
                                tuning.label(), object.describe()));
    }
    Value* found = object.find(name);
    return found != nullptr ? *found : object.set(name, {});
}

/// Stamping a newer version on fields that are already there would change their meaning.
void match_version(Value& stored, const Value& patch, const Tuning& tuning) {
    const Value* version = patch.find(version_member);
    if (version == nullptr) return;
    Value& stamp = member_for_tuning(stored, version_member, tuning);
    if (stamp != *version && stored.as_object().size() > 1) {
        throw Error(
            fmt::format("{}:{}: cannot write {}: the fields there are of an older version; bring them up to {} first",
                        tuning.file, stored.line(), tuning.label(), version->as_integer()));
    }
    stamp = *version;
}

void lay_tuning_over(Value& root, const Tuning& tuning) {
    Value* stored = &root;
    const auto go_into = [&](std::string_view name) { stored = &member_for_tuning(*stored, name, tuning); };
    if (tuning.prefab.empty()) {
        go_into("singletons");
    } else {
        go_into("prefabs");
        go_into(tuning.prefab);
        go_into("components");
    }
    go_into(tuning.type);
    const Value* patch = &tuning.change.after;
    for (const std::string& field : tuning.change.fields) {
        match_version(*stored, *patch, tuning);
        go_into(field);
        patch = &patch->at(field);
    }
    *stored = *patch;
}

} // namespace

std::string Tuning::label() const {
    return (prefab.empty() ? "" : prefab + ": ") + change.label(type);
}

const Value& Tuning::value() const {
    const Value* part = &change.after;
    for (const std::string& field : change.fields) part = &part->at(field);
    return *part;
}

void Tunings::note(Tuning tuning) {
    const auto known = std::find_if(all_.begin(), all_.end(), [&](const Tuning& other) {
        return other.prefab == tuning.prefab && other.type == tuning.type &&
               other.change.fields == tuning.change.fields;
    });
    if (known != all_.end()) {
        tuning.change.before = std::move(known->change.before);
        all_.erase(known);
    }
    // Last, since it may lie inside a field that was set whole, or the reverse.
    if (tuning.change.before != tuning.change.after) all_.push_back(std::move(tuning));
}

void Tunings::forget(std::size_t index) {
    all_.erase(all_.begin() + static_cast<std::ptrdiff_t>(index));
}

std::string Tunings::write_back(IFilesystem& files) {
    std::string written;
    while (!all_.empty()) {
        const std::string file = all_.front().file;
        const std::string bytes = files.exists(file) ? files.read(file) : std::string(blank_tuning_file);
        Value root = parse_json(bytes, file);
        for (const Tuning& tuning : all_) {
            if (tuning.file == file) lay_tuning_over(root, tuning);
        }
        files.write(file, rewrite_json(bytes, file, root));
        std::erase_if(all_, [&](const Tuning& tuning) { return tuning.file == file; });
        written += (written.empty() ? "" : ", ") + file;
    }
    return written;
}

} // namespace septet::editor

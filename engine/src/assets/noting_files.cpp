#include "assets/noting_files.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/platform/arena.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::detail {

void Sources::note(std::string_view path, std::uint64_t version, bool read) {
    const auto beside = ArenaScope::beside(this);
    Source& source = by_path_[std::string(path)];
    if (read || !source.read) source = {version, read};
}

void Sources::add(const Sources& others) {
    for (const auto& [path, source] : others.by_path_) note(path, source.version, source.read);
}

bool Sources::changed(const IFilesystem& files, FileVersions& now) {
    const auto beside = ArenaScope::beside(&now);
    bool any = false;
    for (auto& [path, source] : by_path_) {
        const auto [found, is_new] = now.try_emplace(path);
        if (is_new) found->second = files.version(path);
        const std::uint64_t version = found->second;
        any = any || (source.read ? version != source.version : (version == 0) != (source.version == 0));
        source.version = version;
    }
    return any;
}

bool Sources::any_named_in(std::string_view message, const std::set<std::string, std::less<>>& known) const {
    return std::ranges::any_of(by_path_, [&](const auto& source) {
        return known.contains(source.first) && message.find(source.first) != std::string_view::npos;
    });
}

void NotingFiles::note(std::string_view path, bool read) const {
    if (readers.empty() && attempt == nullptr) return;
    const std::uint64_t now = version(path);
    if (!readers.empty()) readers.back().sources->note(path, now, read);
    if (attempt != nullptr) attempt->note(path, now, read);
}

bool NotingFiles::exists(std::string_view path) const {
    note(path, false);
    if (files_->exists(path)) return true;
    // Windows and macOS would find it, and a game must not quietly do without it elsewhere.
    const std::string name = to_lower(path.substr(path.find_last_of("/\\") + 1));
    for (const std::string& other : files_->list(path_beside(path, "."))) {
        if (to_lower(other) != name) continue;
        throw Error(fmt::format("{}: no such file; the letter case of \"{}\" differs", path, other));
    }
    return false;
}

std::string NotingFiles::read(std::string_view path) const {
    // The version comes first, so that a file that is being written is read again when it is whole.
    note(path, true);
    std::string bytes = files_->read(path);
    const auto beside = ArenaScope::beside(this);
    if (attempt != nullptr) read_in_attempts.emplace(path);
    return bytes;
}

} // namespace septet::detail

#include "assets/noting_files.hpp"

namespace septet::detail {

void Sources::note(std::string_view path, std::uint64_t version, bool read) {
    Source& source = by_path_[std::string(path)];
    if (read || !source.read) source = {version, read};
}

void Sources::add(const Sources& others) {
    for (const auto& [path, source] : others.by_path_) note(path, source.version, source.read);
}

bool Sources::changed(const IFilesystem& files, FileVersions& now) {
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

bool NotingFiles::exists(std::string_view path) const {
    if (!readers.empty()) readers.back().sources->note(path, version(path), false);
    return files_->exists(path);
}

std::string NotingFiles::read(std::string_view path) const {
    // The version comes first, so that a file that is being written is read again when it is whole.
    if (!readers.empty()) readers.back().sources->note(path, version(path), true);
    return files_->read(path);
}

} // namespace septet::detail

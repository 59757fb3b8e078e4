#include <septet/engine/platform/filesystem.hpp>

#include <septet/engine/base/error.hpp>

namespace septet {

bool MemoryFilesystem::exists(std::string_view path) const {
    return files_.contains(normalize_path(path));
}

std::string MemoryFilesystem::read(std::string_view path) const {
    const auto found = files_.find(normalize_path(path));
    if (found == files_.end()) throw Error(std::string(path) + ": no such file");
    return found->second;
}

void MemoryFilesystem::write(std::string_view path, std::string_view bytes) {
    files_[normalize_path(path)] = bytes;
}

void MemoryFilesystem::rename(std::string_view from, std::string_view to) {
    const std::string bytes = read(from);
    remove(from);
    write(to, bytes);
}

void MemoryFilesystem::remove(std::string_view path) {
    files_.erase(normalize_path(path));
}

std::vector<std::string> MemoryFilesystem::list(std::string_view folder) const {
    std::string prefix = normalize_path(folder);
    if (!prefix.empty() && prefix.back() != '/') prefix += '/';
    std::vector<std::string> names;
    for (const auto& [path, bytes] : files_) {
        if (path.starts_with(prefix) && path.find('/', prefix.size()) == std::string::npos) {
            names.push_back(path.substr(prefix.size()));
        }
    }
    return names;
}

std::uint64_t MemoryFilesystem::version(std::string_view path) const {
    const auto found = files_.find(normalize_path(path));
    return found == files_.end() ? 0 : std::hash<std::string>{}(found->second) | 1U;
}

} // namespace septet

#include <septet/engine/platform/filesystem.hpp>

#include <septet/engine/base/text.hpp>

#include <algorithm>

namespace septet {

std::string normalize_path(std::string_view path) {
    const bool absolute = path.starts_with('/') || path.starts_with('\\');
    std::string normal = absolute ? "/" : "";
#ifdef _WIN32
    if (path.starts_with("//") || path.starts_with("\\\\")) normal += '/'; // a share on a network
#endif
    std::vector<std::string_view> parts;
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find_first_of("/\\"));
        path.remove_prefix(std::min(part.size() + 1, path.size()));
        if (part == ".." && !parts.empty() && parts.back() != "..") {
            parts.pop_back();
        } else if (!part.empty() && part != ".") {
            parts.push_back(part);
        }
    }
    for (const std::string_view part : parts) normal.append(part).append("/");
    if (!parts.empty()) normal.pop_back();
    return normal;
}

std::string path_beside(std::string_view file, std::string_view reference) {
    const bool has_drive = reference.size() > 2 && reference[1] == ':' && (reference[2] == '/' || reference[2] == '\\');
    if (has_drive || reference.starts_with('/') || reference.starts_with('\\')) return normalize_path(reference);
    return normalize_path(std::string(file.substr(0, file.find_last_of("/\\") + 1)).append(reference));
}

bool path_stays_inside(std::string_view path) {
    const std::string normal = normalize_path(path);
    const bool has_drive = normal.size() > 1 && normal[1] == ':';
    return !has_drive && !normal.starts_with('/') && normal != ".." && !normal.starts_with("../");
}

std::string path_extension(std::string_view path) {
    const std::size_t last = path.find_last_of("./\\");
    return last == std::string_view::npos || path[last] != '.' ? "" : to_lower(path.substr(last));
}

} // namespace septet

#include <septet/engine/platform/guarded_disk.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/platform/disk_path.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace septet {
namespace {

/// As `/dev/stdout` is, even where it leads to a file: `DiskFilesystem` appends to it.
bool is_stream(std::string_view file) {
    const std::filesystem::path path = disk_path(file);
    std::error_code error;
    return path.parent_path() == "/dev" || std::filesystem::is_other(path, error);
}

/// Also by a hard link, or in another letter case where the disk ignores that. Both must exist.
bool is_same_file(std::string_view a, std::string_view b) {
    std::error_code error;
    return std::filesystem::equivalent(disk_path(a), disk_path(b), error);
}

} // namespace

GuardedDisk::GuardedDisk(const std::vector<OutputFile>& outputs, const std::vector<std::string>& folders)
    : disk_(folders), folders_(folders) {
    for (const OutputFile& file : outputs) {
        const std::string normal = normalize_path(file.path);
        if (normal.empty() || is_stream(normal)) continue;
        const std::string real = real_path(normal);
        for (const Output& other : outputs_) {
            if (other.real_path != real && !is_same_file(other.real_path, real)) continue;
            throw Error(fmt::format("{}: both {} and {} would write this file; give one of them another name",
                                    file.path, other.file.flag, file.flag));
        }
        outputs_.push_back({file, real});
    }
}

void GuardedDisk::confine() {
    confined_to_ = real_path(folders_.front());
    if (!confined_to_.ends_with('/')) confined_to_ += '/';
}

bool GuardedDisk::is_in_reach(std::string_view path) const {
    if (confined_to_.empty()) return true;
    return path_stays_inside(path) && (real_path(confined_to_ + normalize_path(path)) + '/').starts_with(confined_to_);
}

std::string_view GuardedDisk::reached(std::string_view path) const {
    if (!is_in_reach(path)) throw Error(fmt::format("{}: it is outside the game's folder; copy it in", path));
    return path;
}

void GuardedDisk::protect(std::string_view path) const {
    for (const Output& output : outputs_) {
        if (!is_same_file(output.real_path, path)) continue;
        output.is_input = true;
        check_output(output.file.path);
    }
}

bool GuardedDisk::is_input(std::string_view output) const noexcept {
    return std::ranges::any_of(outputs_, [&](const Output& each) { return each.is_input && each.file.path == output; });
}

void GuardedDisk::check_output(std::string_view output) const {
    for (const Output& each : outputs_) {
        if (!each.is_input || each.file.path != output) continue;
        throw Error(
            fmt::format("{}: this file is an input, and would be lost; give {} another name", output, each.file.flag));
    }
}

std::string GuardedDisk::read(std::string_view path) const {
    reached(path);
    for (const std::string& folder : folders_) {
        const std::filesystem::path whole = disk_path(folder) / disk_path(normalize_path(path));
        if (std::error_code error; !std::filesystem::exists(whole, error)) continue;
        protect(path_text(whole));
        break;
    }
    return disk_.read(path);
}

std::vector<std::string> GuardedDisk::list(std::string_view folder) const {
    return is_in_reach(folder) ? disk_.list(folder) : std::vector<std::string>();
}

void GuardedDisk::write(std::string_view path, std::string_view bytes) {
    check_output(path);
    disk_.write(reached(path), bytes);
}

} // namespace septet

#include <septet/engine/platform/system_files.hpp>

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <sys/stat.h>
#include <tuple>
#include <unistd.h>

namespace septet::detail {

int open_file(const std::filesystem::path& path, int flags, unsigned mode) noexcept {
    return ::open(path.c_str(), flags | O_CLOEXEC, mode);
}

int flush_file(int descriptor) {
    return ::fsync(descriptor);
}

std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    return {std::rename(from.c_str(), to.c_str()) == 0 ? 0 : errno, std::generic_category()};
}

void flush_folder_of(const std::filesystem::path& file) {
    const int folder = open_file(file.parent_path(), O_RDONLY, 0);
    if (folder < 0) return;
    ::fsync(folder);
    ::close(folder);
}

void copy_permissions(const std::filesystem::path& from, int descriptor) {
    struct stat old{};
    if (::stat(from.c_str(), &old) != 0) return;
    if (::fchown(descriptor, old.st_uid, old.st_gid) != 0)
        std::ignore = ::fchown(descriptor, static_cast<uid_t>(-1), old.st_gid);
    ::fchmod(descriptor, old.st_mode & 0777U);
}

std::optional<std::uint64_t> version_on_disk(const std::string& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) return std::nullopt;
    if (!S_ISREG(status.st_mode)) return S_ISDIR(status.st_mode) ? 0 : 1;
    // The time of the last change, which no tool can set back as it can that of modification.
    std::uint64_t mixed = status.st_ino;
    for (const std::int64_t part :
         std::initializer_list<std::int64_t>{status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec})
        mixed = mixed * 0x9E3779B97F4A7C15U + static_cast<std::uint64_t>(part);
    return mixed << 1U | 1U;
}

} // namespace septet::detail

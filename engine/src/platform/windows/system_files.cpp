#include <septet/engine/platform/system_files.hpp>

#include <septet/engine/platform/disk_path.hpp>

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

namespace septet::detail {

int open_file(const std::filesystem::path& path, int flags, unsigned /*mode*/) noexcept {
    return ::_wopen(path.c_str(), flags | O_BINARY | O_NOINHERIT, S_IREAD | S_IWRITE);
}

int flush_file(int descriptor) {
    return ::_commit(descriptor);
}

std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    const bool moved = ::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
    return {moved ? 0 : static_cast<int>(::GetLastError()), std::system_category()};
}

void flush_folder_of(const std::filesystem::path& /*file*/) {} // `replace_file` has waited for the disk.

void copy_permissions(const std::filesystem::path& /*from*/, int /*descriptor*/) {} // A file takes its folder's.

std::optional<std::uint64_t> version_on_disk(const std::string& path) {
    WIN32_FILE_ATTRIBUTE_DATA data{};
    if (::GetFileAttributesExW(disk_path(path).c_str(), GetFileExInfoStandard, &data) == 0) return std::nullopt;
    if ((data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) return 0;
    std::uint64_t mixed = 0;
    for (const DWORD part :
         {data.nFileSizeLow, data.ftLastWriteTime.dwHighDateTime, data.ftLastWriteTime.dwLowDateTime})
        mixed = mixed * 0x9E3779B97F4A7C15U + part;
    return mixed << 1U | 1U;
}

} // namespace septet::detail

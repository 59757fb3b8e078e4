#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

// What the standard library cannot do with a file, for each system.
namespace septet::detail {

/// As POSIX's `open`. The file is binary, and is not passed on to other programs.
int open_file(const std::filesystem::path& path, int flags, unsigned mode) noexcept;
/// As `fsync`.
int flush_file(int descriptor);
/// In one step, over any file that is there.
std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to);
/// Makes a rename last through a power cut. Not every filesystem can, and the file is whole either way.
void flush_folder_of(const std::filesystem::path& file);
/// As far as this user and this filesystem allow: a FAT drive has neither owners nor modes.
void copy_permissions(const std::filesystem::path& from, int descriptor);
/// As `IFilesystem::version`; empty if nothing is there.
std::optional<std::uint64_t> version_on_disk(const std::string& path);

} // namespace septet::detail

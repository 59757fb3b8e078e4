#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace septet {

/// Files by UTF-8 path. `/` and `\` both separate folders. A failure throws `path: cause`.
class IFilesystem {
public:
    virtual ~IFilesystem() = default;

    virtual bool exists(std::string_view path) const = 0;
    /// The whole file. One larger than `max_file_bytes` is refused.
    virtual std::string read(std::string_view path) const = 0;
    /// Makes missing folders and replaces the file, which keeps its permissions. After a failure or a crash, and while
    /// other programs write it too, the file is always one whole version.
    virtual void write(std::string_view path, std::string_view bytes) = 0;
    /// Replaces `to` if it exists.
    virtual void rename(std::string_view from, std::string_view to) = 0;
    /// Does nothing if there is no such file.
    virtual void remove(std::string_view path) = 0;
    /// The names of the files directly in a folder, sorted; none if there is no such folder.
    virtual std::vector<std::string> list(std::string_view folder) const = 0;
    /// A number that changes whenever the file does; 0 if there is no such file. It never throws.
    virtual std::uint64_t version(std::string_view path) const { return exists(path) ? 1 : 0; }
};

inline constexpr std::uint64_t max_file_bytes = std::uint64_t{512} << 20U;

/// The real disk. A relative path is read from the first of `folders` that has it, and written to the first.
class DiskFilesystem final : public IFilesystem {
public:
    explicit DiskFilesystem(std::vector<std::string> folders = {"."});

    bool exists(std::string_view path) const override;
    std::string read(std::string_view path) const override;
    void write(std::string_view path, std::string_view bytes) override;
    void rename(std::string_view from, std::string_view to) override;
    void remove(std::string_view path) override;
    std::vector<std::string> list(std::string_view folder) const override;
    std::uint64_t version(std::string_view path) const override;

private:
    std::string for_reading(std::string_view path) const;
    std::string for_writing(std::string_view path) const;

    std::vector<std::string> folders_;
};

/// Files that live as long as this object: for tests, and for the saves of a headless run.
class MemoryFilesystem final : public IFilesystem {
public:
    bool exists(std::string_view path) const override;
    std::string read(std::string_view path) const override;
    void write(std::string_view path, std::string_view bytes) override;
    void rename(std::string_view from, std::string_view to) override;
    void remove(std::string_view path) override;
    std::vector<std::string> list(std::string_view folder) const override;
    std::uint64_t version(std::string_view path) const override;

private:
    std::map<std::string, std::string> files_;
};

/// With forward slashes only, and no `.` or needless `..`.
std::string normalize_path(std::string_view path);
/// Where a path leads on the disk: absolute, with every link followed. The file need not exist.
std::string real_path(std::string_view path);
/// The path that `reference` means where it is written inside `file`: relative to that file's folder, unless absolute.
std::string path_beside(std::string_view file, std::string_view reference);
/// Whether a path, by its spelling alone, leads to something in the folder that it starts from.
bool path_stays_inside(std::string_view path);
/// In lower case, with its dot: `.tmx`. Empty if there is none.
std::string path_extension(std::string_view path);

} // namespace septet

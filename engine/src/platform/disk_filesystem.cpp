// The engine's only POSIX calls are here: the standard library cannot flush a file to the disk.

#include <septet/engine/platform/filesystem.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/base/text.hpp>

#include "base/out_of_memory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <filesystem>
#include <random>
#include <sys/stat.h>
#include <tuple>
#include <unistd.h>
#include <utility>

namespace septet {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throw_file_error(std::string_view path, std::string_view action, std::error_code cause) {
    throw Error(fmt::format("{}: cannot be {}: {}", path, action, cause.message()));
}

/// An open file, whose every failure throws under the name that the caller knows it by.
class OpenFile {
public:
    OpenFile(const fs::path& path, int flags, std::string_view name, mode_t mode = 0666)
        : name_(name),
          action_(flags == O_RDONLY ? "read" : "written"),
          descriptor_(::open(path.c_str(), flags | O_CLOEXEC, mode)) {
        check(descriptor_);
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() {
        if (descriptor_ >= 0) ::close(descriptor_);
    }

    std::size_t read(char* into, std::size_t most) const {
        return retrying([&] { return ::read(descriptor_, into, most); });
    }
    void write(std::string_view bytes) const {
        while (!bytes.empty())
            bytes.remove_prefix(retrying([&] { return ::write(descriptor_, bytes.data(), bytes.size()); }));
    }
    /// As far as this user and this filesystem allow: a FAT drive has neither owners nor modes.
    void copy_permissions(const struct stat& from) const {
        if (::fchown(descriptor_, from.st_uid, from.st_gid) != 0)
            std::ignore = ::fchown(descriptor_, static_cast<uid_t>(-1), from.st_gid);
        ::fchmod(descriptor_, from.st_mode & 0777U);
    }
    void flush() const { check(::fsync(descriptor_)); }
    void close() { check(::close(std::exchange(descriptor_, -1))); }

private:
    void check(ssize_t result) const {
        if (result < 0) throw_file_error(name_, action_, {errno, std::generic_category()});
    }
    template <class Call> std::size_t retrying(Call call) const {
        ssize_t result = call();
        while (result < 0 && errno == EINTR) result = call();
        check(result);
        return static_cast<std::size_t>(result);
    }

    std::string_view name_;
    std::string_view action_;
    int descriptor_;
};

/// Makes a rename last through a power cut. Not every filesystem can, and the file is whole either way.
void flush_folder_of(const fs::path& file) {
    const int folder = ::open(file.parent_path().c_str(), O_RDONLY | O_CLOEXEC);
    if (folder < 0) return;
    ::fsync(folder);
    ::close(folder);
}

fs::path inside_folder(const std::string& folder, std::string_view path) {
    return fs::path(folder) / normalize_path(path); // an absolute path replaces the folder
}

/// The path as the disk spells it, if it is there in some letter case, as Windows and macOS would find it. Or empty.
std::string spelling_on_disk(const std::string& folder, std::string_view path) {
    fs::path found;
    for (const fs::path& part : fs::path(normalize_path(path))) {
        std::error_code error;
        fs::path name = part;
        if (!fs::exists(folder / found / part, error)) {
            const std::string wanted = to_lower(part.string());
            fs::directory_iterator at(folder / found / ".", error);
            const fs::directory_iterator end;
            while (at != end && to_lower(at->path().filename().string()) != wanted) at.increment(error);
            if (at == end) return {};
            name = at->path().filename();
        }
        found /= name;
    }
    return found.string();
}

} // namespace

std::string real_path(std::string_view path) {
    constexpr int most_links = 40;
    std::error_code error;
    fs::path real = fs::absolute(path, error);
    // `weakly_canonical` stops at a link whose target does not exist yet.
    for (int links = 0; links < most_links && fs::is_symlink(real, error); ++links)
        real = real.parent_path() / fs::read_symlink(real, error);
    const fs::path canonical = fs::weakly_canonical(real, error);
    return (error ? real : canonical).string();
}

DiskFilesystem::DiskFilesystem(std::vector<std::string> folders) : folders_(std::move(folders)) {
    if (folders_.empty()) throw Error("DiskFilesystem: it needs at least one folder");
}

std::string DiskFilesystem::for_writing(std::string_view path) const {
    return inside_folder(folders_.front(), path).string();
}

std::string DiskFilesystem::for_reading(std::string_view path) const {
    std::error_code error;
    for (const std::string& folder : folders_) {
        if (const fs::path whole = inside_folder(folder, path); fs::exists(whole, error)) return whole.string();
    }
    return for_writing(path);
}

bool DiskFilesystem::exists(std::string_view path) const {
    std::error_code error;
    const fs::file_status status = fs::status(for_reading(path), error);
    return fs::exists(status) && !fs::is_directory(status);
}

std::string DiskFilesystem::read(std::string_view path) const {
    const fs::path whole = for_reading(path);
    std::error_code error;
    if (!fs::exists(whole, error) && !error) {
        for (const std::string& folder : folders_) {
            const std::string spelt = spelling_on_disk(folder, path);
            if (!spelt.empty()) throw Error(fmt::format("{}: no such file; did you mean \"{}\"?", path, spelt));
        }
        const std::vector<std::string> neighbours = list(path_beside(path, "."));
        throw Error(fmt::format("{}: no such file{}", path, did_you_mean(whole.filename().string(), neighbours)));
    }
    const auto refuse_past_limit = [&](std::uint64_t size) {
        if (size > max_file_bytes) throw Error(fmt::format("{}: it is larger than {} MB", path, max_file_bytes >> 20U));
    };
    const std::uint64_t stated = fs::is_regular_file(whole, error) ? fs::file_size(whole, error) : 0; // a pipe has none
    refuse_past_limit(stated);

    const OpenFile file(whole, O_RDONLY, path);
    std::string bytes;
    const auto make_room = [&](std::size_t room) { detail::reading_file(path, [&] { bytes.resize(room); }); };
    make_room(static_cast<std::size_t>(stated) + 1);
    std::size_t size = 0;
    while (const std::size_t more = file.read(bytes.data() + size, bytes.size() - size)) {
        size += more;
        refuse_past_limit(size);
        if (size == bytes.size()) make_room(std::min<std::size_t>(2 * size, max_file_bytes + 1));
    }
    bytes.resize(size);
    return bytes;
}

void DiskFilesystem::write(std::string_view path, std::string_view bytes) {
    fs::path whole = for_writing(path);
    std::error_code error;
    const bool present = fs::exists(whole, error);
    if (present && (!fs::is_regular_file(whole, error) || whole.parent_path() == "/dev")) {
        // A terminal or a pipe, as in `--dump /dev/stdout`, must not be replaced by a file.
        OpenFile stream(whole, O_WRONLY | O_APPEND, path);
        stream.write(bytes);
        return stream.close();
    }
    whole = real_path(whole.string()); // through a link, not over it
    if (!error) fs::create_directories(whole.parent_path(), error);
    if (error) throw_file_error(path, "written", error);

    // A name of its own, since another copy of the game may be writing the same file.
    std::random_device random;
    const fs::path temporary = whole.parent_path() / fmt::format(".{:08x}{:08x}.septet-tmp", random(), random());
    struct stat old{};
    const bool replaces = ::stat(whole.c_str(), &old) == 0;
    OpenFile file(temporary, O_WRONLY | O_CREAT | O_EXCL, path, replaces ? 0600 : 0666);
    try {
        if (replaces) file.copy_permissions(old);
        file.write(bytes);
        file.flush();
        file.close();
        if (std::rename(temporary.c_str(), whole.c_str()) != 0)
            throw_file_error(path, "written", {errno, std::generic_category()});
    } catch (const Error&) {
        fs::remove(temporary, error);
        throw;
    }
    flush_folder_of(whole);
}

void DiskFilesystem::rename(std::string_view from, std::string_view to) {
    std::error_code error;
    fs::rename(for_writing(from), for_writing(to), error);
    if (error) throw_file_error(from, "renamed", error);
    flush_folder_of(for_writing(to));
}

void DiskFilesystem::remove(std::string_view path) {
    std::error_code error;
    fs::remove(for_writing(path), error);
    if (error) throw_file_error(path, "removed", error);
}

std::vector<std::string> DiskFilesystem::list(std::string_view folder) const {
    std::vector<std::string> names;
    for (const std::string& root : folders_) {
        std::error_code error;
        for (fs::directory_iterator at(inside_folder(root, folder), error), end; at != end; at.increment(error)) {
            if (at->is_regular_file(error)) names.push_back(at->path().filename().string());
        }
    }
    std::sort(names.begin(), names.end());
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

std::uint64_t DiskFilesystem::version(std::string_view path) const {
    // Live reload asks about every file several times a second, hence no std::filesystem::path.
    const std::string normal = normalize_path(path);
    for (const std::string& folder : folders_) {
        struct stat status{};
        const std::string whole =
            normal.starts_with('/') || folder.empty() ? normal : fmt::format("{}/{}", folder, normal);
        if (::stat(whole.c_str(), &status) != 0) continue;
        if (!S_ISREG(status.st_mode)) return S_ISDIR(status.st_mode) ? 0 : 1;
        // The time of the last change, which no tool can set back as it can that of modification.
        std::uint64_t mixed = status.st_ino;
        for (const auto part : {status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec}) {
            mixed = mixed * 0x9E3779B97F4A7C15U + static_cast<std::uint64_t>(part);
        }
        return mixed << 1U | 1U;
    }
    return 0;
}

} // namespace septet

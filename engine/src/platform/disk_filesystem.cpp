#include <septet/engine/platform/filesystem.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/platform/disk_path.hpp>
#include <septet/engine/platform/system_files.hpp>

#include "base/out_of_memory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fcntl.h>
#include <filesystem>
#include <random>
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
    OpenFile(const fs::path& path, int flags, std::string_view name, unsigned mode = 0666)
        : name_(name),
          action_(flags == O_RDONLY ? "read" : "written"),
          descriptor_(detail::open_file(path, flags, mode)) {
        check(descriptor_);
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() { abandon(); }

    std::size_t read(char* into, std::size_t most) const {
        return retrying([&] { return ::read(descriptor_, into, at_once(most)); });
    }
    void write(std::string_view bytes) const {
        while (!bytes.empty())
            bytes.remove_prefix(retrying([&] { return ::write(descriptor_, bytes.data(), at_once(bytes.size())); }));
    }
    void copy_permissions(const fs::path& from) const { detail::copy_permissions(from, descriptor_); }
    void flush() const { check(detail::flush_file(descriptor_)); }
    void abandon() {
        if (descriptor_ >= 0) ::close(std::exchange(descriptor_, -1));
    }
    void close() { check(::close(std::exchange(descriptor_, -1))); }

private:
    static unsigned at_once(std::size_t bytes) {
        return static_cast<unsigned>(std::min<std::size_t>(bytes, 1U << 30U));
    }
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

fs::path inside_folder(const std::string& folder, std::string_view path) {
    return disk_path(folder) / disk_path(normalize_path(path)); // an absolute path replaces the folder
}

/// The path as the disk spells it, if it is there in some letter case, as Windows and macOS would find it. Or empty.
std::string spelling_on_disk(const fs::path& folder, std::string_view path) {
    fs::path found;
    for (const fs::path& part : disk_path(normalize_path(path))) {
        std::error_code error;
        fs::path name = part;
        if (!fs::exists(folder / found / part, error)) {
            const std::string wanted = to_lower(path_text(part));
            fs::directory_iterator at(folder / found / ".", error);
            const fs::directory_iterator end;
            while (at != end && to_lower(path_text(at->path().filename())) != wanted) at.increment(error);
            if (at == end) return {};
            name = at->path().filename();
        }
        found /= name;
    }
    return path_text(found);
}

} // namespace

std::string real_path(std::string_view path) {
    constexpr int most_links = 40;
    std::error_code error;
    fs::path real = fs::absolute(disk_path(path), error);
    // `weakly_canonical` stops at a link whose target does not exist yet.
    for (int links = 0; links < most_links && fs::is_symlink(real, error); ++links)
        real = real.parent_path() / fs::read_symlink(real, error);
    const fs::path canonical = fs::weakly_canonical(real, error);
    return path_text(error ? real : canonical);
}

DiskFilesystem::DiskFilesystem(std::vector<std::string> folders) : folders_(std::move(folders)) {
    if (folders_.empty()) throw Error("DiskFilesystem: it needs at least one folder");
}

std::string DiskFilesystem::for_writing(std::string_view path) const {
    return path_text(inside_folder(folders_.front(), path));
}

std::string DiskFilesystem::for_reading(std::string_view path) const {
    std::error_code error;
    for (const std::string& folder : folders_) {
        if (const fs::path whole = inside_folder(folder, path); fs::exists(whole, error)) return path_text(whole);
    }
    return for_writing(path);
}

bool DiskFilesystem::exists(std::string_view path) const {
    std::error_code error;
    const fs::file_status status = fs::status(disk_path(for_reading(path)), error);
    return fs::exists(status) && !fs::is_directory(status);
}

std::string DiskFilesystem::read(std::string_view path) const {
    const fs::path whole = disk_path(for_reading(path));
    std::error_code error;
    if (!fs::exists(whole, error) && !error) {
        for (const std::string& folder : folders_) {
            const std::string spelt = spelling_on_disk(disk_path(folder), path);
            if (!spelt.empty()) throw Error(fmt::format("{}: no such file; did you mean \"{}\"?", path, spelt));
        }
        const std::vector<std::string> neighbours = list(path_beside(path, "."));
        throw Error(fmt::format("{}: no such file{}", path, did_you_mean(path_text(whole.filename()), neighbours)));
    }
    if (fs::is_directory(whole, error)) throw_file_error(path, "read", std::make_error_code(std::errc::is_a_directory));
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
    fs::path whole = disk_path(for_writing(path));
    std::error_code error;
    const bool present = fs::exists(whole, error);
    if (present && (!fs::is_regular_file(whole, error) || whole.parent_path() == "/dev")) {
        // A terminal or a pipe, as in `--dump /dev/stdout`, must not be replaced by a file.
        OpenFile stream(whole, O_WRONLY | O_APPEND, path);
        stream.write(bytes);
        return stream.close();
    }
    whole = disk_path(real_path(path_text(whole))); // through a link, not over it
    if (!error) fs::create_directories(whole.parent_path(), error);
    if (error) throw_file_error(path, "written", error);

    // A name of its own, since another copy of the game may be writing the same file.
    std::random_device random;
    const fs::path temporary = whole.parent_path() / fmt::format(".{:08x}{:08x}.septet-tmp", random(), random());
    OpenFile file(temporary, O_WRONLY | O_CREAT | O_EXCL, path, present ? 0600 : 0666);
    try {
        if (present) file.copy_permissions(whole);
        file.write(bytes);
        file.flush();
        file.close();
        error = detail::replace_file(temporary, whole);
        if (error) throw_file_error(path, "written", error);
    } catch (const Error&) {
        file.abandon(); // Windows removes no file that is open.
        fs::remove(temporary, error);
        throw;
    }
    detail::flush_folder_of(whole);
}

void DiskFilesystem::rename(std::string_view from, std::string_view to) {
    const std::error_code error = detail::replace_file(disk_path(for_writing(from)), disk_path(for_writing(to)));
    if (error) throw_file_error(from, "renamed", error);
    detail::flush_folder_of(disk_path(for_writing(to)));
}

void DiskFilesystem::remove(std::string_view path) {
    std::error_code error;
    fs::remove(disk_path(for_writing(path)), error);
    if (error) throw_file_error(path, "removed", error);
}

std::vector<std::string> DiskFilesystem::list(std::string_view folder) const {
    std::vector<std::string> names;
    for (const std::string& root : folders_) {
        std::error_code error;
        for (fs::directory_iterator at(inside_folder(root, folder), error), end; at != end; at.increment(error)) {
            if (at->is_regular_file(error)) names.push_back(path_text(at->path().filename()));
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
        const bool is_whole =
            folder.empty() || normal.starts_with('/') || (normal.size() > 2 && normal[1] == ':' && normal[2] == '/');
        if (const auto found = detail::version_on_disk(is_whole ? normal : fmt::format("{}/{}", folder, normal)))
            return *found;
    }
    return 0;
}

} // namespace septet

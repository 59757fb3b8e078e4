#include "run_saves.hpp"

#include <septet/engine/platform/disk_path.hpp>

#include <algorithm>

namespace septet::detail {

SaveFiles read_save_folder(const std::string& folder) {
    const DiskFilesystem disk({folder});
    SaveFiles files;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator at(disk_path(folder), error), end; at != end;
         at.increment(error)) {
        // Another copy of the game may be about to rename a temporary file.
        if (!at->is_regular_file(error) || at->path().extension() == ".septet-tmp") continue;
        const std::string path = path_text(at->path().lexically_relative(disk_path(folder)));
        files[path] = disk.read(path);
    }
    return files;
}

RunSaves::RunSaves(SaveFiles start, const std::string& folder, bool direct, Recorder& recorder)
    : start_(std::move(start)),
      disk_(folder.empty() ? nullptr : std::make_unique<DiskFilesystem>(std::vector{folder})),
      direct_(direct && disk_),
      recorder_(recorder) {
    for (const auto& [path, bytes] : start_) memory_.write(path, bytes);
}

void RunSaves::detach() {
    disk_.reset();
    direct_ = false;
}

bool RunSaves::has_all(const SaveFiles& files) const {
    return std::ranges::all_of(files, [this](const auto& file) {
        const auto first = start_.find(file.first);
        return (first != start_.end() && first->second == file.second) ||
               (memory_.exists(file.first) && memory_.read(file.first) == file.second);
    });
}

const IFilesystem& RunSaves::source() const {
    if (direct_) return *disk_;
    return memory_;
}

/// A file of which the game knows only the name is recorded as empty.
void RunSaves::note_use(std::string_view path, bool contents) const {
    const auto file = start_.find(normalize_path(path));
    if (file == start_.end() || settled_.contains(file->first)) return;
    if ((contents ? settled_ : named_).insert(file->first).second)
        recorder_.add_used_save(file->first, contents ? file->second : "");
}

bool RunSaves::exists(std::string_view path) const {
    note_use(path, false);
    return source().exists(path);
}

std::string RunSaves::read(std::string_view path) const {
    note_use(path, true);
    return source().read(path);
}

std::vector<std::string> RunSaves::list(std::string_view folder) const {
    std::vector<std::string> names = source().list(folder);
    for (const std::string& name : names) note_use(folder.empty() ? name : std::string(folder) + '/' + name, false);
    return names;
}

void RunSaves::change(std::string_view path, FunctionRef<void(IFilesystem&)> apply) {
    const bool kept = direct_ || (disk_ && write_through_);
    if (kept) apply(*disk_);
    apply(memory_);
    settled_.insert(normalize_path(path));
    last_change_kept_ = kept;
    unkept_change_ = unkept_change_ || !kept;
}

void RunSaves::write(std::string_view path, std::string_view bytes) {
    change(path, [&](IFilesystem& files) { files.write(path, bytes); });
}

void RunSaves::rename(std::string_view from, std::string_view to) {
    const std::string bytes = read(from);
    change(to, [&](IFilesystem& files) {
        // After a rewind the disk may have a later version of the file, or none.
        if (!files.exists(from) || files.read(from) != bytes) files.write(from, bytes);
        files.rename(from, to);
    });
}

void RunSaves::remove(std::string_view path) {
    change(path, [&](IFilesystem& files) { files.remove(path); });
}

} // namespace septet::detail

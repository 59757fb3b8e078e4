#include "run_saves.hpp"

#include <septet/engine/platform/arena.hpp>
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
    const auto files = std::make_shared<Files>();
    for (const auto& [path, bytes] : start_) files->memory.write(path, bytes);
    written_out_ = files_ = files;
}

void RunSaves::restore(std::shared_ptr<const Files> files) {
    files_ = std::move(files);
    direct_ = false;
}

void RunSaves::write_out(const std::shared_ptr<const Files>& files) {
    if (!disk_ || files == written_out_) return;
    const MemoryFilesystem& now = files->memory;
    const MemoryFilesystem& before = written_out_->memory;
    for (const std::string& path : files->changed) {
        if (now.exists(path) && (!before.exists(path) || before.read(path) != now.read(path)))
            disk_->write(path, now.read(path));
    }
    for (const std::string& path : files->changed) { // last, since one may have been renamed
        if (!now.exists(path) && before.exists(path)) disk_->remove(path);
    }
    written_out_ = files;
}

void RunSaves::detach() {
    disk_.reset();
    direct_ = false;
}

bool RunSaves::has_all(const SaveFiles& files) const {
    return std::ranges::all_of(files, [this](const auto& file) {
        const auto first = start_.find(file.first);
        return (first != start_.end() && first->second == file.second) ||
               (files_->memory.exists(file.first) && files_->memory.read(file.first) == file.second);
    });
}

const IFilesystem& RunSaves::source() const {
    if (direct_) return *disk_;
    return files_->memory;
}

/// A file of which the game knows only the name is recorded as empty.
void RunSaves::note_use(std::string_view path, bool contents) const {
    const auto outside = ArenaScope::outside();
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

void RunSaves::change(std::initializer_list<std::string_view> paths, FunctionRef<void(IFilesystem&)> apply) {
    const auto outside = ArenaScope::outside();
    const bool at_once = direct_ || (disk_ && write_through_);
    if (at_once) apply(*disk_);
    const auto next = std::make_shared<Files>(*files_);
    apply(next->memory);
    for (const std::string_view path : paths) next->changed.insert(*settled_.insert(normalize_path(path)).first);
    files_ = next;
    last_change_kept_ = at_once || writes_later_;
    unkept_change_ = unkept_change_ || !last_change_kept_;
}

void RunSaves::write(std::string_view path, std::string_view bytes) {
    change({path}, [&](IFilesystem& files) { files.write(path, bytes); });
}

void RunSaves::rename(std::string_view from, std::string_view to) {
    const std::string bytes = read(from);
    change({from, to}, [&](IFilesystem& files) {
        // After a rewind the disk may have a later version of the file, or none.
        if (!files.exists(from) || files.read(from) != bytes) files.write(from, bytes);
        files.rename(from, to);
    });
}

void RunSaves::remove(std::string_view path) {
    change({path}, [&](IFilesystem& files) { files.remove(path); });
}

} // namespace septet::detail

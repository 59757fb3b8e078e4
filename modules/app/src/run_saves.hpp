#pragma once

#include "recorder.hpp"

#include <septet/engine/platform/filesystem.hpp>

#include <set>
#include <utility>

namespace septet::detail {

/// The bytes of each file, by its path within a save folder.
using SaveFiles = std::map<std::string, std::string>;

/// With those in its subfolders.
SaveFiles read_save_folder(const std::string& folder);

/// The save folder as one run sees it: the files that it started from, and its own changes. So a replay reads what the
/// play did, whatever is on the disk by now. Whether a change also goes to the disk makes no difference to the game.
class RunSaves final : public IFilesystem {
public:
    /// Never changed once it is made, so that snapshots can share it.
    struct Files {
        MemoryFilesystem memory;
        std::set<std::string> changed;
    };

    /// `folder` is the player's, or empty. With `direct`, the game reads it in place of `start`, and every change goes
    /// there. `recorder` hears which of the starting files the game uses, and must outlive any use of this.
    RunSaves(SaveFiles start, const std::string& folder, bool direct, Recorder& recorder);

    /// While this is on, changes also go to the player's folder. It is off at first.
    void write_through(bool on) { write_through_ = on; }
    /// No more changes go there, even if it is direct.
    void detach();
    /// Changes count as kept, though they only go there with `write_out`.
    void write_later() { writes_later_ = disk_ != nullptr; }
    /// Makes the folder's changed files as they are in `files`.
    void write_out(const std::shared_ptr<const Files>& files);
    const std::shared_ptr<const Files>& files() const { return files_; }
    /// The disk may have later ones, so from now on it is not direct.
    void restore(std::shared_ptr<const Files> files);
    bool last_change_kept() const { return last_change_kept_; }
    /// Whether a change has stayed in memory since the last call.
    bool take_unkept_change() { return std::exchange(unkept_change_, false); }
    /// Whether each of these files is one that this run started from or has now.
    bool has_all(const SaveFiles& files) const;

    bool exists(std::string_view path) const override;
    std::string read(std::string_view path) const override;
    std::vector<std::string> list(std::string_view folder) const override;
    void write(std::string_view path, std::string_view bytes) override;
    void rename(std::string_view from, std::string_view to) override;
    void remove(std::string_view path) override;

private:
    const IFilesystem& source() const;
    void note_use(std::string_view path, bool contents) const;
    void change(std::initializer_list<std::string_view> paths, FunctionRef<void(IFilesystem&)> apply);

    SaveFiles start_;
    std::shared_ptr<const Files> files_;
    std::shared_ptr<const Files> written_out_;
    std::unique_ptr<IFilesystem> disk_;
    bool direct_;
    Recorder& recorder_;
    mutable std::set<std::string> named_;
    mutable std::set<std::string> settled_; ///< Read or changed, so no later use adds to the recording.
    bool write_through_ = false;
    bool writes_later_ = false;
    bool last_change_kept_ = true;
    bool unkept_change_ = false;
};

} // namespace septet::detail

#pragma once

#include <septet/engine/platform/filesystem.hpp>

#include <memory>
#include <set>

namespace septet::detail {

/// `IFilesystem::version` by path, so that one look for changes asks once about each file.
using FileVersions = std::map<std::string, std::uint64_t, std::less<>>;

/// The files that something was made from, as they were then.
class Sources {
public:
    /// Without `read`, only whether the file exists counts.
    void note(std::string_view path, std::uint64_t version, bool read);
    void add(const Sources& others);
    /// Whether any has changed since it was noted, or since the last call.
    bool changed(const IFilesystem& files, FileVersions& now);
    /// Whether one of these files is among `known` and is named in `message`.
    bool any_named_in(std::string_view message, const std::set<std::string, std::less<>>& known) const;

private:
    struct Source {
        std::uint64_t version = 0;
        bool read = false;
    };

    std::map<std::string, Source, std::less<>> by_path_;
};

/// Passes everything on, and tells the innermost reader which files it has used.
class NotingFiles final : public IFilesystem {
public:
    struct Reader {
        Sources* sources;
        bool is_asset;
    };

    explicit NotingFiles(std::shared_ptr<IFilesystem> files) : files_(std::move(files)) {}

    bool exists(std::string_view path) const override;
    std::string read(std::string_view path) const override;
    void write(std::string_view path, std::string_view bytes) override { files_->write(path, bytes); }
    void rename(std::string_view from, std::string_view to) override { files_->rename(from, to); }
    void remove(std::string_view path) override { files_->remove(path); }
    std::vector<std::string> list(std::string_view folder) const override { return files_->list(folder); }
    std::uint64_t version(std::string_view path) const override { return files_->version(path); }

    std::vector<Reader> readers;
    Sources* attempt = nullptr; ///< Hears of every file, whoever reads it.
    mutable std::set<std::string, std::less<>> read_in_attempts;

private:
    void note(std::string_view path, bool read) const;

    std::shared_ptr<IFilesystem> files_;
};

} // namespace septet::detail

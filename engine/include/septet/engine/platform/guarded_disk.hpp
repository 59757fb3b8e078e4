#pragma once

#include <septet/engine/platform/filesystem.hpp>

namespace septet {

/// A file that a command line asks for.
struct OutputFile {
    std::string flag; ///< For messages: `--dump`.
    std::string path; ///< From the working directory. Empty if the flag is not given.
};

/// The disk, for a program that must not overwrite what it reads. Reading a file that is also one of the outputs
/// throws, and that output can then no longer be written. Files are compared as the disk has them, whatever their
/// spelling or links. A terminal or a pipe may be used any number of times.
class GuardedDisk final : public IFilesystem {
public:
    /// `folders` are as for `DiskFilesystem`. Throws if two outputs are one file.
    explicit GuardedDisk(const std::vector<OutputFile>& outputs, const std::vector<std::string>& folders = {"."});

    /// From now on, files outside the first folder cannot be reached, not even through a link.
    void confine();
    /// Counts a file that is read by other means as an input. `path` is from the working directory.
    void protect(std::string_view path) const;
    /// Whether that output, spelt as it was given, has turned out to be an input. Safe in a signal handler.
    bool is_input(std::string_view output) const noexcept;
    /// Throws if that output `is_input`.
    void check_output(std::string_view output) const;

    bool exists(std::string_view path) const override { return is_in_reach(path) && disk_.exists(path); }
    std::string read(std::string_view path) const override;
    void write(std::string_view path, std::string_view bytes) override;
    void rename(std::string_view from, std::string_view to) override { disk_.rename(reached(from), reached(to)); }
    void remove(std::string_view path) override { disk_.remove(reached(path)); }
    std::vector<std::string> list(std::string_view folder) const override;
    std::uint64_t version(std::string_view path) const override { return is_in_reach(path) ? disk_.version(path) : 0; }

private:
    struct Output {
        OutputFile file;
        std::string real_path;
        mutable bool is_input = false;
    };

    bool is_in_reach(std::string_view path) const;
    /// Gives the path, or throws if it is out of reach.
    std::string_view reached(std::string_view path) const;

    DiskFilesystem disk_;
    std::string confined_to_; ///< A real path that ends in a slash, or else empty.
    std::vector<std::string> folders_;
    std::vector<Output> outputs_;
};

} // namespace septet

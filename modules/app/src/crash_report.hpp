#pragma once

#include "timeline.hpp"

#include <septet/engine/platform/guarded_disk.hpp>

#include <filesystem>

namespace septet::detail {

/// The recording that a game leaves if it throws or crashes. It is planned at the start, as little can be done after a
/// crash.
class CrashReport {
public:
    /// `record` is the file of `--record`, or empty. `folder` is that of `AppOptions`. The timeline and the disk must
    /// outlive this.
    CrashReport(const Timeline& timeline, const GuardedDisk& disk, const std::string& record, std::string_view argv0,
                std::string_view folder);

    /// Whether the recording belongs in the `--record` file. It does not replace one if the game failed as it started.
    bool goes_to_record() const noexcept;
    /// Writes it there, or else to a private file in the temporary folder with only the saves that the game used, and
    /// prints how to replay it. Safe in a signal handler.
    void write() const noexcept;
    /// The line that says how to replay the `--record` file.
    const std::string& record_advice() const { return record_.advice; }

private:
    struct Destination {
        std::filesystem::path path;
        std::string advice;
    };

    const Timeline& timeline_;
    const GuardedDisk& disk_;
    std::string record_name_;
    bool record_existed_;
    Destination record_;
    Destination temporary_;
    mutable bool made_temporary_ = false; ///< Then it may be written again, as a page asks for it at any time.
};

} // namespace septet::detail

#include "crash_report.hpp"

#include <septet/engine/platform/disk_path.hpp>
#include <septet/engine/platform/system_files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <fcntl.h>
#include <random>
#include <unistd.h>

namespace septet::detail {
namespace {

std::string for_a_shell(std::string_view word) {
    const auto is_plain = [](char c) {
        const bool letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
        return letter || (c >= '0' && c <= '9') || std::string_view("/._-+").find(c) != std::string_view::npos;
    };
    if (std::ranges::all_of(word, is_plain)) return std::string(word);
#ifdef _WIN32
    return fmt::format("\"{}\"", word); // A path there has no such quote.
#else
    std::string quoted = "'";
    for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return quoted + "'";
#endif
}

std::string replay_advice(std::string_view argv0, std::string_view folder, std::string_view file) {
    // A name with no folder may be a command of two words, as `septet play` is.
    const bool has_folder = argv0.find_first_of("/\\") != std::string_view::npos;
    std::string command = has_folder ? for_a_shell(argv0) : std::string(argv0);
    if (!has_folder && !folder.empty()) command += ' ' + for_a_shell(folder); // as `septet run` takes it
    return fmt::format("to replay it: {} --input {}\n", command, for_a_shell(file));
}

std::filesystem::path temporary_input_file(std::string_view argv0) {
    std::string name(argv0.substr(argv0.find_last_of("/\\") + 1));
    std::ranges::replace(name, ' ', '-');
    std::error_code error; // With no temporary folder the path is empty, which leaves the working one.
    const std::filesystem::path folder = std::filesystem::temp_directory_path(error);
    return folder / disk_path(fmt::format("{}-{:08x}.input", name, std::random_device()()));
}

} // namespace

CrashReport::CrashReport(const Timeline& timeline, const GuardedDisk& disk, const std::string& record,
                         std::string_view argv0, std::string_view folder)
    : timeline_(timeline),
      disk_(disk),
      record_name_(record),
      record_existed_(DiskFilesystem().exists(record)),
      record_{disk_path(normalize_path(record)), replay_advice(argv0, folder, record)},
      temporary_{temporary_input_file(argv0), {}} {
    temporary_.advice = replay_advice(argv0, folder, path_text(temporary_.path));
}

bool CrashReport::goes_to_record() const noexcept {
    const Run& run = timeline_.stepping_run();
    // A game's flow loads its files in the first step, or in the setup of a scene that it pushes.
    const bool in_setup = run.recorder.frames > run.frame() || !run.states().waiting_error().empty();
    const bool at_start = run.recorder.frames <= 1 || (in_setup && !run.recorder.has_input());
    return !record_name_.empty() && !disk_.is_input(record_name_) && !(record_existed_ && at_start);
}

void CrashReport::write() const noexcept {
    const bool asked_for = goes_to_record();
    const Destination& destination = asked_for ? record_ : temporary_;
    const int flags = O_WRONLY | O_CREAT | (asked_for || made_temporary_ ? O_TRUNC : O_EXCL);
    const int file = open_file(destination.path, flags, asked_for ? 0666 : 0600);
    bool whole = file >= 0;
    if (whole) {
        made_temporary_ |= !asked_for;
        whole =
            timeline_.stepping_run().recorder.write(asked_for ? Recorder::Saves::all : Recorder::Saves::used,
                                                    [file](std::string_view text) { return write_whole(file, text); });
        whole = ::close(file) == 0 && whole;
    }
    write_whole(STDERR_FILENO, whole ? std::string_view(destination.advice) : "its recording could not be written\n");
}

} // namespace septet::detail

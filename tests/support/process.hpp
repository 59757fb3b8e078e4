#pragma once

#include <support/temp_folder.hpp>

#include <map>
#include <optional>
#include <vector>

namespace septet::test {

struct ProcessOptions {
    /// Variables to set, or with no value to unset.
    std::map<std::string, std::optional<std::string>> environment{};
    std::string folder{}; ///< The working directory.
    std::string input{};  ///< Standard input.
};

struct Outcome {
    int status = 0; ///< The exit status, or 128 plus the signal.
    std::string out;
    std::string err;
};

/// A child process, started with no shell. If it is still running when this goes, it is ended.
class Process {
public:
    explicit Process(const std::vector<std::string>& command, const ProcessOptions& options = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// What it has printed so far.
    std::string out() const { return streams_.read("out"); }
    void send_signal(int signal) const;
    Outcome wait();

private:
    TempFolder streams_;
    int id_ = 0;
};

Outcome run_program(const std::vector<std::string>& command, const ProcessOptions& options = {});

/// A program of this build, such as `septet-lantern`.
inline std::string built(std::string_view program) {
    return SEPTET_BIN_DIR "/" + std::string(program);
}
/// A file of the project, such as `tests/playthroughs/hopper.input`.
inline std::string project_file(std::string_view path) {
    return SEPTET_SOURCE_DIR "/" + std::string(path);
}

} // namespace septet::test

#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/input/recording.hpp>

#include <atomic>
#include <cstdio>
#include <memory>

namespace septet::detail {

/// Writes all of `bytes` to a file descriptor, or gives false. Safe in a signal handler.
bool write_whole(int descriptor, std::string_view bytes) noexcept;

/// The recording of one run, as text that even a signal handler can write. All but the latest input is in a private
/// temporary file with no name, so that a long play takes no more memory than a short one.
class Recorder {
public:
    enum class Saves : std::uint8_t { all, used };

    /// Takes the seed, the flags and the saves from `start`, and none of its input.
    explicit Recorder(const Recording& start);

    void add(const InputChange& change);
    /// For a starting save that the game has looked at. Of several calls for one name, the last counts.
    void add_used_save(const std::string& name, const std::string& bytes);
    /// Where the input ends now, for `go_to`.
    std::size_t input_bytes() const { return earlier_bytes_ + latest_input_.size(); }
    /// Cuts the input back to where it once ended, or puts back what was cut.
    void go_to(std::size_t bytes);
    /// What was cut will not be put back.
    void forget_future() { future_ = std::string(); }
    /// The lines of input from that byte on.
    std::string input_from(std::size_t byte) const;
    void replace_input(std::string lines);
    /// Whether the player has done anything but move the pointer.
    bool has_input() const { return has_input_; }

    /// Gives the text to `sink` in pieces. False if `sink` says so, or the temporary file cannot be read. It allocates
    /// nothing.
    bool write(Saves saves, FunctionRef<bool(std::string_view)> sink) const;
    /// With all the starting saves.
    std::string text() const;

    std::atomic<std::uint64_t> frames{0}; ///< With the step that is being made.
    bool edited = false;

private:
    struct CloseFile {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    bool write_earlier_input(std::size_t from, FunctionRef<bool(std::string_view)> sink) const;

    std::string header_;
    std::string all_saves_;
    std::string used_saves_;
    std::unique_ptr<std::FILE, CloseFile> earlier_input_;
    int descriptor_ = -1;
    std::size_t earlier_bytes_ = 0;
    std::string latest_input_;
    std::string future_; ///< What was cut and has not been recorded again since, backwards.
    bool has_input_ = false;
};

} // namespace septet::detail

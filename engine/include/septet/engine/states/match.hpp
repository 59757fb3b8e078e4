#pragma once

#include <septet/engine/input/recording.hpp>
#include <septet/engine/states/online.hpp>

#include <functional>
#include <memory>
#include <span>

// Where the modules app and net meet. None of it is for games.
namespace septet {

class Input;

namespace detail {

inline constexpr int max_match_players = 4;
inline constexpr std::uint64_t max_guessed_frames = 8;
inline constexpr int max_input_delay = 30;

/// What every machine in a match must have alike.
struct GameIdentity {
    std::string title{};
    std::string version{};
    std::uint32_t steps_a_second = 60;
    std::map<std::string, std::uint64_t> text_flags{}; ///< A hash for each flag whose value may be a path.
    std::map<std::string, std::uint64_t> files{};      ///< A hash of each asset, by its path.
};

/// What the host decides.
struct MatchStart {
    std::uint64_t seed = 0;
    int players = 2;
    std::map<std::string, std::vector<std::string>> flags{}; ///< Switches, numbers and choices.
    std::map<std::string, std::string> saves{};
    std::optional<std::uint64_t> frames{}; ///< When the match ends, if that is known.
};

/// The game, as a match drives it.
class IMatchGame {
public:
    struct Snapshot;

    virtual ~IMatchGame() = default;

    virtual GameIdentity identity() const = 0;
    /// For the host.
    virtual MatchStart offer(int players) const = 0;
    /// Starts again from the first frame, in silence. Throws if the game cannot take those flags.
    virtual void begin(const MatchStart& start, bool is_host) = 0;
    virtual void set_local_player(std::optional<int> player) = 0;
    virtual const Input& input() const = 0;

    /// False, with no step made, if the game has ended.
    virtual bool step(std::span<const InputChange> changes) = 0;
    virtual std::uint64_t checksum() const = 0;
    virtual std::shared_ptr<const Snapshot> save() = 0;
    /// The steps from here to `show` repeat no sound. It may replace the snapshot by a better one of the same frame.
    virtual void restore(std::shared_ptr<const Snapshot>& snapshot) = 0;
    /// No restore will go back before it, so the host's saves up to there go to the disk.
    virtual void confirm(const Snapshot& snapshot) = 0;
    /// The steps from here to `show` are not heard.
    virtual void hide() = 0;
    virtual void show() = 0;
};

struct MatchOptions {
    std::string relay{};  ///< If it is empty, a host starts one.
    std::string listen{}; ///< Where the relay that the host starts listens.
    bool spectate = false;
    int delay = 0;                         ///< Steps from a press to the step that sees it.
    Recording input{};                     ///< Plays the local player.
    std::optional<std::uint64_t> frames{}; ///< When to leave.
    std::function<void(std::string_view)> print{};
};

/// One machine's part in an online match, from the lobby to the end.
class IMatch : public ILobby {
public:
    virtual bool started() const = 0;
    /// Exchanges messages, mends wrong guesses, and makes up to `steps` new steps. False once the match is over.
    /// Throws if it cannot go on; before it has started, that is the status `failed` instead.
    virtual bool advance(double seconds, int steps) = 0;
    /// Returns when there may be more to do. For a run with no window.
    virtual void wait() = 0;
    /// Leaves the game on the last frame whose input is certain, and says goodbye.
    virtual void finish() = 0;

    /// For the devices. Its first player is this machine's.
    virtual Input& local_input() = 0;
    /// How fast the clock should run for the others to keep up: 1 or a little less.
    virtual double pace() const = 0;
    /// What the player should read over the game, if anything.
    virtual std::string notice() const = 0;
};

using MakeMatch = std::unique_ptr<IMatch> (*)(IMatchGame& game, MatchOptions options);
/// Null unless the program links `net`, which calls `link_net` before `main`.
MakeMatch linked_net();
void link_net(MakeMatch make);

} // namespace detail
} // namespace septet

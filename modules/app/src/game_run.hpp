#pragma once

#include "repeats.hpp"
#include "run_audio.hpp"
#include "run_saves.hpp"
#include "run_window.hpp"

#include <septet/engine/input/input.hpp>
#include <septet/engine/levels/start_place.hpp>
#include <septet/engine/platform/snapshots.hpp>
#include <septet/engine/states/online.hpp>
#include <septet/engine/states/state_stack.hpp>

namespace septet::detail {

/// Whose play it is, which decides when its saves go to the disk. Those of replayed steps never do.
enum class SaveOwner : std::uint8_t {
    player,         ///< It starts from the save folder as that is now.
    resumed_player, ///< It starts from an input file that is the player's own.
    input_file,     ///< It starts from an input file that may be anyone's.
    host,           ///< An online match. Its saves go to the disk once no rollback can undo them.
    guest,          ///< The same from another's saves, which never do.
};

/// What all runs of a game share.
struct RunContext {
    Services services;                         ///< Complete. Each run has its own input, session and saves instead.
    std::shared_ptr<IInputProvider> devices{}; ///< Null when headless.
    StartPlace start{};
    std::string save_folder{}; ///< Empty if saves stay in memory.
    SaveOwner save_owner = SaveOwner::player;
    std::size_t keyframe_bytes = 0; ///< For the snapshots that make a seek quick.
};

/// One play of a game from its first frame. While it is suspended, which it is at first, it leaves the audio, the
/// window and the pads alone. If the program links `rollback`, the game's state is in an arena of the run's own.
class Run {
public:
    enum class Kind : std::uint8_t {
        first,
        replay, ///< While it is suspended its warnings are dropped, since the first run has given them.
    };

    /// All that a restore takes back.
    struct Snapshot {
        std::uint64_t frame = 0;
        std::shared_ptr<const ArenaImage> image{};
        std::shared_ptr<const RewindHistory> history{};
        std::shared_ptr<const RunSaves::Files> saves{};
        RunWindow::Wanted window{};
        std::size_t recorded_bytes = 0;
    };

    /// It starts from the recording's saves and follows its input. The recording must outlive it, and may change.
    Run(const RunContext& context, const Recording& recording, Kind kind);
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;
    ~Run();

    /// Runs the game's setup.
    void begin(const StateSetup& setup);
    /// False if the game has ended.
    bool step();
    /// Whether the last step ended in a rewind that the game asked for.
    bool has_rewound() const { return has_rewound_; }

    StateStack& states() const;
    std::uint64_t frame() const { return states().frame(); }
    Input& input() const { return *states().services().input; }
    RunWindow& window() { return window_; }
    RunSaves& saves() { return saves_; }

    void suspend();
    /// Also ends the repeating that a restore has begun.
    void resume();

    /// Null if the program does not link `rollback`.
    const std::shared_ptr<IArena>& arena() const { return arena_; }
    bool can_save() const { return arena_ && !has_escaped_; }
    Snapshot save() const;
    /// Unless it is suspended, the steps from here to `resume` repeat no sound, rumble or warning.
    void restore(const Snapshot& snapshot);
    /// Ends a watch of the arena. If the game has taken memory from outside, it cannot save until it is restored.
    IArena::Change end_watch();
    /// After a live reload: the game cannot rewind to before it.
    void forget_history() { history_.reset(); }

    Recorder recorder;

private:
    class Outlets;
    struct Game;

    Services services_in_arena(const RunContext& context);

    Output output_ = Output::suspended;
    std::unique_ptr<Outlets> outlets_;
    RunWindow window_;
    RunSaves saves_;
    Services shared_; ///< Keeps alive what the game has uncounted pointers to.
    std::optional<RunAudio> audio_;
    std::shared_ptr<IArena> arena_;
    std::shared_ptr<const RewindHistory> history_;
    bool has_rewound_ = false;
    bool has_escaped_ = false;
    std::unique_ptr<Game> game_;
    const StateStack* clock_ = nullptr; ///< The game's stack, but null while that is made or destroyed.
};

/// Of the topmost scene, and of a menu's that steps above it.
std::uint64_t frame_checksum(const StateStack& states);

} // namespace septet::detail

#pragma once

#include <septet/engine/scene/scene.hpp>

#include "routines/sleepers.hpp"

namespace septet::detail {

/// One started routine. Its handles share it, so that they can tell how it ended.
struct RoutineState : std::enable_shared_from_this<RoutineState> {
    std::uint64_t serial = 0; ///< Routines have their turns in this order.
    Scene* scene = nullptr;
    EntityId owner{};
    std::string group{};
    std::uint64_t first_frame = 0;
    std::source_location start{};
    RoutineStatus status = RoutineStatus::running;
    bool executing = false;
    int unscaled = 0;     ///< How many reasons it has to run at full speed.
    int out_of_group = 0; ///< How many `OutOfGroup`s may change its group at any time, which keeps it awake.
    bool asleep = false;
    RoutineState* next_sleeper = nullptr; ///< Of the same owner.
    RoutineState* previous_sleeper = nullptr;
    Fiber fiber{}; ///< It outlives `root`, which unwinds it.
    Routine root{};

    /// Whether it is running and its owner is not terminated.
    bool may_resume() const;
    /// Destroys its locals, unless it is executing; then the scheduler does so afterwards.
    void end(RoutineStatus how);

    static void prepare(Routine& routine, Fiber& fiber);
    static bool threw(const Routine& routine) { return routine.promise_->exception != nullptr; }
};

/// Routines and tweens are the same thing, resumed by different systems.
enum class Lane : std::uint8_t { routines, tweens };

/// A scene's started routines.
class Scheduler {
public:
    explicit Scheduler(Scene& scene) : scene_(scene) {}

    RoutineHandle start(Lane lane, Routine routine, EntityId owner, std::string_view group, std::uint64_t first_frame,
                        std::source_location where = {});
    /// Gives each one turn, in the order in which they were started.
    void run(Lane lane);
    /// The routine that is executing, or null; and its group, or empty.
    RoutineState* executing() const { return current_; }
    std::string_view current_group() const { return current_ == nullptr ? std::string_view() : current_->group; }
    /// The same routine, for whoever may outlive it.
    std::shared_ptr<RoutineState> current() const;

    void each_running(FunctionRef<void(Lane, const RoutineState&)> visit) const;

    /// Call when that group is paused or goes on.
    void note_pause(std::string_view group);
    void cancel_orphans() { cancel(false); }
    void cancel_all() { cancel(true); }
    /// Forgetting `CoreBundle` would otherwise show only as nothing happening.
    void warn_if_never_run();

private:
    void resume(RoutineState& routine);
    void run_awake(Lane lane);
    /// Puts those that have been woken among the others, in order.
    void take_woken();
    void cancel(bool all);

    Scene& scene_;
    std::array<Sleepers::Routines, 2> lanes_; ///< Those that are awake, in order; null where one has gone to sleep.
    Sleepers sleepers_;
    Sleepers::Routines woken_;
    Sleepers::Routines merged_;
    std::uint64_t started_ = 0;
    /// While the routines have their turns: the serial after that of the latest.
    std::optional<std::uint64_t> next_turn_;
    RoutineState* current_ = nullptr;
    bool checked_for_system_ = false;
};

} // namespace septet::detail

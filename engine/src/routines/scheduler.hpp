#pragma once

#include <septet/engine/scene/scene.hpp>

namespace septet::detail {

/// One started routine. Its handles share it, so that they can tell how it ended.
struct RoutineState {
    Scene* scene = nullptr;
    EntityId owner{};
    std::string group{};
    std::uint64_t first_frame = 0;
    std::source_location start{};
    RoutineStatus status = RoutineStatus::running;
    bool executing = false;
    int unscaled = 0; ///< How many reasons it has to run at full speed.
    Fiber fiber{};    ///< It outlives `root`, which unwinds it.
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

    void cancel_orphans();
    void cancel_all();
    /// Forgetting `CoreBundle` would otherwise show only as nothing happening.
    void warn_if_never_run();

private:
    void resume(RoutineState& routine);
    void cancel_where(FunctionRef<bool(const RoutineState&)> condition);

    Scene& scene_;
    std::array<std::vector<std::shared_ptr<RoutineState>>, 2> lanes_;
    RoutineState* current_ = nullptr;
    bool checked_for_system_ = false;
};

} // namespace septet::detail

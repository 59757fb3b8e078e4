#pragma once

#include <septet/engine/base/function_ref.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace septet::detail {

struct RoutineState;

/// The routines that wait in a long `delay`, which cost nothing until it is nearly over.
class Sleepers {
public:
    using Routines = std::vector<std::shared_ptr<RoutineState>>;

    /// Its time is counted from the end of this frame's turn.
    void add(std::shared_ptr<RoutineState> routine);
    /// `steps_for(group, unscaled)` is how far such routines go in this frame. Those that this may end the wait of are
    /// appended to `woken`, as they were before this frame.
    void advance(FunctionRef<double(const std::string&, bool)> steps_for, Routines& woken);
    /// Those that were started before `next_serial` have had this frame's turn, and the rest have not.
    void wake_group(std::string_view group, std::uint64_t next_serial, Routines& woken);
    /// To be cancelled, so their time no longer matters.
    void wake_owned_by(std::uint32_t slot, Routines& woken);
    void wake_all(Routines& woken);

    bool empty() const { return count_ == 0; }
    void each(FunctionRef<void(const RoutineState&)> visit) const;

private:
    struct Entry {
        double wakes_at;
        std::shared_ptr<RoutineState> routine;
    };
    /// Routines of one group and one speed share a count of steps.
    struct Timer {
        std::string group;
        bool unscaled = false;
        double now = 0;
        double before = 0;         ///< `now` as this frame began.
        std::vector<Entry> heap{}; ///< The next to wake is first. Some may have been cancelled.
        std::size_t next_sweep = 0;
    };

    void wake(Entry& entry, double now, Routines& woken);
    void unlist(RoutineState& routine);
    void sweep(Timer& timer);

    std::vector<Timer> timers_;
    std::vector<RoutineState*> first_by_owner_; ///< By the owner's slot. The rest are linked from it.
    std::size_t count_ = 0;
};

} // namespace septet::detail

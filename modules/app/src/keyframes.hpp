#pragma once

#include "game_run.hpp"

namespace septet::detail {

/// Snapshots along a run, from which a seek has little to replay. When they outgrow their memory, old ones are thinned
/// out before new ones.
class Keyframes {
public:
    static constexpr std::uint64_t interval = 30;

    /// Between steps. Takes one if it is due.
    void offer(const Run& run, std::size_t budget_bytes);
    /// The last that is not after that frame, or null.
    const Run::Snapshot* latest_up_to(std::uint64_t frame) const;
    void drop_after(std::uint64_t frame);
    void clear() { kept_.clear(); }

private:
    void thin_out(std::uint64_t now);

    std::vector<Run::Snapshot> kept_; ///< In order of frame.
};

} // namespace septet::detail

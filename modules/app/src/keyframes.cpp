#include "keyframes.hpp"

#include <algorithm>

namespace septet::detail {

void Keyframes::offer(const Run& run, std::size_t budget_bytes) {
    if (budget_bytes == 0 || !run.can_save()) return;
    const Run::Snapshot* before = latest_up_to(run.frame());
    if (before != nullptr && run.frame() < before->frame + interval) return;
    // What waits in the input is in the recording too, so a replay from here would have it twice.
    if (!run.input().settled() || !run.states().waiting_error().empty()) return;
    if (run.arena()->live_bytes() > budget_bytes / 2) return;

    kept_.insert(std::ranges::upper_bound(kept_, run.frame(), {}, &Run::Snapshot::frame), run.save());
    while (kept_.size() > 2 && run.arena()->image_bytes() > budget_bytes) thin_out(run.frame());
}

/// Drops the one whose loss leaves the least gap, for its distance from the present.
void Keyframes::thin_out(std::uint64_t now) {
    constexpr double always_near = 600; // frames
    const auto loss = [&](std::size_t i) {
        const double distance = std::abs(static_cast<double>(kept_[i].frame) - static_cast<double>(now));
        return static_cast<double>(kept_[i + 1].frame - kept_[i - 1].frame) / std::sqrt(distance + always_near);
    };
    std::size_t least = 1;
    for (std::size_t i = 2; i + 1 < kept_.size(); ++i) {
        if (loss(i) < loss(least)) least = i;
    }
    kept_.erase(kept_.begin() + static_cast<std::ptrdiff_t>(least));
}

const Run::Snapshot* Keyframes::latest_up_to(std::uint64_t frame) const {
    const auto after = std::ranges::upper_bound(kept_, frame, {}, &Run::Snapshot::frame);
    return after == kept_.begin() ? nullptr : &*std::prev(after);
}

void Keyframes::drop_after(std::uint64_t frame) {
    kept_.erase(std::ranges::upper_bound(kept_, frame, {}, &Run::Snapshot::frame), kept_.end());
}

} // namespace septet::detail

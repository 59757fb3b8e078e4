#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <vector>

namespace septet::detail {

/// Tells what is new from what has already been done once, in steps that are played again.
template <class Deed> class Repeats {
public:
    /// Notes it, and gives whether it should be done.
    bool is_new(std::uint64_t frame, const Deed& deed) {
        if (done_.size() == most_kept) done_.pop_front();
        done_.emplace_back(frame, deed);
        const auto earlier = std::ranges::find(in_doubt_, deed);
        if (earlier == in_doubt_.end()) return true;
        in_doubt_.erase(earlier);
        return false;
    }
    /// The steps after that frame will be played again.
    void go_back_to(std::uint64_t frame) {
        for (; !done_.empty() && done_.back().first > frame; done_.pop_back()) in_doubt_.push_back(done_.back().second);
    }
    /// They have been.
    void catch_up() { in_doubt_.clear(); }

private:
    static constexpr std::size_t most_kept = 256;

    std::deque<std::pair<std::uint64_t, Deed>> done_;
    std::vector<Deed> in_doubt_;
};

} // namespace septet::detail

#include "local_input.hpp"

#include "input_log.hpp"
#include "peer_messages.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet::net {
namespace {

template <class Control> void add_missing(std::vector<Control>& to, const std::vector<Control>& from) {
    for (const Control control : from) {
        if (std::ranges::count(to, control) == 0) to.push_back(control);
    }
}

} // namespace

LocalInput::LocalInput(Recording recording) {
    const auto others =
        std::ranges::find_if(recording.changes, [](const InputChange& change) { return change.player != 0; });
    if (others != recording.changes.end()) {
        throw Error(fmt::format("{}:{}: online, an input file plays only this machine's player, as p1", recording.file,
                                others->line));
    }
    for (int player = 1; player < max_players; ++player) input_.set_bindings({}, player);
    input_.play(std::move(recording));
    input_.observe([this](const InputChange& change) {
        if (WireChange::fits(change)) waiting_.push_back(change);
    });
}

void LocalInput::follow(const Input& game, std::size_t players) {
    text_area_ = game.text_area();
    input_.listen(game.listening());
    followed_.resize(players);
    bool changed = false;
    for (std::size_t player = 0; player < players; ++player) {
        const Bindings& bindings = game.bindings(static_cast<int>(player));
        if (followed_[player] == bindings) continue;
        followed_[player] = bindings;
        changed = true;
    }
    if (!changed) return;
    Bindings own = followed_.front();
    for (const Bindings& other : followed_) {
        own.axes.insert(other.axes.begin(), other.axes.end());
        for (const auto& [name, binding] : other.actions) {
            ActionBinding& joined = own.actions.try_emplace(name, binding).first->second;
            add_missing(joined.keys, binding.keys);
            add_missing(joined.mouse, binding.mouse);
        }
    }
    input_.set_bindings(std::move(own));
}

void LocalInput::advance() {
    const bool edits_text = text_area_ && !text_area_->empty();
    if (edits_text) input_.edit_text(*text_area_);
    input_.advance();
    if (text_area_ && !edits_text) input_.text(); // Typing is given out only when it is asked for.
    if (edits_text) input_.edit_text(*text_area_);
    ++frame_;
}

std::vector<InputChange> LocalInput::changes_for(std::uint64_t frame, bool is_host) {
    // An input file goes on while this machine has no seat, and only what it leaves held counts.
    while (frame_ < frame && input_.playing()) advance();
    frame_ = std::max(frame_, frame);
    if (std::exchange(from_rest_, false)) {
        for (const InputChange& change : waiting_) held_.apply(change);
        const std::vector<InputChange> presses = std::exchange(held_, {}).changes(frame, false);
        waiting_.assign(presses.begin(), presses.end());
    }
    if (frame_ == frame) advance();

    std::vector<InputChange> changes;
    std::size_t text_bytes = 0;
    while (!waiting_.empty() && changes.size() < InputLog::max_changes_in_frame &&
           text_bytes < WireChange::max_text_bytes) {
        InputChange change = std::move(waiting_.front());
        waiting_.pop_front();
        if (!is_host && !is_players_own(change)) continue;
        change.frame = frame;
        text_bytes += change.name.size();
        held_.apply(change);
        changes.push_back(std::move(change));
    }
    return changes;
}

} // namespace septet::net

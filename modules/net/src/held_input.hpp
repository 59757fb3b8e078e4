#pragma once

#include <septet/engine/input/recording.hpp>

namespace septet::net {

/// The mouse, the keyboard's text and the window are the first player's, as they are on one machine. The rest is this.
inline bool is_players_own(const InputChange& change) {
    using Kind = InputChange::Kind;
    return change.kind == Kind::press || change.kind == Kind::release || change.kind == Kind::axis;
}

/// The actions that a player holds and the axes that are not at rest, by the changes so far.
class HeldInput {
public:
    void apply(const InputChange& change) {
        using Kind = InputChange::Kind;
        const bool is_axis = change.kind == Kind::axis;
        if (!is_players_own(change)) return;
        if (is_axis ? change.value != glm::vec2(0) : change.kind == Kind::press) {
            held_[{is_axis, change.name}] = change;
        } else {
            held_.erase({is_axis, change.name});
        }
    }

    std::size_t size() const { return held_.size(); }

    /// What leads here from rest, or with `to_rest` back.
    std::vector<InputChange> changes(std::uint64_t frame, bool to_rest) const {
        std::vector<InputChange> list;
        for (const auto& [key, held] : held_) {
            InputChange& change = list.emplace_back(held);
            change.frame = frame;
            if (to_rest) change.value = {};
            if (to_rest && change.kind == InputChange::Kind::press) change.kind = InputChange::Kind::release;
        }
        return list;
    }

private:
    std::map<std::pair<bool, std::string>, InputChange> held_;
};

} // namespace septet::net

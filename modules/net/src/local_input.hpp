#pragma once

#include "held_input.hpp"

#include <septet/engine/input/input.hpp>

#include <deque>

namespace septet::net {

/// Turns this machine's devices, or its input file, into one player's changes. Unlike the game's own `Input` it is
/// never rolled back.
class LocalInput {
public:
    /// Throws if the recording has input for another player than the first.
    explicit LocalInput(Recording recording);
    LocalInput(const LocalInput&) = delete;
    LocalInput& operator=(const LocalInput&) = delete;

    Input& input() { return input_; }
    /// Takes the game's bindings and its wish for text. Online, the keys of every player on the keyboard are one's own.
    void follow(const Input& game, std::size_t players);
    /// Its changes for that frame, which is later than any before. The first after `start_again` lead from rest.
    std::vector<InputChange> changes_for(std::uint64_t frame, bool is_host);
    void start_again() { from_rest_ = true; }

private:
    void advance();

    Input input_;
    std::vector<Bindings> followed_;
    std::optional<Rect> text_area_;
    std::uint64_t frame_ = 0;
    std::deque<InputChange> waiting_;
    HeldInput held_;
    bool from_rest_ = false;
};

} // namespace septet::net

#pragma once

#include "play.hpp"

namespace septet::net {

/// What a host or a guest does in a room, besides playing.
class Role {
public:
    Role(const Play::Parts& parts, const detail::MatchOptions& options) : parts_(parts), options_(options) {}
    Role(const Role&) = delete;
    Role& operator=(const Role&) = delete;
    virtual ~Role() = default;

    virtual void entered() = 0;
    /// Throws `Malformed`.
    virtual void receive(Member from, bool to_all, PeerMessage message) = 0;
    virtual void broke_protocol(Member member, const std::string& how) = 0;
    virtual void left(Member /*member*/) {}
    /// After the play has advanced.
    virtual void advance() = 0;
    virtual void finish() {}
    /// Whether it waits for the host to send the match, so that any play that it has is out of date.
    virtual bool is_arriving() const { return false; }

    /// Null until the match has started.
    Play* play() const { return play_.get(); }
    /// From just before the game begins again, which ends the run that the lobby was in.
    bool has_started() const { return has_started_; }
    int players() const { return players_; }
    int seats() const { return seats_; }
    /// Whether the host has said goodbye, so that the connection is not needed.
    bool has_ended() const { return has_ended_; }

protected:
    void print(std::string_view text) const {
        if (options_.print) options_.print(text);
    }

    void begin_game(const detail::MatchStart& start, bool is_host) {
        play_.reset();
        has_started_ = true;
        parts_.game.begin(start, is_host);
    }

    Play::Parts parts_;
    const detail::MatchOptions& options_;
    std::unique_ptr<Play> play_;
    int players_ = 0;
    int seats_ = 0;
    bool has_started_ = false;
    bool has_ended_ = false;
};

inline constexpr std::size_t max_save_bytes = std::size_t{8} << 20U;
inline constexpr std::size_t max_asset_files = 100'000;

/// Throws if the game cannot be played by so many.
std::unique_ptr<Role> make_host(const Play::Parts& parts, const detail::MatchOptions& options, int seats);
std::unique_ptr<Role> make_guest(const Play::Parts& parts, const detail::MatchOptions& options);

} // namespace septet::net

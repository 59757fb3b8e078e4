#pragma once

#include "relay_messages.hpp"

#include <septet/engine/input/recording.hpp>

#include <algorithm>
#include <span>

// Between the games in a room. Each is the payload of one message through the relay.
namespace septet::net {

/// A change of input, of whichever player the message is about.
struct WireChange {
    static constexpr std::size_t max_name_bytes = 64;
    static constexpr std::size_t max_text_bytes = 1024;

    std::uint64_t wait = 0; ///< Frames since the change before it, or since the first of the message.
    InputChange change{};

    /// Whether a message can carry it.
    static bool fits(const InputChange& change);
    template <class Wire> void fields(Wire& wire);
};

std::vector<WireChange> to_wire(std::span<const InputChange> changes, std::uint64_t first_frame);
/// Throws `Malformed` unless they all come before `end_frame`.
std::vector<InputChange> from_wire(std::span<const WireChange> changes, std::uint64_t first_frame,
                                   std::uint64_t end_frame);

/// A match is over before this frame: after two years, at 60 a second.
inline constexpr std::uint64_t max_match_frames = std::uint64_t{1} << 32U;

namespace peer {

// A guest comes in with Hello. The host answers with Files and Terms, and the guest with Accept. Once the match has
// started, the host sends it SavePart, History and Begin. It replays those, and says Ready to be given a seat.

struct Hello {};
struct Files {
    std::vector<std::pair<std::uint64_t, std::uint64_t>> hashes{}; ///< Of each asset's path, and of its bytes.

    void fields(auto& wire) { wire(hashes); }
};
struct Terms {
    std::string title{};
    std::string version{};
    std::uint32_t steps_a_second = 0;
    std::vector<std::pair<std::string, std::uint64_t>> text_flags{};

    void fields(auto& wire) { wire(title, version, steps_a_second, text_flags); }
};
struct Accept {
    bool spectates = false;
    std::optional<std::uint8_t> seat{}; ///< The one that it had before its connection broke.

    void fields(auto& wire) { wire(spectates, seat); }
};
struct Waiting {
    std::uint8_t players = 0;
    std::uint8_t seats = 0;

    void fields(auto& wire) { wire(players, seats); }
};

/// Who has each seat. An empty one holds nothing, and a member's input starts on the seat's `frame`.
struct Seats {
    struct Seat {
        std::optional<Member> member{};
        std::uint64_t frame = 0;

        void fields(auto& wire) {
            wire(member, frame);
            wire.require(frame < max_match_frames, "a frame is too late");
        }
    };

    std::uint64_t serial = 0;
    std::vector<Seat> seats{};

    /// None if that member has no seat.
    std::optional<std::size_t> seat_of(Member member) const {
        const auto found = std::ranges::find(seats, member, &Seat::member);
        return found != seats.end() ? std::optional<std::size_t>(found - seats.begin()) : std::nullopt;
    }
    void fields(auto& wire) { wire(serial, seats); }
};

struct SavePart {
    std::string name{};
    std::string bytes{};

    void fields(auto& wire) { wire(name, bytes); }
};
struct History {
    std::uint8_t seat = 0;
    std::vector<WireChange> changes{}; ///< From frame 0.

    void fields(auto& wire) { wire(seat, changes); }
};
struct Begin {
    std::uint64_t seed = 0;
    std::vector<std::pair<std::string, std::vector<std::string>>> flags{};
    std::optional<std::uint64_t> frames{};
    Seats seats{}; ///< Here each seat's `frame` is how far its history goes.

    void fields(auto& wire) { wire(seed, flags, frames, seats); }
};
struct Ready {};

/// To all: the sender's own input. It names no player, so nobody can send another's.
struct Inputs {
    static constexpr std::size_t max_frames = 64;
    static constexpr std::size_t max_checksums = 256;

    std::uint32_t first_frame = 0;
    std::uint8_t frames = 0;
    std::vector<WireChange> changes{};
    std::uint32_t checksums_back = 0;  ///< The first checksum is of the state so many frames before this input's end.
    std::vector<Checksum> checksums{}; ///< Of frames whose input is certain.
    /// Now and then: for each seat, by how many frames the sender's input is ahead of it, plus 64.
    std::vector<std::uint8_t> leads{};

    void fields(auto& wire) {
        wire(first_frame, frames, changes, checksums_back, checksums, leads);
        wire.require(frames <= max_frames && checksums.size() <= max_checksums, "it has too many frames");
    }
};
/// The host has left on that frame.
struct End {
    std::uint64_t frame = 0;

    void fields(auto& wire) { wire(frame); }
};

} // namespace peer

using PeerMessage = std::variant<peer::Inputs, peer::Hello, peer::Files, peer::Terms, peer::Accept, peer::Waiting,
                                 peer::Seats, peer::SavePart, peer::History, peer::Begin, peer::Ready, peer::End>;

std::string encode_peer_message(const PeerMessage& message);
/// Throws `Malformed`.
PeerMessage decode_peer_message(std::string_view bytes);

} // namespace septet::net

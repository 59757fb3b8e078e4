#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What a game may know of online play. It needs none of this to go online; docs/net.md has the flags.
namespace septet {

class Scene;

struct LobbyStatus {
    enum class Stage : std::uint8_t { closed, connecting, waiting, failed };

    Stage stage = Stage::closed;
    std::string code{};    ///< The room's code, once it is known.
    int players = 0;       ///< How many players are in the room, counting the host.
    int seats = 0;         ///< The match starts when the room has so many players.
    std::string problem{}; ///< The reason, if the stage is `failed`.
};

/// Opens or joins a room. When the room is full, the game starts again from its first frame, as a match.
class ILobby {
public:
    virtual ~ILobby() = default;

    virtual void host(int players) = 0;
    virtual void join(std::string_view code) = 0;
    /// Does nothing once the match has started.
    virtual void leave() = 0;
    virtual LobbyStatus status() const = 0;
};

/// The game's lobby. Its calls do nothing in a replay, and fail in a game that does not link `net`. Ask for its
/// `status` only in the Render pass, since a replay would not get the same answers.
ILobby& lobby(const Scene& scene);

/// How many players the online match has, or 0 in an offline game. A replay of a match gives the same number.
int online_players(const Scene& scene);
/// In an online match, the player at this machine; none for a spectator, and offline. Every machine must simulate the
/// same, so this throws outside the Render pass.
std::optional<int> local_player(const Scene& scene);

} // namespace septet

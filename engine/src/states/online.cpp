#include <septet/engine/states/match.hpp>

#include "scene/scene_parts.hpp"

namespace septet {
namespace {

constinit detail::MakeMatch make_match = nullptr;

class NoLobby final : public ILobby {
public:
    void host(int /*players*/) override {}
    void join(std::string_view /*code*/) override {}
    void leave() override {}
    LobbyStatus status() const override {
        return {.stage = LobbyStatus::Stage::failed,
                .problem = make_match == nullptr ? "This game was built without the module net"
                                                 : "Only a game in a window has a lobby"};
    }
};

} // namespace

ILobby& lobby(const Scene& scene) {
    static NoLobby none;
    return scene.services().lobby ? *scene.services().lobby : none;
}

int online_players(const Scene& scene) {
    return scene.services().online_players;
}

std::optional<int> local_player(const Scene& scene) {
    if (!detail::SceneParts::of(scene).rendering)
        throw Error("local_player differs from machine to machine, so ask it only in the Render pass");
    const auto& player = scene.services().local_player;
    return player ? player() : std::nullopt;
}

detail::MakeMatch detail::linked_net() {
    return make_match;
}

void detail::link_net(MakeMatch make) {
    make_match = make;
}

} // namespace septet

#include <support/test.hpp>

#include <septet/flow.hpp>

namespace septet::test {
namespace {

struct LoggingLobby final : ILobby {
    void host(int players) override { calls += "host " + std::to_string(players) + ";"; }
    void join(std::string_view code) override { calls += "join " + std::string(code) + ";"; }
    void leave() override { calls += "leave;"; }
    LobbyStatus status() const override { return {LobbyStatus::Stage::waiting, "K7QM2-X9D4A", 1, 2}; }

    std::string calls;
};

} // namespace

TEST_CASE("the lobby opens a room, joins one by its code, and returns to the title") {
    const auto lobby = std::make_shared<LoggingLobby>();
    Services services;
    services.lobby = lobby;
    StateStack states(services);
    states.push(flow::with_title({.entries = {flow::online_entry()}}));
    Input& input = *states.services().input;
    NullRenderer renderer;
    const auto settle = [&] {
        for (int step = 0; step < 4; ++step) states.step();
        states.render(renderer);
    };
    const auto click = [&](std::string_view label) {
        settle();
        input.feed(device::MouseMoved{point_to_click(*states.stepping_scene(), label)});
        input.press("click");
        input.release("click");
        settle();
    };
    for (const char* label : {"Online", "Open a room", "Leave", "Room code"}) click(label);
    input.feed(device::TextTyped{"k7qm2"});
    settle();
    input.feed(device::TextEdited{{Edit::accept}});
    for (const char* label : {"Leave", "Back"}) click(label);
    CHECK(lobby->calls == "host 2;leave;join k7qm2;leave;");
    CHECK(states.size() == 1);
}

TEST_CASE("a match starts past the title") {
    Services services;
    services.online_players = 2;
    StateStack states(services);
    states.push(flow::with_title({.game = [](Scene& scene) { scene.spawn().set_name("hero"); }, .fade = {}}));
    for (int step = 0; step < 3; ++step) states.step();
    CHECK(states.top_scene()->find_named("hero") != nullptr);
}

} // namespace septet::test

#include "ratios.hpp"

#include <septet/app.hpp>
#include <septet/editor.hpp>

namespace septet::bench {
namespace {

struct Mote {
    glm::vec2 velocity{};
    void visit(IVisitor& v) { v.field("velocity", velocity); }
};

struct NoDevices final : IInputProvider {
    void poll(std::vector<DeviceEvent>& /*events*/) override {}
    void rumble(int /*pad*/, float /*low*/, float /*high*/, float /*seconds*/) override {}
};

/// A small game, since that shows the inspector's share the most.
struct MoteGame {
    MoteGame(int motes, bool drawn, IOverlay* overlay) : loop(states, renderer, devices, {.overlay = overlay}) {
        states.push([=](Scene& scene) {
            scene.add_bundle<CoreBundle>();
            scene.register_component<Mote>("Mote");
            scene.prefabs().add("mote", [](Entity& mote) { mote.add<Mote>({mote.scene().random().direction()}); });
            for (int i = 0; i < motes; ++i) scene.spawn_prefab("mote")->set_name("mote " + std::to_string(i));
            scene.add_system("Drift", Pass::physics, [](Scene& in) {
                in.each<const Mote>(
                    [](Entity& entity, const Mote& mote) { entity.position = {mote.velocity * 50.0F, 0}; });
            });
            if (!drawn) return;
            scene.add_system("Draw", Pass::render, [](const Scene& in, RenderContext& context) {
                in.each<const Mote>([&](const Entity& entity, const Mote&) {
                    context.fill(Rect{entity.position, {2, 2}}, colors::white);
                });
            });
        });
    }

    void frame() { loop.advance(1.0 / 60); }

    NullRenderer renderer{{960, 540}};
    NoDevices devices;
    StateStack states;
    GameLoop loop;
};

void play_motes(benchmark::State& state, IOverlay* overlay) {
    constexpr int motes = 500;
    MoteGame game(motes, true, overlay);
    while (state.KeepRunning()) game.frame();
    const RenderStats drawn = game.renderer.stats();
    if (std::cmp_not_equal(drawn.sprites, state.iterations() * motes) ||
        std::cmp_not_equal(drawn.draw_calls, state.iterations()))
        state.SkipWithError("more or less than the game was drawn");
}

void frame_with_no_inspector(benchmark::State& state) {
    play_motes(state, nullptr);
}

void frame_with_the_inspector_closed(benchmark::State& state) {
    play_motes(state, editor::create_inspector().get());
}

/// The inspector's part of a frame, over a game that is running. A search is the tree's most costly work.
void inspect_motes(benchmark::State& state, int motes, const std::string& search) {
    const auto overlay = editor::create_inspector({.open = true});
    MoteGame game(motes, false, overlay.get());
    const auto use = [&](const DeviceEvent& event) {
        overlay->handle(event);
        for (int i = 0; i < 3; ++i) game.frame();
    };
    // The first row is the group of motes, and the search is above it.
    use(device::MouseMoved{{60, search.empty() ? 58 : 40}});
    const std::uint64_t folded = game.renderer.stats().triangles / 3;
    use(device::MouseChanged{MouseButton::left, true});
    use(device::MouseChanged{MouseButton::left, false});
    use(device::TextTyped{search});

    const std::uint64_t before = game.renderer.stats().triangles;
    while (state.KeepRunning()) {
        state.PauseTiming();
        game.states.step();
        state.ResumeTiming();
        overlay->draw(game.loop.playback(), game.renderer, 1.0F / 60);
    }
    const auto each = (game.renderer.stats().triangles - before) / static_cast<std::uint64_t>(state.iterations());
    if (each < folded + 100) state.SkipWithError("the tree does not list the entities");
}

void inspect_500_entities(benchmark::State& state) {
    inspect_motes(state, 500, "");
}

void inspect_50000_entities(benchmark::State& state) {
    inspect_motes(state, 50'000, "");
}

void search_50000_entities(benchmark::State& state) {
    inspect_motes(state, 50'000, "mote 77");
}

BENCHMARK(frame_with_no_inspector);
BENCHMARK(frame_with_the_inspector_closed);
BENCHMARK(inspect_500_entities);
BENCHMARK(inspect_50000_entities);
BENCHMARK(search_50000_entities);

const Ratio closed_inspector("frame_with_the_inspector_closed", "frame_with_no_inspector", 1.02);
const Ratio long_tree("inspect_50000_entities", "inspect_500_entities", 2);
const Ratio searched_tree("search_50000_entities", "inspect_500_entities", 2);

} // namespace
} // namespace septet::bench

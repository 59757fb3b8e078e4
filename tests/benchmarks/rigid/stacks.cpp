// Ten times as many 2D rigid bodies should take at most 13 times as long.

#include <ratios.hpp>

#include <septet/rigid.hpp>

#include <cmath>

namespace septet::bench {
namespace {

/// Stacks of five crates on shelves of tiles. A character stands on each, whose weight keeps it awake.
struct CrateShelves {
    static constexpr int stacks_a_shelf = 20;
    Scene scene;

    explicit CrateShelves(int stacks) {
        scene.add_bundle<rigid::RigidBundle>();
        scene.singleton<motion::MotionSettings>().view = motion::View::side;
        auto& grid =
            scene.singleton<TileGrid>() = {{{}, {stacks_a_shelf * 4, (stacks / stacks_a_shelf + 1) * 10}}, {16, 16}};
        for (int i = 0; i < stacks; ++i) {
            const glm::ivec2 cell{i % stacks_a_shelf * 4, i / stacks_a_shelf * 10 + 9};
            for (int x = 0; x < 4; ++x) grid.set(cell + glm::ivec2(x, 0), {.solid = true});
            const glm::vec3 foot{grid.rect_of(cell).position + glm::vec2(32, 0), 0};
            for (int level = 0; level < 5; ++level) scene.spawn(foot - glm::vec3(0, level * 16, 0)).add<rigid::Body>();
            Entity& rider = scene.spawn(foot - glm::vec3(0, 82, 0));
            rider.add<motion::Collider>(
                {.size = {10, 14}, .layer = motion::layer::enemies, .mask = motion::layer::none});
            rider.add<motion::Body>();
        }
        for (int i = 0; i < 30; ++i) scene.step();
    }

    bool all_stand() const {
        bool stand = true;
        scene.each<const motion::Body>([&](const Entity& rider, const motion::Body& body) {
            stand = stand && body.ground && std::abs(std::fmod(rider.position.y, 160.0F) - 64) < 1;
        });
        return stand;
    }
};

void step_crate_stacks(benchmark::State& state) {
    CrateShelves many(200);
    CrateShelves few(20);
    by_turns(state, [&] { many.scene.step(); }, [&] { few.scene.step(); });
    if (!many.all_stand() || !few.all_stand()) state.SkipWithError("a stack has fallen");
}

BENCHMARK(step_crate_stacks)
    ->Name("rigid/stacks")
    ->Iterations(40)
    ->Repetitions(3)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
const Ratio crate_stacks("rigid/stacks", "rigid/stacks/peer", 13);

} // namespace
} // namespace septet::bench

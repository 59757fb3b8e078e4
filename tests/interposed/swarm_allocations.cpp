#ifdef SEPTET_HAS_SWARM

#include "counting_new.hpp"

#include <support/process.hpp>
#include <support/test.hpp>
#include <swarm.hpp>

#include <septet/survivors.hpp>

namespace septet::test {

TEST_CASE("a steady swarm frame allocates nothing, though it kills, spawns, drops gems and draws") {
    Scene scene({.files = std::make_shared<DiskFilesystem>(std::vector{project_file("samples/swarm/assets")})});
    swarm::siege(scene, 1000);
    NullRenderer renderer;
    const auto pace = [&](int frames) {
        for (int i = 0; i < frames; ++i) {
            scene.input().set_axis("move", {scene.frame() % 120 < 60 ? 0.5F : -0.5F, 0});
            scene.step(renderer);
        }
    };
    // Buffers grow to the most that they have held, so the warm-up has blows that no later frame will match.
    pace(60);
    for (int i = 0; i < 3; ++i) {
        scene.each<survivors::Hunter>([&](Entity& enemy, auto&) {
            scene.emit(combat::Damage{.target = enemy.id(), .amount = i == 1 ? 1000.0F : 1.0F, .knockback = {1, 0}});
        });
        pace(30);
    }
    pace(1200);

    const int kills = scene.singleton<survivors::Run>().kills;
    const std::size_t warmed_up = allocations();
    pace(300);
    const std::size_t at_end = allocations();
    CHECK(at_end == warmed_up);
    CHECK(scene.singleton<survivors::Run>().kills > kills + 10);
    CHECK(scene.count<survivors::Gem>() > 10);
}

} // namespace septet::test

#endif

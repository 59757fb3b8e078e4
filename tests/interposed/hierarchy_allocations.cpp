#include "counting_new.hpp"

#include <support/test.hpp>

namespace septet {

TEST_CASE("a steady frame of turning parents, whose children come and go, allocates nothing") {
    Scene scene;
    scene.add_bundle<CoreBundle>();
    Entity& hub = scene.spawn();
    auto& orientation = hub.add<Orientation>();
    scene.add_system("Spin", Pass::controller, [&](Scene&) {
        orientation = Orientation::angled(static_cast<float>(scene.time()));
        Entity& spoke = scene.spawn({9, 0, 0});
        spoke.add<Lifetime>({0.2F});
        spoke.set_parent(&hub);
        scene.spawn({12, 0, 0}).set_parent(&spoke);
    });
    test::step(scene, 60);
    const std::size_t warmed_up = test::allocations();
    test::step(scene, 60);
    const std::size_t at_end = test::allocations();
    CHECK(at_end == warmed_up);
    CHECK(scene.count<Orientation>() > 20);
}

} // namespace septet

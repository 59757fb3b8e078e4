#include <engine/parts.hpp>

#include <set>

namespace septet::test {

TEST_CASE("2D code spawns at, moves by and teleports to a vec2") {
    Scene scene;
    Entity& entity = scene.spawn(glm::vec2(3, 4));
    CHECK(entity.position == glm::vec3(3, 4, 0));
    entity.position.z = 7;
    entity.move_by(glm::vec2(1, 2));
    CHECK(entity.xy() == glm::vec2(4, 6));
    entity.teleport(glm::vec2(9, 8));
    CHECK(entity.position == glm::vec3(9, 8, 7));
    CHECK(scene.spawn({1, 2}).position == glm::vec3(1, 2, 0));
    CHECK(scene.spawn({1, 2, 3}).position == glm::vec3(1, 2, 3));

    scene.prefabs().add("dot", [](Entity&) {});
    CHECK(scene.spawn_prefab("dot", glm::vec2(5, 6))->position == glm::vec3(5, 6, 0));
}

TEST_CASE("entities from one busy line of code share blocks, and have no prefab") {
    struct Rare {};
    Scene scene;
    for (int i = 0; i < 20'000; ++i) {
        if (i % 20 == 0) {
            scene.spawn().add<Rare>();
        } else {
            scene.spawn();
        }
    }
    scene.step();
    std::set<std::uint32_t> blocks;
    scene.each<const Rare>([&](Entity& entity, const Rare&) {
        blocks.insert(detail::block_of(entity.id().slot()));
        CHECK(entity.prefab().empty());
    });
    CHECK(scene.count<Rare>() == 1000);
    CHECK(blocks.size() < 30); // Mixed with the others they would be in all 313.
}

} // namespace septet::test

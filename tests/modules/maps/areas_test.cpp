#include "fixtures.hpp"

#include <septet/motion.hpp>

namespace septet::maps::test {

TEST_CASE("each area holds just the players that overlap it, however many there are") {
    Game game(std::map<std::string, std::string>{});
    Random random(5);
    const auto point = [&] { return random.point_in({{-100, -100}, {200, 200}}); };
    for (int i = 0; i < 60; ++i) {
        game.scene.spawn({point(), 0}).add<Area>({.size = glm::abs(point())});
        Entity& player = game.scene.spawn({point(), 0});
        player.add<Player>();
        player.add<motion::Collider>({.size = glm::abs(point()) / 5.0F + 1.0F});
    }
    step(game.scene, 2);
    std::size_t pairs = 0;
    game.scene.each<const Area>([&](const Entity& entity, const Area& area) {
        const Rect box{glm::vec2(entity.position) - area.size * glm::vec2(0.5F, 1), area.size};
        std::vector<EntityId> expected;
        game.scene.each<const Player>([&](const Entity& player, const Player&) {
            if (overlaps(box, player.get<motion::Collider>().bounds(player.position))) expected.push_back(player.id());
        });
        CHECK(area.inside == expected);
        pairs += expected.size();
    });
    CHECK(pairs > 100);
}

TEST_CASE("a body that passes through an area within a step enters it, and one that is put beyond it does not") {
    const float speed = GENERATE(0.0F, 2400.0F);
    LoadedGame game(tmx(objects(R"(<object id="1" type="player" x="8" y="16"/>
        <object id="2" type="area" x="24" width="2" height="32"/>)")));
    game.scene.add_bundle<motion::MotionBundle>();
    int entered = 0;
    int exited = 0;
    game.scene.on<AreaEntered>([&](const AreaEntered&) { ++entered; });
    game.scene.on<AreaExited>([&](const AreaExited&) { ++exited; });
    game.scene.step();
    game.player().add<motion::Body>({.velocity = {speed, 0}});
    if (speed == 0) game.walk_to({48, 16});
    step(game.scene, 2);
    CHECK(entered == (speed > 0 ? 1 : 0));
    CHECK(exited == entered);
}

} // namespace septet::maps::test

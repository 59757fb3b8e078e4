#include "arena.hpp"

namespace septet::bullet {
namespace {

TEST_CASE_METHOD(Arena, "a character takes the pickups on its way, and its magnet those near by that no wall hides") {
    Entity& walker = hero();
    walker.get<Intent>().move = {1, 0};
    solid({5, 1, -0.6F}, {20, 2, 0.1F});
    for (const glm::vec3 at : {glm::vec3(3, 0, 0), {3, 0, 2}, {3, 0, -0.7F}, {3, 4, 0}, {3, 0, 4}})
        scene.spawn(at).add<props::Pickup>({.item = "coin"});
    const bool magnetic = GENERATE(false, true);
    if (magnetic) walker.add<props::Magnet>();
    step(90);
    CHECK(scene.session<props::Inventory>().count("coin") == (magnetic ? 2 : 1));
}

TEST_CASE_METHOD(Arena, "a character opens the chest in front, and reaches a lever in a wall only from its own side") {
    Entity& user = hero();
    const auto chest = [&](glm::vec3 at) -> const props::Chest& {
        Entity& entity = solid(at, glm::vec3(0.8F));
        entity.add<props::Usable>();
        return entity.add<props::Chest>();
    };
    const std::array chests{&chest({1.3F, 0.4F, 0}), &chest({-1, 0.4F, 0}), &chest({4, 0.4F, 3})};
    interact(user);
    interact(user);
    CHECK(chests[0]->open);
    CHECK_FALSE((chests[1]->open || chests[2]->open));

    solid({10, 2, 0}, {0.4F, 4, 9});
    const bool near_side = GENERATE(false, true);
    Entity& lever = scene.spawn({near_side ? 9.85F : 10.15F, 1, 0});
    lever.add<props::Usable>();
    const auto& state = lever.add<props::Switch>();
    user.teleport({9, 0, 0});
    interact(user);
    CHECK(state.on == near_side);
}

TEST_CASE_METHOD(Arena, "a locked door stops a character until it leans on it with the key") {
    Entity& user = hero();
    user.get<Intent>().move = {1, 0};
    wall(2).add<props::Door>({.key = "key"});
    const bool has_key = GENERATE(false, true);
    if (has_key) props::give(scene, "key");
    const auto& locked = log<props::Locked>();
    step(90);
    CHECK((user.position.x > 3) == has_key);
    CHECK(locked.size() == (has_key ? 0 : 1));
}

TEST_CASE_METHOD(Arena, "a plate holds a door open, which then waits for the body in it") {
    Entity& plate = scene.spawn({0, 0, 5});
    plate.add<props::Plate>();
    plate.add<props::Switch>({.flag = "gate"});
    const auto& door = wall(2).add<props::Door>({.flag = "gate"});
    Entity& crate = body({0, 1.5F, 5});
    crate.add<props::Weight>();
    Entity& user = hero();
    step(5);
    CHECK(door.open == false);
    step(40);
    CHECK(door.open == true);
    user.teleport({2, 0, 0});
    crate.teleport({-5, 0.5F, 5});
    step(10);
    CHECK_FALSE(plate.get<props::Plate>().pressed);
    CHECK(door.open == true);
    user.teleport({3, 0, 0});
    step(2);
    CHECK(door.open == false);
}

TEST_CASE_METHOD(Arena, "a character carries a crate overhead, and throws it as far as a wall") {
    Entity& user = hero();
    Entity& crate = body({1, 0.25F, 0}, {}, {.size = glm::vec3(0.5F)});
    crate.add<props::Usable>();
    crate.add<props::Liftable>();
    const bool walled = GENERATE(false, true);
    if (walled) wall(3);
    interact(user);
    step(20);
    CHECK(crate.position == about({0, 2.3F, 0}, 0.03F));
    interact(user);
    step(90);
    CHECK(crate.position == about({walled ? 2.7F : 5, 0.25F, 0}, 0.06F));
}

} // namespace
} // namespace septet::bullet

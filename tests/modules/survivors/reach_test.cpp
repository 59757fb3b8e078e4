#include "arena.hpp"

namespace septet::survivors {

TEST_CASE("a wall stops blasts, orbits and arcs, unless the weapon goes through walls") {
    Arena arena;
    arena.fill({{1, -6}, {1, 12}});
    const Entity& before = arena.dummy({0, -32});
    const Entity& behind = arena.dummy({32, -10});
    Weapon weapon = GENERATE(
        Weapon{.form = WeaponForm::pulse, .stats = {.damage = 10, .rate = 1, .size = 48}},
        Weapon{.form = WeaponForm::orbit,
               .stats = {.damage = 10, .rate = 1, .shots = 1, .speed = 240, .seconds = 1, .range = 32, .size = 4}},
        Weapon{
            .stats = {
                .damage = 10, .rate = 1, .shots = 1, .speed = 240, .seconds = 1, .range = 64, .size = 4, .chain = 1}});
    weapon.through_walls = GENERATE(false, true);
    arena.fire_once(weapon);
    CHECK(damage_to(before) > 0);
    CHECK((damage_to(behind) > 0) == weapon.through_walls);
}

TEST_CASE("the magnet draws a gem over water, and not through a wall") {
    Arena arena;
    const bool wall = GENERATE(false, true);
    arena.fill({{1, -6}, {1, 12}}, wall ? Terrain{.solid = true} : Terrain{.surface = Surface::water});
    arena.scene().spawn_prefab("gem", arena.hero().position + glm::vec3(27, 0, 0));
    arena.wait(60);
    CHECK(arena.hero().get<Learner>().experience == (wall ? 0 : 1));
}

TEST_CASE("a hunter that passes a survivor within a step bites") {
    Arena arena;
    Entity& hunter = arena.dummy({-50, 0});
    arena.wait(1);
    const bool hunter_runs = GENERATE(false, true);
    (hunter_runs ? hunter : arena.hero()).get<motion::Body>().drift.x = hunter_runs ? 6000 : -6000;
    arena.wait(1);
    CHECK(arena.hero().get<combat::Health>().current == 92);
}

} // namespace septet::survivors

#include "battlefield.hpp"

namespace septet::combat {

namespace {

/// From x = 16 to 32, as tiles or as a solid.
void put_wall(Battlefield& field, bool tiles) {
    if (tiles) return field.wall(1, -5, 5);
    Entity& wall = field.scene.spawn({24, 80, 0});
    wall.add<motion::Collider>({.size = {16, 160}});
    wall.add<motion::Solid>();
}

} // namespace

TEST_CASE("a wall stops a hitbox, however it is held, unless it goes through walls") {
    Battlefield field;
    put_wall(field, GENERATE(false, true));
    Entity& hero = field.fighter({10, 8}, teams::players);
    const Entity& behind = field.fighter({38, 8});
    const Entity& before = field.fighter({12, 10});
    const bool through_walls = GENERATE(false, true);
    const float held_at = GENERATE(-1.0F, 0.0F, 14.0F, 26.0F);
    Entity& sword = held_at < 0 ? hero : field.scene.spawn({10 + held_at, 8, 0});
    if (&sword != &hero) sword.set_parent(&hero);
    sword.add<Hitbox>({.area = {{-held_at, -12}, {40, 12}}, .owner = hero.id(), .through_walls = through_walls});
    step(field.scene, 1);
    CHECK(health_of(before) == 9);
    CHECK(health_of(behind) == (through_walls ? 9 : 10));
}

TEST_CASE("a wall stops an explosion, which still hurts the wall itself and what is set into its near side") {
    Battlefield field;
    put_wall(field, GENERATE(false, true));
    const bool through_walls = GENERATE(false, true);
    const Entity& behind = field.fighter({38, 8});
    Entity& lever = field.fighter({21, 24});
    lever.remove<motion::Body>();
    Entity& rock = field.fighter({-8, 8});
    rock.add<motion::Solid>();
    field.scene.spawn({GENERATE(8.0F, 16.0F), 4, 0}).add<Explosion>({.radius = 48, .through_walls = through_walls});
    step(field.scene, 1);
    CHECK(health_of(lever) == 8);
    CHECK(health_of(rock) == 8);
    CHECK(health_of(behind) == (through_walls ? 8 : 10));
}

TEST_CASE("a shell that bursts on a thin wall hurts only its own side") {
    Battlefield field;
    Entity& wall = field.scene.spawn({0, 44, 0});
    wall.add<motion::Collider>({.size = {200, 4}});
    wall.add<motion::Solid>();
    const Entity& before = field.fighter({14, 36});
    const Entity& behind = field.fighter({0, 60});
    field.scene.spawn_prefab("bolt")->get<Projectile>().leaves = "blast";
    step(field.scene, 10);
    CHECK(health_of(before) == 8);
    CHECK(health_of(behind) == 10);
}

TEST_CASE("a hitbox and a hurtbox that pass each other within a step hit, and knock back the way that they met") {
    Battlefield field;
    field.scene.remove_system("Legs");
    const auto& hits = field.record<Damaged>();
    const auto [runner_speed, ram_speed] = GENERATE(table<float, float>({{6000, 0}, {0, 6000}, {3000, 3000}}));
    Entity& runner = field.fighter({0, 0}, teams::players);
    Entity& ram = field.fighter({50, 0});
    ram.add<Hitbox>();
    runner.get<motion::Body>().velocity.x = runner_speed;
    ram.get<motion::Body>().velocity.x = -ram_speed;
    step(field.scene, 1);
    REQUIRE(hits.size() == 1);
    CHECK(hits[0].damage.knockback.x == Approx(-160));
}

TEST_CASE("a fast projectile ends at its target, also in its last step and with a body of its own") {
    Battlefield field;
    const auto& ended = field.record<ProjectileEnded>();
    const Entity& target = field.fighter({0, 50});
    Entity& bolt = *field.scene.spawn_prefab("bolt");
    bolt.set<Projectile>({.speed = 9000, .range = GENERATE(120.0F, 1000.0F)});
    if (GENERATE(false, true)) bolt.add<motion::Body>();
    step(field.scene, 2);
    CHECK(health_of(target) == 9);
    REQUIRE(ended.size() == 1);
    CHECK(ended[0].position.y == Approx(43).margin(0.1));
}

TEST_CASE("a slow projectile that only clips a corner within a step hits") {
    Battlefield field;
    const Entity& target = field.fighter({0, 0});
    field.scene.spawn_prefab("bolt", {7.2F, 6.3F, 0})
        ->set<Projectile>({.speed = 150, .direction = direction_of(glm::vec2(-1, 1))});
    step(field.scene, 3);
    CHECK(health_of(target) == 9);
}

TEST_CASE("among many, each enemy goes for the nearest of another team") {
    Battlefield field;
    std::vector<std::pair<Entity*, EntityId>> pairs;
    for (int i = 0; i < 40; ++i) {
        const glm::vec2 at(i * 700, 0);
        Entity& seeker = field.fighter(at, 2 + i);
        seeker.add<Aggro>({.range = INFINITY});
        seeker.add<Chase>();
        field.fighter(at + glm::vec2(0, 5), 2 + i);
        field.fighter(at + glm::vec2(0, -310), teams::players);
        pairs.emplace_back(&seeker, field.fighter(at + glm::vec2(0, 300), teams::players).id());
    }
    step(field.scene, 1);
    for (const auto& [seeker, nearest] : pairs) REQUIRE(seeker->get<Chase>().target == nearest);
}

} // namespace septet::combat

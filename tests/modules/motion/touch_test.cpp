#include "world.hpp"

namespace septet::motion {

namespace {

/// What a trigger hears: `i` for an entry, `a` for an arrival and `o` for an exit.
struct TriggerLog {
    std::string heard;

    explicit TriggerLog(Scene& scene) {
        scene.on<TriggerEntered>([this](const TriggerEntered& event) { heard += event.arrived ? 'a' : 'i'; });
        scene.on<TriggerExited>([this](const TriggerExited&) { heard += 'o'; });
    }
};

Entity& small_trigger(World& world, glm::vec2 at, glm::vec2 size = {2, 2}) {
    Entity& entity = world.thing(at, {.size = size, .layer = layer::areas});
    entity.add<Trigger>();
    return entity;
}

bool shows(Entity& target, glm::vec2 from) {
    target.scene().step();
    return is_exposed(region_of(target), from);
}

} // namespace

TEST_CASE("a trigger is entered and left once by a body that passes it at any speed") {
    const float speed = GENERATE(100.0F, 240.0F, 1200.0F, 5000.0F, 90000.0F);
    const Shape shape = GENERATE(Shape::box, Shape::circle);
    for (int start = 0; start < 20; start += 3) {
        World world;
        const TriggerLog log(world.scene);
        small_trigger(world, {60, 0}, {1, 8});
        world.body({start, 0}, {.velocity = {speed, 0}}, {.size = {1, 1}, .shape = shape, .mask = layer::none});
        world.step(45);
        REQUIRE(log.heard == "io");
    }
}

TEST_CASE("two fast bodies touch only if they are in one place at one time") {
    World world;
    const TriggerLog log(world.scene);
    const float head_start = GENERATE(0.0F, 30.0F);
    world.body({-50, 0}, {.velocity = {6000, 0}}).add<Trigger>();
    world.body({0, -50 + head_start}, {.velocity = {0, 6000}});
    world.step(3);
    CHECK(log.heard == (head_start == 0 ? "io" : ""));
}

TEST_CASE("what a fast collider passes comes first in its contacts, in the order met") {
    World world;
    Entity& bullet = world.body({100, 0}, {.velocity = {-6000, 0}});
    const Entity& last = world.thing({1, 0}, {.mask = layer::none});
    const Entity& second = world.thing({30, 0}, {.mask = layer::none});
    const Entity& first = world.thing({70, 0}, {.mask = layer::none});
    world.step();
    const auto found = world.scene.singleton<Contacts>().of(bullet.id());
    CHECK(std::vector(found.begin(), found.end()) ==
          std::vector<Contact>{{bullet.id(), first.id()}, {bullet.id(), second.id()}, {bullet.id(), last.id()}});
    world.step();
    CHECK(world.scene.singleton<Contacts>().all().empty());
}

TEST_CASE("a teleport, and a body that is put somewhere, sweep nothing") {
    World world;
    const TriggerLog log(world.scene);
    small_trigger(world, {50, 0});
    Entity& hero = world.body({0, 0}, {.velocity = {GENERATE(0.0F, 600.0F), 0}});
    const bool teleports = GENERATE(false, true);
    world.scene.add_system("Jump", GENERATE(Pass::controller, Pass::physics), [&](Scene& scene) {
        if (scene.frame() != 1) return;
        teleports ? hero.teleport({100, 0, 0}) : void(hero.position.x = 100);
    });
    world.step(4);
    CHECK(log.heard.empty());
}

TEST_CASE("what has no body is swept when its position changes, and so is what glides") {
    World world;
    const TriggerLog log(world.scene);
    small_trigger(world, {50, 0});
    const bool has_body = GENERATE(false, true);
    Entity& dart = has_body ? world.body({0, 0}) : world.thing({0, 0});
    world.scene.add_system("Fly", Pass::physics,
                           [&](Scene&) { has_body ? glide(dart, {100, 0}) : void(dart.position.x += 100); });
    world.step(2);
    CHECK(log.heard == "io");
}

TEST_CASE("a body that slides along a wall touches what is on its path, and not what is on the chord") {
    World world(View::top_down, {"          ", "          ", "          ", "##########"});
    const TriggerLog log(world.scene);
    const auto [place, heard] = GENERATE(table<glm::vec2, std::string>(
        {{{90, 30}, ""}, {{70, 47}, "io"}, {{30, 26}, "io"}, {{100, 50}, ""}, {{100, 96}, ""}}));
    small_trigger(world, place);
    Entity& hero = world.body({10, 8}, {.velocity = {8400, 8400}}, {.size = {4, 4}, .mask = layer::none});
    if (GENERATE(false, true)) {
        hero.get<Collider>().layer = layer::none;
        world.thing({10, 8}, {.size = {4, 4}, .mask = layer::none}).set_parent(&hero);
    }
    world.step();
    CHECK(close(feet(hero), {150, 48}));
    world.drive(hero, {}, 1);
    CHECK(log.heard == heard);
}

TEST_CASE("a body that a wall stops is there early, and meets what passes later in the step") {
    World world(View::top_down, {"  #"});
    const TriggerLog log(world.scene);
    world.body({0, 12}, {.velocity = {60000, 0}}, {.size = {4, 4}});
    world.body({30, -38}, {.velocity = {0, 6000}, .blocked_by = layer::none}, {.size = {2, 2}}).add<Trigger>();
    world.step(2);
    CHECK(log.heard == "io");
}

TEST_CASE("a fast body that starts in a trigger has arrived there, and has not in the next that it meets") {
    World world;
    const TriggerLog log(world.scene);
    small_trigger(world, {0, 0});
    small_trigger(world, {50, 0});
    world.body({0, 0}, {.velocity = {6000, 0}});
    world.step(2);
    CHECK(log.heard == "aioo");
}

TEST_CASE("a swept query finds a collider that has passed through") {
    World world;
    world.body({-50, 0}, {.velocity = {6000, 0}});
    std::array<int, 2> found{};
    world.scene.add_system("Ask", Pass::interact, [&](Scene& scene) {
        each_overlapping(scene, Circle{{}, 8}, {}, [&](Entity&) { ++found[0]; });
        each_overlapping(scene, Circle{{}, 8}, {.swept = true}, [&](Entity&) { ++found[1]; });
    });
    world.step(3);
    CHECK(found == std::array{0, 1});
}

TEST_CASE("a fast body feels the harmful tiles and the pits that it passes") {
    const View view = GENERATE(View::top_down, View::side);
    World world(view, {"  ^ O     ", "##########"});
    Entity& hero = world.body({8, 16}, {.velocity = {6000, 0}});
    world.step();
    CHECK(footing_of(hero).damage == 1);
    CHECK(crossing_of(hero, Surface::pit).value_or(glm::vec2(0)).x == Approx(66).margin(2.1));
    CHECK_FALSE(crossing_of(hero, Surface::water));
    world.drive(hero, {600, 0}, 1);
    CHECK(footing_of(hero).damage == 0);
}

TEST_CASE("walls and solids hide a target, and water, pits, platforms and characters do not") {
    const auto [row, hidden] = GENERATE(table<std::string, bool>(
        {{" # ", true}, {" | ", true}, {"   ", false}, {" ~ ", false}, {" O ", false}, {" - ", false}}));
    World world(GENERATE(View::top_down, View::side), {row});
    Entity& target = world.thing({40, 14});
    CHECK(shows(target, {8, 2}) != hidden);
    if (hidden) return;
    Entity& solid = world.solid({24, 32}, {4, 64});
    CHECK_FALSE(shows(target, {8, 2}));
    solid.get<Collider>().layer = layer::enemies;
    CHECK(shows(target, {8, 2}));
}

TEST_CASE("nothing shows between two tiles that meet at a corner") {
    World world(View::top_down, {" #", "# "});
    CHECK_FALSE(shows(world.thing({24, 29}), {8, 8}));
}

TEST_CASE("a target shows round a corner by its edge, and not by a part that sticks through a wall") {
    World world(View::top_down, {"   ", " # ", " # ", " # ", " # "});
    CHECK(shows(world.thing({40, 22}), {8, 14}));
    Entity& giant = world.thing({40, 60});
    world.step();
    CHECK_FALSE(is_exposed({&giant, {{-30, -12}, {60, 12}}}, {4, 54}));
}

TEST_CASE("what is set into a wall shows on its own side") {
    World world(View::top_down, {"     ", "#####", "#####", "     "});
    Entity& lever = world.thing({40, 46}, {.size = {6, 6}});
    if (GENERATE(false, true)) lever.add<Solid>();
    CHECK(shows(lever, {40, 56}));
    CHECK(shows(lever, {12, 52}));
    CHECK_FALSE(shows(lever, {40, 8}));
    CHECK(shows(world.thing({40, 62}), {40, 44}));
    CHECK_FALSE(shows(world.thing({40, 12}), {40, 44}));
}

TEST_CASE("a region index finds what testing every region finds") {
    World world;
    Random random(GENERATE(1U, 2U));
    const int count = GENERATE(5, 700);
    const auto any_box = [&] {
        const glm::vec2 size{random.real(0, 40), random.real(0, 40)};
        return Rect{random.point_in({{}, {600, 600}}), size * (random.chance(0.05F) ? 20.0F : 1.0F)};
    };
    RegionIndex index;
    std::vector<Region> all;
    for (int i = 0; i < count; ++i) {
        all.push_back({&world.scene.spawn(), any_box()});
        index.add(all.back(), i % 2 == 0 ? 1 : 2);
    }
    index.add({&world.scene.spawn({NAN, 0, 0}), any_box()});
    for (int i = 0; i < 50; ++i) {
        const Rect area = any_box();
        std::vector<Entity*> expected;
        for (std::size_t even = 0; even < all.size(); even += 2) {
            if (overlaps(all[even].area, area)) expected.push_back(all[even].entity);
        }
        REQUIRE(std::ranges::equal(index.around(area, 1), expected, {}, &Region::entity));
        REQUIRE(index.any_around(area, [](const Region&) { return true; }) == !index.around(area).empty());
    }
}

} // namespace septet::motion

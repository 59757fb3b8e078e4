#include "arena.hpp"

namespace septet::bullet {
namespace {

const Rect one_metre = Rect::centered({}, {1, 1});

TEST_CASE_METHOD(Arena, "boxes of a metre meet within a metre on each axis, and no further") {
    const auto& hits = log<combat::Struck>();
    scene.spawn({0, 5, 0}).add<combat::Hitbox>({.area = one_metre});
    std::vector<EntityId> expected;
    for (int axis = 0; axis < 3; ++axis) {
        for (const float gap : {-11.0F, -1.05F, -0.95F, 0.95F, 1.05F}) {
            Entity& target = scene.spawn({0, 5, 0});
            target.position[axis] += gap;
            target.add<combat::Hurtbox>({one_metre});
            if (std::abs(gap) < 1) expected.push_back(target.id());
        }
    }
    step(3);
    REQUIRE(hits.size() == expected.size());
    for (const auto& hit : hits) CHECK(std::ranges::count(expected, hit.target) == 1);
}

TEST_CASE_METHOD(Arena, "a blade that its wielder swings hits what it passes, but not through a wall") {
    Entity& knight = hero();
    Entity& blade = scene.spawn();
    blade.set_parent(&knight);
    blade.set_local_position({0, 1, 0});
    blade.set_local_rotation(Orientation{}.rotation);
    blade.add<combat::Hitbox>({.area = {{-0.02F, 0}, {0.04F, 3}}, .knockback = 0, .owner = knight.id()});
    const Entity& passed = fighter({2.5F, 0, -1.1F});
    const Entity& hidden = fighter({-2, 0, 0});
    Entity& above = fighter({0, 3, -2});
    above.get<Character>().gravity_scale = 0;
    wall(-1);
    step(2);
    scene.add_system("Swing", Pass::controller,
                     [&](Scene&) { knight.get<Orientation>().rotation *= Orientation::turned(0.9F).rotation; });
    step(6);
    CHECK(wounds(passed) == 1);
    CHECK(wounds(hidden) == 0);
    CHECK(wounds(above) == 0);
}

TEST_CASE_METHOD(Arena, "by default a touch hurts, and knocks a character back by less than a metre after its pause") {
    Entity& victim = hero();
    Entity& brute = fighter({-3, 0, 0});
    brute.add<combat::Hitbox>({.hit_pause = 0.1F});
    brute.add<combat::Chase>({.target = victim.id()});
    while (wounds(victim) == 0 && scene.frame() < 100) step();
    CHECK(brute.position.x == Approx(-0.65).margin(0.08));
    brute.remove<combat::Chase>();
    brute.get<Intent>() = {};
    const glm::vec3 attacker = brute.position;
    step(5);
    CHECK(victim.position == about({}, 0.02F));
    CHECK(brute.position == attacker);
    step(30);
    CHECK(victim.position == about({0.65F, 0, 0}, 0.03F));
}

TEST_CASE_METHOD(Arena, "a rigid body hangs in the air for a hit pause, and then goes on as it went") {
    Entity& crate = body({0, 9, 0}, {.velocity = {3, 0, 0}});
    crate.add<combat::HitPause>({0.1F});
    step(6);
    CHECK(crate.position == about({0, 9, 0}));
    step(30);
    CHECK(crate.position == about({1.5F, 9 - g / 8, 0}, 0.05F));
}

TEST_CASE_METHOD(Arena, "a character is stunned and slowed, stops when it dies, and respawns at rest") {
    Entity& runner = hero();
    runner.get<Intent>().move = {1, 0};
    runner.add<combat::Mortal>({.seconds = 0.5F, .then = combat::AfterDeath::respawn, .respawn_at = {0, 0, 5}});
    combat::afflict(runner, {.name = "stun", .seconds = 0.5F, .stuns = true});
    combat::afflict(runner, {.name = "slow", .seconds = 1, .speed = 0.5F});
    const auto& velocity = runner.get<Character>().velocity;
    step(30);
    CHECK(runner.position.x == 0);
    step(30);
    CHECK(velocity == about({2.5F, 0, 0}));
    step(30);
    CHECK(velocity == about({5, 0, 0}));
    runner.get<combat::Health>().current = 0;
    step(30);
    CHECK(velocity == about({}));
    step();
    CHECK(runner.position == about({0, 0, 5}));
    CHECK(wounds(runner) == 0);
}

TEST_CASE_METHOD(Arena, "a shot flies at the speed given, up or down, and ends at a wall with a blast on this side") {
    Entity& archer = hero();
    Entity& high = fighter({0, 10, 10});
    high.get<Character>().gravity_scale = 0;
    const Entity& before = fighter({8.5F, 0, 1.5F});
    const Entity& behind = fighter({10.5F, 0, 0});
    wall(10);
    const Entity& up = *combat::shoot(archer, "bolt", glm::vec3(0, 1, 1), {0, 1, 0});
    auto& level = combat::shoot(archer, "bolt", {1, 0}, {0, 1, 0})->get<combat::Projectile>();
    level.leaves = "blast";
    level.speed = GENERATE(120.0F, 23.0F);
    step(3);
    CHECK(up.position == about({0, 1 + 6 / std::sqrt(2.0F), 6 / std::sqrt(2.0F)}));
    step(40);
    CHECK(wounds(high) == 1);
    CHECK(wounds(before) == 2);
    CHECK(wounds(behind) == 0);
    CHECK(scene.count<combat::Projectile>() == 0);
}

TEST_CASE_METHOD(Arena, "a shooter fires from its muzzle along its front, at the pointer, or at what it chases") {
    Entity& gunner = hero();
    auto& gun = gunner.add<combat::Shooter>({.prefab = "bolt", .muzzle = 0.5F, .rise = 0.4F});
    gunner.get<Intent>().attack.held = true;
    Entity& target = fighter({-4, 5, -3});
    target.get<Character>().gravity_scale = 0;
    glm::vec3 aim = direction_of(glm::vec3(-4, 4.6F, -3));
    SECTION("front") {
        aim = {1, 0, 0};
        target.position = {9, 0, 0};
    }
    SECTION("pointer") {
        gun.aims_at_pointer = true;
        scene.singleton<Camera3D>() = {.position = {-4, 5.9F, 9}, .target = {-4, 5.9F, -3}};
        scene.input().feed(device::MouseMoved{{160, 90}});
        aim = direction_of(glm::vec3(-4, 4.6F, -2.7F));
    }
    SECTION("chase") {
        gunner.add<combat::Chase>({.target = target.id(), .pace = 0, .attack_range = 20});
    }
    std::optional<glm::vec3> start;
    scene.on<combat::Shot>([&](const combat::Shot& shot) { start = scene.find(shot.shot)->position; });
    step(20);
    CHECK(combat::aim_of(gunner) == about(aim));
    CHECK(start.value() == about(glm::vec3(0, 1.3F, 0) + aim / 2.0F, 0.02F));
    CHECK(wounds(target) == 1);
}

TEST_CASE_METHOD(Arena, "shots bounce, chain and split, and blades orbit, in metres") {
    Entity& archer = hero();
    SECTION("off the floor") {
        const Entity& target = fighter({6, 0, 0});
        combat::shoot(archer, "bolt", glm::vec3(3, -1, 0), {0, 1, 0})->add<combat::Bounce>();
        step(10);
        CHECK(wounds(target) == 1);
    }
    SECTION("chain") {
        const std::array targets{&fighter({6, 0, 0}), &fighter({6, 0, 3}), &fighter({6, 0, 9})};
        combat::shoot(archer, "bolt", {1, 0}, {0, 1, 0})->add<combat::Chain>();
        step(10);
        CHECK(wounds(*targets[1]) == 0.5F);
        CHECK(wounds(*targets[2]) == 0);
    }
    SECTION("split") {
        const std::array targets{&fighter({6, 0, 0}), &fighter({9, 0, 3.1F}), &fighter({9, 0, -3.1F})};
        combat::shoot(archer, "bolt", {1, 0}, {0, 1, 0})->add<combat::Split>();
        step(10);
        CHECK(wounds(*targets[1]) + wounds(*targets[2]) == 1);
    }
    SECTION("orbit") {
        const Entity& target = fighter({0, 0, 2});
        Entity& blade = scene.spawn({2, 0.9F, 0});
        blade.add<combat::Hitbox>({.knockback = 0, .owner = archer.id(), .repeat = 1});
        blade.add<combat::Orbit>();
        step(240);
        CHECK(wounds(target) == 2);
    }
}

TEST_CASE_METHOD(Arena, "an explosion on the floor throws bodies, and a typed radius is metres whatever it is") {
    const Entity& crate = body({2, 0.5F, 0});
    const Entity& sheltered = body({-2, 0.5F, 0});
    const Entity& distant = fighter({20, 0, 0});
    wall(-1);
    step(5);
    scene.spawn_prefab("blast");
    step(40);
    CHECK(crate.position.x > 4);
    CHECK(sheltered.position == about({-2, 0.5F, 0}));
    CHECK(wounds(distant) == 0);
    scene.spawn({0, 0, 5}).add<combat::Explosion>({.radius = 24});
    step(2);
    CHECK(wounds(distant) == 2);
}

TEST_CASE_METHOD(Arena, "drops land on the ground near by, and a spawner's area is level") {
    scene.prefabs().add("gem", [](Entity& gem) { gem.add<props::Pickup>(); });
    scene.prefabs().add("crate", [](Entity& crate) { crate.add<Body>({.kinematic = true}); });
    solid({5, 1, -7}, {4, 2, 4});
    Entity& bird = fighter({5, 6, -7});
    bird.add<combat::Drops>({.entries = {{.prefab = "gem", .count = 8}, {.prefab = "crate"}}});
    bird.get<combat::Health>().current = 0;
    scene.prefabs().add("mote", [](Entity& mote) { mote.add<Lifetime>({9}); });
    scene.spawn({0, 3, 0}).add<combat::Spawner>({.prefab = "mote", .area = {{2, 4}, {0, 0}}});
    step(3);
    REQUIRE(scene.count<props::Pickup>() == 8);
    for (auto [gem, pickup] : scene.query<props::Pickup>()) {
        CHECK(gem.position == about({5, 2, -7}, 0.5F));
        CHECK(gem.position.y == Approx(2).margin(0.005));
    }
    CHECK(scene.first<Body>()->position.y == Approx(2.5).margin(0.005));
    CHECK(scene.first<Lifetime>()->position == glm::vec3(2, 3, 4));
}

TEST_CASE_METHOD(Arena, "a character wanders near home, patrols, and chases the foe that it can see") {
    Entity& guard = fighter({});
    SECTION("wander") {
        guard.add<combat::Wander>();
        float furthest = 0;
        for (int i = 0; i < 900; ++i) {
            step();
            furthest = std::max(furthest, glm::length(guard.position));
        }
        CHECK(furthest == Approx(4).margin(0.5));
    }
    SECTION("patrol") {
        guard.add<combat::Patrol>({.points = {{3, 0}, {3, 4}, {0, 20}}});
        solid({1.5F, 1, 8}, {20, 2, 1});
        std::vector<int> goals{0};
        for (int i = 0; i < 260; ++i) {
            step();
            if (const int next = guard.get<combat::Patrol>().next; next != goals.back()) goals.push_back(next);
        }
        CHECK(goals == std::vector{0, 1, 2, 0, 1});
    }
    SECTION("chase") {
        guard.add<combat::Aggro>();
        guard.add<combat::Chase>({.keep_away = 1.5F});
        wall(-1);
        hero({-2, 0, 0});
        hero({12, 0, 0});
        step(5);
        CHECK(guard.position == about({}, 0.02F));
        const Entity& prey = hero({3, 0, 6});
        step(120);
        CHECK(glm::distance(guard.position, prey.position) == Approx(1.3).margin(0.2));
    }
}

TEST_CASE_METHOD(Arena, "debug drawing outlines a hurtbox in 3D") {
    const auto quads = [this] {
        NullRenderer renderer;
        scene.render(renderer, {.debug_draw = true});
        return renderer.stats().sprites;
    };
    Entity& target = fighter({});
    step();
    const auto with = quads();
    target.disable<combat::Hurtbox>();
    CHECK(with == quads() + 12);
}

TEST_CASE_METHOD(Arena, "a part that cannot work where it is put is an error that names both and the remedy") {
    fighter({});
    Entity& odd = scene.spawn({3, 1, 0});
    odd.set_name("odd");
    const auto error = [this] { return error_of([this] { step(); }); };
    SECTION("a 2D body") {
        odd.add<motion::Body>();
        odd.add<combat::Hurtbox>();
        CHECK_THAT(error(), mentions("\"odd\": its Hurtbox follows the scene's rules, which are in 3D, but its Body is "
                                     "for 2D; remove the Body"));
    }
    SECTION("3D bodies under 2D rules") {
        choose_dimensions(scene, Dimensions::two);
        CHECK_THAT(error(), mentions("its Character is for 3D") && mentions("Dimensions::three"));
    }
    SECTION("a block") {
        odd.add<Body>();
        odd.add<props::Block>();
        CHECK_THAT(error(), mentions("\"odd\": its Block") && mentions("give it a Body3D"));
    }
    SECTION("a projectile that falls") {
        odd.add<Body>();
        odd.add<combat::Projectile>();
        CHECK_THAT(error(), mentions("its Projectile flies straight, and its Body3D falls"));
    }
}

TEST_CASE_METHOD(Arena, "a scene whose fighters are motion's bodies keeps 2D rules beside Bullet's") {
    body({0, 3, 0});
    Entity& target = scene.spawn({10, 0, 50});
    target.add<motion::Body>();
    target.add<combat::Hurtbox>();
    scene.spawn().add<combat::Hitbox>();
    step(30);
    CHECK(dimensions_of(scene) == Dimensions::two);
    CHECK(target.position.x == Approx(10 + 17.33).margin(0.01));
}

TEST_CASE("the rules alone ask for a space, and run on Bullet without motion") {
    Scene scene;
    scene.add_bundle<combat::CombatRules>();
    scene.spawn().add<combat::Hitbox>();
    CHECK_THAT(error_of([&] { scene.step(); }), mentions("no space to run in; add motion::MotionBundle"));
    scene.add_bundle<BulletBundle>();
    Entity& target = scene.spawn({0, 0.6F, 0});
    target.add<combat::Hurtbox>();
    target.add<combat::Health>();
    test::step(scene, 2);
    CHECK(target.get<combat::Health>().current == 2);
    CHECK(scene.find_system<motion::BodySystem>() == nullptr);
}

} // namespace
} // namespace septet::bullet

#include "hall.hpp"

#include <septet/combat.hpp>

namespace septet::rigid {

TEST_CASE("a box, a circle and a polygon fall as motion's bodies do, rest on the tiles, and fall asleep") {
    Hall hall;
    const Body shape = GENERATE(Body{}, Body{.shape = Shape::circle},
                                Body{.shape = Shape::polygon, .points = {{-10, 0}, {10, 0}, {4, -12}, {-6, -9}}});
    const Entity& thing = hall.body({100, 60}, shape);
    const Entity& peer = hall.character({300, 60});
    hall.step(20);
    CHECK(thing.position.y == Approx(peer.position.y).margin(1));
    hall.step(200);
    CHECK(glm::distance(center_of(thing), {100, 153}) < 2.5F);
    CHECK(thing.get<motion::Collider>().bounds(thing.position).bottom() == Approx(160).margin(0.3));
    CHECK(thing.get<Body>().asleep);
}

TEST_CASE("a kinematic body stays as it is put, a ball rolls down it, and a click finds it by its turned shape") {
    Hall hall;
    Entity& ramp = hall.body({100, 100}, {.size = {100, 4}, .kinematic = true});
    ramp.set<Orientation>(Orientation::angled(0.4F));
    const Entity& ball = hall.body({80, 70}, {.size = {8, 8}, .shape = Shape::circle, .mass = 500});
    Entity& hero = hall.character({70, 60});
    hall.step(90);
    CHECK(distance_to(ramp, {100, 100}) < 0.01F);
    CHECK(angle_of(ramp) == Approx(0.4));
    CHECK(ball.position.x > 150);
    CHECK(hero.get<motion::Body>().ground == ramp.id());

    CHECK(body_at(hall.scene, {130, 111}) == &ramp);
    CHECK(body_at(hall.scene, {130, 100}) == nullptr); // within its bounding box
    CHECK(body_at(hall.scene, {130, 100}, 12) == &ramp);
}

TEST_CASE("six crates stand on each other, and a box that hangs over an edge tips off it") {
    Hall hall;
    hall.lay({"....................####......", "....................####......", std::string(30, '#')});
    Entity* top = nullptr;
    for (int i = 0; i < 6; ++i) top = &hall.body({100 + i % 2, 160 - 17 * i});
    const Entity& tipping = hall.body({387, 128});
    hall.step(300);
    CHECK(distance_to(*top, {101, 80}) < 1);
    CHECK(top->get<Body>().asleep);
    CHECK(center_of(tipping).y == Approx(152).margin(0.3));
    CHECK(std::abs(angle_of(tipping)) > 1.5F);
}

TEST_CASE("a crate slides over the seams of tiles, further on ice, and a ball rolls down a slope") {
    Hall hall;
    const char floor = GENERATE('#', 'I');
    hall.lay({"#`............................", "##`...........................", std::string(30, floor)});
    const Entity& crate = hall.body({200, 160}, {.velocity = {180, 0}});
    const Entity& ball = hall.body({22, 128}, {.size = {8, 8}, .shape = Shape::circle});
    hall.step(50);
    CHECK(crate.position.x - 200 == Approx(floor == '#' ? 30 : 133).margin(3));
    CHECK(std::abs(angle_of(crate)) < 0.01F);
    CHECK(center_of(ball).x > 70);
    CHECK(ball.get<Body>().angular_velocity > 5);
}

TEST_CASE("a fast body is stopped by a wall one pixel thick, and by a fence") {
    Hall hall;
    const bool fenced = GENERATE(false, true);
    hall.lay({fenced ? "...................." : "...................|", std::string(20, '#')});
    hall.scene.singleton<motion::MotionSettings>().fenced = fenced;
    const Entity& shot = hall.body({20, 156}, {.size = {6, 6}, .velocity = {3000, 0}, .gravity_scale = 0});
    hall.step(30);
    CHECK(center_of(shot).x < 320);
    CHECK(center_of(shot).x > 200);
}

TEST_CASE("a sleeping body falls when its tile goes, rides a moving solid, and lies on a one-way tile") {
    Hall hall;
    hall.lay({"..#.......-...................", std::string(30, '.'), std::string(30, '#')});
    const Entity& crate = hall.body({40, 128});
    const Entity& shelved = hall.body({168, 100});
    const Entity& load = hall.body({300, 100});
    Entity& lift = hall.scene.spawn({300, 108, 0});
    lift.add<motion::Collider>({.size = {48, 8}});
    lift.add<motion::Solid>();
    hall.step(200);
    REQUIRE((crate.get<Body>().asleep && load.get<Body>().asleep));
    hall.scene.singleton<TileGrid>().set({2, 8}, {});
    lift.add<motion::Body>({.velocity = {20, -10}, .blocked_by = motion::layer::none, .gravity_scale = 0});
    hall.step(120);
    CHECK(distance_to(crate, {40, 160}) < 0.5F);
    CHECK(distance_to(shelved, {168, 128}) < 0.5F);
    CHECK(distance_to(load, {340, 80}) < 1.5F);
}

TEST_CASE("an impulse off the centre spins a body, unless it is upright, and time can be slowed") {
    Hall hall;
    const bool upright = GENERATE(false, true);
    hall.scene.singleton<TimeScale>().factor = 0.5F;
    Entity& box = hall.body({100, 60}, {.size = {12, 12}, .mass = 2, .gravity_scale = 0, .upright = upright});
    apply_impulse(box, {24, 0}, {100, 48});
    hall.step(60);
    CHECK(glm::distance(center_of(box), {106, 54}) < 0.01F);
    CHECK(angle_of(box) == Approx(upright ? 0 : 1.5).margin(0.01)); // 24 × 6 over an inertia of 48, for half a second
}

TEST_CASE("a blow knocks a body away, and its landing is reported") {
    Hall hall;
    hall.scene.add_bundle<combat::CombatBundle>();
    Entity& crate = hall.body({100, 100}, {.reports = true});
    crate.add<combat::Hurtbox>();
    std::vector<ContactBegan> contacts;
    hall.scene.on<ContactBegan>([&](const ContactBegan& contact) { contacts.push_back(contact); });
    hall.step();
    hall.scene.emit(combat::Damage{.target = crate.id(), .knockback = {90, 0}});
    hall.step();
    CHECK(crate.get<Body>().velocity.x == Approx(90));
    hall.step(30);
    REQUIRE_FALSE(contacts.empty());
    CHECK((contacts[0].entity == crate.id() && !contacts[0].other && contacts[0].normal.y < -0.99F));
    CHECK(contacts[0].impulse == Approx(10 * std::sqrt(2 * 900 * 60)).epsilon(0.15));
}

TEST_CASE("a bad value is refused by name, and the scene goes on once it is mended") {
    const float not_a_number = std::numeric_limits<float>::quiet_NaN();
    const auto polygon = [](std::vector<glm::vec2> points) {
        return [points = std::move(points)](Entity& e) { e.set<Body>({.shape = Shape::polygon, .points = points}); };
    };
    const std::vector<std::pair<std::string, std::function<void(Entity&)>>> faults{
        {"RigidBody.mass is 0", [](Entity& e) { e.get<Body>().mass = 0; }},
        {"RigidBody.size is (16, 0)", [](Entity& e) { e.get<Body>().size.y = 0; }},
        {"RigidBody.velocity", [&](Entity& e) { e.get<Body>().velocity.y = not_a_number; }},
        {"RigidBody.points has 2", polygon({{0, 0}, {1, 1}})},
        {"RigidBody.points has 17", polygon(std::vector<glm::vec2>(17))},
        {"RigidBody.points is not convex", polygon({{0, 0}, {9, 0}, {9, -9}, {5, -2}, {0, -9}})},
        {"RigidBody.points enclose less", polygon({{0, 0}, {4, 0}, {9, 0}})},
        {"its RigidBody moves and stops things by itself, and would fight its Body",
         [](Entity& e) { e.add<motion::Body>(); }},
        {"RigidJoint.other is the body", [](Entity& e) { e.add<Joint>({.other = e.id()}); }},
        {"RigidJoint.stiffness is nan", [&](Entity& e) { e.add<Joint>({.stiffness = not_a_number}); }},
        {"the entity that its RigidJoint holds has no RigidBody",
         [](Entity& e) { e.add<Joint>({.entity = e.scene().spawn().id()}); }},
        {"Rope.end is 9000 pixels away", [](Entity& e) { e.add<Rope>({.end = {0, 9000}}); }},
    };
    for (const auto& [message, make] : faults) {
        Hall hall;
        Entity& crate = hall.body({100, 140});
        crate.set_name("crate");
        hall.step(2);
        make(crate);
        CHECK_THAT(error_of([&] { hall.step(); }), mentions("\"crate\": " + message));
        crate.get<Body>() = {};
        crate.remove<Joint>();
        crate.remove<Rope>();
        crate.remove<motion::Body>();
        hall.step(40);
        CHECK(distance_to(crate, {100, 160}) < 0.5F);
    }
}

TEST_CASE("a heap of random shapes stays in its bin, and settles alike every time") {
    const auto settle = [](std::uint64_t seed) {
        Hall hall({.seed = seed});
        hall.lay_bin(8);
        Random& random = hall.scene.random();
        for (int i = 0; i < 16; ++i) {
            const float side = random.real(6, 16);
            hall.body({random.real(30, 98), 150 - 18 * i}, {.size = {side, random.real(6, 16)},
                                                            .shape = static_cast<Shape>(i % 3),
                                                            .points = {{-side / 2, 0}, {side / 2, 0}, {0, -side}},
                                                            .mass = random.real(4, 20),
                                                            .angular_velocity = random.real(-5, 5)});
        }
        hall.step(240);
        hall.scene.each<const motion::Collider>([](Entity& entity, const motion::Collider& collider) {
            const Rect box = collider.bounds(entity.position);
            CHECK((box.left() > 15 && box.right() < 113 && box.bottom() < 161));
        });
        return write_scene(hall.scene);
    };
    const std::uint64_t seed = GENERATE(1, 2, 3);
    CHECK(settle(seed) == settle(seed));
}

} // namespace septet::rigid

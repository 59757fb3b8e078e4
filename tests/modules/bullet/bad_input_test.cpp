#include "yard.hpp"

namespace septet::bullet {

TEST_CASE("a bad value is refused by name, and the scene goes on once it is mended") {
    struct Fault {
        std::string message;
        std::function<void(Entity&)> make;
    };
    const std::vector<Fault> faults{
        {"Body.mass is 0", [](Entity& e) { e.get<Body>().mass = 0; }},
        {"Body.mass is -1", [](Entity& e) { e.get<Body>().mass = -1; }},
        {"Body.mass is nan", [](Entity& e) { e.get<Body>().mass = not_a_number; }},
        {"Body.mass is inf", [](Entity& e) { e.get<Body>().mass = std::numeric_limits<float>::infinity(); }},
        {"Body.velocity", [](Entity& e) { e.get<Body>().velocity.y = not_a_number; }},
        {"Body.angular_velocity", [](Entity& e) { e.get<Body>().angular_velocity.x = 1e30F; }},
        {"Body.force", [](Entity& e) { apply_force(e, {not_a_number, 0, 0}, {}); }},
        {"Body.angular_impulse", [](Entity& e) { apply_impulse(e, {1, 0, 0}, {0, not_a_number, 0}); }},
        {"Body.damping", [](Entity& e) { e.get<Body>().damping = 2; }},
        {"position", [](Entity& e) { e.position.x = not_a_number; }},
        {"Orientation.rotation", [](Entity& e) { e.set<Orientation>({{0, 0, 0, 0}}); }},
        {"Collider.size.y is 0", [](Entity& e) { e.get<Collider>().size.y = 0; }},
        {"Collider.size is", [](Entity& e) { e.get<Collider>().size.z = not_a_number; }},
        {"Collider.size.y is 1", [](Entity& e) { e.set<Collider>({.size = {2, 1, 2}, .shape = Shape::capsule}); }},
        {"Collider.friction", [](Entity& e) { e.get<Collider>().friction = -1; }},
        {"Collider.bounce", [](Entity& e) { e.get<Collider>().bounce = 1.5F; }},
        {"Collider.geometry is empty", [](Entity& e) { e.get<Collider>().shape = Shape::hull; }},
        {"Collider.geometry \"paving\" is flat",
         [](Entity& e) { e.set<Collider>({.shape = Shape::hull, .geometry = paving(e.scene())}); }},
        {"a Body cannot be a Shape::mesh",
         [](Entity& e) { e.set<Collider>({.shape = Shape::mesh, .geometry = pyramid(e.scene())}); }},
        {"Collider.parts[1].size.x", [](Entity& e) { e.get<Collider>().parts = {{}, {.size = {-1, 1, 1}}}; }},
        {"Joint.axis", [](Entity& e) { e.add<Joint>({.axis = {}}); }},
        {"Joint.other is the body", [](Entity& e) { e.add<Joint>({.other = e.id()}); }},
        {"Joint.other has no Body", [](Entity& e) { e.add<Joint>({.other = e.scene().spawn().id()}); }},
        {"Joint.limits.y", [](Entity& e) { e.add<Joint>({.limits = glm::vec2(1, -1)}); }},
        {"Joint.length is -1", [](Entity& e) { e.add<Joint>({.kind = JointKind::rope, .length = -1}); }},
        {"Joint.stiffness is 0", [](Entity& e) { e.add<Joint>({.kind = JointKind::spring, .stiffness = 0}); }},
        {"Character.speed", [](Entity& e) { e.add<Character>({.speed = not_a_number}); }},
    };
    const int steps_before = GENERATE(0, 2);
    for (const Fault& fault : faults) {
        Yard yard;
        Entity& crate = yard.body({0, 1, 0});
        crate.set_name("crate");
        yard.step(steps_before);
        fault.make(crate);
        for (int again = 0; again < 2; ++again)
            CHECK_THAT(error_of([&] { yard.step(); }), mentions("\"crate\": " + fault.message));

        crate.position = {0, 1, 0};
        crate.get<Body>() = {};
        crate.get<Collider>() = {};
        crate.remove<Orientation>();
        crate.remove<Joint>();
        crate.remove<Character>();
        yard.step(40);
        CHECK(crate.position == about({0, 0.5F, 0}, 0.03F));
    }
}

TEST_CASE("bad settings, queries and geometry are refused") {
    Yard yard;
    yard.step();
    CHECK_THAT(error_of([&] { cast(yard.scene, Ray3D{{not_a_number, 0, 0}, {}}); }), mentions("the ray's start"));
    CHECK_THAT(error_of([&] { cast(yard.scene, Volume{}, {0, not_a_number, 0}); }), mentions("the motion"));
    CHECK_THAT(error_of([&] { each_overlapping(yard.scene, {.size = {}}, {}, [](Entity&) {}); }),
               mentions("each_overlapping: Volume.size.x"));

    const auto making = [&](const MeshData& mesh) {
        return error_of([&] { Geometry::make(yard.scene.assets(), "rock", mesh); });
    };
    CHECK_THAT(making({}), mentions("geometry \"rock\": it has no triangle"));
    CHECK_THAT(making(mesh_of({{0, 0, 0}, {1, 0, 0}, {2, 0, 0}})), mentions("no triangle"));
    CHECK_THAT(making(mesh_of({{0, 0, 0}, {1, 0, 0}})), mentions("whole triangles"));
    CHECK_THAT(making(mesh_of({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {0, 1, 3})), mentions("index 3"));
    CHECK_THAT(making(mesh_of({{0, 0, 0}, {1, 0, 0}, {0, not_a_number, 0}})), mentions("vertex 2"));

    yard.scene.singleton<BulletSettings>().substeps = 0;
    CHECK_THAT(error_of([&] { yard.step(); }), mentions("BulletSettings.substeps"));
    yard.scene.singleton<BulletSettings>() = {.gravity = {0, not_a_number, 0}};
    CHECK_THAT(error_of([&] { yard.step(); }), mentions("BulletSettings.gravity"));
}

} // namespace septet::bullet

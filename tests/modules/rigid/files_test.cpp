#include "hall.hpp"

#include <septet/lisp.hpp>
#include <septet/maps.hpp>

namespace septet::rigid {
namespace {

std::string map_of(const std::string& objects) {
    return R"(<map orientation="orthogonal" width="30" height="12" tilewidth="16" tileheight="16"><objectgroup name="things">)" +
           objects + "</objectgroup></map>";
}

} // namespace

TEST_CASE("a map's objects become bodies of their own shapes, turned as they were drawn") {
    Hall hall(test::with_files({{"yard.tmx", map_of(R"(
        <object id="1" name="plank" type="RigidBody" x="100" y="50" width="40" height="10" rotation="45"/>
        <object id="2" name="ball" type="rigid_body" x="200" y="50" width="12" height="12"><ellipse/>
            <properties><property name="mass" value="3"/><property name="RigidJoint.kind" value="spring"/>
            <property name="RigidJoint.other" type="object" value="3"/></properties></object>
        <object id="3" name="wedge" type="rigid_body" x="300" y="50"><polygon points="0,0 30,0 0,-15"/>
            <properties><property name="pinned" type="bool" value="true"/></properties></object>
        <object id="4" name="chain" type="rigid_rope" x="400" y="10"><polyline points="0,0 0,30"/></object>)")},
                                {"next.tmx", map_of("")}}));
    maps::load(hall.scene, "yard.tmx");
    const Entity& plank = *hall.scene.find_named("plank");
    CHECK(plank.get<Body>().size == glm::vec2(40, 10));
    CHECK(glm::distance(center_of(plank), glm::vec2(100, 50) + rotated({20, 5}, pi / 4)) < 0.01F);
    const Entity& ball = *hall.scene.find_named("ball");
    CHECK((ball.get<Body>().shape == Shape::circle && ball.get<Body>().mass == 3));
    const Entity& wedge = *hall.scene.find_named("wedge");
    CHECK(ball.get<Joint>().other == wedge.id());
    hall.step(60);
    CHECK(glm::distance(center_of(wedge), {310, 45}) < 0.2F);
    CHECK(hall.scene.count<RopeLink>() == 5);

    maps::load(hall.scene, "next.tmx");
    hall.step(3);
    CHECK(hall.scene.count<Body>() == 0);
}

TEST_CASE("a shape that cannot be a body is refused when its map loads") {
    Hall hall(test::with_files({{"yard.tmx", map_of(R"(<object id="7" type="rigid_body" x="0" y="0">
        <polygon points="0,0 9,0 9,-9 5,-2 0,-9"/></object>)")}}));
    CHECK_THAT(error_of([&] { maps::load(hall.scene, "yard.tmx"); }),
               mentions("yard.tmx") && mentions("object 7") && mentions("not convex"));
}

TEST_CASE("a prefab file makes a body, and a script hangs it on a spring") {
    Hall hall(test::with_files({{"prefabs.json", R"({"version": 1, "prefabs": {"lamp": {"base": "rigid_body",
              "components": {"RigidBody": {"shape": "circle", "mass": 2}, "Fill": {"color": "#ffcc00"}}}}})"},
                                {"lamp.lisp", "(add! (spawn 'lamp (vec 200 80)) 'RigidJoint {kind 'spring anchor (vec "
                                              "0 -16) other_anchor (vec 200 0) stiffness 180})"}}));
    load_prefabs(hall.scene, "prefabs.json");
    lisp::load(hall.scene, "lamp.lisp");
    hall.step(120);
    const Entity* lamp = hall.scene.first<Joint>();
    REQUIRE(lamp != nullptr);
    CHECK(lamp->get<Fill>().color == Color::rgb(0xffcc00));
    CHECK(distance_to(*lamp, {200, 90}) < 0.2F);
}

TEST_CASE("a scene that is written and read goes on with the same bridge, load and rider") {
    Hall first;
    first.lay_gap();
    first.add_bridge();
    first.step(2);
    first.body({170, 150}, {.mass = 5}).set_name("crate");
    first.character({215, 150}).set_name("hero");
    first.step(400);

    Hall second;
    second.lay_gap();
    read_scene(second.scene, write_scene(first.scene), "scene.json");
    first.step(60);
    second.step(60);
    CHECK(second.scene.count<RopeLink>() == first.scene.count<RopeLink>());
    for (const char* name : {"crate", "hero"}) {
        CHECK(first.scene.find_named(name)->position.y < 180);
        CHECK(distance_to(*second.scene.find_named(name), first.scene.find_named(name)->position) < 1);
    }
}

} // namespace septet::rigid

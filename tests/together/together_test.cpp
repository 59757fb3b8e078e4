#include <support/test.hpp>

#include <septet/bullet.hpp>
#include <septet/platformer.hpp>
#include <septet/polygon.hpp>
#include <septet/rpg.hpp>
#include <septet/survivors.hpp>
#include <septet/topdown.hpp>

using namespace septet;

TEMPLATE_TEST_CASE("a 2D genre shares a scene with 3D drawing, 3D physics and battles", "", topdown::TopDownBundle,
                   platformer::PlatformerBundle, survivors::SurvivorsBundle) {
    Scene scene;
    scene.add_bundle<TestType>();
    scene.add_bundle<polygon::PolygonBundle>();
    scene.add_bundle<bullet::BulletBundle>();
    scene.add_bundle<rpg::RpgBundle>();

    Entity& flat = scene.spawn();
    flat.add<motion::Body>({.velocity = {60, 0}});
    Entity& deep = scene.spawn();
    deep.add<bullet::Body>();
    deep.add<polygon::Visual>();
    NullRenderer renderer;
    for (int step = 0; step < 10; ++step) scene.step(renderer);

    CHECK(flat.position.x > 5);
    CHECK(deep.position.y < 0);
}

TEMPLATE_TEST_CASE("a 2D body on what Bullet moves is an error that names both and the remedy", "", bullet::Character,
                   bullet::Body) {
    Scene scene;
    scene.add_bundle<bullet::BulletBundle>();
    scene.add_bundle<motion::MotionBundle>();
    Entity& hero = scene.spawn();
    hero.set_name("hero");
    hero.add<TestType>();
    hero.add<motion::Body>();
    const std::string other = scene.components().find<TestType>()->name();
    CHECK_THAT(test::error_of([&] { scene.step(); }),
               test::mentions("\"hero\"") && test::mentions(other) && test::mentions("remove the Body"));
}

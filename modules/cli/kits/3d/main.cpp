#include "gem.hpp"
#include "world.hpp"

#include <septet/app.hpp>

int main(int argc, char** argv) {
    return septet::run(argc, argv, {.title = "@TITLE@"}, [](septet::Scene& scene) {
        scene.add_bundle<septet::bullet::BulletBundle>();
        scene.add_bundle<septet::polygon::PolygonBundle>();
        scene.add_system<GemSystem>();
        build_world(scene, "world.tmx");
    });
}

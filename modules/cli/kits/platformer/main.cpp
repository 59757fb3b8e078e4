#include "dash.hpp"

#include <septet/app.hpp>
#include <septet/platformer.hpp>

int main(int argc, char** argv) {
    return septet::run(argc, argv, {.title = "@TITLE@"}, [](septet::Scene& scene) {
        scene.add_bundle<septet::platformer::PlatformerBundle>();
        scene.add_system<DashSystem>();
        septet::maps::load(scene, "world.tmx");
    });
}

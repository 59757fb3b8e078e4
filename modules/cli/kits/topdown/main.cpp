#include "beacon.hpp"

#include <septet/app.hpp>
#include <septet/topdown.hpp>

int main(int argc, char** argv) {
    return septet::run(argc, argv, {.title = "@TITLE@"}, [](septet::Scene& scene) {
        scene.add_bundle<septet::topdown::TopDownBundle>();
        scene.add_system<BeaconSystem>();
        septet::maps::load(scene, "world.tmx");
    });
}

#include "recovery.hpp"

#include <septet/app.hpp>
#include <septet/survivors.hpp>

int main(int argc, char** argv) {
    return septet::run(argc, argv, {.title = "@TITLE@"}, [](septet::Scene& scene) {
        scene.add_bundle<septet::survivors::SurvivorsBundle>();
        scene.add_system<RecoverySystem>();
        septet::maps::load(scene, "world.tmx");
    });
}

#include "gem.hpp"

#include <septet/app.hpp>
#include <septet/level3d.hpp>

int main(int argc, char** argv) {
    return septet::run(argc, argv, {.title = "@TITLE@"}, [](septet::Scene& scene) {
        scene.add_bundle<septet::level3d::ThirdPersonBundle>(); // or FirstPersonBundle
        scene.add_system<GemSystem>();
        septet::maps::load(scene, "world.glb");
    });
}

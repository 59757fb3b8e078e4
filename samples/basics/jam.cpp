#include <septet/app.hpp>
#include <septet/topdown.hpp>

int main(int argc, char** argv) {
    return septet::run(argc, argv, {.title = "Jam"}, [](septet::Scene& scene) {
        scene.add_bundle<septet::topdown::TopDownBundle>();
        septet::maps::load(scene, "world.tmx");
    });
}

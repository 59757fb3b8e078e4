#include <septet/engine.hpp>

int main() {
    septet::Scene scene;
    scene.add_bundle<septet::CoreBundle>();
    scene.spawn().add<septet::Lifetime>({.seconds = 1});
    for (int frame = 0; frame < 60; ++frame) scene.step();
    return scene.count<>() == 0 ? 0 : 1;
}

#include "dot.hpp"

#include <septet/app.hpp>

int main(int argc, char** argv) {
    return septet::run(argc, argv, {.title = "@TITLE@"}, [](septet::Scene& scene) {
        scene.add_bundle<septet::CoreBundle>();
        scene.add_system<DotSystem>();

        septet::Entity& player = scene.spawn({80, 90, 0});
        player.add<septet::Player>();
        player.add<septet::Intent>();
        player.add<Dot>({.color = septet::Color::rgb(0x5cf2ff)});
        scene.spawn({240, 90, 0}).add<Dot>();
    });
}

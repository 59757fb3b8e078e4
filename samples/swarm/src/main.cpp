#include "swarm.hpp"

#include <septet/app.hpp>

int main(int argc, char** argv) {
    int enemies = 0;
    float zoom = 1;
    const septet::AppOptions options{
        .title = "Swarm",
        .description = "Hold the moor until dawn.",
        .arguments = {{"--enemies", &enemies, "Skip all menus, and hold so many enemies round a witch who cannot die"},
                      {"--zoom", &zoom, "With --enemies: from 1 down to 0.05, to see more of them"}}};
    return septet::run(argc, argv, options, [&](septet::Scene& scene) {
        if (enemies == 0) {
            swarm::title_screen(scene);
            return;
        }
        if (!(zoom >= 0.05F && zoom <= 1)) throw septet::Error("--zoom must be from 0.05 to 1");
        swarm::siege(scene, enemies);
        scene.singleton<septet::Camera2D>().zoom = zoom;
    });
}

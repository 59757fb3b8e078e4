// A frog runs, jumps and dashes over the cloud hills to a crown, alone or with a friend.

#include "screens.hpp"

#include <septet/app.hpp>

#include <algorithm>

int main(int argc, char** argv) {
    int players = 0;
    const septet::AppOptions options{
        .title = "Hopper",
        .description = "A short platformer for one or two players.",
        .arguments = {{"--players", &players, "Skip the title and start with so many players", false, {"1", "2"}}}};
    return septet::run(argc, argv, options, [&](septet::Scene& scene) {
        const bool at_once = players > 0 || scene.session<septet::StartPlace>().wanted();
        at_once ? hopper::play(scene, std::max(players, 1)) : hopper::show_title(scene);
    });
}

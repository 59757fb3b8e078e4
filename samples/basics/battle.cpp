// A turn-based battle with no files: first in a line-up, and then the same party on a grid.

#include <septet/app.hpp>
#include <septet/rpg.hpp>

using namespace septet;

namespace {

Routine fight(Scene& scene) {
    co_await rpg::battle(scene);
    scene.states().pop({.seconds = 0.5F});
}

void line_up(Scene& scene) {
    scene.add_bundle<rpg::RpgBundle>();
    rpg::spawn_party(scene);
    for (const char* monster : {"slime", "goblin", "slime"}) rpg::spawn_fighter(scene, {monster});
    scene.start([&scene] { return fight(scene); });
}

void on_a_grid(Scene& scene) {
    scene.add_bundle<rpg::RpgBundle>();
    auto& grid = scene.singleton<rpg::Grid>();
    grid = rpg::Grid::from_rows({"...~..,,.", ".#.~.#...", ".......11", ".,.~..122"});
    grid.layout.origin = {104, 62, 0};
    rpg::spawn_party(scene, {{0, 2}, {0, 0}});
    rpg::spawn_fighter(scene, {"goblin"}, rpg::Side::enemies, {{8, 3}});
    rpg::spawn_fighter(scene, {"slime"}, rpg::Side::enemies, {{6, 1}});
    scene.start([&scene] { return fight(scene); });
}

Routine quest(Scene& flow) {
    flow.session<props::Inventory>().counts["potion"] = 3;
    flow.session<rpg::Party>().members = {{.character = "knight", .equipment = {"sword"}}, {"mage"}};
    for (const auto field : {line_up, on_a_grid}) {
        StateHandle fighting = flow.states().push(field);
        co_await fighting;
        for (rpg::Member& member : flow.session<rpg::Party>().members) member.health = member.mana = std::nullopt;
    }
}

} // namespace

int main(int argc, char** argv) {
    return run(argc, argv, {.title = "Battle"}, quest);
}

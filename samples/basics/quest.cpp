// An adventure's map with turn-based battles, a shop, equipment and saves. The map has the encounters and the shop;
// items.json and rules.json have the rest.

#include <septet/app.hpp>
#include <septet/rpg.hpp>
#include <septet/topdown.hpp>

using namespace septet;

namespace {

Routine show_ending(Scene& scene) {
    co_await delay(1);
    Routine ending = flow::show_screen(scene, {.lines = {"The road through the vale is safe again."},
                                               .entries = {flow::resume_entry("Walk on"), flow::quit_entry("Title")},
                                               .heading = "Victory"});
    co_await ending;
}

void play(Scene& scene) {
    scene.add_bundle<topdown::TopDownBundle>();
    scene.add_bundle<rpg::RpgBundle>("rules.json");
    scene.on<rpg::EncounterEnded>([&scene](const rpg::EncounterEnded& ended) {
        const Entity* foe = scene.find(ended.encounter);
        if (ended.outcome != rpg::Outcome::won || foe == nullptr || foe->name() != "chief") return;
        scene.start([&scene] { return show_ending(scene); });
    });
    flow::start_or_continue(scene, "vale.tmx");
}

} // namespace

int main(int argc, char** argv) {
    return run(argc, argv, {.title = "Quest", .description = "Clear the road through the vale."},
               flow::with_title({.name = "Quest", .picture = "title.png", .game = play, .save_slots = {"quest"}}));
}

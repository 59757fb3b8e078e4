// A visual novel is one routine: a title menu, and then dialogue and staging in the order in which they happen.

#include <septet/app.hpp>
#include <septet/engine.hpp>
#include <septet/story.hpp>
#include <septet/ui.hpp>

using namespace septet;
using namespace septet::story;

namespace {

constexpr glm::vec2 view_of_sea{160, 90};
constexpr glm::vec2 view_of_tower{320, 90};

void prepare(Scene& scene) {
    const auto sound = [&](const char* file) { return SoundRequest{scene.assets().load<Sound>(file), 0.6F}; };
    ui::add_language(scene, "English");
    ui::add_language(scene, "Français", "french.json");
    scene.session<ui::Theme>().move_sound = sound("move.wav");
    scene.session<ui::Theme>().confirm_sound = sound("confirm.wav");
    scene.session<ui::OptionsLayout>().actions = {"up", "down", "left", "right", "interact"};

    auto& speakers = scene.session<Cast>().speakers;
    speakers["wren"] = {.name = "Wren", .voice = sound("wren.wav")};
    speakers["odo"] = {.name = "Odo", .color = Color::rgb(0x8cd0e8), .voice = sound("odo.wav")};
    speakers["odo"].moods["afar"] = scene.assets().load<Texture>("odo_face.png");
}

Routine on_the_pier(Scene& scene) {
    co_await pan(scene, view_of_sea, 2);
    co_await enter(scene, "wren", "wren_calm.png", {70, 180}, {-40, 0});
    co_await say(scene, "wren", "One letter left, and of course it’s for the {accent}lighthouse{}.");
    co_await say(scene, "", "The ferry’s captain has left his coffee and a box of matches on a post.");
    const int taken = co_await choose(scene, "", "There is room in the bag for one.", "The matches", "The coffee");
    scene.session<Flags>().set("matches", taken == 0);

    co_await all(pan(scene, view_of_tower, 2), move(scene, "wren", {240, 180}, 2));
    pose(scene, "wren", "wren_worried.png");
    co_await say(scene, "wren", "That’s odd. The sun is setting, and the lamp isn’t lit…");
    co_await say(scene, "odo:afar", "You there, in the yellow! Come up, and be quick. It’s only ninety steps.");
    co_await all(leave(scene, "wren", {60, 0}, 0.8F), fade_out(scene, 0.8F));
}

Routine in_the_lamp_room(Scene& scene) {
    co_await all(backdrop(scene, "lamp_dark.png", 0), pan(scene, view_of_sea, 0));
    co_await all(enter(scene, "odo", "odo_worried.png", {250, 180}, {}, 0), fade_in(scene));
    co_await enter(scene, "wren", "wren_worried.png", {70, 180}, {-40, 0});
    co_await say(scene, "odo",
                 "Forty years without a dark night, and now my last match is wet.\fThe evening boat will be at the "
                 "rocks in ten minutes.");

    const bool has_matches = scene.session<Flags>().is_set("matches");
    const int idea =
        co_await choose(scene, "wren", "I might have something.", when(has_matches, "The captain’s matches"),
                        when(!has_matches, "The captain’s coffee"), "Your letter");
    pose(scene, "odo", "odo_calm.png");
    if (idea == 1) co_await say(scene, "odo", "Kind of you, but it won’t burn. What else is in that bag?");
    if (idea != 0)
        co_await say(scene, "", "He reads the letter twice. Then he twists it tight, and lights it at the stove.");

    co_await fade_out(scene, 0.15F, Color::rgb(0xfff0c0));
    pose(scene, "wren", "wren_glad.png");
    pose(scene, "odo", "odo_glad.png");
    co_await all(backdrop(scene, "lamp_lit.png", 0), fade_in(scene, 1.2F));
    co_await say(scene, "odo",
                 idea == 0 ? "There she burns! Now, that letter… It’s from my daughter. She’s coming home — {accent}on "
                             "the evening boat{}."
                           : "No matter, I have it by heart. “Dear Papa, leave a light on. I’m coming home {accent}on "
                             "the evening boat{}.”");
    co_await all(leave(scene, "odo", {40, 0}), leave(scene, "wren", {-40, 0}), fade_out(scene));
}

Routine at_sea(Scene& scene) {
    co_await all(backdrop(scene, "night.png", 0), pan(scene, view_of_tower, 0));
    co_await fade_in(scene, 1);
    co_await pan(scene, view_of_sea + glm::vec2(100, 0), 3);
    co_await say(scene, "", "Out on the water, a small boat turns away from the rocks.");
    scene.session<Flags>().set("won");
    co_await fade_out(scene, 1);
    co_await say(scene, "", "{accent}The end.");
}

Routine novel(Scene& scene) {
    prepare(scene);
    const ui::Label heading{.text = "The Last Letter",
                            .screen = ui::Anchor::top_left,
                            .offset = {16, 22},
                            .style = {.edge = ui::Edge::outlined, .scale = 2}};
    ui::Menu title{.items = {{"Begin"}, {"Options"}, {"Quit"}},
                   .anchor = ui::Anchor::left,
                   .margin = {16, 8},
                   .cancellable = false,
                   .panel = false};
    while (true) {
        Entity& banner = scene.spawn();
        banner.add(heading);
        co_await all(backdrop(scene, "dusk.png", 0), pan(scene, view_of_tower, 0), fade_in(scene));
        const int choice = co_await ui::menu(scene, title);
        banner.terminate();
        if (choice == 2) co_return;
        if (choice == 1) {
            co_await ui::options_menu(scene);
            continue;
        }
        co_await on_the_pier(scene);
        co_await in_the_lamp_room(scene);
        co_await at_sea(scene);
    }
}

} // namespace

int main(int argc, char** argv) {
    return run(argc, argv, {.title = "The Last Letter"}, novel);
}

#include "cavern.hpp"

#include <septet/platformer.hpp>
#include <septet/rigid.hpp>
#include <septet/topdown.hpp>

namespace cavern {
using namespace septet;
namespace {

Routine meet_the_miner(Scene& scene) {
    if (!scene.session<Flags>().is_set("armed")) {
        co_await story::say(scene, "Old miner",
                            "After the {accent}Heartstone{}, are you? A thing of living rock sits in front of it.");
        co_await story::say(scene, "Old miner", "My knees are past all that. Here, take this.");
        props::give(scene, "gun");
    } else {
        co_await story::say(scene, "Old miner", "The {accent}key{} is up the shaft. Jump from wall to wall!");
    }
}

/// An adventure's enemy keeps its view from the top, so here it flies.
void add_bat(Scene& scene) {
    const auto build = [](Entity& bat) {
        bat.get<pixel::Sprite>().shadow = 0;
        bat.get<combat::Wander>().radius = 20;
    };
    scene.prefabs().add(
        "bat", "topdown/enemy", build,
        {{"flies", true}, {"health", 1}, {"damage", 1}, {"speed", 38}, {"sight", 90}, {"drops", "coin:0.7 heart:0.2"}});
}

void add_backdrop(Scene& scene, const std::string& name, float parallax) {
    const auto picture = scene.assets().load<Texture>("pictures/" + name + ".png");
    Entity& wall = scene.spawn();
    wall.add<pixel::Backdrop>({.texture = picture, .parallax = glm::vec2(parallax), .repeat_y = true});
    wall.add<Shading>({.normal_map = scene.assets().load<Texture>("pictures/" + name + "_normals.png")});
}

Routine await_the_end(Scene& scene) {
    co_await next_event<platformer::GoalReached>();
    co_await delay(1);
    const auto& tally = scene.session<platformer::Tally>();
    const std::string score =
        "Coins {accent}" + std::to_string(tally.coins) + "{}    Falls {accent}" + std::to_string(tally.deaths);
    const flow::MenuScreen end{.menu = {.anchor = ui::Anchor::bottom, .cancellable = false},
                               .lines = {score},
                               .entries = {flow::quit_entry("Climb back up")},
                               .heading = "The Heartstone is yours",
                               .heading_scale = 2};
    co_await flow::show_screen(scene, end);
}

void cave(Scene& scene) {
    scene.add_bundle<platformer::PlatformerBundle>(); // first, so it has the view and the short names
    scene.add_bundle<topdown::TopDownBundle>();
    scene.add_bundle<rigid::RigidBundle>();
    scene.remove_system<platformer::TallySystem>(); // its banner; the ending below takes its place
    scene.prefabs().extend("player", [](Entity& hero) { hero.add<props::Magnet>({.radius = 44}); });
    scene.singleton<Commands>().add("meet-the-miner", meet_the_miner);
    add_gun(scene);
    add_bat(scene);
    add_warden(scene);
    add_lights(scene);
    add_backdrop(scene, "far", 0.6F);
    add_backdrop(scene, "near", 0.8F);
    flow::start_or_continue(scene, "cavern.tmx");
    scene.start([&scene] { return await_the_end(scene); });
}

} // namespace

StateSetup game() {
    flow::Title title{.name = "Cavern", .picture = "pictures/title.png", .game = cave, .save_slots = {"cavern"}};
    title.menu.margin.y = 26;
    return flow::with_title(title);
}

} // namespace cavern

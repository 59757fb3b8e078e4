#include "lantern.hpp"

#include <septet/lisp.hpp>
#include <septet/topdown.hpp>

namespace lantern {
using namespace septet;
namespace {

void make_wren(Entity& hero) {
    auto& walker = hero.get<topdown::Walker>();
    walker.swims = false;
    walker.ice_acceleration = 190;
    hero.get<pixel::CameraTarget>().offset.y = -16;
    hero.add<pixel::Light>({Color::rgb(0xffe0b0), 116, 1, {0, -4}, 0.06F, pixel::Shadow::soft});
}

void relight(Scene& scene, Entity& lantern) {
    scene.session<Flags>().set("lantern-lit");
    lantern.get<pixel::Animator>().clip = "lit";
    add_glow(lantern, 44, 3);
    scene.emit(feedback::PlayCue{"relight", lantern.position - glm::vec3(0, 38, 0)});
    play_music(scene, "ending");
}

Routine carry_flame_home(Scene& scene) {
    co_await run_command(scene, "take-flame");
    maps::travel(scene, {.map = "village.tmx", .spawn = "crypt door"});
}

} // namespace

void world(Scene& scene) {
    scene.add_bundle<topdown::TopDownBundle>();
    scene.singleton<flow::MenuSettings>().ask_to_continue = true;
    scene.prefabs().extend("player", make_wren);
    add_creatures(scene);
    add_moth(scene);
    add_scenery(scene);

    auto& commands = scene.singleton<Commands>();
    commands.add("controls", [&scene](std::string_view action) { return ui::controls_of(scene, action); });
    commands.add("relight", relight);
    commands.add("ending", [&scene] { scene.states().replace(ending, {.seconds = 2, .color = Color::rgb(0xfff3b0)}); });
    scene.on<props::ItemGained>([&scene](const props::ItemGained& gained) {
        if (gained.item == "flame") scene.start([&scene] { return carry_flame_home(scene); });
    });
    scene.on<topdown::ToolUsed>([&scene](const topdown::ToolUsed& used) {
        if (used.item == "ice_rod") feedback::play_cue(scene, "freeze", used.spawned);
    });
    scene.on<maps::RoomEntered>([&scene](const maps::RoomEntered& entered) {
        const Value* title = scene.find<maps::Room>(entered.room)->properties.find_property("title");
        if (title != nullptr) flow::post_notice(scene, from_value<std::string>(*title));
    });

    lisp::load(scene, "scripts/story.lisp");
    flow::start_or_continue(scene, "maps/village.tmx");
}

} // namespace lantern

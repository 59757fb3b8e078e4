#include "lantern.hpp"

#include <septet/flow.hpp>

#include <array>

namespace lantern {
using namespace septet;
namespace {

/// Fills the screen with a picture, over which sparks drift.
void show_picture(Scene& scene, const std::string& name) {
    scene.add_bundle<pixel::PixelBundle>();
    scene.add_bundle<ui::UiBundle>();
    scene.spawn().add<pixel::Backdrop>({.texture = scene.assets().load<Texture>("pictures/" + name + ".png")});
    const pixel::ParticleStyle spark{.color = Color::rgb(0xffd75e),
                                     .end_color = Color::rgb(0xee5f50, 0),
                                     .size = 1,
                                     .seconds = 5,
                                     .speed = 12,
                                     .spread = 2,
                                     .area = {320, 50}};
    scene.spawn({160, 160, 0}).add<pixel::Emitter>({.style = spark, .rate = 8});
}

ui::Label& add_line(Scene& scene, const std::string& text, ui::Anchor anchor, float margin) {
    const ui::TextStyle style{.edge = ui::Edge::outlined, .markup = true};
    return scene.spawn().add<ui::Label>({.text = text, .screen = anchor, .offset = {0, margin}, .style = style});
}

} // namespace

void play_music(Scene& scene, const std::string& name) {
    scene.audio().play_music({.sound = scene.assets().load<Sound>("music/" + name + ".ogg"), .fade_seconds = 0.4F});
}

Routine title_screen(Scene& scene) {
    show_picture(scene, "title");
    auto& theme = scene.session<ui::Theme>();
    theme.move_sound.sound = theme.cancel_sound.sound = scene.assets().load<Sound>("sounds/select.wav");
    theme.confirm_sound.sound = scene.assets().load<Sound>("sounds/confirm.wav");

    // In topdown `jump` changes the tool. Here it has keys of its own, and the options menu calls it that.
    ui::add_language(scene, "English", "english.json");
    scene.input().bind("jump", {.keys = {Key::q, Key::tab}, .pad = {PadButton::left_shoulder}});

    flow::Title title{.music = "music/title.ogg", .game = world, .save_slots = {"lantern"}};
    title.menu.margin = {0, 6};
    return flow::title_screen(scene, std::move(title));
}

Routine ending(Scene& scene) {
    scene.session<Flags>().set("won");
    show_picture(scene, "ending");
    play_music(scene, "ending");
    ui::Label& line = add_line(scene, "", ui::Anchor::top, 22);
    constexpr std::array epilogue{
        "That night the Great Lantern burned so bright\nthat it was seen from beyond the hills.",
        "Every year since, Emberwick has left one small lamp\nat the crypt door, for the moths."};
    for (const char* text : epilogue) {
        line.text = text;
        co_await delay(4);
    }
    line.text = "{accent}THE END{}";
    line.style.scale = 2;
    add_line(scene, "Thank you for playing", ui::Anchor::bottom, 6);
    co_await until([&] { return scene.input().pressed("confirm"); });
}

} // namespace lantern

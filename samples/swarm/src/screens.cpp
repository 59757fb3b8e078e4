#include "swarm.hpp"

#include <septet/survivors.hpp>

namespace swarm {
using namespace septet;
namespace {

/// Fills the screen with a picture, over which sparks drift.
void show_picture(Scene& scene, const std::string& name, Color sparks) {
    scene.add_bundle<pixel::PixelBundle>();
    scene.add_bundle<ui::UiBundle>();
    const auto picture = scene.assets().load<Texture>("pictures/" + name + ".png");
    scene.singleton<Screen>().size = picture->size();
    scene.spawn().add<pixel::Backdrop>({.texture = picture});
    const glm::vec2 size = picture->size();
    const pixel::ParticleStyle spark{.color = sparks,
                                     .end_color = sparks.faded(0),
                                     .size = 1,
                                     .seconds = 5,
                                     .speed = 14,
                                     .spread = 2,
                                     .area = {size.x, 70}};
    scene.spawn({size.x / 2, size.y - 30, 0}).add<pixel::Emitter>({.style = spark, .rate = 12});
}

void add_line(Scene& scene, const std::string& text, ui::Anchor anchor, float margin, float scale = 1) {
    const ui::TextStyle style{.edge = ui::Edge::outlined, .scale = scale, .markup = true};
    scene.spawn().add<ui::Label>({.text = text, .screen = anchor, .offset = {0, margin}, .style = style});
}

} // namespace

void play_music(Scene& scene, const std::string& name) {
    scene.audio().play_music({.sound = scene.assets().load<Sound>("music/" + name + ".ogg"), .fade_seconds = 0.4F});
}

void title_screen(Scene& scene) {
    show_picture(scene, "title", Color::rgb(0xc0f0f4));
    add_line(scene, "Hold the moor until dawn. You walk; your spells see to the rest.", ui::Anchor::bottom, 4);
    auto& theme = scene.session<ui::Theme>();
    theme.move_sound.sound = theme.cancel_sound.sound = scene.assets().load<Sound>("sounds/select.wav");
    theme.confirm_sound.sound = scene.assets().load<Sound>("sounds/confirm.wav");
    scene.session<ui::OptionsLayout>().actions = {"left", "right", "up", "down", "confirm", "pause"};
    flow::show_title(scene, {.music = "music/dusk.ogg",
                             .game = moor,
                             .menu = {.anchor = ui::Anchor::center, .cancellable = false, .panel = false},
                             .fade = {.seconds = 0.6F}});
}

Routine dawn(Scene& scene) {
    show_picture(scene, "dawn", Color::rgb(0xfff3b0));
    play_music(scene, "morning");
    add_line(scene, "{accent}Dawn{}", ui::Anchor::top, 18, 4);
    const Scene& night = *scene.states().top_scene();
    const int level = night.first<survivors::Learner>()->get<survivors::Learner>().level;
    add_line(scene,
             "The moor is yours again.\n{accent}" + std::to_string(night.singleton<survivors::Run>().kills) +
                 "{} of the swarm will not be back, and you reached level {accent}" + std::to_string(level) + "{}.",
             ui::Anchor::top, 66);
    co_await delay(2);
    add_line(scene, "Thank you for playing", ui::Anchor::bottom, 4);
    co_await until([&] { return ui::pressed(scene, "confirm"); });
    scene.states().pop({.seconds = 0.8F});
    co_await next_frame(); // to return now would end the state before its fade
}

} // namespace swarm

// The game's flow: title, pause and win.

#include "pieces.hpp"

#include <septet/flow.hpp>

namespace tumble {
using namespace septet;
namespace {

constexpr Fade curtain{.seconds = 0.5F, .color = palette::ink};
constexpr const char* tune = "sounds/tune.ogg";
constexpr float tune_volume = 0.5F;

void set_up_session(Scene& scene) {
    auto& theme = scene.session<ui::Theme>();
    theme.text = palette::cream;
    theme.accent = palette::gold;
    theme.shadow = palette::ink;
    theme.fill = Color::rgb(0x28407a);
    theme.frame = Color::rgb(0x9fc8f5);
    theme.move_sound = theme.cancel_sound = {scene.assets().load<Sound>("sounds/select.wav")};
    theme.confirm_sound = {scene.assets().load<Sound>("sounds/lift.wav")};
    scene.session<ui::OptionsLayout>().actions = {"left",   "right",     "up",         "down", "jump",
                                                  "attack", "look_left", "look_right", "pause"};

    // Keys turn the camera too, for those with no mouse or second stick.
    Bindings bindings = Bindings::defaults();
    bindings.actions["look_left"] = {.keys = {Key::q}, .pad = {PadButton::left_shoulder}};
    bindings.actions["look_right"] = {.keys = {Key::e}, .pad = {PadButton::right_shoulder}};
    bindings.actions["attack"].mouse = {MouseButton::left};
    bindings.axes["aim"].left = "look_left";
    bindings.axes["aim"].right = "look_right";
    scene.input().set_bindings(std::move(bindings));
}

/// The hero turns to the camera and cheers, under the star.
void celebrate(Scene& scene, Entity& hero, Entity& star) {
    scene.session<Flags>().set("won");
    scene.audio().play_music({});
    play_sound(scene, "fanfare");
    scene.enable_system("ScoreHud", false);
    if (Entity* held = scene.find(hero.get<Carrier>().held)) held->terminate();
    hero.remove<bullet::Character>();
    hero.remove<Carrier>();
    hero.get<polygon::Animator3D>().clip = "cheer";

    auto& camera = hero.get<polygon::OrbitCamera>();
    hero.set(Orientation::turned(camera.yaw));
    tween(hero, &Entity::position, star.position - glm::vec3(0, 1.3F, 0), 0.4F, Ease::out_quad);
    tween(star, &Entity::position, star.position + glm::vec3(0, 1.4F, 0), 0.5F, Ease::out_quad);
    tween(hero, &polygon::OrbitCamera::pitch, 0.15F, 1.2F, Ease::in_out_sine);
    tween(hero, &polygon::OrbitCamera::distance, 7.5F, 1.2F, Ease::in_out_sine);
    star.start([&scene, &star]() -> Routine {
        for (;;) {
            for (const Color color : palette::toys) scatter(scene, star.position, color, 3, 8);
            co_await delay(0.3F);
        }
    });
}

Routine await_win(Scene& scene, Entity& hero) {
    Entity& star = *scene.find_named("star");
    const auto at_star = [&star](const bullet::TriggerEntered& event) { return event.trigger == star.id(); };
    co_await next_event<bullet::TriggerEntered>(at_star);
    celebrate(scene, hero, star);

    const std::string dips = std::to_string(scene.singleton<Score>().dips);
    Routine ending = flow::show_screen(
        scene, {.menu = {.anchor = ui::Anchor::bottom, .cancellable = false},
                .lines = {"Gems " + gems_text(scene) + "      Time " + time_text(scene) + "      Splashes " + dips},
                .entries = {flow::replace_entry("Play again", play, curtain), flow::quit_entry("Title", curtain)},
                .heading = "You caught the star!",
                .delay = 1.5F,
                .live = true});
    co_await ending;
}

} // namespace

void show_title(Scene& scene) {
    set_up_session(scene);
    build_playground(scene);
    scene.add_system("Drift", Pass::animate, [](Scene& shown) {
        const float angle = 0.45F * std::cos(static_cast<float>(shown.time()) * 0.15F);
        auto& camera = shown.singleton<Camera3D>();
        camera.target = {0, 2, -6};
        camera.position = camera.target + glm::vec3(22 * std::sin(angle), 7, 22 * std::cos(angle));
    });
    flow::show_title(scene, {.name = "{#f0524a}T{#ffc83d}U{#35c4a8}M{#3f9bea}B{#ff6fc8}L{#ffc83d}E",
                             .music = tune,
                             .game = play,
                             .menu = {.anchor = ui::Anchor::bottom, .cancellable = false},
                             .name_scale = 6,
                             .music_volume = tune_volume,
                             .fade = curtain});
}

void play(Scene& scene) {
    scene.audio().play_music({.sound = scene.assets().load<Sound>(tune), .volume = tune_volume});
    build_playground(scene);
    Entity& hero = add_hero(scene);
    scene.add_bundle<flow::FlowBundle>();
    scene.singleton<flow::PauseMenu>().entries = {flow::resume_entry(), flow::options_entry(),
                                                  flow::replace_entry("Start again", play, curtain),
                                                  flow::quit_entry("Title", curtain)};
    add_hud(scene);
    scene.start([&scene, &hero] { return await_win(scene, hero); });
}

} // namespace tumble

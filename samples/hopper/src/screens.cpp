#include "screens.hpp"

#include "effects.hpp"
#include "hud.hpp"
#include "palette.hpp"
#include "world.hpp"

#include <septet/engine.hpp>
#include <septet/pixel.hpp>
#include <septet/platformer.hpp>
#include <septet/ui.hpp>

namespace hopper {
namespace {

using namespace septet;

constexpr Fade fade{.seconds = 0.5F, .color = palette::ink};

void set_up_session(Scene& scene, int players) {
    auto& theme = scene.session<ui::Theme>();
    theme.text = palette::cream;
    theme.accent = palette::gold;
    theme.shadow = palette::ink;
    theme.fill = palette::plum;
    theme.frame = palette::wood;
    theme.move_sound = {.sound = sound(scene, "select")};
    theme.confirm_sound = {.sound = sound(scene, "coin")};
    scene.session<ui::OptionsLayout>() = {{"left", "right", "up", "down", "jump", "tool", "pause"}, players};
    scene.session<platformer::Tally>() = {};

    scene.input().set_bindings(Bindings::defaults());
    scene.input().set_bindings(Bindings::defaults(Keyboard::none), 1);
    if (players > 1) scene.input().split_keyboard();
    scene.audio().play_music({.sound = sound(scene, "tune"), .volume = 0.5F});
}

void start_game(Scene& scene, int players) {
    scene.states().replace([players](Scene& next) { play(next, players); }, fade);
}

void add_caption(Scene& scene, std::string text, float top, float scale, Color color) {
    scene.spawn().add<ui::Label>({.text = std::move(text),
                                  .screen = ui::Anchor::top,
                                  .offset = {0, top},
                                  .style = {.color = color, .edge = ui::Edge::outlined, .scale = scale}});
}

Routine title_menu(Scene& scene) {
    ui::Menu menu{.items = {{"One player"}, {"Two players"}, {"Options"}, {"Quit"}},
                  .anchor = ui::Anchor::bottom,
                  .margin = {0, 8},
                  .cancellable = false};
    int choice = co_await ui::menu(scene, menu);
    while (choice == 2) {
        co_await scene.states().push(ui::options_menu);
        choice = co_await ui::menu(scene, menu);
    }
    choice == 3 ? scene.states().quit(fade) : start_game(scene, choice + 1);
}

/// The menu is a state of its own, so the course stands still under it.
Routine offer_pause(Scene& scene, int players) {
    int choice = ui::cancelled;
    const auto pause_menu = [&choice](Scene& cover) -> Routine {
        ui::Menu menu{.title = "Paused", .items = {{"Resume"}, {"Options"}, {"Start again"}, {"Title"}}, .dim = true};
        choice = co_await ui::menu(cover, menu);
        while (choice == 1) {
            co_await ui::options_menu(cover);
            choice = co_await ui::menu(cover, menu);
        }
    };
    for (;;) {
        co_await next_frame();
        if (!ui::pressed(scene, "pause")) continue;
        co_await scene.states().push(pause_menu);
        if (choice == 2) start_game(scene, players);
        if (choice == 3) scene.states().replace(show_title, fade);
    }
}

void celebrate(Scene& scene, Entity& crown, Entity& winner) {
    scene.audio().play_music({});
    scene.enable_system<PlayerInputSystem>(false);
    scene.enable_system<HudSystem>(false);
    scene.each<Intent, pixel::Animator, const Player>(
        [](Entity&, Intent& intent, pixel::Animator& animator, const Player&) {
            intent = {};
            animator.clip = "cheer";
        });

    crown.teleport(winner.position - glm::vec3(0, 14, 0));
    crown.set_parent(&winner);
    crown.get<pixel::Sprite>().layer = layers::above;
    for (const Color color : {palette::red, palette::gold, palette::leaf, palette::blue, palette::cream}) {
        const pixel::ParticleStyle confetti{.color = color,
                                            .seconds = 5,
                                            .speed = 25,
                                            .variety = 0.3F,
                                            .area = {520, 0},
                                            .gravity = {0, 55},
                                            .drag = 0.8F};
        scene.spawn(winner.position).add<pixel::Emitter>({.style = confetti, .rate = 12, .offset = {0, -105}});
    }
}

Routine await_win(Scene& scene, int players) {
    const RoutineHandle pausing = scene.start([&scene, players] { return offer_pause(scene, players); });
    const auto won = co_await next_event<platformer::GoalReached>();
    pausing.cancel();
    celebrate(scene, *scene.find(won.goal), *scene.find(won.player));
    add_caption(scene, "The crown is yours!", 14, 2, palette::gold);
    co_await delay(1.2F);

    const std::string falls = std::to_string(scene.session<platformer::Tally>().deaths);
    add_caption(scene, "Coins " + coins_text(scene) + "     Time " + time_text(scene) + "     Tumbles " + falls, 42, 1,
                palette::cream);
    ui::Menu menu{.items = {{"Play again"}, {"Title"}}, .anchor = ui::Anchor::bottom, .cancellable = false};
    if (co_await ui::menu(scene, menu) == 0) {
        start_game(scene, players);
    } else {
        scene.states().replace(show_title, fade);
    }
}

} // namespace

void show_title(Scene& scene) {
    set_up_session(scene, 1);
    build_world(scene, 1);
    scene.enable_system<PlayerInputSystem>(false);
    Entity& logo = scene.spawn({160, 54, 0});
    logo.add<pixel::Sprite>(
        {.sheet = scene.assets().load<pixel::Sheet>("sprites/logo.json"), .layer = layers::ui, .space = Space::screen});
    logo.add<pixel::Animator>();
    scene.start([&scene] { return title_menu(scene); });
}

void play(Scene& scene, int players) {
    set_up_session(scene, players);
    build_world(scene, players);
    scene.add_system<HudSystem>();
    scene.start([&scene, players] { return await_win(scene, players); });
}

} // namespace hopper

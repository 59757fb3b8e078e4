// The game's flow: title, pause and win.

#include "pieces.hpp"

#include <septet/ui.hpp>

namespace tumble {
using namespace septet;
namespace {

constexpr Fade curtain{.seconds = 0.5F, .color = palette::ink};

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
    scene.audio().play_music({.sound = scene.assets().load<Sound>("sounds/tune.ogg"), .volume = 0.5F});
}

void add_caption(Scene& scene, std::string text, float top, float scale) {
    scene.spawn().add<ui::Label>({.text = std::move(text),
                                  .screen = ui::Anchor::top,
                                  .offset = {0, top},
                                  .style = {.edge = ui::Edge::outlined, .scale = scale, .markup = true}});
}

Routine title_menu(Scene& scene) {
    enum Entry : std::uint8_t { begin, options, quit };
    ui::Menu menu{.items = {{"Play"}, {"Options"}, {"Quit"}}, .anchor = ui::Anchor::bottom, .cancellable = false};
    int choice = co_await ui::menu(scene, menu);
    while (choice == options) {
        co_await scene.states().push(ui::options_menu);
        choice = co_await ui::menu(scene, menu);
    }
    choice == quit ? scene.states().quit(curtain) : void(scene.states().replace(play, curtain));
}

/// The menu is a state of its own, so the playground stands still under it.
Routine offer_pause(Scene& scene) {
    enum Entry : std::uint8_t { resume, options, again, title };
    int choice = resume;
    const auto pause_menu = [&choice](Scene& cover) -> Routine {
        ui::Menu menu{.title = "Paused", .items = {{"Resume"}, {"Options"}, {"Start again"}, {"Title"}}, .dim = true};
        choice = co_await ui::menu(cover, menu);
        while (choice == options) {
            co_await ui::options_menu(cover);
            choice = co_await ui::menu(cover, menu);
        }
    };
    for (;;) {
        co_await next_frame();
        if (!ui::pressed(scene, "pause")) continue;
        co_await scene.states().push(pause_menu);
        if (choice == again) scene.states().replace(play, curtain);
        if (choice == title) scene.states().replace(show_title, curtain);
    }
}

/// The hero turns to the camera and cheers, under the star.
void celebrate(Scene& scene, Entity& hero, Entity& star) {
    scene.session<Flags>().set("won");
    scene.audio().play_music({});
    play_sound(scene, "fanfare");
    scene.enable_system("HudSystem", false);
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
    const RoutineHandle pausing = scene.start([&scene] { return offer_pause(scene); });
    Entity& star = *scene.find_named("star");
    const auto at_star = [&star](const bullet::TriggerEntered& event) { return event.trigger == star.id(); };
    co_await next_event<bullet::TriggerEntered>(at_star);
    pausing.cancel();
    celebrate(scene, hero, star);
    add_caption(scene, "{accent}You caught the star!", 12, 3);
    co_await delay(1.5F);

    const std::string dips = std::to_string(scene.singleton<Progress>().dips);
    add_caption(scene, "Gems " + gems_text(scene) + "      Time " + time_text(scene) + "      Splashes " + dips, 50, 1);
    ui::Menu menu{.items = {{"Play again"}, {"Title"}}, .anchor = ui::Anchor::bottom, .cancellable = false};
    const int choice = co_await ui::menu(scene, menu);
    scene.states().replace(choice == 0 ? play : show_title, curtain);
}

} // namespace

void show_title(Scene& scene) {
    set_up_session(scene);
    build_playground(scene);
    add_caption(scene, "{#f0524a}T{#ffc83d}U{#35c4a8}M{#3f9bea}B{#ff6fc8}L{#ffc83d}E", 10, 6);
    scene.add_system("Drift", Pass::animate, [](Scene& shown) {
        const float angle = 0.45F * std::cos(static_cast<float>(shown.time()) * 0.15F);
        auto& camera = shown.singleton<Camera3D>();
        camera.target = {0, 2, -6};
        camera.position = camera.target + glm::vec3(22 * std::sin(angle), 7, 22 * std::cos(angle));
    });
    scene.start([&scene] { return title_menu(scene); });
}

void play(Scene& scene) {
    set_up_session(scene);
    build_playground(scene);
    Entity& hero = add_hero(scene);
    add_hud(scene);
    scene.start([&scene, &hero] { return await_win(scene, hero); });
}

} // namespace tumble

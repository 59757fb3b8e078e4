#include "screens.hpp"

#include "hud.hpp"
#include "palette.hpp"
#include "world.hpp"

#include <septet/platformer.hpp>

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
    theme.move_sound = {.sound = feedback::find_sound(scene, "select")};
    theme.confirm_sound = {.sound = feedback::find_sound(scene, "coin")};
    scene.session<ui::OptionsLayout>() = {{"left", "right", "up", "down", "jump", "tool", "pause"}, players};

    scene.input().set_bindings(Bindings::defaults());
    scene.input().set_bindings(Bindings::defaults(Keyboard::none), 1);
    if (players > 1) scene.input().split_keyboard();
    scene.audio().play_music({.sound = feedback::find_sound(scene, "tune"), .volume = 0.5F});
}

StateSetup game_for(int players) {
    return [players](Scene& scene) { play(scene, players); };
}

/// A game that was started from the command line has no title under it.
flow::Entry title_entry() {
    return flow::action_entry("Title", [](Scene& game) {
        set_up_session(game, 1);
        if (game.states().size() > 1) return game.states().pop(fade);
        game.states().replace(show_title, fade);
    });
}

void celebrate(Scene& scene, Entity& crown, Entity& winner) {
    scene.audio().play_music({});
    scene.enable_system<PlayerInputSystem>(false);
    scene.enable_system<ScoreSystem>(false);
    scene.each<Intent, pixel::Animator, const Player>(
        [](Entity&, Intent& intent, pixel::Animator& animator, const Player&) {
            intent = {};
            animator.clip = "cheer";
        });

    // Both frogs cheer in one picture.
    scene.singleton<SplitScreen>().enabled = false;
    scene.singleton<Camera2D>().zoom = 1;
    scene.each<const Player>([&](Entity& frog, const Player&) {
        if (&frog != &winner) frog.teleport(winner.position - glm::vec3(18, 0, 0));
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

flow::MenuScreen win_screen(const Scene& scene, int players) {
    const std::string falls = std::to_string(scene.session<platformer::Tally>().deaths);
    return {.menu = {.anchor = ui::Anchor::bottom, .cancellable = false},
            .lines = {"Coins " + coins_text(scene) + "     Time " + time_text(scene) + "     Tumbles " + falls},
            .entries = {flow::replace_entry("Play again", game_for(players), fade), title_entry()},
            .heading = "The crown is yours!",
            .heading_scale = 2,
            .delay = 1.2F,
            .live = true};
}

} // namespace

void show_title(Scene& scene) {
    set_up_session(scene, 1);
    build_world(scene, 1);
    scene.enable_system<PlayerInputSystem>(false);
    Entity& logo = scene.spawn({160, 54, 0});
    logo.add<pixel::Sprite>({.layer = layers::ui, .space = Space::screen});
    feedback::show_picture(logo, feedback::require_picture(scene, "logo"));
    flow::show_title(scene, {.entries = {flow::play_entry("One player", game_for(1), fade),
                                         flow::play_entry("Two players", game_for(2), fade), flow::online_entry()},
                             .menu = {.anchor = ui::Anchor::bottom, .margin = {0, 8}, .cancellable = false},
                             .fade = fade});
}

void play(Scene& scene, int players) {
    new_game(scene);
    set_up_session(scene, players);
    build_world(scene, players);
    scene.add_system<ScoreSystem>();
    scene.singleton<flow::PauseMenu>().entries = {flow::resume_entry(), flow::options_entry(),
                                                  flow::replace_entry("Start again", game_for(players), fade),
                                                  title_entry()};
    scene.on<platformer::GoalReached>([&scene, players](const platformer::GoalReached& won) {
        celebrate(scene, *scene.find(won.goal), *scene.find(won.player));
        scene.start([&scene, players] { return flow::show_screen(scene, win_screen(scene, players)); });
    });
}

} // namespace hopper

#include <septet/topdown/menus.hpp>

#include <septet/combat/dying.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/engine/routines/waits.hpp>
#include <septet/engine/states/state_stack.hpp>
#include <septet/maps/travel.hpp>
#include <septet/pixel/sprite.hpp>
#include <septet/story/dialogue.hpp>
#include <septet/topdown/progress.hpp>
#include <septet/ui/languages.hpp>
#include <septet/ui/menu.hpp>
#include <septet/ui/options.hpp>

#include "parts.hpp"

namespace septet::topdown {
namespace {

constexpr float quit_fade_seconds = 0.4F;
constexpr float darken_seconds = 0.4F;

/// Scene component.
struct GameOverState {
    std::optional<double> since{}; ///< The scene's time at the game over, until play goes on.
};

Routine pause_menu(Scene& overlay, Scene& game, bool& quits) {
    overlay.singleton<Screen>().size = game.singleton<Screen>().size;
    overlay.singleton<Screen>().scaling = game.singleton<Screen>().scaling;
    ui::Menu menu{.title = "Paused", .dim = true};
    for (const char* label : {"Resume", "Save", "Options", "Quit"}) menu.items.push_back({label});
    if (game.singleton<MenuSettings>().save_slot.empty()) menu.items.erase(menu.items.begin() + 1);

    // Not in the menu, whose size decides what the pointer hits: a replay draws another text.
    const auto notice = std::make_shared<std::string>();
    overlay.add_system("SaveNotice", Pass::render, [notice](const Scene& scene, RenderContext& context) {
        ui::Painter paint(scene, context, {.layer = ui::menu_layer + 1, .space = Space::screen});
        draw_notice(scene, paint, *notice, 1);
    });

    while (true) {
        const int chosen = co_await ui::menu(overlay, menu);
        notice->clear();
        const std::string label = chosen > 0 ? menu.items[static_cast<std::size_t>(chosen)].label : "";
        if (label == "Save") {
            *notice = save_and_tell(game);
        } else if (label == "Options") {
            co_await ui::options_menu(overlay);
        } else {
            quits = label == "Quit";
            co_return;
        }
    }
}

Routine pause_game(Scene& game) {
    // Caught in mid-blink, a hero would be missing from the whole pause.
    game.each<Hero, pixel::Blink>([](Entity& hero, Hero&, pixel::Blink&) { hero.remove<pixel::Blink>(); });
    bool quits = false;
    const StateSetup setup = [&](Scene& overlay) { return pause_menu(overlay, game, quits); };
    StateHandle paused = game.states().push(setup);
    co_await paused;
    if (quits) game.states().pop({.seconds = quit_fade_seconds});
}

Routine show_game_over(Scene& scene) {
    const story::Cutscene hold(scene);
    const auto& settings = scene.singleton<MenuSettings>();
    co_await delay(settings.game_over_seconds);
    if (settings.ask_to_continue) {
        ui::Menu menu{.anchor = ui::Anchor::bottom, .margin = {0, 32}, .cancellable = false, .panel = false};
        menu.items.push_back({"Continue"});
        menu.items.push_back({"Quit", scene.services().states != nullptr});
        const int chosen = co_await ui::menu(scene, menu);
        if (chosen == 1) {
            scene.states().pop({.seconds = quit_fade_seconds});
            co_return;
        }
    }
    restart(scene);
    co_await next_frame(); // the new map's objects are admitted behind the curtain
    scene.singleton<GameOverState>().since.reset();
}

} // namespace

void MenuSettings::visit(IVisitor& v) {
    v.field("save_slot", save_slot);
    v.field("ask_to_continue", ask_to_continue);
    v.field("game_over_seconds", game_over_seconds, {.min = 0});
}

void PauseSystem::gather(Scene& scene) {
    if (scene.services().states == nullptr || story::busy(scene) || !ui::pressed(scene, "pause")) return;
    if (scene.singleton<maps::Transition>().phase == maps::Transition::Phase::leaving) return;
    scene.input().consume(); // or another preset would open its pause menu too
    scene.start([&scene] { return pause_game(scene); });
}

void GameOverSystem::lifespan(Scene& scene) {
    auto& game_over = scene.singleton<GameOverState>();
    std::size_t fallen = 0;
    scene.each<Hero, const combat::Dying>(
        [&](Entity&, Hero&, const combat::Dying& dying) { fallen += dying.over ? 1 : 0; });
    if (game_over.since || fallen == 0 || fallen < scene.count<Hero>()) return;
    game_over.since = scene.time();
    scene.emit(GameOver{});
    scene.start([&scene] { return show_game_over(scene); });
}

void GameOverSystem::render(const Scene& scene, RenderContext& context) {
    const auto& since = scene.singleton<GameOverState>().since;
    if (!since) return;
    const float dark = glm::min(static_cast<float>(scene.time() - *since) / darken_seconds, 1.0F);
    ui::Painter paint(scene, context, {.layer = ui::dialogue_layer, .space = Space::screen});
    paint.fill(paint.screen(), paint.theme().shadow.faded(dark));
    paint.text(ui::translate(scene, "Game over"), paint.at(ui::Anchor::center) - glm::vec2(0, 12),
               {.anchor = ui::Anchor::center, .color = paint.theme().health, .scale = 2, .opacity = dark});
}

} // namespace septet::topdown

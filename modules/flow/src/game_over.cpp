#include <septet/flow/game_over.hpp>

#include <septet/combat/dying.hpp>
#include <septet/engine/routines/waits.hpp>
#include <septet/engine/space/space.hpp>
#include <septet/flow/hero.hpp>
#include <septet/flow/saving.hpp>
#include <septet/flow/screens.hpp>
#include <septet/maps/load.hpp>
#include <septet/motion/body.hpp>
#include <septet/story/dialogue.hpp>
#include <septet/ui/languages.hpp>

namespace septet::flow {
namespace {

constexpr float darken_seconds = 0.4F;

/// Scene component.
struct GameOverState {
    std::optional<double> since{}; ///< The scene's time at the game over, until play goes on.
};

bool has_map(const Scene& scene) {
    return !scene.singleton<maps::LoadedMap>().name.empty();
}

Routine show_game_over(Scene& scene) {
    const story::Cutscene hold(scene);
    const auto& settings = scene.singleton<MenuSettings>();
    co_await delay(settings.game_over_seconds);
    bool goes_on = !settings.ask_to_continue;
    if (!goes_on) {
        Routine asking = show_screen(
            scene, {.menu = {.anchor = ui::Anchor::bottom, .margin = {0, 32}, .cancellable = false, .panel = false},
                    .entries = {action_entry("Continue", [&goes_on](Scene&) { goes_on = true; }), quit_entry()},
                    .live = true});
        co_await asking;
        if (!goes_on) co_return;
    }
    restart(scene);
    co_await next_frame(); // the new map's objects are admitted behind the curtain
    scene.singleton<GameOverState>().since.reset();
}

/// A hero who respawns is revived as its dying ends, and so never counts as fallen.
void end_game_if_all_have_fallen(Scene& scene) {
    auto& game_over = scene.singleton<GameOverState>();
    std::size_t fallen = 0;
    scene.each<Hero, const combat::Dying>(
        [&](Entity&, Hero&, const combat::Dying& dying) { fallen += dying.over ? 1 : 0; });
    if (game_over.since || fallen == 0 || fallen < scene.count<Hero>()) return;
    game_over.since = scene.time();
    scene.emit(GameOver{});
    scene.start([&scene] { return show_game_over(scene); });
}

} // namespace

void restart(Scene& scene) {
    scene.each<Hero>([&](Entity& entity, const Hero& hero) {
        combat::revive(entity);
        entity.set<combat::Invulnerable>({});
        if (auto* body = entity.find<motion::Body>()) body->velocity = {};
        if (has_map(scene) || !hero.start) return;
        if (dimensions_of(scene) == Dimensions::three) {
            space_of(scene).place(entity, *hero.start);
        } else {
            entity.teleport(*hero.start);
        }
    });
    if (has_map(scene)) maps::resume(scene);
}

void GameOverSystem::init(Scene& scene) {
    // A hero who is removed by dying is gone before the next Lifespan pass.
    scene.on<combat::DeathEnded>([&scene](const combat::DeathEnded& ended) {
        if (scene.find<Hero>(ended.entity) != nullptr) end_game_if_all_have_fallen(scene);
    });
}

void GameOverSystem::gather(Scene& scene) {
    if (has_map(scene)) return;
    scene.each<Hero>([](Entity& entity, Hero&) {
        auto& mortal = entity.get_or_add<combat::Mortal>();
        if (mortal.then == combat::AfterDeath::remove) mortal.then = combat::AfterDeath::remain;
    });
}

void GameOverSystem::lifespan(Scene& scene) {
    end_game_if_all_have_fallen(scene);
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

} // namespace septet::flow

#include <septet/flow/pause.hpp>

#include <septet/engine/input/input.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/maps/travel.hpp>
#include <septet/pixel/sprite.hpp>
#include <septet/story/dialogue.hpp>

#include "parts.hpp"

namespace septet::flow {
namespace {

bool can_pause(const Scene& scene) {
    if (scene.services().states == nullptr || story::busy(scene) || screen_open(scene)) return false;
    if (scene.singleton<maps::Transition>().phase == maps::Transition::Phase::leaving) return false;
    const auto& allowed = scene.singleton<PauseMenu>().allowed;
    return allowed ? allowed(scene) : !ui::menu_open(scene);
}

Routine pause_game(Scene& game) {
    // Caught in mid-blink, a player would be missing from the whole pause.
    game.each<Player, pixel::Blink>([](Entity& player, Player&, pixel::Blink&) { player.remove<pixel::Blink>(); });
    game.singleton<PauseAsked>().pending = false;
    const auto& menu = game.singleton<PauseMenu>();
    return show_screen(game, {.menu = {.title = menu.title, .dim = true}, .entries = menu.entries});
}

} // namespace

void PauseSystem::gather(Scene& scene) {
    if (!ui::pressed(scene, "pause") || !can_pause(scene)) return;
    scene.input().consume();
    scene.singleton<PauseAsked>().pending = true;
    scene.start([&scene] { return pause_game(scene); });
}

} // namespace septet::flow

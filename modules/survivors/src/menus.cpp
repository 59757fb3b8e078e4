#include <septet/survivors/menus.hpp>

#include "cards.hpp"
#include "figures.hpp"
#include "parts.hpp"

#include <septet/engine/input/intent.hpp>
#include <septet/engine/routines/waits.hpp>
#include <septet/engine/states/state_stack.hpp>
#include <septet/survivors/experience.hpp>
#include <septet/survivors/weapons.hpp>
#include <septet/ui.hpp>

#include <fmt/format.h>

namespace septet::survivors {
namespace {

constexpr Fade quit_fade{.seconds = 0.4F};
/// Seconds between the end of a run and its menu.
constexpr float last_look = 1.5F;

/// Scene component: a menu is open or about to be, or the scene is being left.
struct MenuTurn {
    bool taken = false;
};

/// Runs `flow` as a routine, unless another menu has the turn. It gives whether the player quits.
template <class Flow> void open_menu(Scene& game, Flow flow) {
    if (std::exchange(game.singleton<MenuTurn>().taken, true)) return;
    game.start([&game, flow]() -> Routine {
        const bool quits = co_await flow();
        if (quits) game.states().pop(quit_fade);
        game.singleton<MenuTurn>().taken = quits;
    });
}

/// Pushes a routine over the game, on a screen of the same size.
StateHandle cover(Scene& game, std::function<Routine(Scene&)> routine) {
    return game.states().push([&game, routine = std::move(routine)](Scene& overlay) {
        overlay.singleton<Screen>().size = game.singleton<Screen>().size;
        overlay.singleton<Screen>().scaling = game.singleton<Screen>().scaling;
        return routine(overlay);
    });
}

Hand deal(Entity& survivor, const std::vector<std::string>& offered) {
    const Scene& scene = survivor.scene();
    const auto& learner = survivor.get<Learner>();
    Hand hand{.heading = fmt::format("{} {}", ui::translate(scene, "Level"), learner.level - learner.choices)};
    if (scene.count<Survivor>() > 1 && survivor.has<Player>()) {
        hand.player = survivor.get<Player>().index;
        hand.heading = fmt::format("{} {}: {}", ui::translate(scene, "Player"), *hand.player + 1, hand.heading);
    }
    for (const std::string& name : offered) {
        const Upgrade& upgrade = upgrade_named(scene, name);
        hand.cards.push_back({upgrade.title.empty() ? name : upgrade.title, upgrade.text, look_of(scene, name, upgrade),
                              survivor.get<Arsenal>().times_taken(name), upgrade.times, !upgrade.grants.empty()});
    }
    return hand;
}

Task<bool> choose_upgrade(Scene& game, EntityId who) {
    Entity* survivor = game.find(who);
    if (survivor == nullptr) co_return false;
    --survivor->get<Learner>().choices;
    const std::vector<std::string> offered = offer_upgrades(*survivor);
    if (offered.empty()) co_return false;
    Hand hand = deal(*survivor, offered);
    if (game.services().states != nullptr) {
        StateHandle shown = cover(game, [&hand](Scene& overlay) { return pick_a_card(overlay, hand); });
        co_await shown;
    }
    survivor = game.find(who);
    if (survivor != nullptr) give_upgrade(*survivor, offered[static_cast<std::size_t>(hand.selected)]);
    co_return false;
}

Routine show_pause_menu(Scene& overlay, bool& quits) {
    enum Entry : std::uint8_t { resume, options, quit };
    ui::Menu menu{.title = "Paused", .dim = true};
    for (const char* label : {"Resume", "Options", "Quit"}) menu.items.push_back({label});
    while (true) {
        const int chosen = co_await ui::menu(overlay, menu);
        quits = chosen == quit;
        if (chosen != options) co_return;
        co_await ui::options_menu(overlay);
    }
}

Task<bool> pause_run(Scene& game) {
    bool quits = false;
    StateHandle shown = cover(game, [&quits](Scene& overlay) { return show_pause_menu(overlay, quits); });
    co_await shown;
    co_return quits;
}

Routine show_end_menu(Scene& overlay, Run run, bool& quits) {
    const bool won = run.outcome == RunOutcome::won;
    const auto seconds = static_cast<double>(run.steps) * static_cast<double>(overlay.services().dt);
    const std::string summary = fmt::format("{} {}     {} {}", ui::translate(overlay, "Time"),
                                            detail::Numeral::clock(static_cast<std::int64_t>(seconds + 1e-3)).text(),
                                            ui::translate(overlay, "Kills"), run.kills);
    overlay.add_system("Verdict", Pass::render, [won, summary](const Scene& scene, RenderContext& context) {
        ui::Painter paint(scene, context);
        const glm::vec2 middle = paint.at(ui::Anchor::center);
        paint.fill(paint.screen(), paint.theme().shadow.faded(0.7F));
        paint.text(
            ui::translate(scene, won ? "You survived" : "Game over"), middle - glm::vec2(0, 30),
            {.anchor = ui::Anchor::bottom, .color = won ? paint.theme().accent : paint.theme().health, .scale = 3});
        paint.text(summary, middle - glm::vec2(0, 24), {.anchor = ui::Anchor::top});
    });
    const float below_middle = static_cast<float>(overlay.singleton<Screen>().size.y) / 2 + 16;
    ui::Menu menu{.anchor = ui::Anchor::top, .margin = {0, below_middle}, .cancellable = false};
    for (const char* label : {"Play again", "Quit"}) menu.items.push_back({label});
    const int chosen = co_await ui::menu(overlay, menu);
    quits = chosen == 1;
}

Task<bool> close_run(Scene& game) {
    co_await delay(last_look);
    const Run run = game.singleton<Run>();
    if (run.outcome == RunOutcome::open) co_return false; // the game has begun another by itself
    bool quits = false;
    StateHandle shown = cover(game, [&](Scene& overlay) { return show_end_menu(overlay, run, quits); });
    co_await shown;
    if (!quits) restart(game);
    co_return quits;
}

} // namespace

void UpgradeMenuSystem::gather(Scene& scene) {
    if (scene.singleton<Run>().outcome != RunOutcome::open) return;
    scene.each<const Learner, const Arsenal, Without<combat::Dying>>(
        [&](Entity& entity, const Learner& learner, auto&) {
            if (learner.choices > 0)
                open_menu(scene, [&scene, who = entity.id()] { return choose_upgrade(scene, who); });
        });
}

void PauseMenuSystem::gather(Scene& scene) {
    if (scene.services().states == nullptr || !ui::pressed(scene, "pause")) return;
    scene.input().consume(); // or another preset would open its pause menu too
    open_menu(scene, [&scene] { return pause_run(scene); });
}

void EndMenuSystem::gather(Scene& scene) {
    if (scene.services().states == nullptr || scene.singleton<Run>().outcome == RunOutcome::open) return;
    open_menu(scene, [&scene] { return close_run(scene); });
}

} // namespace septet::survivors

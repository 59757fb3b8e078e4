#include <septet/survivors/menus.hpp>

#include "cards.hpp"
#include "figures.hpp"
#include "parts.hpp"

#include <septet/engine/routines/waits.hpp>
#include <septet/engine/states/state_stack.hpp>
#include <septet/flow/screens.hpp>
#include <septet/survivors/experience.hpp>
#include <septet/survivors/weapons.hpp>
#include <septet/ui.hpp>

#include <fmt/format.h>

namespace septet::survivors {
namespace {

/// Seconds between the end of a run and its menu.
constexpr float last_look = 1.5F;

/// Scene component: one of this module's menus is open or about to be.
struct MenuTurn {
    bool taken = false;
};

/// Runs `menu` as a routine, unless another menu has the turn.
template <class Menu> void open_menu(Scene& game, Menu menu) {
    if (flow::screen_open(game) || std::exchange(game.singleton<MenuTurn>().taken, true)) return;
    game.start([&game, menu]() -> Routine {
        if (!flow::screen_open(game)) co_await menu();
        game.singleton<MenuTurn>().taken = false;
    });
}

Hand deal(Entity& survivor, const std::vector<std::string>& offered) {
    const Scene& scene = survivor.scene();
    const auto& learner = survivor.get<Learner>();
    Hand hand{.heading = fmt::format("{} {}", ui::translate(scene, "Level"), learner.level - learner.choices)};
    if (scene.count<Learner>() > 1 && survivor.has<Player>()) {
        hand.player = survivor.get<Player>().index;
        hand.heading = fmt::format("{} {}: {}", ui::translate(scene, "Player"), *hand.player + 1, hand.heading);
    }
    for (const std::string& name : offered) {
        const Upgrade& upgrade = upgrade_named(scene, name);
        hand.cards.push_back({upgrade.title.empty() ? name : upgrade.title, upgrade.text,
                              picture_of(scene, name, upgrade), survivor.get<Arsenal>().times_taken(name),
                              upgrade.times, !upgrade.grants.empty()});
    }
    return hand;
}

Routine choose_upgrade(Scene& game, EntityId who) {
    Entity* survivor = game.find(who);
    if (survivor == nullptr) co_return;
    --survivor->get<Learner>().choices;
    const std::vector<std::string> offered = offer_upgrades(*survivor);
    if (offered.empty()) co_return;
    Hand hand = deal(*survivor, offered);
    if (game.services().states != nullptr) {
        StateHandle shown = game.states().push([&game, &hand](Scene& overlay) {
            overlay.singleton<Screen>().size = game.singleton<Screen>().size;
            overlay.singleton<Screen>().scaling = game.singleton<Screen>().scaling;
            return pick_a_card(overlay, hand);
        });
        co_await shown;
    }
    survivor = game.find(who);
    if (survivor != nullptr) give_upgrade(*survivor, offered[static_cast<std::size_t>(hand.selected)]);
}

flow::MenuScreen end_screen(const Scene& game) {
    const Run& run = game.singleton<Run>();
    const auto seconds = static_cast<double>(run.steps) * static_cast<double>(game.services().dt);
    const std::string summary = fmt::format("{} {}     {} {}", ui::translate(game, "Time"),
                                            detail::Numeral::clock(static_cast<std::int64_t>(seconds + 1e-3)).text(),
                                            ui::translate(game, "Kills"), run.kills);
    return {.menu = {.cancellable = false, .dim = true},
            .lines = {summary},
            .entries = {flow::action_entry("Play again", restart), flow::quit_entry()},
            .heading = run.outcome == RunOutcome::won ? "You survived" : "Game over",
            .heading_scale = 3};
}

Routine close_run(Scene& game) {
    co_await delay(last_look);
    co_await until([&game] { return !flow::screen_open(game); });
    if (game.singleton<Run>().outcome == RunOutcome::open) co_return; // the game has begun another by itself
    Routine shown = flow::show_screen(game, end_screen(game));
    co_await shown;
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

void EndMenuSystem::gather(Scene& scene) {
    if (scene.services().states == nullptr || scene.singleton<Run>().outcome == RunOutcome::open) return;
    open_menu(scene, [&scene] { return close_run(scene); });
}

} // namespace septet::survivors

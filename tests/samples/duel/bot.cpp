#include "bot.hpp"

#include <duel.hpp>
#include <support/process.hpp>

namespace duel::test {
using namespace septet;
namespace {

constexpr int patience = 60 * 60; ///< Frames between two of the party's turns.
constexpr int most_taps = 20;

Services services_for(std::uint64_t seed, std::vector<std::string>& warnings) {
    return {.files = std::make_shared<DiskFilesystem>(std::vector{septet::test::project_file("samples/duel/assets")}),
            .warn = [&warnings](std::string_view message) { warnings.emplace_back(message); },
            .seed = seed};
}

} // namespace

Bot::Bot(std::uint64_t seed) : seed_(seed), states_(services_for(seed, warnings_)) {
    input().start_recording();
    states_.push(title_screen);
    wait(60);
    tap("confirm");
    wait_for_turn();
}

Recording Bot::recording() const {
    Recording whole = input().recorded();
    whole.seed = seed_;
    return whole;
}

void Bot::wait(int frames) {
    for (int i = 0; i < frames; ++i) states_.step();
}

void Bot::tap(std::string_view action) {
    input().press(action);
    wait(3);
    input().release(action);
    wait(7);
}

void Bot::tap_until(std::string_view action, FunctionRef<bool()> done) {
    for (int taps = 0; !done(); ++taps) {
        if (taps == most_taps) throw Error("the bot gets nowhere with " + std::string(action));
        tap(action);
    }
}

void Bot::wait_for_turn() {
    for (int frames = 0; selection().step != rpg::Selection::Step::menu && !outcome(); ++frames) {
        if (frames == patience) throw Error("the party's turn never comes");
        wait(1);
    }
    wait(10);
}

void Bot::give(const rpg::Order& order) {
    // Of the two items with no skill, only Move shows a range.
    const bool moves = order.kind == rpg::Order::Kind::move;
    tap_until(order.kind == rpg::Order::Kind::wait ? "up" : "down", [&] {
        return selection().skill == order.skill && (!order.skill.empty() || selection().range.empty() != moves);
    });
    tap("confirm");
    if (selection().step != rpg::Selection::Step::move && selection().step != rpg::Selection::Step::aim) return;

    const auto gap = [&] { return order.cell - selection().cursor; };
    if (moves || rpg::rules_of(scene()).skills.at(order.skill).area > 0) {
        tap_until(gap().x < 0 ? "left" : "right", [&] { return gap().x == 0; });
        tap_until(gap().y < 0 ? "up" : "down", [&] { return gap().y == 0; });
    } else {
        tap_until("right", [&] { return gap() == glm::ivec2(0); });
    }
    wait(10);
    tap("confirm");
}

void Bot::fight() {
    while (!outcome()) {
        give(rpg::think(*scene().find(scene().singleton<rpg::Battle>().active)));
        wait_for_turn();
    }
    for (int frames = 0; !ui::menu_open(scene()); ++frames) {
        if (frames == patience) throw Error("the last menu never comes");
        wait(1);
    }
    wait(30);
}

} // namespace duel::test

// The way through the game. Cells are those of the maps, as Tiled shows them.
#include "bot.hpp"

namespace lantern::test {
namespace {

constexpr glm::ivec2 north{0, -1};
constexpr glm::ivec2 south{0, 1};
constexpr glm::ivec2 west{-1, 0};
constexpr glm::ivec2 east{1, 0};

void village(Bot& bot) {
    bot.use({21, 15}, east); // Maren
    for (const glm::ivec2 beside_pot : {glm::ivec2{11, 21}, {7, 21}, {30, 14}}) {
        bot.use(beside_pot, north);
        bot.hold({"right"}, 12);
        bot.tap("interact");
        bot.hold({}, 40);
        bot.gather();
    }
    bot.use({27, 20}, east); // Odo, who sells a heart for the coins from the pots
    bot.walk_to({19, 6});
    bot.leave(north);
}

void cellar(Bot& bot) {
    bot.walk_to({17, 30});
    bot.fight_for("cellar-clear");
    bot.gather();
    bot.use({9, 27}, north);
    bot.use({29, 26}, north);
}

void weights(Bot& bot) {
    bot.walk_to({16, 19});
    bot.push("west block", west, {3, 20});
    bot.push("west block", north, {3, 15});
    bot.push("east block", south, {9, 19});
    bot.push("east block", east, {16, 19});
    bot.push("east block", north, {16, 15});
}

void tombs(Bot& bot) {
    bot.walk_to({9, 8});
    bot.fight_for("tombs-clear");
    bot.gather();
    bot.use({9, 4}, north);
}

void chasm(Bot& bot) {
    bot.hookshot({44, 17}, east);
    bot.hookshot({51, 17}, east);
    bot.use({58, 15}, north);
    bot.hookshot({55, 15}, west);
    bot.use({47, 15}, north); // the shrine
}

void rink(Bot& bot) {
    bot.hookshot({51, 14}, east);
    bot.hookshot({55, 21}, west);
    bot.use({49, 22}, south);
    bot.walk_to({49, 26});
    bot.push("ice block", east, {52, 28});
    bot.push("ice block", south, {52, 32});
    bot.push("ice block", west, {49, 32});
    bot.use({53, 27}, north);
}

void cistern(Bot& bot) {
    bot.hookshot({51, 22}, east);
    bot.hookshot({55, 15}, west);
    bot.freeze_across({49, 8}, {49, 5});
    bot.freeze_across({48, 3}, {44, 3});
    bot.use({42, 3}, north);
    bot.freeze_across({44, 3}, {48, 3});
    bot.freeze_across({51, 3}, {55, 3});
    bot.use({57, 3}, north);
    bot.freeze_across({55, 3}, {51, 3});
    bot.freeze_across({49, 5}, {49, 8});
}

void roost(Bot& bot) {
    bot.hookshot({51, 14}, east);
    bot.hookshot({55, 19}, west);
    bot.hookshot({48, 19}, west);
    bot.freeze_across({29, 18}, {29, 15});
    bot.use({27, 15}, west); // the shrine
    bot.use({29, 14}, north);
    bot.walk_to({29, 9});
    bot.fight_for("moth-beaten");
    bot.hold({}, 30);
    bot.gather();
    bot.wait_for("go home", [&] { return bot.scene().find_named("maren") != nullptr; });
}

} // namespace

void play_first_half(Bot& bot) {
    for (const auto part : {village, cellar, weights, tombs, chasm}) part(bot);
}

void play_second_half(Bot& bot) {
    for (const auto part : {rink, cistern, roost}) part(bot);
    bot.use({19, 15}, north);
    bot.wait_for("win", [&] { return bot.flag("won"); });
    bot.hold({}, 600);
}

} // namespace lantern::test

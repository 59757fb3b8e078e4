#include "bot.hpp"

namespace tumble::test {
using namespace septet;
namespace {

void walk_along(Bot& bot, int axis, float to, std::string_view less, std::string_view more) {
    const float way = to < bot.hero().position[axis] ? -1 : 1;
    const auto& character = bot.hero().get<bullet::Character>();
    bot.game.press(way < 0 ? less : more);
    bot.wait_for("walking", [&] {
        if (bot.has_won()) return true;
        const float speed = character.velocity[axis];
        const float braking = character.grounded ? character.acceleration : character.air_acceleration;
        return (to - bot.hero().position[axis]) * way <= speed * speed / (2 * braking);
    });
    bot.game.release(way < 0 ? less : more);
    bot.game.step(20);
}

} // namespace

Bot::Bot() : game(show_title, {.assets = septet::test::project_file("samples/tumble/assets")}) {
    game.step(30);
    game.tap("confirm");
    wait_for("the start", [&] { return game.scene().first<Player>() != nullptr; });
    game.step(20);
}

bool Bot::has_won() {
    return game.scene().session<Flags>().is_set("won");
}

void Bot::wait_for(std::string_view what, FunctionRef<bool()> done) {
    if (game.step_until(done, 20)) return;
    const Entity* stuck = game.scene().find_named("hero");
    throw Error("the bot gave up on " + std::string(what) + (stuck ? " at " + to_json(to_value(stuck->position)) : ""));
}

void Bot::walk_to_x(float x) {
    walk_along(*this, 0, x, "left", "right");
}

void Bot::walk_to_z(float z) {
    walk_along(*this, 2, z, "up", "down");
}

void Bot::leap_to_z(float z) {
    game.press("jump");
    game.step(8);
    walk_to_z(z);
    game.release("jump");
    game.step(15);
}

void play_all(Bot& bot) {
    bot.walk_to_z(0.2F);
    bot.game.tap("attack");
    bot.walk_to_z(-7);
    bot.game.tap("attack");
    const auto& hinge = bot.game.scene().find_named("drawbridge")->get<bullet::Joint>();
    bot.wait_for("the drawbridge", [&] { return hinge.angle > 1.55F; });
    bot.game.step(60);

    // Round the sweeper, up the stairs and over the planks.
    bot.walk_to_z(-18.3F);
    bot.walk_to_x(4.5F);
    bot.walk_to_z(-25.9F);
    bot.walk_to_x(0);
    bot.walk_to_z(-44.5F);

    const Entity& ferry = *bot.game.scene().find_named("ferry");
    bot.wait_for("the ferry to leave", [&] { return ferry.position.z < -48; });
    bot.wait_for("the ferry to come", [&] { return ferry.position.z > -47.71F; });
    bot.walk_to_z(-47.7F);
    bot.wait_for("the crossing", [&] { return ferry.position.z < -55.29F; });

    // Against each tier before jumping on to it, which wipes out any drift so far.
    bot.game.press("up");
    bot.game.step(75);
    bot.leap_to_z(-60.7F);
    bot.leap_to_z(-62.1F);
    bot.leap_to_z(-64);
    bot.game.step(120);
}

} // namespace tumble::test

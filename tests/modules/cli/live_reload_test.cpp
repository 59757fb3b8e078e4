#include <support/display.hpp>
#include <support/test.hpp>

#include <numeric>

namespace septet::test {
namespace {

/// A field with the player, and a sign at that x.
std::string field_with_sign_at(int x) {
    return R"(<map tilewidth="16" tileheight="16" width="20" height="11"><objectgroup>
        <object id="1" type="player" x="100" y="120"/><object id="2" type="sign" y="150" x=")" +
           std::to_string(x) + R"("><properties><property name="text" value="Hello"/></properties></object>
        </objectgroup></map>)";
}

} // namespace

TEST_CASE("in a window, a saved sprite, map and tuning file show while the player stays, and a broken one is told of") {
    constexpr Color red = Color::rgb(0xff0000);
    constexpr Color blue = Color::rgb(0x0000ff);
    constexpr Color green = Color::rgb(0x00ff00);
    const VirtualDisplay display;
    const TempFolder game;
    game.write("field.tmx", field_with_sign_at(200));
    game.write("sprites/player.png", Image({8, 8}, red).to_png());
    game.write("sprites/sign.png", Image({8, 8}, colors::white).to_png());
    game.write("tuning.json", R"({"prefabs": {"sign": {"components": {"Sprite": {"tint": "#0f0"}}}}})");
    ProcessOptions options = display.options();
    options.folder = game.path();
    const Process playing({built("septet"), "play", "field.tmx"}, options);
    display.focus(".");
    const auto box = [&](Color color) { return box_of(display.picture(), color); };
    REQUIRE(eventually([&] { return !box(red).empty(); }));
    const IntRect start = box(red);
    display.xdotool({"keydown", "Left"});
    REQUIRE(eventually([&] { return box(red).position.x < start.position.x - 30; }));
    display.xdotool({"keyup", "Left"});
    IntRect hero{};
    REQUIRE(eventually([&] { return std::exchange(hero, box(red)) == hero && box(red) == hero; }));

    game.write("sprites/player.png", Image({8, 8}, blue).to_png());
    REQUIRE(eventually([&] { return !box(blue).empty(); }));
    hero = box(blue);
    CHECK(hero.position.x < start.position.x - 30);

    const IntRect sign = box(green);
    game.write("field.tmx", field_with_sign_at(240));
    CHECK(eventually([&] { return box(green).position.x == sign.position.x + 120; }));
    CHECK(box(blue) == hero);

    game.write("tuning.json", R"({"prefabs": {"sign": {"components": {"Sprite": {"tint": "#f00"}}}}})");
    CHECK(eventually([&] { return box(red).position.x == sign.position.x + 120; }));

    const Image untroubled = display.picture();
    const auto changed_pixels = [&] {
        const Image now = display.picture();
        return std::inner_product(now.pixels().begin(), now.pixels().end(), untroubled.pixels().begin(), 0, std::plus{},
                                  std::not_equal_to{});
    };
    game.write("sprites/player.png", "half a picture");
    CHECK(eventually([&] { return changed_pixels() > 5000; }));
    CHECK(box(blue) == hero);
    game.write("sprites/player.png", Image({8, 8}, blue).to_png());
    CHECK(eventually([&] { return changed_pixels() < 500; }));
}

} // namespace septet::test

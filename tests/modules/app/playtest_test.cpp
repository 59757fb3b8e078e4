#include <septet/app.hpp>
#include <support/temp_folder.hpp>
#include <support/test.hpp>

#include <filesystem>

namespace septet::test {
namespace {

/// A square that walks, and ends the game on `pause`.
void walking_square(Scene& scene) {
    Entity& square = scene.spawn({static_cast<float>(scene.random().integer(0, 9)), 0, 0});
    square.set_name("square");
    scene.add_system("Walk", Pass::controller, [&square](Scene& now) {
        square.position += glm::vec3(now.input().axis("move"), 0);
        if (now.input().pressed("jump")) now.warn("it cannot jump");
        if (now.input().pressed("pause")) now.states().quit();
    });
    scene.add_system("Paint", Pass::render, [&square](const Scene&, RenderContext& context) {
        context.fill(Rect{glm::vec2(square.position), {8, 8}}, colors::white, {.space = Space::screen});
    });
}

glm::vec2 square_of(Playtest& game) {
    return game.scene().find_named("square")->position;
}

} // namespace

TEST_CASE("a test presses, steps and checks") {
    Playtest game(walking_square);
    const glm::vec2 start = square_of(game);
    game.press("right");
    CHECK(game.step(10));
    game.release("right");
    game.tap("down");
    game.tap("jump");
    CHECK(square_of(game) == start + glm::vec2(10, 1));
    CHECK(game.warnings().size() == 1);

    game.set_axis("move", {0, 0.5F});
    CHECK(game.step_until([&] { return square_of(game).y == 11; }));
    CHECK(game.frame() == 14 + 20);
    CHECK_FALSE(game.step_until([] { return false; }, 1));
    CHECK(game.frame() == 14 + 20 + 60);
    game.press("pause");
    CHECK_FALSE(game.step(5));
}

TEST_CASE("a test's recording plays in another, which can go back and take another way") {
    Playtest first(walking_square, {.seed = 7});
    first.press("right");
    first.step(20);
    const TempFolder folder;
    Playtest second(walking_square, {.input = folder.write("a.input", first.recording().to_text())});
    second.seek(second.last_frame());
    CHECK(dump(second.scene()) == dump(first.scene()));

    second.seek(5);
    second.press("down");
    second.step(3);
    CHECK(square_of(second) == square_of(first) + glm::vec2(-15, 3));
    CHECK(second.last_frame() == 8);
}

TEST_CASE("a screenshot that has no match is left beside the file, to be adopted") {
    const TempFolder folder;
    Playtest game(walking_square, {.window_size = {320, 180}});
    game.step();
    CHECK_THAT(game.screenshot_difference(folder / "a.png"), mentions("a.png: no such file") && mentions("a.new.png"));
    std::filesystem::rename(folder / "a.new.png", folder / "a.png");

    game.tap("right");
    CHECK_THAT(game.screenshot_difference(folder / "a.png"), mentions("16 of its pixels differ"));
    CHECK(game.screenshot_difference(folder / "a.png", 255).empty());
    game.tap("left");
    CHECK(game.screenshot_difference(folder / "a.png", 0).empty());
    CHECK_FALSE(std::filesystem::exists(folder / "a.new.png"));
    CHECK_THAT(game.screenshot_difference(folder.write("b.png", Image({2, 3}).to_png())), mentions("not 2 by 3"));
}

} // namespace septet::test

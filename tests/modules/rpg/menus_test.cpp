#include "arena.hpp"

#include <support/sprite_log.hpp>

namespace septet::rpg::test {
using namespace septet::test;
namespace {

void point_at(Arena& arena, glm::vec2 point) {
    arena.scene.input().feed(device::MouseMoved{.position = point});
    arena.settle();
}

void see_in_3d(Scene& scene, glm::vec3 from) {
    scene.singleton<Presentation>().in_3d = true;
    scene.singleton<Grid>().layout = {{-2, 0, -2}, {1, 0, 0}, {0, 0, 1}, {0, 0.3F, 0}};
    scene.singleton<Camera3D>().position = from;
}

const std::vector<std::string> open_field{".....", ".....", ".....", ".....", "....2"};

} // namespace

TEST_CASE("the built-in rules give a battle that confirm alone wins") {
    Scene scene;
    scene.add_bundle<RpgBundle>();
    spawn_fighter(scene, {"knight"}, Side::party);
    spawn_fighter(scene, {"mage"}, Side::party);
    spawn_fighter(scene, {"slime"});
    spawn_fighter(scene, {"goblin"});
    const RoutineHandle fight = scene.start([&]() -> Routine { co_await battle(scene); });
    NullRenderer renderer;
    for (int tap = 0; tap < 400 && fight.running(); ++tap) {
        scene.input().press("confirm");
        scene.step(renderer);
        scene.input().release("confirm");
        step(scene, 9);
    }
    CHECK(fight.status() == RoutineStatus::finished);
    CHECK(scene.singleton<Battle>().outcome == Outcome::won);
}

TEST_CASE("the cursor hops from target to target, and cancel goes back to the same item") {
    Arena arena;
    arena.ally("witch");
    const EntityId first = arena.foe("orc").id();
    Entity& second = arena.foe("orc");
    arena.start();
    arena.settle();
    arena.tap("down");
    arena.tap("confirm");
    CHECK(arena.selection().targets == std::vector{first, second.id()});
    arena.tap("cancel");
    CHECK(arena.selection().step == Selection::Step::menu);
    CHECK(arena.selection().skill == "blast");
    arena.tap("up");
    arena.tap("confirm");
    CHECK(arena.selection().targets == std::vector{first});
    arena.tap("up");
    arena.tap("confirm");
    CHECK(health(second) == 29);
}

TEST_CASE("the menu skips a skill that cannot be paid for or has no target") {
    Arena arena;
    spawn_fighter(arena.scene, {.character = "witch", .mana = 3}, Side::party);
    arena.foe("orc");
    arena.start();
    arena.settle();
    arena.tap("down");
    CHECK(arena.selection().skill == "mend");
    arena.tap("down");
    CHECK(arena.selection().skill.empty());
}

TEST_CASE("a second player commands the other side with their own pad") {
    Arena arena;
    arena.foe("orc").get<Fighter>().player = 1;
    Entity& hero = arena.ally("hero");
    arena.start();
    arena.settle();
    arena.tap("confirm");
    CHECK(arena.selection().step == Selection::Step::menu);
    for (int taps = 0; taps < 2; ++taps) {
        arena.scene.input().feed(device::PadChanged{.pad = 1, .button = PadButton::south, .down = true});
        arena.scene.input().feed(device::PadChanged{.pad = 1, .button = PadButton::south, .down = false});
        arena.settle();
    }
    CHECK(health(hero) == 92);
}

TEST_CASE("a move shows its range and path, and a cell out of reach is not taken") {
    Arena arena(open_field);
    Entity& hero = arena.ally("hero", {{0, 0}});
    arena.foe("orc", {{4, 3}});
    arena.start();
    arena.settle();
    CHECK(arena.selection().range.size() == 10);
    arena.tap("confirm");
    arena.scene.input().press("right");
    step(arena.scene, 90);
    arena.scene.input().release("right");
    CHECK(arena.selection().cursor == glm::ivec2(4, 0));
    arena.tap("confirm");
    CHECK(arena.selection().step == Selection::Step::move);
    arena.tap("left");
    CHECK(arena.selection().marked.size() == 4);
    arena.tap("confirm");
    CHECK(hero.get<Fighter>().cell == glm::ivec2(3, 0));
}

TEST_CASE("directions follow the screen from wherever a 3D camera looks") {
    for (int turn = 0; turn < 16; ++turn) {
        Arena arena(open_field);
        const float angle = static_cast<float>(turn) * glm::pi<float>() / 8;
        see_in_3d(arena.scene, {std::sin(angle) * 8, 8, std::cos(angle) * 8});
        arena.ally("hero", {{2, 2}});
        arena.foe("orc", {{0, 0}});
        arena.start();
        arena.settle();
        arena.tap("confirm");
        const auto seen = [&] {
            const glm::vec3 point = arena.scene.singleton<Grid>().position_of(arena.selection().cursor);
            return *arena.scene.singleton<Camera3D>().to_screen(point, {});
        };
        const glm::vec2 start = seen();
        arena.tap("right");
        const glm::vec2 middle = seen();
        arena.tap("up");
        CHECK(middle.x > start.x + 5);
        CHECK(seen().y < middle.y - 5);
        CHECK(glm::abs(arena.selection().cursor - 2) == glm::ivec2(1, 1));
    }
}

TEST_CASE("the mouse picks the cell under it in 2D and in 3D, and its right button cancels") {
    for (const bool in_3d : {false, true}) {
        Arena arena(open_field);
        Scene& scene = arena.scene;
        if (in_3d) see_in_3d(scene, {3, 7, 6});
        scene.singleton<Camera2D>().scroll = {-50, -20};
        Entity& hero = arena.ally("hero", {{2, 2}});
        arena.foe("orc", {{0, 0}});
        arena.start();
        arena.settle();
        arena.tap("confirm");
        for (const glm::ivec2 cell : {glm::ivec2(4, 4), {0, 4}, {3, 1}}) {
            const glm::vec3 at = scene.singleton<Grid>().position_of(cell);
            point_at(arena,
                     in_3d ? *scene.singleton<Camera3D>().to_screen(at, {}) : glm::vec2(at.x + 50, at.y - at.z + 20));
            CHECK(arena.selection().cursor == cell);
        }
        scene.input().feed(device::MouseChanged{.button = MouseButton::right, .down = true});
        arena.settle();
        CHECK(arena.selection().step == Selection::Step::menu);
        arena.tap("confirm");
        arena.tap("click");
        CHECK(hero.get<Fighter>().cell == glm::ivec2(3, 1));
    }
}

TEST_CASE("a click on a foe's body strikes it, and one beside it does nothing") {
    Arena arena;
    arena.ally("hero");
    arena.foe("orc");
    Entity& second = arena.foe("orc");
    arena.start();
    arena.settle();
    arena.tap("confirm");
    point_at(arena, {160, 5});
    arena.tap("click");
    CHECK(arena.effects.empty());
    point_at(arena, glm::vec2(second.position) - glm::vec2(0, 10));
    arena.tap("click");
    CHECK(health(second) == 22);
}

TEST_CASE("a fighter that is removed while its player chooses gives way to the next") {
    for (const int taps : {0, 1}) {
        Arena arena;
        Entity& first = arena.ally("hero");
        const EntityId second = arena.ally("witch").id();
        arena.foe("orc");
        arena.start();
        arena.settle();
        if (taps > 0) arena.tap("confirm");
        first.terminate();
        arena.settle();
        CHECK(arena.state().active == second);
        CHECK(arena.selection().step == Selection::Step::menu);
    }
}

TEST_CASE("a health bar over a foe shrinks with its health, and a number rises from it") {
    Arena arena;
    arena.ally("hero");
    Entity& orc = arena.foe("orc");
    arena.start();
    arena.settle();
    const auto bar_width = [&] {
        const std::vector<DrawnSprite> drawn = sprites_of(arena.scene);
        return std::ranges::find(drawn, arena.scene.session<ui::Theme>().health, &DrawnSprite::color)->box.size.x;
    };
    CHECK(bar_width() == 20);
    affect(arena.scene, {.target = orc.id(), .health = -15});
    step(arena.scene, 2);
    CHECK(bar_width() == 10);
    CHECK(arena.scene.first<ui::Popup>()->get<ui::Popup>().text == "15");
    step(arena.scene, 90);
    CHECK(arena.scene.count<ui::Popup>() == 0);
}

} // namespace septet::rpg::test

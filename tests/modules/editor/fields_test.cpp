#include "monsters.hpp"

using namespace septet;
using namespace septet::test;

TEST_CASE("a typed number is set at Enter and not before, and can be undone and redone") {
    Desk desk(add_monsters);
    const Monster& grub = open_grub(desk);
    desk.click(desk.beside("speed").box.center());
    desk.type("0");
    desk.type(".5");
    CHECK(grub.speed == 40);
    CHECK_FALSE(desk.edited());
    desk.press(Key::enter);
    CHECK(grub.speed == 0.5F);
    CHECK(desk.edited());

    CHECK(desk.press(Key::z, true));
    CHECK(grub.speed == 40);
    desk.click("Redo");
    CHECK(grub.speed == 0.5F);
}

TEST_CASE("Escape drops what was typed, and a click elsewhere keeps it for the entity that it was typed for") {
    Desk desk(add_monsters);
    const Monster& grub = open_grub(desk);
    desk.click(desk.beside("speed").box.center());
    desk.type("77");
    desk.press(Key::escape);
    CHECK(grub.speed == 40);

    desk.click(desk.beside("speed").box.center());
    desk.type("88");
    desk.click(desk.in_window({200, 60}));
    CHECK(grub.speed == 88);
    CHECK(desk.beside("name").text == "ann");
}

TEST_CASE("a whole drag is one step of undo, which leaves alone what the game has changed since") {
    Desk desk(add_monsters);
    Monster& grub = open_grub(desk);
    const glm::vec2 field = desk.beside("speed").box.center();
    desk.drag(field, field + glm::vec2(50, 0));
    CHECK(grub.speed == Approx(45));
    grub.lives = 1;
    desk.click("Undo");
    CHECK(grub.speed == 40);
    CHECK(grub.lives == 1);
}

TEST_CASE("a number stays within its field's range and its type's, which its tooltip gives") {
    Desk desk(add_monsters);
    const Monster& grub = open_grub(desk);
    desk.set("speed", "9000");
    desk.set("lives", "300");
    CHECK(grub.speed == 500);
    CHECK(grub.lives == 255);
    desk.set("lives", "-4");
    CHECK(grub.lives == 0);
    desk.hover(desk.at("speed").box.center());
    desk.pictures(2);
    CHECK(desk.shows("Pixels a second"));
    CHECK(desk.shows("From 0 to 500"));
}

TEST_CASE("enums, colours and the parts of vectors can be set") {
    Desk desk(add_monsters);
    const Monster& grub = open_grub(desk);
    desk.click("calm");
    desk.click("angry");
    desk.set("skin", "#FF8800FF");
    desk.enter(desk.beside("home", 1).box.center(), "-3");
    CHECK(grub.temper == Temper::angry);
    CHECK(grub.skin == Color::rgb(0xff8800));
    CHECK(grub.home == glm::vec2(8, -3));
}

TEST_CASE("a list grows by a default element, and shrinks by any") {
    Desk desk(add_monsters);
    const Monster& grub = open_grub(desk);
    desk.click("drops");
    desk.click("Add");
    desk.click("Add");
    desk.click("1");
    desk.set("item", "gem ##1 100%");
    REQUIRE(grub.drops.size() == 2);
    CHECK(grub.drops[0].item == "coin");
    CHECK(grub.drops[1].item == "gem ##1 100%");
    desk.click(desk.beside("coin").box.center());
    REQUIRE(grub.drops.size() == 1);
    CHECK(grub.drops[0].item == "gem ##1 100%");
    desk.click("Undo");
    CHECK(grub.drops.size() == 2);
}

TEST_CASE("a map takes a new key but refuses one that it has") {
    Desk desk(add_monsters);
    const Monster& grub = open_grub(desk);
    desk.click("weak_to");
    desk.enter(desk.at("Add a name").box.center(), "fire");
    desk.set("fire", "2");
    desk.enter(desk.at("Add a name").box.center(), "fire");
    CHECK(grub.weak_to == std::map<std::string, float>{{"fire", 2}});
    CHECK(desk.shows("there is already an entry \"fire\""));
}

TEST_CASE("an optional's box fills it with a default and empties it") {
    Desk desk(add_monsters);
    const Monster& grub = open_grub(desk);
    const glm::vec2 box = desk.beside("prize").box.position + glm::vec2(-12, 6);
    desk.click(box);
    REQUIRE(grub.prize);
    CHECK(grub.prize->count == 1);
    desk.click(box);
    CHECK_FALSE(grub.prize);
}

TEST_CASE("an entity dropped from the tree becomes a link, which leads to it") {
    Desk desk(add_monsters);
    const Monster& grub = open_grub(desk);
    desk.drag(desk.at("ann").box.center(), desk.beside("prey").box.center());
    CHECK(grub.prey == desk.scene().find_named("ann")->id());
    desk.click(desk.beside("prey").box.center());
    CHECK(desk.beside("name").text == "ann");
}

TEST_CASE("an asset loads by its path, and one that is missing changes nothing and is named") {
    Desk desk(add_monsters, with_files({{"a.png", Image({2, 3}).to_png()}}));
    const Monster& grub = open_grub(desk);
    desk.set("portrait", "a.png");
    REQUIRE(grub.portrait);
    desk.set("portrait", "b.png");
    CHECK(grub.portrait->size() == glm::ivec2(2, 3));
    CHECK_THAT(desk.screen(), mentions("Monster.portrait: b.png"));
}

TEST_CASE("an edit that the game cannot draw is taken back") {
    Desk desk([](Scene& scene) {
        add_monsters(scene);
        scene.add_system("Vane", Pass::render, [](const Scene& in, RenderContext&) {
            if (in.singleton<Weather>().wind > 100) throw Error("the vane has blown away");
        });
    });
    desk.click("Scene");
    desk.click("Weather");
    desk.set("wind", "200");
    CHECK(desk.scene().singleton<Weather>().wind == 5);
    CHECK(desk.shows("the vane has blown away"));
}

TEST_CASE("a component can be disabled, removed and added, and each undone") {
    Desk desk(add_monsters);
    open_grub(desk).lives = 7;
    const Entity& grub = *desk.scene().find_named("grub");
    desk.click(desk.at("Monster").box.position + glm::vec2(-36, 6));
    CHECK((grub.owns<Monster>() && !grub.has<Monster>()));

    desk.click(desk.at("Monster").box.center(), MouseButton::right);
    desk.click("Remove Monster");
    CHECK_FALSE(grub.owns<Monster>());
    desk.click("Undo");
    desk.click("Undo");
    REQUIRE(grub.has<Monster>());
    CHECK(grub.get<Monster>().lives == 7);

    desk.click("Add a component");
    desk.type("lifet");
    desk.press(Key::enter);
    CHECK(grub.has<Lifetime>());
    desk.click("Undo");
    CHECK_FALSE(grub.owns<Lifetime>());
}

TEST_CASE("a rotation is edited in degrees") {
    Desk desk([](Scene& scene) {
        add_monsters(scene);
        scene.find_named("ann")->add<Orientation>(Orientation::turned(glm::radians(30.0F)));
    });
    desk.click("ann");
    desk.click("Orientation");
    CHECK(desk.beside("rotation", 1).text == "30");
    desk.enter(desk.beside("rotation", 1).box.center(), "-90");
    CHECK(glm::distance(desk.scene().find_named("ann")->get<Orientation>().front(), glm::vec3(-1, 0, 0)) < 1e-5F);
}

TEST_CASE("the session's values are edited too, and found by a field's name") {
    Desk desk([](Scene& scene) {
        add_monsters(scene);
        scene.session<Weather>().wind = 9;
    });
    desk.click("Session");
    desk.click("Find a component or field");
    desk.type("WIN");
    desk.set("wind", "12");
    CHECK(desk.scene().session<Weather>().wind == 12);
    CHECK(desk.scene().singleton<Weather>().wind == 5);
    CHECK(desk.shows("Write back"));
}

TEST_CASE("a scene component that the game only reads can be added, and then tuned") {
    Desk desk(add_monsters);
    desk.click("Scene");
    desk.click("Add one");
    CHECK_FALSE(desk.shows("Monster"));
    desk.click("Camera2D");
    desk.click("Camera2D");
    desk.set("zoom", "3");
    CHECK(desk.scene().singleton<Camera2D>().zoom == 3);
}

TEST_CASE("undoing an edit of an entity that has gone says so, and the edits before it can still be undone") {
    Desk desk(add_monsters);
    desk.click("ann");
    desk.set("name", "anna");
    open_grub(desk);
    desk.set("speed", "1");
    desk.click("Terminate");
    desk.step();
    desk.click("Undo");
    CHECK(desk.shows("that entity has gone"));
    desk.click("Undo");
    CHECK(desk.scene().find_named("ann") != nullptr);
}

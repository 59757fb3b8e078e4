#include "monsters.hpp"

using namespace septet;
using namespace septet::test;

TEST_CASE("a click selects the sprite in front, whatever the camera, and a click on nothing selects nothing") {
    Desk desk([](Scene& scene) {
        add_monsters(scene);
        scene.spawn_prefab("troll", {110, 104, 0})->set_name("front");
        scene.singleton<Camera2D>() = {.scroll = {-50, 10}, .zoom = 2};
    });
    const Rect view = desk.scene().singleton<Camera2D>().view(desk.scene().singleton<Screen>());
    const auto click_world = [&](glm::vec2 point) { desk.click(desk.in_window((point - view.position) * 2.0F)); };
    click_world({105, 90});
    CHECK(desk.beside("name").text == "front");
    click_world({93, 85});
    CHECK(desk.beside("name").text == "grub");
    click_world({50, 130});
    CHECK_FALSE(desk.shows("Terminate"));
    CHECK_FALSE(desk.edited());
}

TEST_CASE("a click goes through a sprite's clear pixels, also when it is flipped or turned, and through a glow") {
    Scene scene;
    add_monsters(scene);
    const auto sheet =
        scene.assets().make<pixel::Sheet>("half", [] { return pixel::Sheet::from_text("x.", {{'x', {}}}); });
    Entity& half = scene.spawn({100, 101, 0});
    auto& sprite = half.add<pixel::Sprite>({.sheet = sheet, .size = {20, 20}});
    scene.spawn({100, 150, 0}).add<pixel::Sprite>({.size = {100, 100}, .blend = Blend::add});
    scene.step();
    const EntityId grub = scene.find_named("grub")->id();
    const auto pick = [&](glm::vec2 point) { return scene.singleton<ToolHooks>().pickers.at(0).pick(scene, point); };
    CHECK((pick({95, 90}) == half.id() && pick({105, 90}) == grub));
    sprite.flip_x = true;
    CHECK((pick({95, 90}) == grub && pick({105, 90}) == half.id()));
    sprite.rotation = glm::radians(-90.0F);
    CHECK((pick({95, 95}) == half.id() && pick({105, 95}) == grub));
}

TEST_CASE("a drag moves an entity as far as the pointer, in one step of undo") {
    Desk desk(add_monsters);
    const Entity& grub = *desk.scene().find_named("grub");
    desk.drag(desk.in_window({95, 90}), desk.in_window({135, 70}));
    CHECK(glm::distance(grub.position, glm::vec3(140, 80, 0)) <= 1.5F);
    desk.press(Key::z, true);
    CHECK(grub.position == glm::vec3(100, 100, 0));
}

TEST_CASE("in 3D a click asks the module's picker, and a drag goes along the ground or with Shift upwards") {
    Desk desk([](Scene& scene) {
        scene.singleton<Camera3D>().position = {0, 8, 8};
        Entity& crate = scene.spawn({1, 0.5F, 0});
        crate.set_name("crate");
        const auto pick = [id = crate.id()](const Scene&, glm::vec2 point) { return point.y < 120 ? id : EntityId(); };
        scene.singleton<ToolHooks>().pickers.push_back({.in_3d = true, .pick = pick});
    });
    const Entity& crate = *desk.scene().find_named("crate");
    const auto seen = [&](glm::vec3 point) {
        return desk.in_window(*desk.scene().singleton<Camera3D>().to_screen(point, desk.scene().singleton<Screen>()));
    };
    desk.click(desk.in_window({20, 20}));
    CHECK(desk.beside("name").text == "crate");
    desk.drag(seen(crate.position), seen({-2, 0.5F, -3}));
    CHECK(glm::distance(crate.position, glm::vec3(-2, 0.5F, -3)) < 0.15F);
    desk.overlay->handle(device::KeyChanged{Key::left_shift, true});
    desk.drag(seen(crate.position), seen(crate.position + glm::vec3(0, 2, 0)));
    CHECK(glm::distance(crate.position, glm::vec3(-2, 2.5F, -3)) < 0.2F);
}

TEST_CASE("a right click spawns a prefab at the pointer, and Terminate ends it") {
    Desk desk(add_monsters);
    desk.click(desk.in_window({40, 50}), MouseButton::right);
    desk.click("troll");
    desk.step();
    REQUIRE(desk.scene().count<Monster>() == 2);
    desk.scene().each<Monster>([](const Entity& troll, const Monster&) {
        if (troll.name().empty()) CHECK(glm::distance(troll.position, glm::vec3(40, 50, 0)) <= 1.5F);
    });
    desk.click("Terminate");
    desk.step();
    CHECK(desk.scene().count<Monster>() == 1);
    CHECK(desk.scene().find_named("grub") != nullptr);
}

TEST_CASE("a prefab that throws spawns nothing and says why") {
    Desk desk([](Scene& scene) {
        scene.prefabs().add("door", [](Entity&, const PrefabArgs& args) { args.get<std::string>("key"); });
    });
    desk.click("Spawn");
    desk.click("door");
    CHECK_THAT(desk.screen(), mentions("key"));
    CHECK(dump(desk.scene()).at("entities").as_list().empty());
}

TEST_CASE("50,000 entities fold into a group, and a search finds one by name, component or number") {
    Desk desk([](Scene& scene) {
        add_monsters(scene);
        scene.prefabs().add("bat", [](Entity&) {});
        for (int i = 0; i < 50'000; ++i) {
            Entity& bat = *scene.spawn_prefab("bat");
            if (i == 40'000) bat.set_name("Vlad");
            if (i == 45'000) bat.add<Monster>();
        }
    });
    CHECK(desk.shows("bat (50000)"));
    const glm::vec2 search = desk.at("Search").box.center();
    desk.enter(search, "vla");
    desk.click("Vlad (bat)");
    desk.enter(search, "");
    const auto in_tree = [&](std::string_view text) {
        const auto& words = desk.renderer.words;
        return std::count_if(words.begin(), words.end(),
                             [&](auto& each) { return each.text.starts_with(text) && each.box.left() < 100; });
    };
    desk.click(desk.in_window({300, 170}));
    desk.enter(search, "monster BAT");
    CHECK(in_tree("bat #") == 1);
    CHECK(in_tree("grub") == 0);
    desk.enter(search, "#" + std::to_string(desk.scene().find_named("Vlad")->id().slot()));
    CHECK(in_tree("Vlad") == 1);
}

TEST_CASE("selecting a child in the picture opens the tree down to it, however deep") {
    Desk desk([](Scene& scene) {
        add_monsters(scene);
        Entity* last = scene.find_named("ann");
        for (int i = 0; i < 3000; ++i) {
            Entity& child = scene.spawn({i == 2999 ? 30 : 200, 60, 0});
            child.set_parent(std::exchange(last, &child));
        }
        last->set_name("tip");
    });
    CHECK_FALSE(desk.shows("tip"));
    desk.click(desk.in_window({30, 60}));
    const auto& words = desk.renderer.words;
    CHECK(std::any_of(words.begin(), words.end(),
                      [](auto& each) { return each.text == "tip" && each.box.left() < 150; }));
}

TEST_CASE("the selection outlasts a rewind, and undo does not") {
    Desk desk(add_monsters);
    open_grub(desk);
    desk.set("speed", "7");
    desk.restart();
    CHECK(desk.beside("speed").text == "40");
    desk.set("lives", "1");
    desk.click("Undo");
    desk.scene().find_named("grub")->get<Monster>().speed = 9;
    desk.click("Undo");
    CHECK(desk.beside("speed").text == "9");
}

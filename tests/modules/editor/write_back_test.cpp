#include "monsters.hpp"

#include <septet/props.hpp>

using namespace septet;
using namespace septet::test;

namespace {

struct Engine {
    float power = 1;
    float drag = 2;

    void visit(IVisitor& v) {
        v.version(2);
        v.field("power", power);
        v.field("drag", drag);
    }
};

} // namespace

TEST_CASE("fields of a prefab made in code and of a scene component go to tuning.json, and the next run has them") {
    const Services services = with_files({});
    Desk desk(add_monsters, services);
    Monster& grub = open_grub(desk);
    desk.set("speed", "55.5");
    desk.set("lives", "9");
    desk.click("Undo");
    grub.home = {1, 1}; // the game's doing, which is not written
    desk.drag(desk.at("ann").box.center(), desk.beside("prey").box.center());
    desk.click("Scene");
    desk.click("Weather");
    desk.set("wind", "-2");
    desk.click("Write back 2");
    CHECK(services.files->read("tuning.json") == R"({
  "version": 1,
  "prefabs": {
    "troll": {
      "components": {
        "Monster": {
          "speed": 55.5
        }
      }
    }
  },
  "singletons": {
    "Weather": {
      "wind": -2
    }
  }
}
)");
    desk.restart();
    CHECK(desk.scene().find_named("grub")->get<Monster>().speed == 55.5F);
    CHECK(desk.scene().singleton<Weather>().wind == -2);
}

TEST_CASE("a field of a prefab from a file is written there, and the rest of the file stays") {
    const auto file_with = [](const std::string& fields) {
        return "// Ours\r\n{\"prefabs\": {\r\n\t\"ogre\": {\"base\": \"troll\", /* big */ \"components\": "
               "{\"Monster\": {" +
               fields + "}}},\r\n}}";
    };
    const Services services = with_files({{"ogres.json", file_with(R"("speed": 1.50, "lives": 2)")}});
    Desk desk(
        [](Scene& scene) {
            add_monsters(scene);
            load_prefabs(scene, "ogres.json");
            scene.spawn_prefab("ogre")->set_name("og");
        },
        services);
    desk.click("og (ogre)");
    desk.click("Monster");
    desk.set("lives", "6");
    desk.click("calm");
    desk.click("angry");
    desk.press(Key::s, true);
    CHECK(services.files->read("ogres.json") == file_with(R"("speed": 1.50, "lives": 6, "temper": "angry")"));
    CHECK_FALSE(services.files->exists("tuning.json"));
}

TEST_CASE("a file that is broken is left alone, and the values wait until it is mended, through a rewind too") {
    const Services services = with_files({});
    Desk desk(add_monsters, services);
    open_grub(desk);
    desk.set("speed", "7");
    desk.restart();
    for (const auto& [text, cause] : {std::pair{"{\n\"prefabs\": {", "tuning.json:2: not valid JSON"},
                                      {"{\"prefabs\": [1]}", "tuning.json:1: cannot write troll: Monster.speed"}}) {
        services.files->write("tuning.json", text);
        desk.click("Write back 1");
        CHECK_THAT(desk.screen(), mentions(cause));
        CHECK(services.files->read("tuning.json") == text);
    }
    services.files->write("tuning.json", "{}");
    desk.click("Write back 1");
    CHECK_THAT(services.files->read("tuning.json"), mentions("\"speed\": 7"));
}

TEST_CASE("a value that is forgotten is not written") {
    Desk desk(add_monsters);
    open_grub(desk);
    desk.set("speed", "7");
    desk.click("Tuned");
    CHECK(desk.beside("troll: Monster.speed", 1).text == "tuning.json");
    desk.click("Forget");
    CHECK(desk.shows("Write back"));
}

TEST_CASE("a type's version is written with its field, but never over fields of an older one") {
    const std::string old_text = R"({"singletons": {"Engine": {"drag": 3}}})";
    const Services services = with_files({{"tuning.json", old_text}});
    Desk desk(
        [](Scene& scene) {
            scene.register_component<Engine>("Engine");
            scene.singleton<Engine>();
        },
        services);
    desk.click("Scene");
    desk.click("Engine");
    desk.set("power", "4");
    desk.click("Write back 1");
    CHECK_THAT(desk.screen(), mentions("older version"));
    CHECK(services.files->read("tuning.json") == old_text);

    services.files->remove("tuning.json");
    desk.click("Write back 1");
    CHECK(parse_json(services.files->read("tuning.json"), "").at("singletons").at("Engine") ==
          Value(Value::Object{{"$version", 2}, {"power", 4}}));
}

TEST_CASE("tuning one field of an item leaves its other fields and the other items to their own file") {
    Desk desk([](Scene& scene) {
        scene.add_bundle<props::PropsBundle>();
        scene.singleton<props::Items>().define("bomb", {.title = "Bomb"});
        scene.singleton<props::Items>().define("key", {});
    });
    desk.click("Scene");
    desk.click("Items");
    desk.click("bomb");
    desk.set("limit", "5");
    desk.click("Write back 1");
    desk.restart();
    const auto& items = desk.scene().singleton<props::Items>();
    CHECK(items.names() == std::vector<std::string>{"arrow", "bomb", "coin", "heart", "heart_container", "key"});
    CHECK(items.at("bomb").title == "Bomb");
    CHECK(items.at("bomb").limit == 5);
}

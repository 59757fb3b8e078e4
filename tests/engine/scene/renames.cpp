#include "../saves/cave.hpp"

namespace septet::test {
namespace {

/// An earlier release had `Coin{worth, label}` and `Tag`, and `Link` had a `note`.
void rename_coins(Scene& scene) {
    scene.register_component<Number>("Number");
    scene.register_component<Words>("Words");
    scene.register_component<Link>("Link");
    scene.register_component<Mark>("Mark");
    rename_field(scene, "Coin.worth", "Number.value");
    rename_field(scene, "Coin.label", "Coin.text");
    rename_field(scene, "Link.note", "");
    rename_component(scene, "Coin", "Words", {{"text", "coin"}});
    rename_component(scene, "Tag", "");
}

struct RenamedScene : CoreScene {
    explicit RenamedScene(const Services& services = {}) : CoreScene(services) { rename_coins(*this); }
};

Value old_scene_file(int format, const std::string& components, const std::string& disabled = "") {
    return parse_json(R"({"septet_scene": )" + std::to_string(format) +
                          R"(, "singletons": {"Tag": {}}, "entities": [{"name": "it", "components": )" + components +
                          R"(, "disabled": [)" + disabled + "]}]}",
                      "old.json");
}

} // namespace

TEST_CASE("a scene file's old components and fields load under their new names") {
    RenamedScene scene;
    read_scene(scene,
               old_scene_file(1, R"({"Coin": {"worth": 5}, "Tag": {}, "Link": {"note": 1},
                                     "Persistent": {"components": ["Tag", "Coin"]}})",
                              R"("Coin", "Tag")"),
               "old.json");
    scene.step();
    const Entity& entity = *scene.find_named("it");
    CHECK(entity.get<Number>().value == 5);
    CHECK(entity.get<Words>().text == "coin");
    CHECK_FALSE(entity.has<Words>());
    CHECK(entity.has<Link>());
    CHECK(entity.get<Persistent>().components == std::vector<std::string>{"Words"});

    CHECK_THAT(error_of([&] { read_scene(scene, old_scene_file(1, "{\n\"Coin\": {\"worth\": []}}"), "old.json"); }),
               mentions("old.json:2: Number.value"));
}

TEST_CASE("only scene files of an earlier format are upgraded, before their components are renamed") {
    RenamedScene scene;
    upgrade_scene_files(scene, 1, [](Value& components) {
        if (components.find("Coin") != nullptr) components.set("Mark", Value::Object{});
    });
    const int format = GENERATE(1, 2);
    read_scene(scene, old_scene_file(format, R"({"Coin": {}})"), "old.json");
    scene.step();
    CHECK(scene.find_named("it")->has<Mark>() == (format == 1));
    CHECK(write_scene(scene).at("septet_scene") == 2);
}

TEST_CASE("prefab files, tuning and arguments take old names, and a new name wins over an old one") {
    Services services =
        with_files({{"prefabs.json", R"({"prefabs": {
            "gold": {"components": {"Coin": {"worth": 3, "label": "gold"}}, "children": [{"components": {"Coin": {}}}]},
            "blank": {"base": "gold", "components": {"Coin": null}},
            "both": {"components": {"Coin": {"worth": 1}, "Number": {"value": 2}}},
            "heap": {"base": "plain", "args": {"Coin.worth": 9}},
            "tuned": {}}})"},
                    {"tuning.json", R"({"prefabs": {"tuned": {"components": {"Coin": {"worth": 7}}}}})"}});
    services.warn = [](std::string_view text) { FAIL_CHECK(text); };
    StateStack states(services);
    states.push([](Scene& scene) {
        rename_coins(scene);
        scene.prefabs().add("plain", [](Entity&) {});
        load_prefabs(scene, "prefabs.json");
    });
    Scene& scene = *states.top_scene();
    Entity& gold = *scene.spawn_prefab("gold");
    CHECK((gold.get<Number>().value == 3 && gold.get<Words>().text == "gold"));
    CHECK(gold.first_child()->get<Words>().text == "coin");
    CHECK_FALSE(scene.spawn_prefab("blank")->owns<Words>());
    CHECK(scene.spawn_prefab("both")->get<Number>().value == 2);
    CHECK(scene.spawn_prefab("heap")->get<Number>().value == 9);
    CHECK(scene.spawn_prefab("tuned")->get<Number>().value == 7);

    const Entity& placed = *scene.spawn_prefab("plain", {}, {{"Coin_worth", 4}, {"Coin.label", "silver"}});
    CHECK((placed.get<Number>().value == 4 && placed.get<Words>().text == "silver"));
    CHECK(scene.spawn_prefab("plain", {}, {{"Coin", Value::Object{{"worth", 6}}}})->get<Number>().value == 6);
}

TEST_CASE("what a save remembers under an old name reaches the new component") {
    const auto saves = std::make_shared<MemoryFilesystem>();
    saves->write("old.save.json", R"({"septet_save": 1, "version": 1, "session": {},
        "maps": {"cave.tmx": {"chest": {"components": {"Coin": {"worth": 8}}}}}})");
    RenamedScene scene(restarted(saves));
    REQUIRE(load_game(scene, "old"));
    CHECK(enter_cave(scene).chest->get<Number>().value == 8);
}

} // namespace septet::test

// Users' files must open whole in every later release. Those in files/ were written by release 0.1.0, or typed for it
// and passed by its `septet check`. Never change one: add a migration.

#include <support/process.hpp>
#include <support/test.hpp>

#include <septet/platformer.hpp>
#include <septet/rpg.hpp>
#include <septet/survivors.hpp>
#include <septet/topdown.hpp>

namespace septet::test {
namespace {

std::string released(const std::string& file) {
    return DiskFilesystem().read(project_file("tests/released/files/" + file));
}

Services with_save(const std::string& file, std::vector<std::string>& warnings) {
    Services services{.saves = std::make_shared<MemoryFilesystem>(),
                      .warn = [&warnings](std::string_view text) { warnings.emplace_back(text); }};
    services.saves->write(file, released(file));
    return services;
}

/// A scene of a genre, with its prefab file and its tuning.
template <class Bundle> struct Genre {
    explicit Genre(const std::string& name) : states(services(name)) {
        states.push([](Scene& scene) {
            scene.add_bundle<Bundle>();
            load_prefabs(scene, "prefabs.json");
        });
    }
    Genre(const Genre&) = delete;
    Genre& operator=(const Genre&) = delete;
    ~Genre() { CHECK(warnings.empty()); }

    Services services(const std::string& name) {
        Services all = with_files(
            {{"prefabs.json", released(name + ".prefabs.json")}, {"tuning.json", released(name + ".tuning.json")}});
        all.warn = [this](std::string_view text) { warnings.emplace_back(text); };
        return all;
    }
    Scene& scene() { return fresh ? *fresh : *states.top_scene(); }
    Entity& spawn(std::string_view prefab) { return *scene().spawn_prefab(prefab); }
    Entity& named(std::string_view name) { return *scene().find_named(name); }
    /// Into a game that has only just started, and has not used its art yet.
    void read(const std::string& file) {
        fresh.emplace();
        fresh->template add_bundle<Bundle>();
        read_scene(*fresh, parse_json(released(file), file), file);
    }

    std::vector<std::string> warnings;
    StateStack states;
    std::optional<Scene> fresh;
};

TEST_CASE("a recording of lantern goes on from its half-way save") {
    const TempFolder folder;
    const Outcome outcome = run_program({built("septet-lantern"), "--headless", "--dump", folder / "end.json",
                                         "--input", project_file("tests/released/files/lantern.input")});
    CHECK(outcome.err.empty());
    const Value end = parse_json(folder.read("end.json"), "end.json");
    const Value save = parse_json(released("lantern.save.json"), "save");
    CHECK(end.at("session").at("Inventory") == save.at("session").at("Inventory"));
    // The others are those of plates, whose blocks are back in place whenever the map loads.
    for (const char* flag : {"cellar-clear", "drank-chowder", "quest", "tombs-clear", "weights-solved"})
        CHECK(end.at("session").at("Flags").at(flag) == true);

    int remembered = 0;
    const Value& crypt = save.at("maps").at("maps/crypt.tmx");
    for (const Value& entity : end.at("entities").as_list()) {
        const Value& components = entity.at("components");
        if (components.find("Player") != nullptr) {
            CHECK(glm::distance(from_value<glm::vec3>(entity.at("position")), {761.24F, 252.75F, 0}) < 0.1F);
            CHECK(components.at("Health").at("max") == 4);
            CHECK(components.at("ToolSlots").at("selected") == "hookshot");
        }
        const Value* origin = components.find("Origin");
        const Value* object = origin != nullptr ? crypt.find(origin->at("object").as_string()) : nullptr;
        if (object == nullptr) continue;
        ++remembered;
        for (const auto& [name, fields] : object->at("components").as_object()) {
            for (const auto& [field, value] : fields.as_object()) CHECK(components.at(name).at(field) == value);
        }
    }
    CHECK(remembered == std::ssize(crypt.as_object()));
}

TEST_CASE("a save with a party opens in a scene without battles, and is saved whole from there") {
    std::vector<std::string> warnings;
    Scene map(with_save("party.save.json", warnings));
    map.add_bundle<topdown::TopDownBundle>();
    REQUIRE(load_game(map, "party"));
    REQUIRE(map.session<rpg::Party>().members.size() == 2);
    map.session<rpg::Party>().members[1].level = 2;
    save_game(map, "party");

    Scene battle({.saves = map.services().saves});
    battle.add_bundle<rpg::RpgBundle>();
    REQUIRE(load_game(battle, "party"));
    const auto& members = battle.session<rpg::Party>().members;
    REQUIRE(members.size() == 2);
    CHECK(
        (members[0].name == "Bran" && members[0].level == 3 && members[0].experience == 40 && members[0].health == 11));
    CHECK(members[0].equipment == std::vector<std::string>{"sword"});
    CHECK((members[1].character == "mage" && members[1].mana == 2 && members[1].level == 2));
    CHECK(battle.session<props::Inventory>().count("potion") == 3);
    CHECK(battle.session<Flags>().get("day") == 2);
    CHECK(warnings.empty());
}

TEST_CASE("a platformer's save keeps its tally") {
    std::vector<std::string> warnings;
    Scene scene(with_save("platformer.save.json", warnings));
    scene.add_bundle<platformer::PlatformerBundle>();
    REQUIRE(load_game(scene, "platformer"));
    CHECK(scene.session<platformer::Tally>().coins == 12);
    CHECK(scene.session<platformer::Tally>().deaths == 1);
}

TEST_CASE("a player's settings take effect") {
    std::vector<std::string> warnings;
    Scene scene(with_save("settings.cfg", warnings));
    scene.add_bundle<ui::UiBundle>();
    new_game(scene);
    const auto& settings = scene.session<ui::Settings>();
    CHECK((settings.volumes->music == 0.25F && settings.fullscreen == true && settings.language == "English"));
    CHECK(scene.input().bindings().actions.at("jump").keys == std::vector{Key::q});
    CHECK(warnings.empty());
}

TEST_CASE("an adventure's prefab file, tuning and scene file open") {
    Genre<topdown::TopDownBundle> game("topdown");
    Entity& archer = game.spawn("archer");
    CHECK(archer.get<combat::Health>().max == 5);
    CHECK(archer.get<topdown::Walker>().speed == 21);
    CHECK(archer.get<combat::Shooter>().interval == 2.5F);
    CHECK((archer.owns<combat::Hitbox>() && !archer.has<combat::Hitbox>()));
    CHECK(archer.first_child()->position == glm::vec3(0, -20, 0));
    CHECK(game.spawn("purse").get<props::Pickup>().count == 20);
    CHECK(game.spawn("lit_shrine").get<topdown::SavePoint>().lit);
    CHECK(game.spawn("player").get<combat::Health>().max == 7);
    CHECK(game.scene().singleton<topdown::MenuSettings>().save_slot == "tuned");

    game.read("topdown.scene.json");
    game.named("coin").teleport(game.named("player").position);
    step(game.scene(), 30);
    CHECK(game.scene().session<props::Inventory>().count("coin") == 1);
    CHECK(game.named("player").get<combat::Health>().max == 3);
    CHECK(game.named("chest").has<props::Chest>());
}

TEST_CASE("a platformer's prefab file, tuning and scene file open") {
    Genre<platformer::PlatformerBundle> game("platformer");
    CHECK(game.spawn("tough").get<platformer::Stompable>().stomps == 3);
    CHECK_FALSE(game.spawn("harmless").owns<platformer::Hazard>());
    CHECK(game.spawn("first_flag").get<platformer::Checkpoint>().active);
    CHECK(game.scene().singleton<motion::MotionSettings>().max_fall_speed == 250);
    CHECK(game.spawn("player").get<platformer::Jumper>().height == 70);
    game.spawn("ruby");
    step(game.scene(), 3);
    CHECK(game.scene().session<platformer::Tally>().coins == 5);
    CHECK(game.scene().session<Flags>().is_set("ruby"));

    game.read("platformer.scene.json");
    game.named("coin").teleport(game.named("player").position);
    step(game.scene(), 3);
    CHECK(game.scene().session<platformer::Tally>().coins == 1);
    CHECK_FALSE(game.named("dead").has<motion::Body>());
    step(game.scene(), 60);
    CHECK(game.named("dead").has<motion::Body>());
}

TEST_CASE("a horde game's prefab file, tuning and scene file open") {
    Genre<survivors::SurvivorsBundle> game("survivors");
    CHECK(game.spawn("sprinter").get<survivors::Hunter>().speed == 90);
    CHECK(game.spawn("big_gem").get<survivors::Gem>().experience == 9);
    CHECK(game.spawn("player").get<survivors::Survivor>().speed == 99);

    game.read("survivors.scene.json");
    game.named("player").disable<survivors::Arsenal>();
    game.named("gem").teleport(game.named("player").position);
    step(game.scene(), 60);
    CHECK(game.scene().find_named("enemy") == nullptr); // the shot that was in flight has hit
    CHECK(game.named("player").get<survivors::Learner>().experience >= 1);
}

TEST_CASE("a battle's scene file opens") {
    Scene scene;
    scene.add_bundle<rpg::RpgBundle>();
    read_scene(scene, parse_json(released("rpg.scene.json"), "rpg.scene.json"), "rpg.scene.json");
    scene.step();
    std::vector<std::string> characters;
    scene.each<rpg::Fighter>([&](Entity&, const rpg::Fighter& fighter) { characters.push_back(fighter.character); });
    CHECK(characters == std::vector<std::string>{"knight", "mage", "slime"});
}

} // namespace
} // namespace septet::test

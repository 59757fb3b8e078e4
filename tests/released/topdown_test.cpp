#include "released.hpp"

#include <septet/topdown.hpp>

namespace septet::test {
namespace {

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
    CHECK(game.spawn("lit_shrine").get<flow::SavePoint>().lit);
    CHECK(game.spawn("player").get<combat::Health>().max == 7);
    CHECK(game.scene().singleton<flow::MenuSettings>().save_slot == "tuned");

    game.read("topdown.scene.json");
    game.named("coin").teleport(game.named("player").position);
    step(game.scene(), 30);
    CHECK(game.scene().session<props::Inventory>().count("coin") == 1);
    CHECK(game.named("player").get<combat::Health>().max == 3);
    CHECK(game.named("chest").has<props::Chest>());
}

} // namespace
} // namespace septet::test

#include "released.hpp"

#include <septet/rpg.hpp>
#include <septet/topdown.hpp>

namespace septet::test {
namespace {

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

#include "arena.hpp"

namespace septet::rpg::test {
using namespace septet::test;
namespace {

std::string error_in_rules(const std::string& text) {
    Scene scene(with_files({{"r.json", text}}));
    return error_of([&] { scene.add_bundle<RpgBundle>("r.json"); });
}

} // namespace

TEST_CASE("a fault in the rules names the file, the line, the field and the cause") {
    CHECK(error_in_rules(
              "{\"skills\": {\"fire\": {}},\n\"characters\": {\"imp\": {\"skills\": [\"fire\",\n\"fyre\"]}}}") ==
          "r.json:3: characters.imp.skills: no skill \"fyre\"; did you mean \"fire\"?");
    const std::vector<std::pair<std::string, std::string>> faults{
        {R"({"skills": {"a": {"status": "x"}}})", "r.json:1: skills.a.status: no status \"x\""},
        {R"({"skills": {"a": {"cures": ["x"]}}})", "skills.a.cures: no status \"x\""},
        {R"({"skills": {"a": {"element": "x"}}})", "skills.a.element: no element \"x\""},
        {R"({"skills": {"a": {"min_range": 2}}})", "skills.a.min_range: it is above the range"},
        {R"({"skills": {"a": {"target": "fallen"}}})", "skills.a.target: only a skill of the kind \"healing\""},
        {R"({"skills": {"a": {"kind": "magic"}}})", "skills.a.kind: no choice \"magic\""},
        {R"({"skills": {"a": {"cost": -1}}})", "skills.a.cost: expected a number from 0"},
        {R"({"statuses": {"a": {"turns": 0}}})", "statuses.a.turns: expected a number from 1"},
        {R"({"equipment": {"a": {"skills": ["x"]}}})", "equipment.a.skills: no skill \"x\""},
        {R"({"characters": {"a": {"stats": {"atack": 1}}}})", "did you mean \"attack\"?"},
        {R"({"characters": {"a": {"stats": {"health": 0}}}})", "characters.a.stats: health must be at least 1"},
        {R"({"characters": {"a": {"learns": {"x": 2}}}})", "characters.a.learns: no skill \"x\""},
        {R"({"characters": {"a": {"affinities": {"x": 2}}}})", "characters.a.affinities: no element \"x\""},
        {R"({"characters": {"a": {"immune": ["x"]}}})", "characters.a.immune: no status \"x\""},
        {R"({"characters": {"a": {"portrait": "none.png"}}})", "characters.a.portrait: "},
        {"[]", "r.json:1: "},
        {"{\"skills\": {", "r.json:1: "}};
    for (const auto& fault : faults) CHECK_THAT(error_in_rules(fault.first), mentions(fault.second));
}

TEST_CASE("rules may have a byte-order mark, CRLF, comments and trailing commas") {
    CHECK(error_in_rules("\xEF\xBB\xBF{\r\n// nothing yet\r\n\"skills\": {\"é\": {},},\r\n}") == "no error");
}

TEST_CASE("stats add up from level, equipment and statuses") {
    Arena arena;
    Entity& hero = spawn_fighter(arena.scene, {.character = "hero", .level = 3, .equipment = {"sword", "mail"}});
    affect(arena.scene, {.target = hero.id(), .status = "guarding"});
    CHECK(stats_of(hero) == Stats{.health = 120, .attack = 16, .defense = 16, .speed = 10, .move = 3, .climb = 1});
    CHECK(health(hero) == 120);
}

TEST_CASE("equipment takes the place of what was in its slot") {
    Arena arena;
    const Rules& rules = rules_of(arena.scene);
    Member hero{"hero"};
    CHECK(equip(rules, hero, "sword").empty());
    CHECK(equip(rules, hero, "mail").empty());
    CHECK(equip(rules, hero, "bow") == "sword");
    CHECK(stats_of(rules, hero).attack == 11);
    CHECK_THAT(error_of([&] { equip(rules, hero, "swrod"); }), mentions("did you mean \"sword\"?"));
    CHECK(hero.equipment == std::vector<std::string>{"bow", "mail"});
}

TEST_CASE("skills come from the character, its level, its equipment and the party's items") {
    using Names = std::vector<std::string>;
    Arena arena;
    arena.scene.session<props::Inventory>().counts["potion"] = 1;
    CHECK(skills_of(arena.ally("hero")) == Names{"hit", "guard", "potion"});
    CHECK(skills_of(arena.foe("hero")) == Names{"hit", "guard"});
    CHECK(skills_of(spawn_fighter(arena.scene, {.character = "hero", .level = 3})) == Names{"hit", "guard", "shoot"});
    CHECK(skills_of(spawn_fighter(arena.scene, {.character = "orc", .equipment = {"bow"}})) == Names{"hit", "shoot"});
}

TEST_CASE("a forecast goes by defense, evasion, affinity and the game's formula") {
    Arena arena;
    const Entity& hero = arena.ally("hero");
    const Entity& witch = arena.ally("witch");
    const Entity& orc = arena.foe("orc");
    const Entity& imp = arena.foe("imp");
    CHECK(forecast(hero, "hit", orc).health == -8);
    CHECK(forecast(witch, "hit", orc).health == -1);
    CHECK(forecast(hero, "hit", imp).chance == 75);
    CHECK(forecast(witch, "blast", imp).chance == 100);
    CHECK(forecast(witch, "blast", imp).health == 5);
    CHECK(forecast(witch, "mend", hero).health == 20);
    arena.scene.singleton<Formula>().adjust = [](const Entity&, const Skill&, const Entity&, Forecast& expected) {
        expected = {expected.health * 2, 400};
    };
    CHECK(forecast(hero, "hit", orc).health == -16);
    CHECK(forecast(hero, "hit", orc).chance == 100);
}

TEST_CASE("the largest numbers that a file may hold do not overflow") {
    Scene scene(
        with_files({{"r.json", R"({"elements": ["e"], "skills": {"a": {"power": 99999, "flat": 99999, "element": "e"}},
        "characters": {"c": {"stats": {"health": 99999, "attack": 99999, "speed": 99999, "critical": 100}, "skills": ["a"],
        "growth": {"health": 99999, "attack": 99999, "speed": 99999}, "affinities": {"e": 1000}, "experience": 99999}}})"}}));
    scene.add_bundle<RpgBundle>("r.json");
    scene.session<Party>().members = {{.character = "c", .level = 98}};
    spawn_party(scene);
    scene.find_named("c")->get<Fighter>().player.reset();
    spawn_fighter(scene, {.character = "c", .level = 98});
    scene.start([&]() -> Routine { co_await battle(scene); });
    step(scene, 200);
    CHECK(scene.singleton<Battle>().outcome == Outcome::won);
    CHECK(scene.session<Party>().members[0].level == max_level);
}

TEST_CASE("a fighter that cannot be placed is refused, and nothing is spawned") {
    Arena arena({".#."});
    arena.ally("hero", {{0, 0}});
    CHECK_THAT(error_of([&] { arena.foe("ork", {{2, 0}}); }), mentions("did you mean \"orc\"?"));
    CHECK_THAT(error_of([&] { arena.foe("orc", {{0, 0}}); }), mentions("(0, 0) is taken"));
    CHECK_THAT(error_of([&] { arena.foe("orc", {{1, 0}}); }), mentions("(1, 0) is solid"));
    CHECK_THAT(error_of([&] { arena.foe("orc", {{3, 0}}); }), mentions("outside"));
    CHECK_THAT(error_of([&] { arena.foe("orc"); }), mentions("needs a cell"));
    CHECK_THAT(error_of([&] { spawn_fighter(arena.scene, {.character = "orc", .level = 0}); }), mentions("level"));
    CHECK_THAT(error_of([&] { spawn_party(arena.scene); }), mentions("no members"));
    arena.scene.step();
    CHECK(arena.scene.count<Fighter>() == 1);
    Scene bare;
    CHECK_THAT(error_of([&] { spawn_fighter(bare, {"orc"}); }), mentions("RpgBundle"));
}

} // namespace septet::rpg::test

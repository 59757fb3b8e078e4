#include <support/test.hpp>

#include <septet/engine/data/catalog.hpp>

namespace septet::test {
namespace {

struct Spell {
    static constexpr std::string_view noun = "spell";
    int cost = 0;
    int range = 0;

    void visit(IVisitor& v) {
        v.field("cost", cost);
        v.field("range", range);
    }
};

struct Spells : Catalog<Spell> {
    static constexpr bool game_wide = true;
    static constexpr Storage storage = Storage::transient;
};

} // namespace

TEST_CASE("in any order, a catalog's first preset wins over a module, and a file lies over both") {
    std::array order{0, 1, 2};
    do {
        Spells spells;
        for (const int who : order) {
            if (who == 0) spells.define("fire", {1, 1}, DefinedBy::module);
            if (who == 1) spells.define("fire", {2, 2}, DefinedBy::preset);
            if (who == 2) spells.lay_over(parse_json(R"({"fire": {"cost": 9}})", "spells.json"), "spells.json");
        }
        spells.define("fire", {3, 3}, DefinedBy::preset);
        CHECK((spells.at("fire").cost == 9 && spells.at("fire").range == 2));

        spells.define("fire", {4, 4});
        spells.define("fire", {5, 5}, DefinedBy::preset);
        CHECK((spells.at("fire").cost == 4 && spells.at("fire").range == 4));
    } while (std::ranges::next_permutation(order).found);
}

TEST_CASE("a bad file changes nothing in a catalog, and an unknown entry names the nearest") {
    Spells spells;
    spells.define("fire", {1, 1});
    const Value file = parse_json("{\"fire\": {\"cost\": 2},\n\"ice\": {\"cots\": 1}}", "spells.json");
    CHECK_THAT(error_of([&] { spells.lay_over(file, "spells.json"); }), mentions("spells.json:2"));
    CHECK(spells.names() == std::vector<std::string>{"fire"});
    CHECK(spells.at("fire").cost == 1);
    CHECK(error_of([&] { spells.at("fier"); }) == R"(no spell "fier"; did you mean "fire"?)");
}

TEST_CASE("a game-wide scene component is one for all scenes, and outlasts a new game") {
    Scene title;
    title.singleton<Spells>().define("fire", {1, 1});
    new_game(title);
    const Scene level(title.services());
    CHECK(&level.singleton<Spells>() == &title.session<Spells>());
    CHECK(level.singleton<Spells>().at("fire").cost == 1);
    CHECK(Scene().singleton<Spells>().names().empty());
}

} // namespace septet::test

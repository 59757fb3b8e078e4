#include <engine/parts.hpp>

namespace septet::test {
namespace {

enum class Gait : std::uint8_t { slow_walk, gallop };

struct Vigour {
    float max = 1;
    int air_jumps = 0;
    bool flies = false;
    Gait gait = Gait::slow_walk;

    void visit(IVisitor& v) {
        v.field("max", max, {.min = 0});
        v.field("air_jumps", air_jumps);
        v.field("flies", flies);
        v.field("gait", gait);
    }
};

/// A scene with the prefab `beast`, which keeps its warnings.
struct Stable {
    explicit Stable(const std::string& prefab_file = "") : scene(services_with(prefab_file)) {
        scene.register_component<Vigour>("Vigour");
        scene.prefabs().add("beast", [](Entity& entity, const PrefabArgs& args) {
            entity.add<Words>({args.get<std::string>("title", {})});
            entity.add<Vigour>({args.get("vigour", 2.0F), args.get("air_jumps", 0), args.get("flies", false),
                                args.get("gait", Gait::slow_walk)});
        });
        if (!prefab_file.empty()) load_prefabs(scene, "p.json");
    }

    Entity& beast(Value::Object args) { return *scene.spawn_prefab("beast", {}, std::move(args)); }
    Vigour vigour(Value::Object args) { return beast(std::move(args)).get<Vigour>(); }

    Log warnings;
    CoreScene scene;

private:
    Services services_with(const std::string& prefab_file) {
        Services services = with_files({{"p.json", prefab_file}});
        services.warn = [this](std::string_view message) { warnings.emplace_back(message); };
        return services;
    }
};

TEST_CASE_METHOD(Stable, "an argument or a field means the same in any letter case and with any spaces") {
    for (const char* name : {"Vigour", " vigour ", "VIGOUR", "vigour.max", "Vigour.Max", " Vigour . max", "vigour_max"})
        CHECK(vigour({{name, 9}}).max == 9);
    for (const char* name : {"Air Jumps", "airJumps", "air-jumps", "vigour.Air Jumps", "Vigour_air_jumps"})
        CHECK(vigour({{name, 3}}).air_jumps == 3);
    CHECK(vigour({{"Gait", "Gallop"}}).gait == Gait::gallop);
    CHECK(beast({{"number.value", 4}}).get<Number>().value == 4);
    CHECK(beast({{"number", json(R"({"Value": 4})")}}).get<Number>().value == 4);
    CHECK(warnings.empty());
}

TEST_CASE_METHOD(Stable, "a component's name with an object is the component, and with a number the argument") {
    const Vigour both = vigour({{"Vigour", json(R"({"flies": true})")}, {"vigour", 5}});
    CHECK((both.max == 5 && both.flies));
    CHECK(vigour({{"Vigour", json(R"({"flies": true})")}}).max == 2);
    CHECK(warnings.empty());
}

TEST_CASE_METHOD(Stable, "of two spellings of an argument the prefab's own counts, and a difference is a warning") {
    CHECK(vigour({{"Vigour", 5}, {"vigour", 5}}).max == 5);
    CHECK(warnings.empty());
    CHECK(vigour({{"vigour", 5}, {"Vigour", 7}}).max == 5);
    CHECK(warnings ==
          Log{R"(prefab "beast": "vigour" and "Vigour" are the same argument, so one of them has no effect)"});
}

TEST_CASE_METHOD(Stable, "an argument overrides a default that is spelt otherwise") {
    scene.prefabs().add("ox", "beast", [](Entity&) {}, {{"vigour", 8}, {"Air Jumps", 1}});
    scene.prefabs().add("calf", "ox", [](Entity&) {}, {{"AirJumps", 2}});
    const Vigour calf = scene.spawn_prefab("calf", {}, {{"Vigour", 3}})->get<Vigour>();
    CHECK((calf.max == 3 && calf.air_jumps == 2));
    CHECK(warnings.empty());
}

TEST_CASE_METHOD(Stable, "a text is the number or truth that it spells, where one is wanted") {
    Entity& typed = beast({{"vigour", " 9.5 "}, {"air_jumps", "+2"}, {"flies", "True"}, {"title", "007"}});
    CHECK(to_value(typed.get<Vigour>()) == to_value(Vigour{9.5F, 2, true}));
    CHECK(typed.get<Words>().text == "007");
    Entity& fields = beast({{"Vigour.max", "4"}, {"Vigour.flies", "yes"}, {"Words.text", "true"}});
    CHECK(to_value(fields.get<Vigour>()) == to_value(Vigour{4, 0, true}));
    CHECK(fields.get<Words>().text == "true");

    const auto failure = [&](const char* name, const char* text) { return error_of([&] { beast({{name, text}}); }); };
    CHECK_THAT(failure("vigour", "1,5"), mentions(R"(vigour: expected a number, but found the text "1,5")"));
    CHECK_THAT(failure("air_jumps", "1.5"), mentions("expected a whole number"));
    CHECK_THAT(failure("flies", "often"), mentions("expected true or false"));
    CHECK_THAT(failure("Vigour.max", "-1"), mentions("at least 0"));
    CHECK_THAT(error_of([] { from_value<int>("9"); }), mentions("expected a number"));
}

TEST_CASE("an argument that nothing reads and that is near a known name is a warning, once") {
    const auto [typed, meant] = GENERATE(table<std::string, std::string>({{"vigor", "vigour"},
                                                                          {"Air Jmups", "air_jumps"},
                                                                          {"fles", "flies"},
                                                                          {"vigor.max", "Vigour.max"},
                                                                          {"vigour.mxa", "Vigour.max"},
                                                                          {"vigour_mxa", "Vigour_max"},
                                                                          {"number_value", "Number_value"}}));
    Stable stable;
    for (int i = 0; i < 3; ++i) CHECK(stable.vigour({{typed, 9}}).max == 2);
    CHECK(stable.warnings == Log{"prefab \"beast\": no argument \"" + typed + "\"; did you mean \"" + meant + "\"?"});
}

TEST_CASE_METHOD(Stable, "a game's own properties are no warning, and add no component") {
    const Entity& own = beast({{"loot", 3}, {"girth", 1}, {"number.plate", "x"}, {"link_kind", 2}, {"", 1}, {".", 1}});
    beast({{"blink", json(R"({"map": "cave"})")}, {"blink.rate", 2}});
    CHECK((!own.owns<Number>() && !own.owns<Link>()));
    CHECK(warnings.empty());
}

TEST_CASE_METHOD(Stable, "a number named for a component that the prefab does not read is a warning") {
    scene.prefabs().add("statue", [](Entity& entity) { entity.add<Vigour>(); });
    scene.spawn_prefab("statue", {}, {{"vigour", 9}});
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0], mentions(R"(no argument "vigour")") && mentions(R"("Vigour.max")"));
}

TEST_CASE_METHOD(Stable, "a misspelling that leaves a needed argument missing is named too") {
    scene.prefabs().add("chest", [](Entity&, const PrefabArgs& args) { args.get<std::string>("item"); });
    CHECK_THAT(error_of([&] { scene.spawn_prefab("chest", {}, {{"itme", "key"}}); }), mentions("needs the argument"));
    CHECK(warnings == Log{R"(prefab "chest": no argument "itme"; did you mean "item"?)"});
}

TEST_CASE("a misspelt argument in a prefab file is named with its line") {
    Stable stable(R"({"prefabs": {"ox": {"base": "beast", "args": {"Air Jumps": "2",
        "vigor": 8}, "children": [
        {"prefab": "beast", "args": {"titel": "calf"}},
        {"args": {"title": "nobody"}}]}}})");
    for (int i = 0; i < 2; ++i) CHECK(stable.scene.spawn_prefab("ox")->get<Vigour>().air_jumps == 2);
    CHECK(stable.warnings == Log{R"(p.json:4: a child with no "prefab" has no use for "args")",
                                 R"(p.json:3: prefab "beast": no argument "titel"; did you mean "title"?)",
                                 R"(p.json:2: prefab "ox": no argument "vigor"; did you mean "vigour"?)"});
}

TEST_CASE_METHOD(Stable, "lenient loading leaves out the arguments at fault, or else the object") {
    Log reports;
    scene.singleton<LenientLoading>().report = [&](std::string_view message) { reports.emplace_back(message); };
    scene.prefabs().extend("beast", [](Entity& entity) { entity.scene().spawn().set_parent(&entity); });
    Entity& entity = scene.prefabs().reserve("beast", {});
    CHECK(scene.prefabs().build(entity, {{"Editor.note", 1}, {"vigour", "lots"}, {"air_jumps", 2}}, {"here"}));
    CHECK(to_value(entity.get<Vigour>()) == to_value(Vigour{2, 2}));
    REQUIRE(reports.size() == 2);
    CHECK_THAT(reports[0], mentions(R"(here: prefab "beast": vigour: expected a number)"));
    CHECK_THAT(reports[1], mentions(R"(no component "Editor")"));

    scene.prefabs().add("chest", [](Entity&, const PrefabArgs& args) { args.get<std::string>("item"); });
    CHECK_FALSE(scene.prefabs().build(scene.prefabs().reserve("chest", {}), {{"count", 1}}, {"there"}));
    CHECK(reports.size() == 3);
    scene.step();
    CHECK(scene.count<>() == 2);
}

} // namespace
} // namespace septet::test

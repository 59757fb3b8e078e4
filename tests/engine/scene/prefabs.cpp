#include <engine/parts.hpp>

namespace septet::test {
namespace {

void add_chest(Scene& scene) {
    scene.prefabs().add("chest", [](Entity& entity, const PrefabArgs& args) {
        entity.add<Words>({args.get<std::string>("item")});
        entity.add<Number>({args.get("count", 1)});
    });
}

TEST_CASE("a prefab takes arguments, and those named for a component set its fields") {
    CoreScene scene;
    add_chest(scene);
    Entity& chest = *scene.spawn_prefab(
        "chest", {1, 2, 0}, {{"item", "key"}, {"Number.value", 9}, {"Facing.direction.x", 1}, {"other.tool", 1}});
    CHECK(chest.prefab() == "chest");
    CHECK(chest.get<Words>().text == "key");
    CHECK(chest.get<Number>().value == 9);
    CHECK(chest.get<Facing>().direction == glm::vec2(1, 1));
}

TEST_CASE("a prefab that declines or fails leaves nothing behind") {
    CoreScene scene;
    add_chest(scene);
    scene.prefabs().add("shy", [](Entity& entity) {
        entity.scene().spawn().set_parent(&entity);
        return false;
    });
    scene.prefabs().add("loop", [](Entity& entity) { entity.scene().spawn_prefab("loop"); });
    const auto failure = [&](const char* name, const Value::Object& args) {
        return error_of([&] { scene.spawn_prefab(name, {}, args); });
    };
    CHECK(scene.spawn_prefab("shy") == nullptr);
    CHECK(failure("chset", {}) == R"(no prefab "chset"; did you mean "chest"?)");
    CHECK(failure("chest", {}) == R"(prefab "chest": it needs the argument "item")");
    CHECK(failure("chest", {{"item", 3}}) == R"(prefab "chest": item: expected a text, but found the number 3)");
    CHECK_THAT(failure("chest", {{"item", "a"}, {"Numbr.value", 1}}), mentions(R"(did you mean "Number"?)"));
    CHECK_THAT(failure("chest", {{"item", "a"}, {"Number.valeu", 1}}), mentions(R"(did you mean "value"?)"));
    CHECK(failure("loop", {}) == R"(prefab "loop": it spawns itself without end)");
    scene.step();
    CHECK(scene.count<>() == 0);
}

TEST_CASE("a variant builds on its base, also on what a game later adds to that") {
    CoreScene scene;
    add_chest(scene);
    scene.prefabs().add("hoard", "chest", [](Entity& entity) { entity.get<Number>().value *= 10; }, {{"item", "gold"}});
    scene.prefabs().extend("chest", [](Entity& entity) { entity.add<Mark>(); });
    Entity& hoard = *scene.spawn_prefab("hoard", {}, {{"count", 3}});
    CHECK(hoard.get<Words>().text == "gold");
    CHECK(hoard.get<Number>().value == 30);
    CHECK(hoard.has<Mark>());

    CHECK_THAT(error_of([&] { add_chest(scene); }), mentions("already a prefab \"chest\""));
    scene.prefabs().replace("chest", [](Entity& entity) { entity.add<Number>({2}); });
    CHECK(scene.spawn_prefab("hoard")->get<Number>().value == 20);
}

TEST_CASE("the entities of one prefab share blocks, in whatever order they are spawned") {
    Scene scene;
    scene.prefabs().add("marked", [](Entity& entity) { entity.add<Mark>(); });
    for (int i = 0; i < 128; ++i) {
        scene.spawn_prefab("marked");
        scene.spawn();
    }
    scene.step();
    std::vector<std::size_t> runs;
    scene.each_block<Mark>([&](std::span<Entity> run, std::span<Mark>) { runs.push_back(run.size()); });
    CHECK(runs == std::vector<std::size_t>{64, 64});
}

TEST_CASE("a prefab file defines variants with field values and children, in any order") {
    CoreScene scene(with_files({{"prefabs.json", R"({"version": 1, "prefabs": {
        "a_guarded_hoard": {"base": "hoard", "components": {"Words": null}, "disabled": ["Mark"], "children": [
            {"prefab": "chest", "name": "guard", "offset": [0, 8], "args": {"item": "axe"}, "children": [{"components": {"Mark": {}}}]}]},
        "hoard": {"base": "chest", "args": {"item": "gold"}, "components": {"Number": {"value": 50}, "Mark": {}}}}})"}}));
    add_chest(scene);
    load_prefabs(scene, "prefabs.json");
    CHECK(scene.spawn_prefab("hoard", {}, {{"Number.value", 7}})->get<Number>().value == 7);

    Entity& hoard = *scene.spawn_prefab("a_guarded_hoard", {10, 10, 0});
    CHECK(hoard.get<Number>().value == 50);
    CHECK((hoard.owns<Mark>() && !hoard.has<Mark>() && !hoard.owns<Words>()));
    Entity& guard = *hoard.first_child();
    CHECK(guard.name() == "guard");
    CHECK(guard.position == glm::vec3(10, 18, 0));
    CHECK(guard.get<Words>().text == "axe");
    CHECK(guard.first_child()->has<Mark>());
}

TEST_CASE("a bad prefab file is named with its line, and adds nothing") {
    const auto [entry, cause] = GENERATE(table<std::string, std::string>(
        {{R"("b": {"base": "chset"})", R"(did you mean "chest"?)"},
         {R"("b": {"base": "b"})", "made from itself"},
         {R"("b": {"children": [{"prefab": "b"}]})", "made from itself"},
         {R"("b": {"bsae": "a"})", R"(did you mean "base"?)"},
         {R"("b": {"components": {"Wrods": {}}})", R"(did you mean "Words"?)"},
         {R"("b": {"base": 3})", "expected a text"},
         {R"("b": {"components": {"Words": {"text": 1}}})", "Words.text: expected a text"},
         {R"("chest": {})", "already a prefab"}}));
    CoreScene scene(with_files({{"p.json", "{\"prefabs\": {\"a\": {},\n" + entry + "}}"}}));
    add_chest(scene);
    CHECK_THAT(error_of([&] { load_prefabs(scene, "p.json"); }), mentions("p.json:2: ") && mentions(cause));
    CHECK_FALSE(scene.prefabs().contains("a"));
}

TEST_CASE("the end of a clone of a map's object is not remembered as the end of that object") {
    CoreScene scene;
    const auto enter = [&]() -> Entity& {
        Entity& key = scene.spawn();
        key.add<Origin>({"cave", "7"});
        key.add<Persistent>();
        enter_map(scene, "cave");
        return key;
    };
    Entity& copy = scene.clone(enter());
    scene.step();
    copy.terminate();
    scene.step();
    leave_map(scene, "cave");
    scene.step();
    CHECK_FALSE(enter().terminated());
}

TEST_CASE("a clone has the original's components and children, and refers to its own") {
    CoreScene scene;
    add_chest(scene);
    Entity& original = *scene.spawn_prefab("chest", {4, 0, 0}, {{"item", "key"}});
    Entity& child = scene.spawn();
    child.set_parent(&original);
    child.add<Ping>({3}); // plain bytes need no registration
    original.add<Link>({child.id()});
    original.disable<Words>();

    Entity& copy = scene.clone(original);
    CHECK(copy.prefab() == "chest");
    CHECK(copy.position.x == 4);
    CHECK((copy.get<Words>().text == "key" && !copy.has<Words>()));
    CHECK(copy.get<Link>().target == copy.first_child()->id());
    CHECK(copy.first_child()->get<Ping>().value == 3);

    child.add(std::make_unique<int>());
    CHECK_THAT(error_of([&] { scene.clone(original); }), mentions("unique_ptr"));
    scene.step();
    CHECK(scene.count<>() == 4);
}

} // namespace
} // namespace septet::test

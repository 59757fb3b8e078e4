#include "cave.hpp"

namespace septet::test {
namespace {

struct Crate {
    struct Lid {
        bool open = false;
        int hinges = 2;
        void visit(IVisitor& v) {
            v.field("open", open);
            v.field("hinges", hinges);
        }
    };
    std::string label{};
    Lid lid{};
    std::map<std::string, int> contents{};

    void visit(IVisitor& v) {
        v.field("label", label);
        v.field("lid", lid);
        v.field("contents", contents);
    }
};

/// Version 2 counts in centimetres, and has renamed a field.
template <int Version> struct Rope {
    int length = 0;
    int slack = 0;
    int knots = 0;

    void visit(IVisitor& v) {
        const int stored = v.version(Version);
        v.field("length", length);
        v.field("slack", slack);
        v.field(Version == 1 ? "loops" : "knots", knots, {.renamed_from = Version == 1 ? "" : "loops"});
        if (stored == Version) return;
        length *= 100;
        slack *= 100;
    }
};

/// A map of one object.
template <class T> Entity& enter_with(Scene& scene, const char* name, T component) {
    scene.add_bundle<CoreBundle>();
    scene.register_component<T>(name);
    Entity& entity = scene.spawn();
    entity.add<Origin>({"shed.tmx", "1"});
    entity.add<Persistent>({.components = {name}});
    entity.add(std::move(component));
    enter_map(scene, "shed.tmx");
    return entity;
}

Value saved_maps(Scene& scene) {
    save_game(scene, "a");
    return json(scene.services().saves->read("a.save.json")).at("maps");
}

TEST_CASE("a save holds only the fields that play has changed, so that an edit reaches the others") {
    const Services shared = Services{}.completed();
    {
        Scene scene(shared);
        auto& crate = enter_with(scene, "Crate", Crate{"old", {}, {{"nail", 1}, {"rag", 2}}}).get<Crate>();
        CHECK(saved_maps(scene) == json("{}"));
        crate.lid.open = true;
        crate.contents.erase("nail");
        CHECK(saved_maps(scene).at("shed.tmx").at("1").at("components") ==
              json(R"({"Crate": {"lid": {"open": true}, "contents": {"rag": 2}}})"));
    }
    Scene edited(shared);
    const Crate& crate = enter_with(edited, "Crate", Crate{"new", {.hinges = 3}, {{"nail", 1}}}).get<Crate>();
    CHECK(to_value(crate) == json(R"({"label": "new", "lid": {"open": true, "hinges": 3}, "contents": {"rag": 2}})"));
}

TEST_CASE("a type's new version converts the fields that were remembered, and no others") {
    const auto saves = std::make_shared<MemoryFilesystem>();
    Scene old(restarted(saves));
    enter_with(old, "Rope", Rope<1>{5, 1, 0}).get<Rope<1>>() = {4, 1, 3};
    save_game(old, "a");

    Scene updated(restarted(saves));
    load_game(updated, "a");
    const auto& rope = enter_with(updated, "Rope", Rope<2>{500, 100, 0}).get<Rope<2>>();
    CHECK(std::tuple(rope.length, rope.slack, rope.knots) == std::tuple(400, 100, 3));
}

TEST_CASE("a scene that does not know a component keeps what is remembered of it for one that does") {
    const Services shared = Services{}.completed();
    {
        Scene scene(shared);
        enter_with(scene, "Number", Number{}).get<Number>().value = 7;
    }
    {
        Scene other(shared);
        enter_with(other, "Words", Words{}).get<Words>().text = "seen";
    }
    Scene scene(shared);
    scene.register_component<Words>("Words");
    const Entity& again = enter_with(scene, "Number", Number{});
    CHECK(again.get<Number>().value == 7);
    CHECK_FALSE(again.owns<Words>());
}

TEST_CASE("components that play has added or removed are remembered") {
    const Services shared = Services{}.completed();
    const auto enter = [](Scene& scene) -> Entity& {
        Entity& entity = scene.spawn();
        entity.add<Origin>({"shed.tmx", "1"});
        entity.add<Persistent>({.components = {"Number", "Words"}});
        entity.add<Number>();
        enter_map(scene, "shed.tmx");
        return entity;
    };
    CoreScene first(shared);
    Entity& changed = enter(first);
    changed.remove<Number>();
    changed.add<Words>({"marked"});
    CoreScene second(shared);
    const Entity& copy = enter(second);
    CHECK_FALSE(copy.owns<Number>());
    CHECK(copy.get<Words>().text == "marked");
}

TEST_CASE("two scenes with one map each go on from what the other has done, also where it has undone a change") {
    const Services shared = Services{}.completed();
    CoreScene lower(shared);
    const Cave below = enter_cave(lower);
    const EntityId coin = below.coin->id();
    below.chest->get<Number>().value = 1;
    below.chest->position.x = 9;
    {
        CoreScene upper(shared);
        const Cave above = enter_cave(upper);
        CHECK(above.chest->get<Number>().value == 1);
        above.chest->get<Number>().value = 0;
        above.chest->position.x = 0;
        above.ghost->get<Number>().value = 2;
        above.coin->terminate();
    }
    lower.step();
    CHECK(below.chest->get<Number>().value == 0);
    CHECK(below.chest->position.x == 0);
    CHECK(below.ghost->get<Number>().value == 2);
    CHECK(lower.find(coin) == nullptr);
}

TEST_CASE("a scene that only shows a map does not overwrite the progress of the one that plays it") {
    const Services shared = Services{}.completed();
    CoreScene playing(shared);
    const Cave cave = enter_cave(playing);
    auto overview = std::make_unique<CoreScene>(shared);
    enter_cave(*overview);
    cave.chest->get<Number>().value = 3;
    CHECK(saved_maps(*overview).at("cave.tmx").at("chest").at("components") == json(R"({"Number": {"value": 3}})"));
    overview.reset();
    CHECK(saved_maps(playing).at("cave.tmx").at("chest").at("components") == json(R"({"Number": {"value": 3}})"));
}

} // namespace
} // namespace septet::test

#include "cave.hpp"

namespace septet::test {
namespace {

namespace rival {
struct Number {
    int value = 0;
    void visit(IVisitor& v) { v.field("value", value); }
};
} // namespace rival

struct Undescribed {
    int value = 0;
};

struct Volume {
    static constexpr auto storage = Storage::transient;
    int value = 0;
    void visit(IVisitor& v) { v.field("value", value); }
};

struct Saving {
    std::shared_ptr<IFilesystem> saves = std::make_shared<MemoryFilesystem>();
};

TEST_CASE_METHOD(Saving, "session data that no scene has registered is saved, loaded and cleared") {
    Scene game(restarted(saves));
    game.session<Number>().value = 99;
    save_game(game, "a");

    Scene later(restarted(saves));
    if (GENERATE(false, true)) later.session<Number>().value = 5;
    load_game(later, "a");
    CHECK(later.session<Number>().value == 99);
    new_game(later);
    CHECK(later.session<Number>().value == 0);
}

TEST_CASE_METHOD(Saving, "session data is found again whichever of the two scenes has registered it, under any name") {
    const bool saver_registers = GENERATE(false, true);
    Scene game(restarted(saves));
    if (saver_registers) game.register_component<Number>("Score");
    game.session<Number>().value = 7;
    save_game(game, "a");

    Scene later(restarted(saves));
    load_game(later, "a");
    if (!saver_registers) later.register_component<Number>("Score");
    CHECK(later.session<Number>().value == 7);
    later.session<Number>().value = 8;
    later.register_component<Number>("Score");
    CHECK(later.session<Number>().value == 8);
    CHECK(dump(later).at("session") == json(R"({"Score": {"value": 8}})"));
}

TEST_CASE_METHOD(Saving, "a const scene reads loaded session data, and that changes nothing") {
    Scene game(restarted(saves));
    for (const int value : {1, 2}) {
        game.session<Number>().value = value;
        save_game(game, std::to_string(value));
    }
    Scene later(restarted(saves));
    for (const int value : {1, 2}) {
        load_game(later, std::to_string(value));
        const Value before = dump(later);
        CHECK(std::as_const(later).session<Number>().value == value);
        CHECK(std::as_const(later).session<Words>().text.empty());
        CHECK(dump(later) == before);
    }
    new_game(later);
    CHECK(std::as_const(later).session<Number>().value == 0);
}

TEST_CASE_METHOD(Saving, "two types of one name keep their own values") {
    const bool registered = GENERATE(false, true);
    Scene game(restarted(saves));
    if (registered) game.register_component<rival::Number>("Number");
    game.session<Number>().value = 1;
    game.session<rival::Number>().value = 2;
    save_game(game, "a");

    Scene later(restarted(saves));
    load_game(later, "a");
    if (GENERATE(false, true)) CHECK(later.session<rival::Number>().value == 2);
    CHECK(later.session<Number>().value == 1);
    CHECK(later.session<rival::Number>().value == 2);
}

TEST_CASE_METHOD(Saving, "a type that has moved to another namespace still finds its value") {
    Scene game(restarted(saves));
    game.session<Number>().value = 4;
    save_game(game, "a");

    Scene later(restarted(saves));
    if (GENERATE(false, true)) later.register_component<rival::Number>("Number");
    load_game(later, "a");
    CHECK(later.session<rival::Number>().value == 4);
}

TEST_CASE_METHOD(Saving, "session data that cannot be saved is an error that names it, unless it is transient") {
    Scene game(restarted(saves));
    game.session<Undescribed>().value = 1;
    CHECK_THAT(error_of([&] { save_game(game, "a"); }), mentions("Undescribed") && mentions("transient"));
    CHECK(saved_games(game).empty());
    game.register_component<Undescribed>("Undescribed", Storage::transient);
    game.session<Volume>().value = 3;
    save_game(game, "a");
    CHECK(json(saves->read("a.save.json")).at("session") == json("{}"));
    new_game(game);
    CHECK(game.session<Volume>().value == 3);
}

TEST_CASE_METHOD(Saving, "a flag that is not finite stays a number, and the text inf stays text") {
    Scene game(restarted(saves));
    game.session<Flags>().set("best", HUGE_VAL);
    game.session<Flags>().set("times", Value::List{-HUGE_VAL, std::nan("")});
    game.session<Flags>().set("word", "inf");
    save_game(game, "a");

    Scene later(restarted(saves));
    load_game(later, "a");
    const auto& flags = later.session<Flags>();
    CHECK(flags.get("best").as_real() == HUGE_VAL);
    CHECK(flags.get("times").as_list()[0].as_real() == -HUGE_VAL);
    CHECK(std::isnan(flags.get("times").as_list()[1].as_real()));
    CHECK(flags.get("word") == "inf");
}

TEST_CASE_METHOD(Saving, "a reference in session data follows its object out of the map, into other scenes and saves") {
    const Services shared = restarted(saves).completed();
    CoreScene first(shared);
    first.session<Link>().target = enter_cave(first).ghost->id();
    leave_map(first, "cave.tmx");
    first.step();
    CHECK(first.find(first.session<Link>().target) == nullptr);
    Scene menu(shared);
    save_game(menu, "away");
    const EntityId ghost = enter_cave(first).ghost->id();
    CHECK(first.session<Link>().target == ghost);
    {
        CoreScene second(shared);
        spawn_numbered(second, 4);
        const EntityId copy = enter_cave(second).ghost->id();
        CHECK(second.session<Link>().target == copy);
    }
    first.step();
    CHECK(first.session<Link>().target == ghost);

    Scene later(restarted(saves)); // which first asks for the type when the map is there
    later.add_bundle<CoreBundle>();
    load_game(later, "away");
    Entity& loaded = later.spawn();
    loaded.add<Origin>({"cave.tmx", "ghost"});
    enter_map(later, "cave.tmx");
    CHECK(later.session<Link>().target == loaded.id());
}

TEST_CASE_METHOD(Saving, "a reference to an entity of no map is not taken for another scene's object") {
    const Services shared = restarted(saves).completed();
    CoreScene first(shared);
    const EntityId plain = first.session<Link>().target = first.spawn().id();
    enter_cave(first);
    {
        CoreScene second(shared);
        REQUIRE(enter_cave(second).chest->id() == plain);
        save_game(second, "a");
    }
    first.step();
    CHECK(first.session<Link>().target == plain);
    CHECK(json(saves->read("a.save.json")).at("session").at("Link") == json(R"({"target": null})"));
}

} // namespace
} // namespace septet::test

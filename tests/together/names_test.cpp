#include <support/test.hpp>

#include <septet/lisp.hpp>
#include <septet/platformer.hpp>
#include <septet/topdown.hpp>

using namespace septet;

namespace {

struct OwnNumber {
    int own = 0;
    void visit(IVisitor& v) { v.field("own", own); }
};
struct OwnProgress : OwnNumber {};
struct OwnChest : OwnNumber {};
struct OwnDead : OwnNumber {};
struct OwnPickup : OwnNumber {};

void add_own_names(Scene& scene, int& runs) {
    scene.register_component<OwnProgress>("Progress");
    scene.register_component<OwnChest>("Chest");
    scene.register_component<OwnPickup>("Pickup");
    scene.register_component<OwnDead>("Dead");
    scene.add_system("HudSystem", Pass::gather, [&runs](Scene&) { ++runs; });
    scene.singleton<Commands>().add("give", [] { return std::string("own"); });
    scene.singleton<Commands>().add_event<OwnNumber>("died");
}

} // namespace

TEST_CASE("a game's own names win over those of modules, whichever come first") {
    Services services = test::with_files(
        {{"cave.tmx", R"(<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16">
            <objectgroup><object id="1" name="box" type="chest" x="40" y="40"><point/></object></objectgroup></map>)"}});
    services.saves = std::make_shared<MemoryFilesystem>();
    services.saves->write("old.save.json",
                          R"({"septet_save": 1, "version": 1, "session": {"Progress": {"own": 7}}, "maps": {}})");
    services.warn = [](std::string_view text) { FAIL_CHECK(text); };
    Scene scene(services);
    REQUIRE(load_game(scene, "old"));
    int runs = 0;
    const bool own_first = GENERATE(true, false);
    if (own_first) add_own_names(scene, runs);
    scene.add_bundle<platformer::PlatformerBundle>();
    scene.add_bundle<topdown::TopDownBundle>();
    if (!own_first) add_own_names(scene, runs);

    CHECK(scene.session<OwnProgress>().own == 7);
    CHECK(call_command(scene, "give", {}, {}) == "own");
    CHECK(scene.components().find<props::Chest>()->name() == "props::Chest");
    const Entity& coin =
        *scene.spawn_prefab("coin", {}, {{"Collectible.coins", 5}, {"Pickup.own", 1}, {"Dead.own", 2}});
    CHECK((coin.get<props::Pickup>().count == 5 && coin.get<OwnPickup>().own == 1 && coin.get<OwnDead>().own == 2));

    maps::load(scene, "cave.tmx");
    scene.step();
    CHECK(runs == 1);
    scene.remove_system("HudSystem");
    CHECK(scene.find_system<flow::HudSystem>() != nullptr);
    scene.find_named("box")->get<props::Chest>().open = true;
    save_game(scene, "new");
    REQUIRE(load_game(scene, "new"));
    maps::load(scene, "cave.tmx");
    scene.step();
    CHECK(scene.find_named("box")->get<props::Chest>().open);
    CHECK(scene.session<OwnProgress>().own == 7);
}

TEST_CASE("a script's own names win over those of modules") {
    Scene scene(test::with_files({{"game.lisp", R"(
        (define-component Health (hearts 4))
        (define-event died)
        (define-system HudSystem controller (Health) (set! hearts 9)))"}}));
    scene.add_bundle<platformer::PlatformerBundle>();
    lisp::load(scene, "game.lisp");
    Entity& hero = *scene.spawn_prefab("player", {}, {{"Health.hearts", 1}});
    test::step(scene, 2);
    const ComponentType& own = scene.components().at("Health");
    CHECK(own.write(own.get(hero)).at("hearts") == 9);
    CHECK(hero.get<combat::Health>().max == 1);
}

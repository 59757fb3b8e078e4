#include "adventure.hpp"

#include <set>

namespace septet::topdown {
namespace {

const std::vector<std::string> yard{"P.........", "..........", "..........", ".........."};

void set_up_yard(Scene& scene) {
    scene.add_bundle<TopDownBundle>();
    flow::start_or_continue(scene, "world.tmx");
}

void use(Adventure& game, Entity& thing) {
    game.scene().emit(props::Used{game.hero().id(), thing.id()});
    game.wait(2);
}

Entity& named(const Adventure& game, std::string_view name) {
    Entity* entity = game.scene().find_named(name);
    REQUIRE(entity != nullptr);
    return *entity;
}

/// What a new process has after loading the slot, with the maps as they are by then.
Services continued(const Adventure& saved, const Files& files, std::vector<std::string>* warnings = nullptr) {
    Services services = test::with_files(files);
    services.saves = saved.states.services().saves;
    if (warnings != nullptr) services.warn = [warnings](std::string_view text) { warnings->emplace_back(text); };
    services = services.completed();
    Scene title(services);
    REQUIRE(load_game(title, "a"));
    return services;
}

TEST_CASE("a save from a pushed menu holds the door that was unlocked under it") {
    const std::string map = tmx(yard, object("door", {4, 1}, {{"key", "key"}}));
    Adventure game(map);
    props::give(game.scene(), "key");
    use(game, named(game, "door"));
    game.states.push([](Scene& menu) { save_game(menu, "a"); });

    const Adventure later(continued(game, {{"world.tmx", map}}));
    CHECK(named(later, "door").get<props::Door>().unlocked);
    CHECK(later.held("key") == 0);
}

TEST_CASE("a save holds the selected tool") {
    const std::string map = tmx(yard);
    Adventure game(map);
    for (const char* tool : {"bomb", "hookshot"}) {
        props::give(game.scene(), tool);
        game.wait(2);
    }
    save_game(game.scene(), "a");
    CHECK(Adventure(continued(game, {{"world.tmx", map}})).hero().get<ToolSlots>().selected == "hookshot");
}

TEST_CASE("a chest stays open when its scene is replaced") {
    Adventure game(tmx(yard, object("chest", {4, 1}, {{"item", "coin"}, {"count", "50"}})));
    use(game, named(game, "chest"));
    game.states.replace(set_up_yard);
    game.wait(1);
    use(game, named(game, "chest"));
    CHECK(game.held("coin") == 50);
}

TEST_CASE("an edit to a map reaches an old save and the running game") {
    const auto edited = [](const std::string& map, const std::string& from, const std::string& to) {
        return std::string(map).replace(map.find(from), from.size(), to);
    };
    const std::string before = tmx(yard, object("chest", {2, 2}, {{"item", "coin"}}) + object("chest", {4, 2}) +
                                             object("heart", {6, 2}) + object("coin", {8, 2}));
    std::string after = edited(before, R"(value="coin")", R"(value="bomb")");
    after = edited(after, R"(id="50204" name="chest" type="chest")", R"(id="50204" name="sign" type="sign")");
    after = edited(after, R"(name="heart" type="heart")", R"(name="key" type="key")");

    Services services = test::with_files({{"world.tmx", before}}).completed();
    Adventure game(services);
    for (const maps::MapObject& thing : game.scene().singleton<maps::LoadedMap>().objects) {
        if (thing.id == "50204") use(game, *game.scene().find(thing.entity));
    }
    named(game, "heart").terminate();
    named(game, "coin").terminate();
    save_game(game.scene(), "a");
    services.files->write("world.tmx", after);
    services.assets->reload_changed();
    game.wait(2);
    Adventure later(continued(game, {{"world.tmx", after}}));

    for (const Adventure* each : {&game, &later}) {
        CHECK(named(*each, "chest").get<props::Chest>().item == "bomb");
        CHECK_FALSE(named(*each, "sign").owns<props::Chest>());
        CHECK(each->scene().find_named("key") != nullptr);
        CHECK(each->scene().find_named("coin") == nullptr);
    }
}

TEST_CASE("the key of an enemy that stays dead lies there until it is taken, and is taken once") {
    const std::string map = tmx(yard, object("enemy", {8, 2}, {{"ai", "still"}, {"flag", "slain"}, {"drops", "key"}}));
    Adventure game(map);
    const glm::vec3 place = named(game, "enemy").position;
    game.scene().emit(combat::Damage{.target = named(game, "enemy").id(), .amount = 9});
    game.wait(40);
    flow::restart(game.scene());
    game.wait(3);
    CHECK(game.scene().count<props::Pickup>() == 1);
    save_game(game.scene(), "a");

    Adventure later(continued(game, {{"world.tmx", map}}));
    later.hero().teleport(place);
    later.wait(30);
    CHECK(later.held("key") == 1);
    flow::restart(later.scene());
    later.wait(3);
    CHECK(later.scene().count<props::Pickup>() == 0);
}

TEST_CASE("what a prefab has drawn by chance lasts") {
    const auto add_luck = [](Scene& scene) {
        scene.prefabs().extend("chest", [](Entity& chest) {
            chest.get<props::Chest>().count = chest.scene().random().integer(1, 1'000'000);
        });
    };
    Adventure game(tmx(yard, object("chest", {4, 1})), add_luck);
    const int drawn = named(game, "chest").get<props::Chest>().count;
    flow::restart(game.scene());
    game.wait(2);
    CHECK(named(game, "chest").get<props::Chest>().count == drawn);
}

TEST_CASE("a save whose spawn or map has been renamed goes on from the default place, with a warning") {
    const std::string world = tmx(yard);
    const std::string cave = tmx({"....", ".P..", "...."}, object("spawn", {3, 2}));
    Adventure game(test::with_files({{"world.tmx", world}, {"cave.tmx", cave}}));
    maps::load(game.scene(), "cave.tmx", {.spawn = "spawn"});
    props::give(game.scene(), "coin", 3);
    save_game(game.scene(), "a");

    std::string renamed = cave;
    renamed.replace(renamed.find(R"(name="spawn")"), 12, R"(name="mouth")");
    const bool map_is_there = GENERATE(true, false);
    std::vector<std::string> warnings;
    const Adventure later(
        continued(game, {{"world.tmx", world}, {map_is_there ? "cave.tmx" : "grotto.tmx", renamed}}, &warnings));
    CHECK(later.scene().singleton<maps::LoadedMap>().name == (map_is_there ? "cave.tmx" : "world.tmx"));
    CHECK(glm::vec2(later.hero().position) == (map_is_there ? glm::vec2(24, 28) : glm::vec2(8, 12)));
    CHECK(later.held("coin") == 3);
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0], mentions("cave.tmx") && mentions("no longer there"));
}

/// Three maps, each with a key, a coin, a chest of ten coins and a locked door, played at random beside a model.
class RandomPlay {
public:
    explicit RandomPlay(std::uint64_t seed) : random_(seed) { start(false); }

    void act() {
        const auto& map = random_.pick(maps_);
        switch (random_.integer(0, 13)) {
        case 0: pick_up("key", 1, 0); break;
        case 1: pick_up("coin", 0, 1); break;
        case 2: use_thing("chest", 0, 10); break;
        case 3: use_thing("door", -1, 0); break;
        case 4: maps::load(game_->scene(), map); break;
        case 5: flow::restart(game_->scene()); break;
        case 6: game_->states.replace(set_up_yard); break;
        case 7:
            if (game_->states.size() < 3) game_->states.push([map](Scene& scene) { set_up(scene, map); });
            break;
        case 8:
            if (game_->states.size() > 1) game_->states.pop();
            break;
        case 9: save(game_->scene()); break;
        case 10:
            game_->states.push([this](Scene& menu) { save(menu); });
            game_->wait(1);
            game_->states.pop();
            break;
        case 11: start(true); break;
        case 12: load_in_place(); break;
        default: // a scene that fails in setup, when it has already entered a map
            CHECK_THROWS(game_->states.push([map](Scene& scene) {
                set_up(scene, map);
                throw Error("broken");
            }));
        }
        game_->wait(2);
    }

    void check() const {
        REQUIRE(game_->held("key") == model_.keys);
        REQUIRE(game_->held("coin") == model_.coins);
        for (const char* loose : {"key", "coin"}) REQUIRE((game_->scene().find_named(loose) == nullptr) == done(loose));
        REQUIRE(named(*game_, "chest").get<props::Chest>().open == done("chest"));
        REQUIRE(named(*game_, "door").get<props::Door>().unlocked == done("door"));
    }

private:
    struct Model {
        int keys = 0;
        int coins = 0;
        std::set<std::string> done{}; ///< By map and name.
    };

    static void set_up(Scene& scene, const std::string& map) {
        scene.add_bundle<TopDownBundle>();
        maps::load(scene, map);
    }

    std::string here(const std::string& name) const { return game_->scene().singleton<maps::LoadedMap>().name + name; }
    bool done(const std::string& name) const { return model_.done.contains(here(name)); }
    void note(const std::string& name, int keys, int coins) {
        if (model_.keys + keys < 0 || !model_.done.insert(here(name)).second) return;
        model_.keys += keys;
        model_.coins += coins;
    }

    void pick_up(const std::string& name, int keys, int coins) {
        if (const Entity* thing = game_->scene().find_named(name)) game_->hero().teleport(thing->position);
        game_->wait(2);
        game_->hero().teleport({8, 12, 0});
        note(name, keys, coins);
    }
    void use_thing(const std::string& name, int keys, int coins) {
        use(*game_, named(*game_, name));
        note(name, keys, coins);
    }

    void save(Scene& scene) {
        save_game(scene, "a");
        saved_ = model_;
    }
    void load(Scene& scene) {
        if (!load_game(scene, "a")) new_game(scene);
        model_ = saved_;
    }
    /// As a game that loads from its pause menu.
    void load_in_place() {
        while (game_->states.size() > 1) game_->states.pop();
        load(game_->scene());
        game_->states.replace(set_up_yard);
    }
    /// As a new process.
    void start(bool from_save) {
        Files files;
        for (const std::string& name : maps_) {
            files[name] =
                tmx(yard, object("key", {3, 3}) + object("coin", {6, 3}) + object("door", {9, 3}, {{"key", "key"}}) +
                              object("chest", {9, 0}, {{"item", "coin"}, {"count", "10"}}));
        }
        Services services = test::with_files(files);
        services.saves = saves_;
        game_.reset();
        game_.emplace(services, [&](Scene& scene) {
            if (from_save) load(scene);
        });
    }

    const std::vector<std::string> maps_{"world.tmx", "cave.tmx", "tower.tmx"};
    Random random_;
    std::shared_ptr<IFilesystem> saves_ = std::make_shared<MemoryFilesystem>();
    Model model_;
    Model saved_;
    std::optional<Adventure> game_;
};

TEST_CASE("no key, coin or opened door is lost or doubled by any mix of scenes, saves, restarts and map changes") {
    const auto seed = GENERATE(range<std::uint64_t>(1, 13));
    RandomPlay play(seed);
    for (int move = 0; move < 60; ++move) {
        INFO("seed " << seed << ", move " << move);
        play.act();
        play.check();
    }
}

} // namespace
} // namespace septet::topdown

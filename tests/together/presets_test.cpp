#include <support/terrain.hpp>
#include <support/test.hpp>

#include <septet/bullet.hpp>
#include <septet/platformer.hpp>
#include <septet/rpg.hpp>
#include <septet/survivors.hpp>
#include <septet/topdown.hpp>

namespace septet::test {
namespace {

const std::vector<std::string> presets{"topdown", "platformer", "survivors", "rpg"};
constexpr glm::vec3 on_the_floor{100, 80, 0};

void add_preset(Scene& scene, const std::string& name) {
    if (name == "topdown") scene.add_bundle<topdown::TopDownBundle>();
    if (name == "platformer") scene.add_bundle<platformer::PlatformerBundle>();
    if (name == "rpg") scene.add_bundle<rpg::RpgBundle>();
    if (name != "survivors") return;
    scene.add_bundle<survivors::SurvivorsBundle>();
    scene.singleton<survivors::Rules>().waves.clear();
    scene.singleton<survivors::Rules>().first_weapon.clear();
}

/// Every two presets in both orders, in a hall with a floor, with each of their heroes.
struct Pair {
    Pair() : states({.warn = [](std::string_view text) { FAIL_CHECK(text); }}) {}

    /// False for the combinations that are none.
    bool start() {
        first = GENERATE(from_range(presets));
        second = GENERATE(from_range(presets));
        genre = GENERATE(false, true) ? first : second;
        if (first == second || genre == "rpg") return false;
        UNSCOPED_INFO(first << ", then " << second << "; the hero of " << genre);
        states.push([this](Scene& scene) {
            add_preset(scene, first);
            add_preset(scene, second);
            std::vector<std::string> rows(5, std::string(30, '.'));
            rows.emplace_back(30, '#');
            scene.singleton<TileGrid>() = grid_of(rows);
            hero = scene.spawn_prefab(genre + "/player", on_the_floor);
        });
        wait(2);
        return true;
    }
    Scene& scene() const { return hero->scene(); }
    bool has(const std::string& preset) const { return first == preset || second == preset; }
    void wait(int frames) {
        for (int i = 0; i < frames; ++i) states.step();
    }
    float run_right(int frames) {
        const float from = hero->position.x;
        scene().input().press("right");
        wait(frames);
        scene().input().release("right");
        wait(10);
        return hero->position.x - from;
    }

    StateStack states;
    std::string first;
    std::string second;
    std::string genre;
    Entity* hero = nullptr;
};

TEST_CASE("of two presets the first has the short names and the view, and each one's characters keep their own") {
    Pair pair;
    if (!pair.start()) return;
    const std::string& leader = pair.first == "rpg" ? pair.second : pair.first;
    CHECK(pair.scene().prefabs().full_name("player") == leader + "/player");
    CHECK(pair.hero->prefab() == (pair.genre == leader ? "player" : pair.genre + "/player"));
    CHECK((pair.scene().singleton<motion::MotionSettings>().view == motion::View::side) == (leader == "platformer"));

    pair.hero->teleport({100, 30, 0});
    const Entity& enemy = *pair.scene().spawn_prefab(pair.genre + "/enemy", {400, 30, 0});
    pair.wait(40);
    const bool falls = pair.genre == "platformer";
    CHECK(pair.hero->position.y == Approx(falls ? 80 : 30));
    CHECK((enemy.position.y > 79) == falls);
}

TEST_CASE("with any two presets a stun stops each hero, and a slow status slows it") {
    Pair pair;
    if (!pair.start()) return;
    const float usual = pair.run_right(40);
    CHECK(usual > 40);
    combat::afflict(*pair.hero, {.name = "stun", .seconds = 9, .stuns = true});
    pair.scene().input().press("jump");
    CHECK(pair.run_right(40) == 0);
    CHECK(pair.hero->position.y == on_the_floor.y);
    combat::cure(*pair.hero, "stun");
    combat::afflict(*pair.hero, {.name = "mud", .seconds = 9, .speed = 0.5F});
    CHECK(pair.run_right(40) == Approx(usual / 2).epsilon(0.15));
}

TEST_CASE("with any two presets each hero dies of any damage, stays in the scene, and plays on when it is back") {
    Pair pair;
    if (!pair.start()) return;
    const EntityId id = pair.hero->id();
    pair.scene().emit(combat::Damage{.target = id, .amount = 1000});
    pair.wait(5);
    REQUIRE(pair.scene().find<combat::Dying>(id) != nullptr);
    CHECK(pair.run_right(10) == 0);
    if (pair.genre == "survivors") { // whose run is over, until the game decides otherwise
        CHECK(pair.scene().singleton<survivors::Run>().outcome == survivors::RunOutcome::lost);
        combat::revive(*pair.hero);
        pair.scene().singleton<survivors::Run>() = {};
    } else {
        pair.wait(240);
    }
    REQUIRE(pair.scene().find(id) != nullptr);
    CHECK(pair.hero->get<combat::Health>().current == pair.hero->get<combat::Health>().max);
    CHECK(pair.run_right(10) > 5);
}

TEST_CASE("with any two presets each hero takes each genre's pickups") {
    Pair pair;
    if (!pair.start()) return;
    Scene& scene = pair.scene();
    const auto take = [&](const std::string& prefab) {
        const EntityId pickup = scene.spawn_prefab(prefab, on_the_floor)->id();
        pair.wait(20);
        CHECK(scene.find(pickup) == nullptr);
    };
    auto& health = pair.hero->get<combat::Health>();
    health = {100, 1};
    const auto& inventory = scene.session<props::Inventory>();
    if (pair.has("platformer")) {
        take("platformer/coin");
        CHECK((inventory.count("coin") == 1 && scene.session<platformer::Tally>().coins == 1));
    }
    if (pair.has("topdown")) {
        const int coins = inventory.count("coin");
        for (const char* prefab : {"topdown/coin", "topdown/key", "topdown/heart"}) take(prefab);
        CHECK((inventory.count("coin") == coins + 1 && inventory.count("key") == 1 && health.current == 2));
    }
    if (pair.has("survivors")) {
        const float before = health.current;
        const auto& learner = pair.hero->set<survivors::Learner>({});
        for (const char* prefab : {"survivors/gem", "survivors/food"}) take(prefab);
        CHECK((learner.experience == 1 && health.current == before + 25));
    }
}

TEST_CASE("with any two presets each genre's enemy hurts each hero, and falls to each hero's gun") {
    Pair pair;
    if (!pair.start()) return;
    const std::string foe = GENERATE(false, true) ? pair.first : pair.second;
    if (foe == "rpg") return;
    CAPTURE(foe);
    auto& health = pair.hero->get<combat::Health>();
    health = {100};
    Entity& enemy = *pair.scene().spawn_prefab(foe + "/enemy", on_the_floor + glm::vec3(24, 0, 0));
    const EntityId id = enemy.id();
    for (int i = 0; i < 120 && health.current == 100; ++i) pair.wait(1);
    CHECK(health.current < 100);

    enemy.teleport(pair.hero->position + glm::vec3(70, 0, 0));
    pair.scene().prefabs().add("bolt", [](Entity& bolt) {
        bolt.add<combat::Projectile>({.speed = 400});
        bolt.add<combat::Hitbox>({.damage = 50});
    });
    pair.hero->add<combat::Shooter>({.prefab = "bolt", .interval = 0.1F});
    pair.scene().input().set_axis("aim", {1, 0});
    pair.scene().input().press("attack");
    pair.wait(70);
    CHECK(pair.scene().find(id) == nullptr);
}

TEST_CASE("with any two presets dialogue holds each hero, and one press opens one pause menu") {
    Pair pair;
    if (!pair.start()) return;
    Scene& scene = pair.scene();
    const RoutineHandle talk = scene.start([&] { return story::say(scene, "", "Wait there."); });
    pair.wait(3);
    CHECK(pair.run_right(20) == 0);
    talk.cancel();
    pair.wait(3);

    scene.input().press("pause");
    pair.wait(5);
    CHECK(pair.states.size() == 2);
}

TEST_CASE("in side view a block that is pushed off a ledge, and a pot that is thrown off it, fall to the ground") {
    Scene scene;
    scene.add_bundle<platformer::PlatformerBundle>();
    scene.add_bundle<topdown::TopDownBundle>();
    scene.singleton<TileGrid>() = grid_of({"................", //
                                           "................", //
                                           "####............", //
                                           "####............", //
                                           "################"});
    Entity& hero = *scene.spawn_prefab("player", {40, 32, 0});
    const auto hold = [&](const char* action, int frames) {
        scene.input().press(action);
        step(scene, frames);
        scene.input().release(action);
        step(scene, 2);
    };
    SECTION("block") {
        const Entity& block = *scene.spawn_prefab("block", {56, 32, 0});
        hold("right", 40);
        step(scene, 40);
        CHECK(block.position == glm::vec3(72, 64, 0));
        CHECK(block.get<props::Block>().direction == glm::vec2(0));
    }
    SECTION("pot") {
        const Entity& pot = *scene.spawn_prefab("pot", {56, 32, 0});
        std::optional<glm::vec3> broke_at;
        scene.on<props::Broken>([&](const props::Broken&) { broke_at = pot.position; });
        hold("right", 10);
        hold("interact", 60);
        REQUIRE(hero.has<props::Carrying>());
        CHECK(pot.position.y == Approx(hero.position.y).margin(0.1));
        hold("interact", 90);
        REQUIRE(broke_at);
        CHECK(broke_at->x > 110);
        CHECK((broke_at->y == 64 && broke_at->z == 0));
    }
}

TEST_CASE("any AI drives any controller") {
    const std::string controller = GENERATE("Walker", "Runner", "Mover", "Character");
    const std::string ai = GENERATE("Chase", "Patrol", "Wander", "Hunter");
    CAPTURE(controller, ai);
    const bool in_3d = controller == "Character";
    Scene scene;
    if (in_3d) {
        choose_dimensions(scene, Dimensions::three);
        scene.add_bundle<bullet::BulletBundle>();
        Entity& ground = scene.spawn({0, -0.5F, 0});
        ground.add<bullet::Collider>({.size = {400, 1, 400}});
        ground.add<bullet::Solid>();
    }
    scene.add_bundle<topdown::TopDownMechanics>();
    scene.add_bundle<platformer::PlatformerMechanics>();
    scene.add_bundle<survivors::SurvivorsMechanics>();
    std::vector<std::string> rows(5, std::string(30, '.'));
    rows.emplace_back(30, '#');
    if (!in_3d) scene.singleton<TileGrid>() = grid_of(rows);

    const glm::vec3 start = in_3d ? glm::vec3(0) : on_the_floor;
    const float far = in_3d ? 6 : 80;
    Entity& target = scene.spawn(start + glm::vec3(far, 0, 0));
    target.add<Player>();
    Entity& entity = scene.spawn(start);
    entity.add<Intent>();
    entity.add<Facing>();
    if (!in_3d) {
        entity.add<motion::Collider>({.size = {10, 10}});
        entity.add<motion::Body>({.view = controller == "Runner" ? motion::View::side : motion::View::top_down});
    }
    scene.components().at(controller).add(entity);
    if (ai == "Chase") entity.add<combat::Chase>({.target = target.id()});
    if (ai == "Patrol") entity.add<combat::Patrol>({.points = {{start.x + far, start.y}}});
    if (ai == "Wander") entity.add<combat::Wander>();
    if (ai == "Hunter") entity.add<survivors::Hunter>();

    float furthest = 0;
    for (int i = 0; i < 240; ++i) {
        scene.step();
        furthest = std::max(furthest, glm::distance(entity.position, start));
    }
    CHECK(furthest > far / 10);
    if (ai != "Wander") CHECK(glm::distance(entity.position, target.position) < far / 4);
}

TEST_CASE("a platformer's hero takes an adventure's key, opens its door, and fells an enemy with a gun") {
    Scene scene;
    add_preset(scene, "platformer");
    add_preset(scene, "topdown");
    std::vector<std::string> rows(5, std::string(30, '.'));
    rows.emplace_back(30, '#');
    scene.singleton<TileGrid>() = grid_of(rows);
    Entity& hero = *scene.spawn_prefab("player", on_the_floor);
    scene.spawn_prefab("enemy", {140, 80, 0}, {{"drops", "key"}})->get<combat::Health>().current = 0;
    step(scene, 40);
    scene.spawn_prefab("door", {180, 80, 0}, {{"key", true}});
    const EntityId enemy = scene.spawn_prefab("enemy", {380, 80, 0}, {{"speed", 0}})->id();
    scene.input().press("right");
    step(scene, 110);
    scene.input().release("right");
    CHECK(hero.position.x > 200);
    CHECK(scene.session<props::Inventory>().count("key") == 0);

    hero.add<combat::Shooter>({.prefab = "arrow", .pivot = {0, -2}, .muzzle = 8});
    scene.input().press("attack");
    step(scene, 80);
    CHECK(scene.find(enemy) == nullptr);
}

TEST_CASE("a preset overwrites nothing that the game has set, and mechanics add no prefab or setting") {
    Scene scene;
    scene.add_bundle<platformer::PlatformerMechanics>();
    scene.add_bundle<topdown::TopDownMechanics>();
    scene.add_bundle<survivors::SurvivorsMechanics>();
    scene.add_bundle<rpg::RpgMechanics>();
    CHECK(scene.singleton<Screen>().size == Screen{}.size);
    CHECK(scene.prefabs().names() ==
          std::vector<std::string>{"area", "exit", "light", "occluder", "polygon", "room", "spawn", "viewport"});
    CHECK(to_value(scene.singleton<motion::MotionSettings>()) == to_value(motion::MotionSettings{}));

    scene.singleton<pixel::CameraFollow>().look_ahead = 77;
    scene.prefabs().add("enemy", [](Entity& own) { own.set_name("own"); });
    scene.add_bundle<platformer::PlatformerBundle>();
    CHECK(scene.singleton<pixel::CameraFollow>().look_ahead == 77);
    CHECK(scene.singleton<motion::MotionSettings>().view == motion::View::side);
    CHECK(scene.spawn_prefab("enemy")->name() == "own");
    CHECK(scene.spawn_prefab("platformer/enemy")->has<platformer::Pacer>());
}

TEST_CASE("maps, prefab files and tuning know a prefab by its full name") {
    StateStack states(
        with_files({{"tuning.json", R"({"prefabs": {"topdown/enemy": {"components": {"Health": {"max": 9}}}}})"},
                    {"prefabs.json", R"({"prefabs": {"hopper": {"base": "platformer/enemy", "args": {"health": 4}}}})"},
                    {"world.tmx", R"(<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16">
            <objectgroup name="walls"/><objectgroup>
            <object id="1" name="hero" type="platformer/player" x="40" y="40"><point/></object>
            <object id="2" name="slime" type="enemy" x="90" y="40"><point/></object></objectgroup></map>)"}}));
    states.push([](Scene& scene) {
        add_preset(scene, "topdown");
        add_preset(scene, "platformer");
        load_prefabs(scene, "prefabs.json");
        maps::load(scene, "world.tmx");
    });
    Scene& scene = *states.top_scene();
    Entity& hero = *scene.find_named("hero");
    CHECK(hero.has<platformer::Jumper>());
    CHECK(scene.find_named("slime")->get<combat::Health>().max == 9);
    CHECK(scene.spawn_prefab("hopper")->get<combat::Health>().max == 4);
    hero.teleport({});
    maps::resume(scene);
    CHECK(hero.position == glm::vec3(40, 40, 0));
}

} // namespace
} // namespace septet::test

#include "../parts.hpp"

namespace septet::test {
namespace {

std::string crates_with(const std::string& crate, const std::string& more = "") {
    return R"({"prefabs": {"crate": )" + crate + R"(, "big": {"base": "crate"})" + more + "}}";
}

std::string crate_numbered(int value) {
    return crates_with(R"({"components": {"Number": {"value": )" + std::to_string(value) + "}}}");
}

bool save_and_reload(Scene& scene, std::string_view path, const std::string& text) {
    scene.assets().files().write(path, text);
    return scene.assets().reload_changed();
}

using Texts = std::map<std::string, std::string>;

struct TunedGame {
    explicit TunedGame(const Texts& files) : states(listening(with_files(files))) {
        states.push([this](Scene& made) {
            made.add_bundle<CoreBundle>();
            made.register_component<Number>("Number");
            made.singleton<Camera2D>() = {.scroll = {7, 7}, .zoom = 2};
            made.prefabs().add("slime", [](Entity& entity) { entity.add<Number>({1}); });
            plain = made.spawn_prefab("slime");
            placed = made.spawn_prefab("slime", {}, {{"Number.value", 50}});
        });
    }
    Scene& scene() const { return *states.top_scene(); }
    Services listening(Services services) {
        services.warn = [this](std::string_view message) { warnings.emplace_back(message); };
        return services;
    }

    Log warnings;
    Entity* plain = nullptr;
    Entity* placed = nullptr;
    StateStack states;
};

std::string tuned_to(int value, int zoom) {
    return R"({"singletons": {"Camera2D": {"zoom": )" + std::to_string(zoom) +
           R"(}}, "prefabs": {"slime": {"components": {"Number": {"value": )" + std::to_string(value) + "}}}}}";
}

} // namespace

TEST_CASE("a changed prefab file reaches new entities, and living ones that still have its old value") {
    CoreScene scene(with_files({{"p.json", crate_numbered(1)}}));
    load_prefabs(scene, "p.json");
    scene.prefabs().extend("crate", [](Entity& entity) { entity.add<Mark>(); });
    Entity& plain = *scene.spawn_prefab("crate", {5, 6, 0});
    Entity& variant = *scene.spawn_prefab("big");
    Entity& placed = *scene.spawn_prefab("crate", {}, {{"Number.value", 50}});
    Entity& stranger = scene.spawn();
    stranger.add<Number>({1});
    scene.step();

    REQUIRE(save_and_reload(scene, "p.json", crate_numbered(2)));
    CHECK(plain.get<Number>().value == 2);
    CHECK(plain.position == glm::vec3(5, 6, 0));
    CHECK(variant.get<Number>().value == 2);
    CHECK(placed.get<Number>().value == 50);
    CHECK(stranger.get<Number>().value == 1);
    Entity& fresh = *scene.spawn_prefab("big");
    CHECK(fresh.get<Number>().value == 2);
    CHECK(fresh.has<Mark>());
    CHECK(scene.prefabs().file("crate") == "p.json");

    const std::string swapped = R"({"components": {"Number": null, "Words": {"text": "hi"}}})";
    REQUIRE(save_and_reload(scene, "p.json", crates_with(swapped, R"(, "new": {})")));
    CHECK_FALSE(plain.owns<Number>());
    CHECK(plain.get<Words>().text == "hi");
    CHECK(scene.prefabs().contains("new"));
}

TEST_CASE("a prefab file that goes bad changes nothing") {
    CoreScene scene(with_files({{"p.json", crate_numbered(1)}}));
    load_prefabs(scene, "p.json");
    scene.prefabs().add("huge", "big", [](Entity&) {});
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"{\"prefabs\": {", "p.json:1: "},
        {crates_with(R"({"components": {"Number": {"value": 2}, "Wrods": {}}})"), "did you mean \"Words\""},
        {crates_with(R"({"base": "huge"})"), "made from itself"},
        {crates_with("{}", R"(, "huge": {})"), "there is already a prefab \"huge\""},
    }));
    CHECK_FALSE(save_and_reload(scene, "p.json", text));
    REQUIRE(scene.assets().reload_problems().size() == 1);
    CHECK_THAT(scene.assets().reload_problems()[0], mentions(cause));
    CHECK(scene.spawn_prefab("huge")->get<Number>().value == 1);
    CHECK(save_and_reload(scene, "p.json", crate_numbered(3)));
    CHECK(scene.spawn_prefab("huge")->get<Number>().value == 3);
}

TEST_CASE("the tuning file sets scene components and prefabs with no code, under what a map says") {
    const TunedGame game({{"tuning.json", tuned_to(5, 3)}});
    CHECK(game.plain->get<Number>().value == 5);
    CHECK(game.placed->get<Number>().value == 50);
    CHECK(game.scene().singleton<Camera2D>().zoom == 3);
    CHECK(game.scene().singleton<Camera2D>().scroll == glm::vec2(7));
    CHECK(game.warnings.empty());

    REQUIRE(save_and_reload(game.scene(), tuning_file, tuned_to(6, 4)));
    CHECK(game.plain->get<Number>().value == 6);
    CHECK(game.placed->get<Number>().value == 50);
    CHECK(game.scene().spawn_prefab("slime")->get<Number>().value == 6);
    CHECK(game.scene().singleton<Camera2D>().zoom == 4);

    CHECK_FALSE(save_and_reload(game.scene(), tuning_file, tuned_to(7, -1)));
    CHECK(game.plain->get<Number>().value == 6);
    CHECK_THAT(game.scene().assets().reload_problems()[0], mentions("tuning.json:1: Camera2D.zoom"));
}

TEST_CASE("a tuning file may appear while the game runs") {
    const TunedGame game({});
    REQUIRE(save_and_reload(game.scene(), tuning_file, tuned_to(5, 3)));
    CHECK(game.plain->get<Number>().value == 5);
    CHECK(game.scene().singleton<Camera2D>().zoom == 3);
}

TEST_CASE("the tuning file may name what only other scenes have, but a near miss is doubted") {
    const TunedGame game(
        Texts{{"tuning.json", R"({"singletons": {"Weather": {"rain": 1}}, "prefabs": {"slmie": {}}})"}});
    CHECK(game.warnings == Log{R"(tuning.json: this scene has no prefab "slmie"; did you mean "slime"?)"});
    CHECK_THAT(error_of([] { TunedGame(Texts{{"tuning.json", R"({"version": 2})"}}); }), mentions("tuning.json:1: "));
}

TEST_CASE("the tuning file applies to a scene inside a state of the game's own") {
    struct Level final : IState {
        std::optional<CoreScene> world;
        Entity* slime = nullptr;
        bool joined = true; ///< Whether it has the stack's services, or only its files.
        bool shown = true;

        void enter(StateStack& states) override {
            world.emplace(joined ? states.services() : Services{.files = states.services().files});
            world->singleton<Camera2D>().zoom = 2;
            world->prefabs().add("slime", [](Entity& entity) { entity.add<Number>({1}); });
            slime = world->spawn_prefab("slime");
        }
        void step() override { world->step(); }
        Scene* scene() override { return shown ? &*world : nullptr; }
    };
    auto owned = std::make_unique<Level>();
    Level& level = *owned;
    std::tie(level.joined, level.shown) = GENERATE(table<bool, bool>({{true, true}, {true, false}, {false, true}}));
    StateStack states(with_files({{"tuning.json", tuned_to(5, 3)}}));
    states.push(std::move(owned));
    states.step();
    CHECK(level.slime->get<Number>().value == 5);
    CHECK(level.world->singleton<Camera2D>().zoom == 3);
    REQUIRE(save_and_reload(*level.world, tuning_file, tuned_to(6, 4)));
    CHECK(level.slime->get<Number>().value == 6);
    CHECK(level.world->singleton<Camera2D>().zoom == 4);
}

TEST_CASE("the tuning file applies to a routine's scene as that registers components, and leaves it see-through") {
    StateStack states(with_files(
        {{"tuning.json", R"({"singletons": {"Number": {"value": 5}, "Screen": {"background": "#123456"}}})"}}));
    states.push([](Scene& scene) -> Routine {
        co_await next_frame();
        scene.register_component<Number>("Number");
        scene.singleton<Number>().value = 1;
        co_await delay(9);
    });
    for (int i = 0; i < 3; ++i) states.step();
    CHECK(states.top_scene()->singleton<Number>().value == 5);
    CHECK(states.top_scene()->singleton<Screen>().background == colors::transparent);
}

} // namespace septet::test

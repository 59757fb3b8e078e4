#include <support/test.hpp>

#include <septet/bullet.hpp>
#include <septet/level3d.hpp>
#include <septet/platformer.hpp>
#include <septet/polygon.hpp>
#include <septet/rigid.hpp>
#include <septet/rpg.hpp>
#include <septet/survivors.hpp>
#include <septet/topdown.hpp>

namespace septet::test {
namespace {

struct Stage {
    StateStack states{{.warn = [](std::string_view text) { FAIL_CHECK(text); }}};
    Scene* scene = nullptr;
    float next_place = 0;

    /// Far from all that was spawned before.
    glm::vec3 place() { return {next_place += 300, 0, 0}; }
    void wait(int frames) {
        for (int i = 0; i < frames; ++i) states.step();
    }
    /// A body that does what its `Intent` says, for a controller to move.
    Entity& figure(motion::View view) {
        Entity& entity = scene->spawn(place());
        entity.add<Intent>({.move = {1, 0}});
        entity.add<Facing>();
        entity.add<motion::Collider>();
        entity.add<motion::Body>({.view = view});
        return entity;
    }
    void check_moves_until_stunned(Entity& entity) {
        const float from = entity.position.x;
        wait(10);
        CHECK(entity.position.x > from + 0.1F);
        combat::afflict(entity, {.name = "stun", .seconds = 9, .stuns = true});
        wait(20);
        const float stunned_at = entity.position.x;
        wait(2);
        CHECK(entity.position.x == stunned_at);
    }
};

void try_motion(Stage& stage) {
    Entity& ball = stage.scene->spawn(stage.place());
    const float from = ball.position.x;
    ball.add<motion::Body>({.velocity = {60, 0}});
    stage.wait(10);
    CHECK(ball.position.x - from == Approx(10).margin(1.1));
}

void try_bullet(Stage& stage) {
    Entity& crate = stage.scene->spawn(stage.place());
    crate.add<bullet::Body>();
    stage.wait(10);
    CHECK(crate.position.y < -0.1F);
}

void try_navigation(Stage& stage) {
    const glm::vec3 here = stage.place();
    Entity& floor = stage.scene->spawn(here);
    floor.add<Scale>({{3, 0.2F, 3}});
    floor.add<bullet::Solid>();
    stage.wait(1);
    CHECK(navigation::find_path(*stage.scene, here - glm::vec3(1, 0, 0), here + glm::vec3(1, 0, 0)));
}

void try_level3d(Stage& stage) {
    Entity& camera = stage.scene->spawn(stage.place());
    camera.add<Orientation>();
    camera.add<level3d::LevelCamera>({.active = true});
    stage.wait(2);
    CHECK(stage.scene->singleton<Camera3D>().position == camera.position);
    camera.terminate();
}

void try_first_person(Stage& stage) {
    Entity& floor = stage.scene->spawn(stage.place());
    floor.add<Scale>({{9, 0.2F, 9}});
    floor.add<bullet::Solid>();
    Entity& guard = *stage.scene->spawn_prefab("level3d/npc", floor.position + glm::vec3(0, 0.2F, 0));
    guard.remove<bullet::Solid>();
    guard.add<bullet::Character>();
    guard.add<Intent>({.move = {1, 0}});
    if (dimensions_of(*stage.scene) == Dimensions::three) return stage.check_moves_until_stunned(guard);
    stage.wait(10); // a 2D genre came first, so combat's rules are its own
    CHECK(guard.position.x > floor.position.x + 0.1F);
}

void try_rigid(Stage& stage) {
    Entity& wheel = stage.scene->spawn(stage.place());
    wheel.add<rigid::Body>();
    wheel.add<rigid::Joint>({.anchor = {0, -8}, .motor_speed = 3, .motor_torque = 1e6F});
    stage.wait(10);
    CHECK(angle_of(wheel) == Approx(0.5).margin(0.06));
}

void try_pixel(Stage& stage) {
    pixel::burst(*stage.scene, stage.place(), 5, {.seconds = 0.05F});
    CHECK(pixel::particle_count(*stage.scene) >= 5);
    Entity& spark = stage.scene->spawn();
    spark.add<pixel::Flash>({.seconds = 0.02F});
    stage.wait(4);
    CHECK_FALSE(spark.has<pixel::Flash>());
}

void try_polygon(Stage& stage) {
    const auto draw_calls = [&] {
        NullRenderer renderer;
        stage.scene->render(renderer);
        return renderer.stats().draw_calls;
    };
    const auto before = draw_calls();
    stage.scene->spawn().add<polygon::Visual>();
    stage.wait(1);
    CHECK(draw_calls() > before);
}

void try_maps(Stage& stage) {
    Entity& area = *stage.scene->spawn_prefab("area", stage.place());
    bool entered = false;
    const auto listening = stage.scene->on<maps::AreaEntered>([&](const maps::AreaEntered&) { entered = true; });
    Entity& visitor = stage.scene->spawn(area.position - glm::vec3(0, 4, 0));
    visitor.add<Player>({3});
    stage.wait(3);
    CHECK(entered);
    listening.cancel();
    visitor.terminate();
}

void try_combat(Stage& stage) {
    const auto target_at = [&](glm::vec3 position) -> const combat::Health& {
        Entity& target = stage.scene->spawn(position);
        target.add<combat::Hurtbox>();
        return target.add<combat::Health>();
    };
    const glm::vec3 here = stage.place();
    stage.scene->spawn(here).add<combat::Hitbox>();
    const combat::Health& near = target_at(here);
    const combat::Health& far = target_at(here + glm::vec3(40, 0, 0));
    stage.wait(3);
    CHECK((near.current == 2 && far.current == 3));
}

void try_props(Stage& stage) {
    const glm::vec3 here = stage.place();
    const int keys = stage.scene->session<props::Inventory>().count("key");
    stage.scene->spawn(here).add<props::Collector>();
    stage.scene->spawn(here).add<props::Pickup>({.item = "key"});
    stage.scene->spawn(here + glm::vec3(40, 0, 0)).add<props::Pickup>({.item = "key"});
    stage.wait(3);
    CHECK(stage.scene->session<props::Inventory>().count("key") == keys + 1);
}

void tap(Stage& stage, const char* action) {
    stage.scene->input().press(action);
    stage.wait(2);
    stage.scene->input().release(action);
    stage.wait(2);
}

void try_ui(Stage& stage) {
    int chosen = ui::cancelled;
    stage.scene->start([&]() -> Routine { chosen = co_await ui::menu(*stage.scene, "", "One", "Two"); });
    stage.wait(2);
    tap(stage, "down");
    tap(stage, "confirm");
    CHECK(chosen == 1);
}

void try_story(Stage& stage) {
    stage.scene->start([&] { return story::say(*stage.scene, "", "Hi"); });
    stage.wait(8);
    CHECK(story::busy(*stage.scene));
    tap(stage, "confirm");
    CHECK_FALSE(story::busy(*stage.scene));
}

void try_feedback(Stage& stage) {
    std::string played;
    const auto listening =
        stage.scene->on<feedback::PlayCue>([&](const feedback::PlayCue& cue) { played += cue.name; });
    stage.scene->emit(props::Locked{{}, stage.scene->spawn().id(), "key"});
    stage.wait(1);
    CHECK(played == "locked");
    listening.cancel();
}

void try_flow(Stage& stage) {
    tap(stage, "pause");
    CHECK(stage.states.size() == 2);
    tap(stage, "pause");
    CHECK(stage.states.size() == 1);
}

void try_topdown(Stage& stage) {
    Entity& walker = stage.figure(motion::View::top_down);
    walker.add<topdown::Walker>();
    stage.check_moves_until_stunned(walker);
}

void try_platformer(Stage& stage) {
    Entity& runner = stage.figure(motion::View::side);
    runner.add<platformer::Runner>();
    stage.check_moves_until_stunned(runner);
    CHECK(runner.position.y > 20);
}

void try_survivors(Stage& stage) {
    Entity& survivor = stage.figure(motion::View::top_down);
    survivor.add<survivors::Mover>();
    stage.check_moves_until_stunned(survivor);
}

void try_rpg(Stage& stage) {
    Scene& scene = *stage.scene;
    Entity& knight = rpg::spawn_fighter(scene, {.character = "knight", .level = 20}, rpg::Side::party);
    knight.get<rpg::Fighter>().player.reset();
    rpg::spawn_fighter(scene, {"slime"});
    std::optional<rpg::Outcome> outcome;
    scene.start([&]() -> Routine { outcome = co_await rpg::battle(scene); });
    for (int i = 0; i < 600 && !outcome; ++i) stage.wait(1);
    CHECK(outcome == rpg::Outcome::won);
}

struct Part {
    std::string_view name;
    void (*add)(Scene&);
    void (*try_out)(Stage&);
};

template <class Bundle> Part part(void (*try_out)(Stage&)) {
    return {detail::type_info<Bundle>.name(), [](Scene& scene) { scene.add_bundle<Bundle>(); }, try_out};
}

} // namespace

TEST_CASE("every bundle does its work beside every other, whichever comes first") {
    const std::array parts{part<motion::MotionBundle>(try_motion),
                           part<bullet::BulletBundle>(try_bullet),
                           part<navigation::NavigationBundle>(try_navigation),
                           part<level3d::LevelBundle>(try_level3d),
                           part<level3d::FirstPersonBundle>(try_first_person),
                           part<rigid::RigidBundle>(try_rigid),
                           part<pixel::PixelBundle>(try_pixel),
                           part<polygon::PolygonBundle>(try_polygon),
                           part<maps::MapsBundle>(try_maps),
                           part<combat::CombatBundle>(try_combat),
                           part<props::PropsBundle>(try_props),
                           part<ui::UiBundle>(try_ui),
                           part<story::StoryBundle>(try_story),
                           part<feedback::FeedbackBundle>(try_feedback),
                           part<flow::FlowBundle>(try_flow),
                           part<topdown::TopDownMechanics>(try_topdown),
                           part<topdown::TopDownBundle>(try_topdown),
                           part<platformer::PlatformerMechanics>(try_platformer),
                           part<platformer::PlatformerBundle>(try_platformer),
                           part<survivors::SurvivorsMechanics>(try_survivors),
                           part<survivors::SurvivorsBundle>(try_survivors),
                           part<rpg::RpgMechanics>(try_rpg),
                           part<rpg::RpgBundle>(try_rpg)};
    for (const Part& first : parts) {
        for (const Part& second : parts) {
            if (&first == &second) continue;
            INFO(first.name << ", then " << second.name);
            Stage stage;
            stage.states.push([&](Scene& scene) {
                stage.scene = &scene;
                first.add(scene);
                second.add(scene);
                scene.singleton<survivors::Rules>().waves.clear();
            });
            first.try_out(stage);
            if (second.try_out != first.try_out) second.try_out(stage);
        }
    }
}

} // namespace septet::test

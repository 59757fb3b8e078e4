#include <support/test.hpp>

#include <septet/polygon.hpp>

namespace septet::polygon {
namespace {

/// It moves each of the three nodes from `from` to `to` along x, within its parent.
Model::Clip gliding_clip(std::string name, float seconds, float from, float to) {
    Model::Clip clip{std::move(name), seconds};
    for (std::size_t node = 1; node <= 3; ++node)
        clip.channels.push_back({.node = node, .times = {0, seconds}, .values = {from, 0, 0, to, 0, 0}});
    return clip;
}

/// A figure with no renderer, whose nodes are a spine, a hand below that, and a leg.
struct Puppet {
    std::string warnings;
    Scene scene{{.warn = [this](std::string_view text) { warnings += text; }}};
    Entity& entity = scene.spawn();
    Animator3D& animator = entity.add<Animator3D>({.fade_seconds = 0});
    std::vector<std::string> heard;

    Puppet() {
        scene.add_bundle<PolygonBundle>();
        entity.add<Visual>({.model = scene.assets().make<Model>("puppet", [] {
            Model model = Model::from_mesh(shapes::box());
            model.nodes.insert(model.nodes.end(), {{"spine", 0}, {"hand", 1}, {"leg", 0}});
            model.clips = {gliding_clip("idle", 1, 0, 0), gliding_clip("Rig|Walk", 2, 10, 11),
                           gliding_clip("run", 1, 20, 21), gliding_clip("wave", 0.5F, 100, 100)};
            return model;
        })});
        scene.on<FrameEvent3D>([this](const FrameEvent3D& event) { heard.push_back(event.name); });
    }

    void add_gait(float parameter) { animator.blends = {{"gait", {{"run", 6}, {"idle", 0}, {"walk", 2}}, parameter}}; }
    float x_of(std::string_view bone) { return bone_of(entity, bone).position.x - entity.position.x; }
    void step(int frames) { test::step(scene, frames); }
};

} // namespace

TEST_CASE_METHOD(Puppet, "a blend mixes the two clips beside its parameter, and keeps them in step") {
    add_gait(4);
    animator.clip = GENERATE("gait", "idle", "walk");
    step(45); // half of a cycle of 1.5 seconds
    CHECK(x_of("leg") == Approx(15.5));
    animator.blend("gait").parameter = 99;
    step(15);
    CHECK(x_of("leg") == Approx(20.75));
    call_command(scene, "set-blend-3d", {}, {to_value(entity.id()), "gait", -1});
    step(1);
    CHECK(x_of("leg") == 0);
    CHECK_THAT(test::error_of([&] { animator.blend("gate"); }), test::mentions("did you mean \"gait\""));
    animator.blend("gait").parameter = std::nanf("");
    CHECK_THAT(test::error_of([&] { step(1); }), test::mentions("ClipBlend.parameter"));
}

TEST_CASE_METHOD(Puppet, "a blend follows the entity's speed through changing requests, and fades to other clips") {
    add_gait(0);
    animator.blends[0].by_speed = true;
    animator.fade_seconds = 0.1F;
    entity.add<AnimationRequest>();
    scene.add_system("Walk", Pass::physics, [&](Scene&) {
        entity.position += glm::vec3(0, 5, 2) * scene.dt();
        entity.get<AnimationRequest>().ask(scene.frame() % 2 == 0 ? "walk" : "run");
    });
    step(90);
    CHECK(animator.blends[0].parameter == Approx(2).margin(0.01));
    CHECK(animator.playing.fading.empty());
    animator.play_once("wave");
    step(3);
    CHECK(x_of("leg") == Approx((100 + 10.8) / 2).margin(0.2));
}

TEST_CASE_METHOD(Puppet, "a layer plays on its bone and those below, and fades out after a clip that plays once") {
    animator.clip = "run";
    animator.speed = 0;
    auto& layer = entity.add<AnimationLayer>({.bone = "spine"});
    layer.animator.fade_seconds = 0.1F;
    std::string ended;
    scene.on<ClipEnded3D>([&](const ClipEnded3D& event) { ended += event.clip; });
    step(5);
    CHECK(x_of("hand") == 40);

    call_command(scene, "play-layer-3d", {}, {to_value(entity.id()), "wave"});
    step(3);
    CHECK(x_of("spine") == Approx(60));
    step(10);
    CHECK(x_of("hand") == Approx(200));
    CHECK(x_of("leg") == 20);
    layer.weight = 0.25F;
    CHECK(x_of("spine") == Approx(40));
    step(25);
    CHECK(ended == "wave");
    CHECK(x_of("hand") == 40);

    layer = {.animator = {.clip = "wave", .fade_seconds = 0}};
    step(1);
    CHECK(x_of("leg") == Approx(100));
    layer.bone = "spin";
    CHECK_THAT(test::error_of([&] { step(1); }), test::mentions(R"(no bone "spin"; did you mean "spine"?)"));
}

TEST_CASE_METHOD(Puppet, "each clip event comes once each time that its moment is passed") {
    using Names = std::vector<std::string>;
    animator.events = {{"run", 0, "left"}, {"run", 0.5F, "right"}, {"walk", 1, "stroll"}, {"wave", 9, "done"}};
    SECTION("in a loop") {
        animator.clip = "run";
        animator.speed = GENERATE(1.0F, 7.0F);
        step(static_cast<int>(140 / animator.speed));
        CHECK(heard == Names{"left", "right", "left", "right", "left"});
    }
    SECTION("at the end of a clip that plays once") {
        call_command(scene, "play-once-3d", {}, {to_value(entity.id()), "wave"});
        step(29);
        CHECK(heard.empty());
        step(60);
        CHECK(heard == Names{"done"});
    }
    SECTION("of the greater clip of a blend") {
        add_gait(3);
        step(100);
        CHECK(heard == Names{"stroll"});
    }
    SECTION("but not for a clip that the model lacks") {
        animator.events = {{"wvae", 0, "hello"}};
        step(2);
        CHECK(heard.empty());
        CHECK_THAT(warnings, test::mentions("wvae"));
    }
}

TEST_CASE_METHOD(Puppet, "a bone is read in the world's terms, where a child on it is") {
    animator.clip = "run";
    entity.position = {1, 2, 3};
    entity.add<Scale>({glm::vec3(0.5F)});
    entity.add(Orientation::turned(1.5707963F));
    Entity& sword = scene.spawn();
    sword.add<BoneAttachment>({"hand"});
    sword.set_parent(&entity);
    step(30);
    BonePose hand = bone_of(entity, "hand");
    CHECK(glm::distance(hand.position, {1, 2, 3 - 20.5F}) < 1e-3F);
    CHECK(glm::distance(hand.position, sword.position) < 1e-3F);
    CHECK(Orientation{hand.rotation}.front().x == Approx(1));
    CHECK(pose_of(entity).transform(2).translation.x == Approx(20.5));
    CHECK(call_command(scene, "bone-3d", {}, {to_value(entity.id()), "hand"}) == to_value(hand));
    CHECK_THAT(test::error_of([&] { pose_of(sword); }), test::mentions("no Visual with a model"));
}

TEST_CASE_METHOD(Puppet, "blends, events and layers come from a prefab's arguments, and go on alike in a clone") {
    scene.prefabs().add("puppet", [&](Entity& made) { made.add(entity.get<Visual>()); });
    const Value args = parse_json(R"({
        "Animator3D": {"blends": [{"points": [{"clip": "idle"}, {"clip": "run", "at": 4}], "parameter": 3}],
                       "events": [{"clip": "run", "seconds": 0.1, "name": "step"}]},
        "AnimationLayer": {"bone": "hand", "animator": {"clip": "wave"}}})",
                                  "puppet.json");
    Entity& made = *scene.spawn_prefab("puppet", {}, args.as_object());
    step(20);
    Entity& copy = scene.clone(made);
    step(10);
    CHECK(heard == std::vector<std::string>{"step"});
    CHECK(bone_of(made, "hand").position.x == Approx(0.75 * 20.5 + 100));
    CHECK(bone_of(copy, "hand").position == bone_of(made, "hand").position);
}

} // namespace septet::polygon

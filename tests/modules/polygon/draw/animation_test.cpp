#include "stage.hpp"

namespace septet::polygon::staged {
namespace {

/// A sliding cube, and the clips that have ended.
struct Puppet {
    Stage stage;
    Entity& entity = stage.show({}, {.model = stage.keep("cube", sliding_cube())});
    Animator3D& animator = entity.add<Animator3D>({.fade_seconds = 0});
    AnimationRequest& request = entity.add<AnimationRequest>();
    std::vector<std::string> ended;

    Puppet() {
        stage.scene.on<ClipEnded3D>([this](const ClipEnded3D& event) {
            CHECK(event.entity == entity.id());
            ended.push_back(event.clip);
        });
    }

    /// Where the cube is after so many steps.
    glm::vec3 after(int steps, const std::string& asked = {}, int priority = 0) {
        for (int i = 0; i < steps; ++i) {
            if (!asked.empty()) request.ask(asked, priority);
            stage.scene.step();
        }
        return bounds_of(entity).center();
    }
};

using ClipNames = std::vector<std::string>;

} // namespace

TEST_CASE("a clip moves a node, a skin, and a skin too large for the shader alike, and smoothly between steps") {
    Stage stage;
    Entity& entity = stage.show({}, {});
    for (const std::size_t joints : {0U, 1U, 72U, 200U}) {
        CAPTURE(joints);
        entity.get<Visual>().model = stage.keep(std::to_string(joints), sliding_cube(joints));
        entity.remove<Animator3D>();
        stage.take();
        CHECK(alike(stage.middle(), {0, 0, 0}));
        entity.add<Animator3D>({.clip = "walk", .speed = 15});
        test::step(stage.scene, 3);
        stage.draw();
        CHECK(stage.count(white) == 64);
        CHECK(alike(stage.middle(), {0.75F, 0, 0}));
        stage.draw(0.5F);
        CHECK(alike(stage.middle(), {0.625F, 0, 0}));
    }
    stage.scene.enable_system<Animation3DSystem>(false);
    stage.scene.step();
    stage.draw(0.5F);
    CHECK(alike(stage.middle(), {0.75F, 0, 0}));
}

TEST_CASE("a mirrored skin shows its outside, at rest and in a clip, whoever deforms it") {
    Stage stage;
    Entity& entity = stage.show({}, {}, {});
    const auto [joints, all_mirrored] = GENERATE(table<std::size_t, bool>({{2, true}, {2, false}, {80, true}}));
    Model model = sliding_cube(joints);
    for (std::size_t node = all_mirrored ? 1 : joints; node <= joints; ++node) model.nodes[node].transform.scale.x = -1;
    // The inside of the far face would be lit as the near face is, so only the near face is white.
    for (MeshVertex& vertex : model.meshes[0].parts[0].data.vertices) vertex.color = vertex.normal.z > 0 ? white : blue;
    entity.get<Visual>().model = stage.keep("mirrored", model);
    stage.take();
    const Color at_rest = stage.at(0, 0);
    CHECK(at_rest.r > 150);
    entity.add<Animator3D>();
    stage.take();
    CHECK(alike(stage.at(0, 0), at_rest));
    entity.add<Scale>({{-1, 1, 1}});
    stage.take();
    CHECK(alike(stage.at(0, 0), at_rest));
}

TEST_CASE("a clip that the model lacks is a warning with the nearest name, once, unless it is optional") {
    ClipNames warnings;
    Scene scene({.warn = [&](std::string_view message) { warnings.emplace_back(message); }});
    scene.add_bundle<PolygonBundle>();
    Model cube = sliding_cube();
    cube.clips[1].name = "Armature|Walk";
    const Asset<Model> model = scene.assets().make<Model>("cube", [&] { return cube; });
    for (const char* clip : {"wlak", "wlak", "jump", "swim", "walk"}) {
        Entity& entity = scene.spawn();
        entity.add<Visual>({.model = model});
        entity.add<Animator3D>({.clip = clip});
    }
    test::step(scene, 3);
    CHECK(warnings == ClipNames{R"(cube: no clip "wlak"; did you mean "Walk"?)"});
}

TEST_CASE("a clip or a Morph weighs morph targets, for each entity apart") {
    Stage stage;
    Model model = Model::from_mesh(shapes::box(glm::vec3(0.5F)));
    Model::Part& part = model.meshes[0].parts[0];
    part.targets = {{.positions = std::vector<glm::vec3>(part.data.vertices.size(), {1, 0, 0})}};
    model.meshes[0].weights = model.nodes[0].weights = {0.25F};
    model.clips = {{"grow", 1, {{.property = Model::Property::weights, .times = {0, 1}, .values = {0, 1}}}}};
    const auto asset = stage.keep("blob", model);
    stage.show({0, 1, 0}, {.model = asset});
    stage.show({0, 0, 0}, {.model = asset}).add<Animator3D>({.speed = 45});
    stage.show({9, -1, 0}, {.model = asset}).add<Morph>({{-10, 7}});
    stage.take();
    CHECK(stage.count(white) == 3 * 64);
    CHECK(stage.at(0.45F, 1) == white);
    CHECK(stage.at(0.95F, 0) == white);
    CHECK(stage.at(-1, -1) == white);
}

TEST_CASE("a figure that fades does not show its far limbs through its near ones") {
    Stage stage;
    Model model = sliding_cube(1);
    MeshData& data = model.meshes[0].parts[0].data;
    const MeshData one = data;
    for (MeshVertex& vertex : data.vertices) vertex.position.z -= 1;
    data.vertices.insert(data.vertices.end(), one.vertices.begin(), one.vertices.end());
    data.skin.resize(data.vertices.size());
    for (const std::uint32_t index : one.indices)
        data.indices.push_back(index + static_cast<std::uint32_t>(one.vertices.size()));
    stage.show({}, {.model = stage.keep("two", model), .color = white.faded(0.5F)}).add<Animator3D>();
    stage.take();
    CHECK(alike(stage.at(0, 0), grey(128)));
}

TEST_CASE("a requested clip loops while it is asked for, in any letter case or by a fallback") {
    Puppet puppet;
    CHECK(alike(puppet.after(30, "walk"), {0.5F, 0, 0}));
    CHECK(puppet.request.clip.empty());
    CHECK(alike(puppet.after(45, "run"), {0.25F, 0, 0}));
    CHECK(alike(puppet.after(1), {0, 0, 0}));
    CHECK(alike(puppet.after(9, "juggle"), {0, 0, 0}));
    CHECK(puppet.animator.playing.now.clip == "idle");
    CHECK(puppet.ended.empty());
}

TEST_CASE("a clip is found, and held, by the last word of the name that an exporter gave it") {
    Puppet puppet;
    Model model = sliding_cube();
    model.clips = {slide("Sidle", 0, {}, {}), slide("Rig_Long_Idle", 0, {}, {}), slide("Rig_Idle", 0, {}, {}),
                   slide("Armature|Walking", 0, {}, {}), slide("Rig_Death", 0, {}, {0, -1, 0})};
    puppet.entity.get<Visual>().model = puppet.stage.keep("exported", model);
    puppet.after(1);
    CHECK(puppet.animator.playing.now.clip == "Rig_Idle");
    puppet.after(1, "walk");
    CHECK(puppet.animator.playing.now.clip == "Armature|Walking");
    CHECK(alike(puppet.after(90, "Rig_Death"), {0, -1, 0}));
}

TEST_CASE("a held clip stays at its end, and says so once") {
    Puppet puppet;
    puppet.animator.clip = "die";
    puppet.after(59);
    CHECK(puppet.ended.empty());
    puppet.after(1);
    CHECK(puppet.ended == ClipNames{"die"});
    CHECK(alike(puppet.after(100), {0, -1, 0}));
    CHECK(puppet.ended == ClipNames{"die"});
}

TEST_CASE("a clip played once ends on time, starts again if asked again, and yields only to a higher priority") {
    Puppet puppet;
    puppet.animator.play_once("attack");
    CHECK(alike(puppet.after(15, "walk"), {-0.5F, 0, 0}));
    puppet.animator.play_once("attack");
    puppet.after(29);
    CHECK(puppet.ended.empty());
    CHECK(alike(puppet.after(1), {-1, 0, 0}));
    CHECK(puppet.ended == ClipNames{"attack"});
    CHECK(alike(puppet.after(1), {0, 0, 0}));

    puppet.animator.play_once("attack");
    puppet.animator.play_once("walk", 5);
    CHECK(alike(puppet.after(3), {-0.1F, 0, 0}));
    CHECK(alike(puppet.after(6, "walk", 200), {0.1F, 0, 0}));
    CHECK(puppet.ended == ClipNames{"attack", "attack"});
}

TEST_CASE("a clip played once that the model lacks, or on a plain shape, ends at once") {
    Puppet puppet;
    puppet.after(30, "walk");
    puppet.animator.play_once("juggle");
    CHECK(alike(puppet.after(15, "walk"), {0.75F, 0, 0}));
    puppet.entity.get<Visual>().model = {};
    puppet.animator.play_once("attack");
    puppet.after(1);
    CHECK(puppet.ended == ClipNames{"juggle", "attack"});
}

TEST_CASE("a cross-fade takes its time, and does not jump however often it is cut short") {
    Puppet puppet;
    puppet.after(70, "die");
    puppet.animator.fade_seconds = 0.5F;
    CHECK(alike(puppet.after(15), {0, -0.5F, 0}));
    CHECK(alike(puppet.after(15), {0, 0, 0}));
    CHECK(puppet.animator.playing.fading.empty());

    glm::vec3 last = puppet.after(70, "die");
    for (int step = 0; step < 60; ++step) {
        const glm::vec3 next =
            puppet.after(1, ClipNames{"walk", "idle", "die"}[static_cast<std::size_t>(step / 7 % 3)]);
        CHECK(glm::distance(next, last) < 0.07F);
        CHECK(puppet.animator.playing.fading.size() <= 7);
        last = next;
    }
}

TEST_CASE("a walk that is asked for only in every other step keeps walking") {
    Puppet puppet;
    puppet.animator.fade_seconds = 0.5F;
    puppet.after(12, "walk");
    for (int i = 0; i < 9; ++i) {
        puppet.after(1);
        puppet.after(1, "walk");
    }
    CHECK(puppet.animator.playing.now.seconds == Approx(0.5));
}

TEST_CASE("a model can be swapped for one with other nodes and clips in the middle of a fade") {
    Puppet puppet;
    puppet.animator.fade_seconds = 0.5F;
    puppet.after(20, "walk");
    puppet.after(5, "die");
    Model other = sliding_cube(3);
    other.clips = {slide("bow", 3, {0, 1, 0}, {0, 1, 0})};
    puppet.entity.get<Visual>().model = puppet.stage.keep("other", other);
    puppet.stage.draw();
    CHECK(alike(puppet.stage.middle(), {0, 0, 0}));
    CHECK(alike(puppet.after(30), {0, 1, 0}));
}

} // namespace septet::polygon::staged

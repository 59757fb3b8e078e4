#ifdef SEPTET_HAS_POLYGON

#include "counting_new.hpp"

#include <support/process.hpp>
#include <support/test.hpp>

#include <septet/polygon.hpp>

namespace septet::test {

TEST_CASE("a steady frame of animating, drawing and picking in 3D allocates nothing") {
    using namespace polygon;
    Scene scene;
    scene.add_bundle<PolygonBundle>();
    scene.singleton<Picture3D>() = {.effects = {{EffectKind::bloom}, {EffectKind::anti_aliasing}}, .resolution = 0.5F};
    Assets& assets = scene.assets();
    const Material material{
        .texture = assets.make<Texture>("paint", [] { return Texture(Image({2, 2})); }),
        .shader = assets.make<Shader>("plain", [] { return Shader("plain", "void surface(inout Surface s) {}"); }),
        .uniforms = {{"u_any", {1}}}};
    const auto blob = assets.make<Model>("blob", [] {
        Model model = Model::from_mesh(shapes::box());
        model.meshes[0].parts[0].targets.emplace_back();
        model.meshes[0].weights = model.nodes[0].weights = {0};
        return model;
    });
    for (const auto& model : {assets.load<Model>(project_file("samples/figures/knight.glb")), blob}) {
        Entity& entity = scene.spawn();
        entity.add<Visual>({.model = model});
        entity.add(material);
        entity.add<Animator3D>(
            {.blends = {{.points = {{"idle", 0}, {"walk", 1}}, .parameter = 0.7F}}, .events = {{"walk", 0, "step"}}});
        entity.add<AnimationLayer>({.bone = model->nodes.back().name, .animator = {.clip = "idle"}});
        entity.add<AnimationRequest>();
        entity.add<Morph>({{1}});
        entity.add<Outline>();
        entity.add<PointLight>();
        entity.add<Billboard>();
    }
    if (GENERATE(false, true)) {
        scene.singleton<Picture3D>().hdr = true;
        scene.singleton<Picture3D>().samples = 4;
        scene.singleton<Ambient>().from_sky = true;
        for (int i = 0; i < 20; ++i) scene.spawn({0, 0, 2}).add<SpotLight>({.shadows = true});
        scene.spawn().add<Emitter3D>({.style = {.seconds = 0.2F, .variety = 0}, .rate = 60});
        scene.add_system("Dusk", Pass::animate, [](Scene& now) { ++now.singleton<Sky>().top.r; });
    }
    Entity& ghost = scene.spawn();
    ghost.add<Visual>({.shape = Shape::capsule, .size = {1, 2, 1}, .color = colors::white.faded(0.5F)});
    ghost.add<OrbitCamera>({.wall_size = 5});
    int hits = 0;
    scene.add_system("Ask", Pass::controller, [&](Scene&) {
        scene.each<AnimationRequest>(
            [&](Entity&, AnimationRequest& request) { request.ask(scene.frame() / 5 % 2 == 0 ? "walk" : "die"); });
        hits += pick(scene, glm::vec2(160, 90)) ? 1 : 0;
    });
    NullRenderer renderer;
    for (int frame = 0; frame < 60; ++frame) scene.step(renderer);
    const std::size_t warmed_up = allocations();
    for (int frame = 0; frame < 60; ++frame) scene.step(renderer);
    const std::size_t at_end = allocations();
    CHECK(at_end == warmed_up);
    CHECK(hits == 120);
}

} // namespace septet::test

#endif

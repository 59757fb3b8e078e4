#include "stage.hpp"

namespace septet::polygon::staged {

TEST_CASE("each shape fills its size, and the nearer of two hides the further") {
    Stage stage;
    auto& visual = stage.show({}, {.size = {1, 2, 1}, .color = red}).get<Visual>();
    const auto square_metres = [&](Shape shape) {
        visual.shape = shape;
        stage.take();
        return static_cast<float>(stage.count(red)) / 256;
    };
    CHECK(square_metres(Shape::box) == 2);
    CHECK(square_metres(Shape::cylinder) == 2);
    CHECK(square_metres(Shape::sphere) == Approx(1.571).margin(0.05));
    CHECK(square_metres(Shape::capsule) == Approx(1.785).margin(0.05));
    CHECK(square_metres(Shape::cone) == Approx(1).margin(0.05));
    CHECK(square_metres(Shape::plane) == 0);

    visual.shape = Shape::box;
    stage.show({0.5F, 0.5F, 2}, {.color = green});
    stage.show({-0.5F, 0.5F, -2}, {.color = blue});
    stage.take();
    CHECK(stage.at(0.25F, 0.5F) == green);
    CHECK(stage.at(-0.25F, 0.5F) == red);
    CHECK(stage.at(-0.75F, 0.5F) == blue);
}

TEST_CASE("a visual's offset turns and scales with its entity, and a mirrored one is lit and not inside out") {
    Stage stage;
    Entity& entity = stage.show({}, {.size = glm::vec3(0.5F), .offset = {0.5F, 0, 0}}, {.roughness = 1.0F});
    entity.add(Orientation::turned(quarter_turn, {0, 0, 1}));
    auto& scale = entity.add<Scale>({{2, 1, 1}});
    stage.take();
    CHECK(alike(stage.middle(), {0, 1, 0}));
    CHECK(stage.count(black) == 64 * 64 - 8 * 16);
    const Color lit = stage.at(0, 1);

    scale.factor.x = -2;
    stage.take();
    CHECK(alike(stage.middle(), {0, -1, 0}));
    CHECK(stage.at(0, -1) == lit);
}

TEST_CASE("position and orientation are drawn between their last two values") {
    Stage stage;
    Entity& entity = stage.show({}, {.size = glm::vec3(0.5F), .offset = {1, 0, 0}});
    entity.add<Orientation>();
    stage.scene.add_system("Turn", Pass::controller, [&](Scene&) {
        entity.get<Orientation>() = Orientation::turned(quarter_turn, {0, 0, 1});
        entity.position.x = -1;
    });
    stage.scene.step();
    stage.draw(0);
    CHECK(alike(stage.middle(), {1, 0, 0}));
    stage.draw(0.5F);
    CHECK(alike(stage.middle(), {0.207F, 0.707F, 0}, 0.03F));
    stage.scene.step();
    stage.draw(0.5F);
    CHECK(alike(stage.middle(), {-1, 1, 0}));
}

TEST_CASE("an unlit surface keeps its colour exactly, and a flash covers it") {
    Stage stage;
    auto& visual = stage.show({}, {}).get<Visual>();
    for (const Color color : {Color::rgb(0x010305), Color::rgb(0x204080), Color::rgb(0xfe9c0b)}) {
        visual.color = color;
        stage.take();
        CHECK(stage.at(0, 0) == color);
    }
    visual.flash = blue;
    stage.take();
    CHECK(stage.at(0, 0) == blue);
}

TEST_CASE("a texture follows the mesh, or repeats by the metre, and its holes can be cut out") {
    Stage stage;
    auto& material =
        stage
            .show({}, {.size = glm::vec3(4)},
                  {.texture = stage.quarters(colors::transparent), .filter = TextureFilter::nearest, .unlit = true})
            .get<Material>();
    stage.show({0, 0, -5}, {.size = glm::vec3(4), .color = grey(90)});
    stage.take();
    CHECK(stage.at(-1, 1) == red);
    CHECK(stage.at(1, 1) == green);
    CHECK(stage.at(-1, -1) == blue);
    CHECK(stage.at(1, -1) == black);

    material.alpha = Model::Alpha::mask;
    material.tile = 2;
    stage.take();
    CHECK(stage.at(-1.5F, 1.5F) == red);
    CHECK(stage.at(0.5F, -0.5F) == red);
    CHECK(stage.at(1.5F, -0.5F) == green);
    CHECK(stage.at(1.5F, -1.5F) == grey(90));
}

TEST_CASE("a model shows its nodes, vertex colours, textures and own light") {
    Stage stage;
    stage.scene.singleton<Sun>().intensity = 0;
    MeshData tinted = shapes::box();
    for (MeshVertex& vertex : tinted.vertices) vertex.color = {255, 255, 0};
    Model model = Model::from_mesh(tinted);
    model.images = {stage.quarters()->image()};
    model.textures = {{.options = {}}};
    model.materials = {{.texture = 0, .unlit = true}, {.emissive = {0, 255, 255}, .emissive_texture = 0}};
    model.meshes.push_back(model.meshes[0]);
    model.meshes[1].parts[0].material = 1;
    model.nodes[0].transform.translation = {-1, 0, 0};
    model.nodes.push_back({.parent = 0, .transform = {.translation = {2, 1, 0}}, .mesh = 1});
    stage.scene.spawn().add<Visual>({.model = stage.keep("pair", model)});
    stage.take();
    CHECK(stage.at(-1.25F, 0.25F) == red);
    CHECK(stage.at(-0.75F, -0.25F) == Color{255, 255, 0});
    CHECK(stage.at(0.75F, 1.25F) == black);
    CHECK(stage.at(1.25F, 0.75F) == Color{0, 255, 255});
}

TEST_CASE("the back of a surface is drawn and lit only if it is double-sided") {
    Stage stage;
    Entity& sheet = stage.show({}, {.shape = Shape::plane}, {.roughness = 1.0F});
    sheet.add(Orientation::turned(-quarter_turn, {1, 0, 0}));
    stage.take();
    CHECK(stage.at(0, 0) == black);
    sheet.get<Material>().double_sided = true;
    stage.take();
    CHECK(alike(stage.at(0, 0), grey(188)));
}

TEST_CASE("what is seen through is blended from back to front, whatever the order of spawning") {
    Stage stage;
    stage.show({0, 0, 2}, {.color = red.faded(0.5F)});
    stage.show({0, 0, -2}, {.color = blue.faded(0.5F)});
    stage.scene.spawn().add<Billboard>(
        {.texture = stage.quarters(), .color = green.faded(0.5F), .source = {{1, 1}, {1, 1}}});
    stage.take();
    CHECK(alike(stage.at(0, 0), {128, 64, 32}));
    stage.scene.singleton<Camera3D>().position.z = -10;
    stage.take();
    CHECK(alike(stage.at(0, 0), {32, 64, 128}));
}

TEST_CASE("what glows adds its light, and what is opaque hides it") {
    Stage stage;
    stage.show({0, 0, -2}, {.size = {3, 3, 1}, .color = blue});
    stage.show({}, {.size = {2, 1, 1}, .color = red}, {.unlit = true, .glows = true});
    stage.show({1, 0, 2}, {.color = green});
    stage.take();
    CHECK(stage.at(0, 0) == Color{255, 0, 255});
    CHECK(stage.at(0.75F, 0) == green);
}

TEST_CASE("a billboard faces the camera from any side, and an upright one does not lean") {
    Stage stage;
    auto& billboard = stage.scene.spawn().add<Billboard>(
        {.texture = stage.quarters(), .size = {2, 2}, .filter = TextureFilter::nearest});
    for (const glm::vec3 from : {glm::vec3(0, 0, 9), glm::vec3(-9, 0, 0), glm::vec3(0, 8.66F, -5)}) {
        stage.scene.singleton<Camera3D>().position = from;
        stage.take();
        CHECK(stage.count(red) == 16 * 16);
        CHECK(stage.picture.at({24, 24}) == red);
        CHECK(stage.picture.at({40, 24}) == green);
    }
    billboard.upright = true;
    billboard.pivot = {0.5F, 1};
    stage.take();
    CHECK(stage.count(red) == 16 * 8);
    CHECK(stage.at(0.5F, 1.5F) == red);

    billboard.lit = true;
    stage.scene.singleton<Sun>().direction = {0, -1, 0};
    stage.take();
    CHECK(alike(stage.at(0.5F, 1.5F), {188, 0, 0}, 18));
}

TEST_CASE("a filtered billboard has no dark fringe, and one with no texture is a soft dot") {
    Stage stage;
    stage.scene.singleton<Screen>().background = white;
    Image half({2, 1});
    half.at({0, 0}) = white;
    auto& billboard = stage.scene.spawn().add<Billboard>(
        {.texture = stage.scene.assets().make<Texture>("half", [&] { return Texture(half); }), .size = {4, 4}});
    stage.take();
    CHECK(stage.count(white) == 64 * 64);

    billboard = {.size = {4, 4}, .color = red};
    stage.take();
    CHECK(stage.at(0, 0) == red);
    CHECK(alike(stage.at(1.18F, 0), {255, 128, 128}, 16));
    CHECK(stage.at(1.8F, 1.8F) == white);
}

TEST_CASE("an outline goes evenly round a box, and behind a wall only if asked") {
    Stage stage;
    auto& outline = stage.show({}, {.color = red}).add<Outline>({.color = green, .width = 2 * 540.0F / 64});
    stage.take();
    CHECK(stage.count(red) == 16 * 16);
    for (const glm::vec2 side : {glm::vec2(1, 0), glm::vec2(-1, 0), glm::vec2(0, 1), glm::vec2(0, -1)}) {
        CHECK(stage.at(side.x * 0.6F, side.y * 0.6F) == green);
        CHECK(stage.at(side.x * 0.66F, side.y * 0.66F) == black);
    }
    CHECK(stage.at(0.53F, 0.53F) == green);
    const int line = stage.count(green);

    stage.show({0, 0, 4}, {.size = {3, 3, 1}, .color = blue});
    stage.take();
    CHECK(stage.count(green) == 0);
    outline.through_walls = true;
    stage.take();
    CHECK(stage.count(green) == line);
    CHECK(stage.at(0, 0) == blue);
}

TEST_CASE("a material's shader moves vertices and colours the surface, with its own uniforms and the time") {
    Stage stage(Stage::Texts{{"wave.glsl", R"(// Not this one: void surface(inout Surface s) {
        uniform vec3 u_shift;
        uniform float u_cut;
        void vertex(inout Vertex v) { v.position += u_shift; }
        void surface(inout Surface s) {
            if (s.position.y + 0.0 * dFdx(s.uv.x) > u_cut) { discard; }
            s.color = vec3(0.0, step(0.5, u_time), 1.0);
        })"}});
    const auto shader = stage.scene.assets().load<Shader>("wave.glsl");
    stage.show({}, {}, {.unlit = true, .shader = shader, .uniforms = {{"u_shift", {1, 0, 0}}, {"u_cut", {0}}}});
    auto& other =
        stage.show({}, {}, {.unlit = true, .shader = shader, .uniforms = {{"u_shift", {-1, 0, 0}}, {"u_cut", {1}}}})
            .get<Material>();
    stage.take();
    CHECK(stage.at(1, -0.25F) == blue);
    CHECK(stage.at(1, 0.25F) == black);
    CHECK(stage.at(-1, 0.25F) == blue);
    test::step(stage.scene, 30);
    stage.take();
    CHECK(stage.at(-1, 0) == Color{0, 255, 255});

    other.uniforms["u_cut"] = {1, 2, 3, 4, 5};
    CHECK(error_of([&] { stage.take(); }) ==
          "wave.glsl: the uniform u_cut is given 5 numbers, but can take one to four");
}

TEST_CASE("a mistake in a material's shader names its file and line") {
    Stage stage({{"typo.glsl", "/* two\nlines */ void surface(inout Surface s) {\n    s.color = colour;\n}\n"},
                 {"plain.glsl", "out vec4 color; void main() { color = vec4(1.0); }"}});
    auto& material = stage.show({}, {}, {.shader = stage.scene.assets().load<Shader>("typo.glsl")}).get<Material>();
    CHECK_THAT(error_of([&] { stage.take(); }), mentions("typo.glsl:3: ") && mentions("colour"));
    material.shader = stage.scene.assets().load<Shader>("plain.glsl");
    CHECK_THAT(error_of([&] { stage.take(); }), mentions("plain.glsl: a material's shader needs `void vertex("));
}

TEST_CASE("a reloaded shader or texture is drawn at once, and a broken shader leaves the last good one") {
    const auto painting = [](const std::string& color) {
        return "void surface(inout Surface s) { s.color = " + color + "; }";
    };
    Stage stage({{"paint.glsl", painting("vec3(1, 0, 0)")}, {"a.png", Image({1, 1}, red).to_png()}});
    Assets& assets = stage.scene.assets();
    stage.show({-1, 0, 0}, {}, {.unlit = true, .shader = assets.load<Shader>("paint.glsl")});
    stage.show({1, 0, 0}, {}, {.texture = assets.load<Texture>("a.png"), .unlit = true});
    const auto save = [&](const std::string& file, const std::string& bytes) {
        assets.files().write(file, bytes);
        REQUIRE(assets.reload_changed());
        stage.take();
        assets.reload_changed();
    };
    stage.take();
    CHECK(stage.count(red) == 2 * 256);
    save("a.png", Image({1, 1}, green).to_png());
    CHECK(stage.at(1, 0) == green);

    save("paint.glsl", painting("nonsense"));
    CHECK(stage.at(-1, 0) == red);
    REQUIRE(assets.reload_problems().size() == 1);
    CHECK_THAT(assets.reload_problems()[0], mentions("paint.glsl:1: "));
    save("paint.glsl", painting("vec3(0, 0, 1)"));
    CHECK(stage.at(-1, 0) == blue);
    CHECK(assets.reload_problems().empty());
}

TEST_CASE("a scene is drawn alike by a second renderer") {
    Stage stage;
    stage.show({}, {}, {.texture = stage.quarters()});
    stage.take();
    const Image first = stage.picture;
    stage.renderer.reset();
    stage.draw();
    CHECK((stage.picture == first));
    CHECK(stage.count(black) == 64 * 64 - 256);
}

TEST_CASE("strong emissive light brightens a dim texture, and keeps its hue") {
    Stage stage;
    Model model = Model::from_mesh(shapes::box(glm::vec3(1)));
    model.images.emplace_back(glm::ivec2(1), grey(100));
    model.textures.emplace_back();
    model.materials[0] = {.emissive = {255, 128, 0}, .emissive_texture = 0, .emissive_strength = 50};
    stage.scene.singleton<Sun>().intensity = 0;
    stage.show({}, {.model = stage.keep("lamp", model)}, {});
    stage.take();
    CHECK(alike(stage.at(0, 0), {255, 128, 0}));
}

} // namespace septet::polygon::staged

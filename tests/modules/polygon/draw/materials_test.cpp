#include "../gltf/gltf_file.hpp"
#include "stage.hpp"

namespace septet::polygon::staged {

TEST_CASE("a normal texture leans a surface to its texture's right and top, also in a mirror") {
    Stage stage;
    Entity& box = stage.show({}, {.size = glm::vec3(2)}, matt_paint);
    auto& material = box.get<Material>();
    const auto lit_from = [&](glm::vec2 side) {
        stage.scene.singleton<Sun>().direction = -glm::vec3(side, 1);
        stage.take();
        return stage.at(0, 0);
    };
    material.normal_texture = stage.plain({218, 128, 218});
    CHECK(alike(lit_from({1, 0}), grey(188)));
    CHECK(lit_from({-1, 0}).r < 12);
    box.add<Scale>({{-1, 1, 1}});
    CHECK(alike(lit_from({-1, 0}), grey(188)));

    material.normal_texture = stage.plain({128, 218, 218});
    CHECK(alike(lit_from({0, 1}), grey(188)));
    CHECK(lit_from({0, -1}).r < 12);
    material.normal_strength = 0;
    CHECK(alike(lit_from({0, -1}), grey(160)));
}

TEST_CASE("a roughness texture does what the numbers would, and an occlusion texture dims only ambient light") {
    Stage stage;
    auto& material = stage
                         .show({}, {.shape = Shape::sphere, .size = glm::vec3(4), .color = red},
                               {.roughness = 0.4F, .metallic = 0.8F})
                         .get<Material>();
    stage.take();
    const std::array by_numbers{stage.at(0, 0), stage.at(0.4F, 0), stage.at(1.2F, 0)};
    material = {
        .metallic = 1.0F, .roughness_texture = stage.plain({0, 102, 204}), .occlusion_texture = stage.plain(black)};
    stage.take();
    CHECK(alike(stage.at(0, 0), by_numbers[0]));
    CHECK(alike(stage.at(0.4F, 0), by_numbers[1]));
    CHECK(alike(stage.at(1.2F, 0), by_numbers[2]));

    stage.scene.singleton<Sun>().intensity = 0;
    stage.scene.singleton<Ambient>() = {.above = white, .below = white, .intensity = 0.47F};
    material = {.roughness = 1.0F, .occlusion_texture = stage.plain(grey(128))};
    stage.take();
    CHECK(stage.at(0, 0).r == Approx(137).margin(3));
}

TEST_CASE("a model's occlusion texture may follow its second coordinates") {
    test::GltfFile file;
    Image halves({2, 1}, white);
    halves.at({1, 0}) = black;
    file.set("images/0/bufferView", std::to_string(file.view(halves.to_png())));
    file.set("samplers/0/magFilter", "9728").set("textures", R"([{"source": 0, "sampler": 0}])");
    file.attribute("TEXCOORD_0", file.accessor<float>("VEC2", {0.1F, 0, 0.1F, 0, 0.1F, 0}));
    file.attribute("TEXCOORD_1", file.accessor<float>("VEC2", {0, 0, 1, 0, 0, 1}));
    file.set("meshes/0/primitives/0/material", "0");
    file.set("materials/0", R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 0},
        "occlusionTexture": {"index": 0, "texCoord": 1, "strength": 0.5}, "normalTexture": {"index": 0, "scale": 0}})");
    Stage stage({{"thing.glb", file.glb()}});
    stage.scene.singleton<Sun>().intensity = 0;
    stage.scene.singleton<Ambient>() = {.above = white, .below = white, .intensity = 0.47F};
    const auto model = stage.scene.assets().load<Model>("thing.glb");
    CHECK(model->materials[0].normal_texture == model->materials[0].texture);
    stage.show({}, {.model = model, .size = glm::vec3(2)}, {});
    stage.take();
    CHECK(stage.at(0.5F, 0.3F).r == Approx(188).margin(3));
    CHECK(stage.at(1.3F, 0.3F).r == Approx(137).margin(3));
}

TEST_CASE("polished metal mirrors the sky, and a matt surface is lit by it") {
    Stage stage;
    stage.scene.singleton<Sun>().intensity = 0;
    stage.scene.singleton<Ambient>() = {.intensity = 0.5F, .from_sky = true};
    auto& sky = stage.scene.singleton<Sky>() = {.visible = false, .top = red, .horizon = green, .bottom = blue};
    auto& material =
        stage.show({}, {.shape = Shape::sphere, .size = glm::vec3(4)}, {.roughness = 0.0F, .metallic = 1.0F})
            .get<Material>();
    stage.take();
    CHECK(alike(stage.at(0, 1.3F), {188, 0, 0}, 6));
    CHECK(alike(stage.at(0, -1.3F), {0, 0, 188}, 6));
    CHECK(stage.at(1, 0).g > 130);

    sky.panorama = stage.quarters();
    stage.take();
    CHECK(alike(stage.at(-1, 1), {188, 0, 0}, 6));
    CHECK(alike(stage.at(1, 1), {0, 188, 0}, 6));

    sky = {.visible = false, .top = white, .horizon = white, .bottom = white};
    material = matt_paint;
    stage.take();
    for (const float y : {-1.5F, 0.0F, 1.5F}) CHECK(alike(stage.at(0, y), grey(189), 3));
}

TEST_CASE("a small, bright patch of an HDR panorama lights what faces it, by its whole strength") {
    Stage stage;
    stage.scene.singleton<Sun>().intensity = 0;
    stage.scene.singleton<Ambient>() = {.intensity = 1, .from_sky = true};
    // Four pixels towards +x cover 0.0385 of a steradian, so that what faces them gets half of white's light.
    FloatImage light{{64, 32}, std::vector(std::size_t{64} * 32, glm::vec4(0, 0, 0, 1))};
    for (const std::size_t at : {15U * 64 + 47, 15U * 64 + 48, 16U * 64 + 47, 16U * 64 + 48})
        light.pixels[at].r = 40.8F;
    stage.scene.singleton<Sky>().panorama = stage.scene.assets().make<Texture>("sky", [&] { return Texture(light); });
    stage.scene.singleton<Sky>().visible = true;
    Entity& ball = stage.show({}, {.shape = Shape::sphere, .size = glm::vec3(4)}, matt_paint);
    stage.take();
    CHECK(stage.at(1, 0).r == Approx(137).margin(6));
    CHECK(stage.at(-1, 0).r < 30);

    ball.position.y = 100;
    stage.scene.singleton<Camera3D>() = {.position = {}, .target = {1, 0, 0}, .field_of_view = 0.05F};
    stage.scene.singleton<Picture3D>().exposure = 0.5F / 40.8F;
    stage.take();
    CHECK(alike(stage.picture.at({32, 32}), {188, 0, 0}));
}

} // namespace septet::polygon::staged

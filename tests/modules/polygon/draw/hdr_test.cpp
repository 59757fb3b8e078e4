#include "stage.hpp"

namespace septet::polygon::staged {

TEST_CASE("under HDR, bloom grows with light that is brighter than white") {
    Stage stage;
    stage.scene.singleton<Sun>().intensity = 0;
    stage.scene.singleton<Picture3D>() = {
        .effects = {{.effect = EffectKind::bloom, .uniforms = {{"u_threshold", {1}}}}}, .hdr = true};
    auto& material = stage.show({}, {.size = glm::vec3(0.5F)}, {.emissive = green}).get<Material>();
    const auto glow = [&](float strength) {
        material.emissive_strength = strength;
        stage.take();
        CHECK(stage.at(0.6F, 0).r == 0);
        return stage.at(0.6F, 0).g;
    };
    CHECK(glow(1) == 0);
    const int weak = glow(3);
    CHECK(weak > 20);
    CHECK(glow(12) > 2 * weak);
}

TEST_CASE("each tone mapping gives the same with and without HDR, and all but linear keep bright levels apart") {
    Stage stage;
    add_wall(stage);
    auto& picture = stage.scene.singleton<Picture3D>();
    const auto shown = [&](float light, bool hdr) {
        stage.scene.singleton<Sun>().intensity = light;
        picture.hdr = hdr;
        stage.take();
        return stage.at(0, 0);
    };
    for (const ToneMapping kind : {ToneMapping::soft, ToneMapping::linear, ToneMapping::filmic, ToneMapping::aces}) {
        CAPTURE(enum_name(kind));
        picture.tone_mapping = kind;
        CHECK(shown(0, true) == black);
        CHECK(shown(0.18F, true).r == Approx(118).margin(8));
        for (const float light : {0.18F, 1.1F}) CHECK(alike(shown(light, true), shown(light, false)));
        CHECK((shown(1.1F, true).r + 3 < shown(3, true).r) == (kind != ToneMapping::linear));
    }
}

TEST_CASE("under HDR transparent surfaces blend in linear light, and effects and lower layers still work") {
    Stage stage(Stage::Texts{{"far.glsl", "vec4 effect(vec2 uv) { return vec4(vec3(depth(uv) / 25.5), 1.0); }"}});
    stage.scene.singleton<Screen>().background = blue;
    auto& picture = stage.scene.singleton<Picture3D>() = {
        .effects = {}, .hdr = true, .tone_mapping = ToneMapping::linear, .samples = 4};
    stage.show({}, {.color = black}).add<Outline>({.color = {0, 128, 0}, .width = 2 * 540.0F / 64});
    stage.show({0, 0, 2}, {.size = glm::vec3(0.5F), .color = red.faded(0.5F)});
    stage.take();
    CHECK(alike(stage.at(0, 0), {188, 0, 0}));
    CHECK(alike(stage.at(0.53F, 0), {0, 128, 0}));
    CHECK(stage.at(1.5F, 0) == blue);
    picture.effects = {{.shader = stage.scene.assets().load<Shader>("far.glsl")}};
    stage.take();
    CHECK(alike(stage.at(0, 0), grey(95)));
}

TEST_CASE("multisampling softens a slanted edge by how much of each pixel is covered") {
    Stage stage;
    stage.show({}, {.size = glm::vec3(2)}).add(Orientation::turned(0.3F, {0, 0, 1}));
    stage.scene.singleton<Picture3D>().samples = 4;
    stage.take();
    CHECK(64 * 64 - stage.count(white) - stage.count(black) > 60);
    int sum = 0;
    for (const Color pixel : stage.picture.pixels()) sum += pixel.r;
    CHECK(sum / 255.0 == Approx(32 * 32).margin(4));
}

TEST_CASE("low quality draws with small, plain targets, and keeps the picture's brightness") {
    struct TargetLog final : NullRenderer {
        std::unique_ptr<IRenderTarget> create_target(glm::ivec2 size, const TextureOptions& options) override {
            pixels += size.x * size.y;
            plain = plain && options.samples == 1 && options.format != TargetFormat::hdr;
            return NullRenderer::create_target(size, options);
        }
        int pixels = 0;
        bool plain = true;
    };
    Stage stage;
    add_wall(stage);
    stage.scene.singleton<Shadows>() = {};
    stage.scene.spawn({0, 0, 2}).add<PointLight>({.shadows = true});
    auto& picture = stage.scene.singleton<Picture3D>() = {.hdr = true, .tone_mapping = ToneMapping::aces, .samples = 4};
    TargetLog high;
    stage.scene.step(high);
    stage.draw();
    const Color fine = stage.at(1, 1);

    picture.quality = Quality::low;
    TargetLog low;
    stage.scene.step(low);
    stage.draw();
    CHECK((low.plain && !high.plain));
    CHECK(low.pixels * 4 < high.pixels);
    CHECK(alike(stage.at(1, 1), fine, 3));
}

} // namespace septet::polygon::staged

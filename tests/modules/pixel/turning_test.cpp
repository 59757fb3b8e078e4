#include "sprite_support.hpp"

namespace septet::pixel::testing {
namespace {

constexpr float quarter_circle = 1.5707964F;

/// Keeps the quads of the last picture.
struct QuadLog : NullRenderer {
    void draw_sprites(std::span<const SpriteInstance> sprites, const DrawState& /*state*/) override {
        quads.insert(quads.end(), sprites.begin(), sprites.end());
    }
    const SpriteInstance& first_of(const Scene& scene, float alpha = 1) {
        quads.clear();
        scene.render(*this, {.alpha = alpha});
        return quads.at(0);
    }
    std::vector<SpriteInstance> quads;
};

bool is_about(glm::vec2 a, glm::vec2 b, float margin = 0.01F) {
    UNSCOPED_INFO(Catch::StringMaker<glm::vec2>::convert(a));
    return glm::distance(a, b) <= margin;
}

} // namespace

TEST_CASE_METHOD(PixelScene, "a sprite turns with its entity, smoothly, and not with a turn in 3D") {
    Entity& entity = scene.spawn({50, 50, 0});
    entity.add<Sprite>({.size = {10, 2}, .pivot = glm::vec2(0), .offset = {4, 0}});
    Orientation wanted;
    entity.add(wanted);
    scene.add_system("Turn", Pass::controller, [&](Scene&) { entity.set(wanted); });
    QuadLog log;

    wanted = Orientation::angled(quarter_circle);
    scene.step();
    CHECK(is_about(log.first_of(scene).corner, {50, 54}));
    CHECK(is_about(log.first_of(scene).across, {0, 10}));
    CHECK(is_about(log.first_of(scene, 0.5F).across, {7.071F, 7.071F}));
    entity.get<Sprite>().rotation = quarter_circle;
    CHECK(is_about(log.first_of(scene).across, {-10, 0}));

    entity.get<Sprite>().rotation = 0;
    wanted = Orientation::facing({1, 1, -1});
    step(scene, 2);
    CHECK(log.first_of(scene).across == glm::vec2(10, 0));
}

TEST_CASE_METHOD(PixelScene, "an emitter turns and mirrors with its entity") {
    Entity& rocket = scene.spawn({50, 50, 0});
    rocket.add<Emitter>(
        {.style = {.speed = 600, .variety = 0, .direction = {1, 0}, .spread = 0}, .rate = 60, .offset = {5, 0}});
    rocket.add(Orientation::angled(quarter_circle));
    const float mirror = GENERATE(1.0F, -1.0F);
    rocket.add<Scale>({{mirror, 1, 1}});
    scene.step();
    rocket.disable<Emitter>();
    scene.step();
    CHECK(is_about(QuadLog().first_of(scene).corner + 1.0F, {50, 50 + 15 * mirror}));
}

TEST_CASE_METHOD(PixelScene, "a child hangs on a slice of its parent's sprite, frame by frame and through flips") {
    const auto sheet = scene.assets().make<Sheet>("knight", [] {
        const Slice hand{"hand", {{0, {{6, 2}, {2, 2}}}, {1, {{5, 0}, {3, 3}}, {}, glm::ivec2(3, 0)}}};
        return Sheet(Image({16, 8}), {{.source = {{0, 0}, {8, 8}}}, {.source = {{8, 0}, {8, 8}}}}, {}, {hand});
    });
    Entity& knight = scene.spawn({50, 50, 0});
    auto& sprite = knight.add<Sprite>({.sheet = sheet});
    Entity& sword = scene.spawn();
    sword.add(Orientation::angled(0.5F));
    sword.add<SliceAttachment>({"hand"});
    sword.set_parent(&knight);
    Entity& tip = scene.spawn();
    tip.set_parent(&sword);
    tip.set_local_position({10, 0, 0});
    scene.step();
    CHECK(sword.position == glm::vec3(53, 45, 0));

    sprite.frame = 1;
    scene.step();
    CHECK(sword.position == glm::vec3(54, 42, 0));
    const glm::vec2 reach = tip.position - knight.position;
    sprite.flip_x = true;
    step(scene, GENERATE(1, 2));
    CHECK(is_about(tip.position - knight.position, reach * glm::vec2(-1, 1)));

    sprite.flip_x = false;
    knight.add<Scale>({glm::vec3(2)});
    knight.add(Orientation::angled(quarter_circle));
    scene.step();
    CHECK(is_about(tip.position - knight.position, rotated(reach * 2.0F, quarter_circle)));

    sword.get<SliceAttachment>().slice = "hnd";
    CHECK_THAT(error_of([&] { scene.step(); }), mentions(R"(knight: no slice "hnd"; did you mean "hand"?)"));
    knight.remove<Sprite>();
    CHECK_THAT(error_of([&] { scene.step(); }), mentions("its parent needs a Sprite"));
}

} // namespace septet::pixel::testing

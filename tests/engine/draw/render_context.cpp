#include <engine/parts.hpp>

namespace septet::test {
namespace {

/// Keeps what is drawn.
struct Canvas final : NullRenderer {
    using NullRenderer::NullRenderer;
    void draw_sprites(std::span<const SpriteInstance> batch, const DrawState& state) override {
        NullRenderer::draw_sprites(batch, state);
        sprites.insert(sprites.end(), batch.begin(), batch.end());
    }
    std::vector<SpriteInstance> sprites;
};

void draw_entities(Scene& scene) {
    scene.add_system("Draw", Pass::render, [](const Scene& s, RenderContext& context) {
        s.each<>([&](const Entity& entity) { context.fill(Rect{context.position(entity), {1, 1}}, colors::white); });
    });
}

float drawn_x(const Scene& scene, float alpha) {
    Canvas canvas;
    scene.render(canvas, {.alpha = alpha});
    return canvas.sprites.at(0).corner.x;
}

TEST_CASE("drawing is sorted by layer, then depth, then the order of the calls, and batched") {
    Scene scene;
    const std::array<DrawOrder, 6> orders{{{1, 0}, {0, 2.5F}, {-7, 9}, {0, -1}, {0, 2.5F}, {0, -300}}};
    scene.add_system("Draw", Pass::render, [&](const Scene&, RenderContext& context) {
        for (std::uint8_t i = 0; i < 6; ++i) context.fill(Rect{{0, 0}, {1, 1}}, {.r = i}, orders[i]);
    });
    Canvas canvas;
    scene.step(canvas);
    std::string order;
    for (const SpriteInstance& sprite : canvas.sprites) order += std::to_string(sprite.color.r);
    CHECK(order == "253140");
    CHECK(canvas.stats().draw_calls == 1);
}

TEST_CASE("any number of quads, in any layers and blends, is drawn as a stable sort would have it") {
    Random random(5);
    for (const int count : {3, 100, 3000}) {
        std::vector<std::pair<DrawOrder, int>> calls;
        for (int i = 0; i < count; ++i) {
            const float depth =
                (random.chance(0.5F) ? random.direction().x * 900 : 0) + (random.chance(0.5F) ? 1.0F : 0.0F);
            calls.push_back({{static_cast<int>(random.bits() % 3) - 1, depth}, i});
        }
        Scene scene;
        scene.add_system("Draw", Pass::render, [&](const Scene&, RenderContext& context) {
            for (const auto& [order, i] : calls) {
                context.draw({.position = {i, 0}, .size = {1, 1}, .blend = i % 7 == 0 ? Blend::add : Blend::alpha},
                             order);
            }
        });
        Canvas canvas;
        scene.render(canvas);
        std::ranges::stable_sort(calls, {},
                                 [](const auto& call) { return std::pair(call.first.layer, call.first.depth); });
        CHECK(std::ranges::equal(canvas.sprites, calls, [](const SpriteInstance& sprite, const auto& call) {
            return sprite.corner.x == static_cast<float>(call.second);
        }));
        std::uint64_t changes = 1;
        for (std::size_t i = 1; i < calls.size(); ++i)
            changes += (calls[i].second % 7 == 0) != (calls[i - 1].second % 7 == 0);
        CHECK(canvas.stats().draw_calls == changes);
    }
}

TEST_CASE("a custom draw runs at its turn in the queue") {
    Scene scene;
    std::uint64_t drawn_before = 9;
    scene.add_system("Draw", Pass::render, [&](const Scene&, RenderContext& context) {
        context.custom({.layer = 1}, [&](IRenderer& renderer) { drawn_before = renderer.stats().sprites; });
        for (const int layer : {2, 0, 2}) context.fill(Rect{{0, 0}, {1, 1}}, colors::white, {.layer = layer});
    });
    NullRenderer renderer;
    scene.step(renderer);
    CHECK(drawn_before == 1);
    CHECK(renderer.stats().sprites == 3);
}

TEST_CASE("an entity is drawn between its last two positions, and a teleport leaves no smear") {
    Scene scene;
    draw_entities(scene);
    Entity& entity = scene.spawn({100, 0, 0});
    scene.add_system("Move", Pass::physics, [&](Scene& s) {
        s.frame() == 0 ? static_cast<void>(entity.position.x += 8) : entity.teleport({200, 0, 0});
    });
    scene.step();
    CHECK(std::array{drawn_x(scene, 0), drawn_x(scene, 0.25F), drawn_x(scene, 1)} ==
          std::array{100.0F, 102.0F, 108.0F});
    scene.step();
    CHECK(drawn_x(scene, 0.25F) == 200);
}

TEST_CASE("the camera is drawn between its last two places unless it cuts") {
    Scene scene;
    draw_entities(scene);
    scene.spawn();
    scene.add_system("Pan", Pass::animate, [](Scene& s) {
        s.singleton<Camera2D>().scroll.x -= 8;
        if (s.frame() == 2) s.singleton<Camera2D>().cut = true;
    });
    std::vector<float> drawn;
    for (int i = 0; i < 4; ++i) {
        scene.step();
        drawn.push_back(drawn_x(scene, 0.5F));
    }
    CHECK(drawn == std::vector<float>{8, 12, 24, 28});
}

TEST_CASE("the screen is scaled by a whole number and centred, and the pointer maps back") {
    Screen screen;
    CHECK(screen.viewport({1000, 600}) == IntRect{{20, 30}, {960, 540}});
    CHECK(screen.viewport({160, 160}) == IntRect{{0, 35}, {160, 90}});
    CHECK(screen.from_drawable({500, 300}, {1000, 600}) == glm::vec2(160, 90));
    screen.scaling = Scaling::fit;
    CHECK(screen.viewport({800, 600}) == IntRect{{0, 75}, {800, 450}});
}

} // namespace
} // namespace septet::test

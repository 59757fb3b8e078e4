#include <support/test.hpp>

using namespace septet;

namespace {

/// How many quads a picture of the scene has.
std::uint64_t debug_quads(const Scene& scene, bool debug = true) {
    NullRenderer renderer;
    scene.render(renderer, {.debug_draw = debug});
    return renderer.stats().sprites;
}

} // namespace

TEST_CASE("a debug shape from a pass is in every picture until the next step, and never in a dump") {
    Scene scene({.debug_draw = true});
    scene.add_system("Aim", Pass::physics, [](Scene& in) {
        if (in.frame() == 0) in.debug().line({0, 0}, {9, 9});
    });
    scene.step();
    CHECK(debug_quads(scene) == 1);
    CHECK(debug_quads(scene) == 1);
    Scene plain;
    plain.step();
    CHECK(dump(scene) == dump(plain));
    scene.step();
    CHECK(debug_quads(scene) == 0);
}

TEST_CASE("a debug shape can stay for a time, and one from Render lasts for its picture") {
    Scene scene({.debug_draw = true});
    scene.add_system("Box", Pass::render, [](const Scene& in, RenderContext&) { in.debug().box_3d({}, glm::vec3(1)); });
    scene.debug().line_3d({}, {1, 1, 1}, colors::white, 0.5F);
    test::step(scene, 29);
    CHECK(debug_quads(scene) == 13);
    CHECK(debug_quads(scene) == 13);
    scene.step();
    CHECK(debug_quads(scene) == 12);
}

TEST_CASE("debug shapes are not kept while no picture shows them") {
    Scene scene;
    scene.debug().line({0, 0}, {9, 9});
    CHECK_FALSE(scene.debug().shows("colliders"));
    CHECK(debug_quads(scene) == 0);
    CHECK(scene.debug().shows("colliders"));
    scene.debug().line({0, 0}, {9, 9});
    CHECK(debug_quads(scene, false) == 0);
    CHECK_FALSE(scene.debug().shown());
}

TEST_CASE("debug text takes any bytes, and shapes stop at their limit") {
    Scene scene({.debug_draw = true});
    scene.debug().text({160, 90}, "");
    scene.debug().text({160, 90}, "é\t\xff\n" + std::string(5000, '@'));
    CHECK(debug_quads(scene) > Debug::max_text);
    scene.step();
    for (std::size_t i = 0; i < Debug::max_shapes + 5; ++i) scene.debug().line({0, 0}, {9, 9});
    CHECK(debug_quads(scene) == Debug::max_shapes);
}

TEST_CASE("with no tool, the controls of debug_ui do nothing") {
    Scene scene;
    float speed = 3;
    CHECK_FALSE(scene.debug().field("speed", speed));
    CHECK_FALSE(scene.debug().button("Reset"));
}

#include "stage.hpp"

#include <cstdlib>

namespace {

thread_local std::size_t allocations = 0;

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library has its own names
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(bytes + 1);
}
void* operator new(std::size_t bytes) {
    void* memory = operator new(bytes, std::nothrow);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    std::free(memory);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace septet::polygon::staged {

TEST_CASE("a steady frame of animating, drawing and picking allocates nothing") {
    Stage stage({{"a.glsl", "void surface(inout Surface s) {}"}});
    Scene& scene = stage.scene;
    scene.singleton<Shadows>().enabled = true;
    scene.singleton<Sky>().visible = true;
    scene.singleton<Picture3D>() = {.effects = {{Effect::bloom}, {Effect::anti_aliasing}}, .resolution = 0.5F};
    const Material material{
        .texture = stage.quarters(), .shader = scene.assets().load<Shader>("a.glsl"), .uniforms = {{"u_a", {1}}}};
    for (const std::size_t joints : {0U, 3U, 100U}) {
        Entity& entity = stage.show({}, {.model = stage.keep(std::to_string(joints), sliding_cube(joints))}, material);
        entity.add<Animator3D>();
        entity.add<AnimationRequest>();
        entity.add<Outline>();
        entity.add<PointLight>();
        entity.add<Billboard>();
    }
    stage.show({}, {.shape = Shape::capsule, .size = {1, 2, 1}, .color = red.faded(0.5F)})
        .add<OrbitCamera>({.wall_size = 5});
    int hits = 0;
    scene.add_system("Ask", Pass::controller, [&](Scene&) {
        scene.each<AnimationRequest>(
            [&](Entity&, AnimationRequest& request) { request.ask(scene.frame() / 5 % 2 == 0 ? "walk" : "die"); });
        hits += pick(scene, glm::vec2(32, 32)) ? 1 : 0;
    });
    NullRenderer renderer;
    for (int frame = 0; frame < 60; ++frame) scene.step(renderer);
    const std::size_t warmed_up = allocations;
    for (int frame = 0; frame < 60; ++frame) scene.step(renderer);
    const std::size_t at_end = allocations;
    CHECK(warmed_up > 0);
    CHECK(at_end == warmed_up);
    CHECK(hits == 120);
}

} // namespace septet::polygon::staged

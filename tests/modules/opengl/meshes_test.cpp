#include "canvas.hpp"

namespace septet::test {
namespace {

/// The top left quarter of clip space, with its front showing.
MeshData quarter_square() {
    return {{{.position = {-1, 0, 0}}, {.position = {0, 0, 0}}, {.position = {0, 1, 0}}, {.position = {-1, 1, 0}}},
            {0, 1, 2, 0, 2, 3}};
}

MeshInstance moved_by(glm::vec3 offset, Color color) {
    MeshInstance instance{.color = color};
    instance.transform[3] = {offset, 1};
    return instance;
}

} // namespace

TEST_CASE_METHOD(Canvas, "a mesh's instances are drawn in one call, with or without indices") {
    MeshData data = quarter_square();
    if (GENERATE(false, true)) {
        const auto corners = data.vertices;
        data = {{corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]}};
    }
    for (MeshVertex& vertex : data.vertices) vertex.color = {255, 255, 0};
    const auto mesh = renderer->create_mesh(data);
    renderer->draw_mesh(*mesh, std::array{moved_by({}, {255, 0, 255}), moved_by({1, -1, 0}, green)}, {});
    CHECK(renderer->stats().draw_calls == 1);
    CHECK(renderer->stats().triangles == 4);
    draw(sprite({{3, 0}, {1, 1}}, blue));
    CHECK(letters() == "rr.b rr.. ..gg ..gg");
}

TEST_CASE_METHOD(Canvas, "the depth test keeps the nearer surface, if depth was written") {
    const auto mesh = renderer->create_mesh(quarter_square());
    const std::array near_then_far{moved_by({0, 0, -0.5F}, red), moved_by({0.5F, 0, 0.5F}, green)};
    renderer->draw_mesh(*mesh, near_then_far, {.depth_test = Compare::less});
    CHECK(letters() == "rgg. rgg. .... ....");
    renderer->draw_mesh(*mesh, near_then_far, {.depth_test = Compare::less, .write_depth = true});
    CHECK(letters() == "rrg. rrg. .... ....");
    draw(sprite(all, blue), {.depth_test = Compare::less});
    CHECK(letters() == "rrbb rrbb bbbb bbbb");
}

TEST_CASE_METHOD(Canvas, "a target's depth can be read by a later pass") {
    const auto mesh = renderer->create_mesh(quarter_square());
    const auto target = renderer->create_target({4, 4}, {.filter = TextureFilter::linear});
    clear(colors::black, target.get());
    renderer->draw_mesh(*mesh, std::array{moved_by({0, 0, -0.5F}, red)}, {.write_depth = true});
    clear();
    draw(sprite(all, red), {.textures = {&target->depth()}});
    CHECK(alike(pixel(), {64, 0, 0}));
}

TEST_CASE_METHOD(Canvas, "anticlockwise triangles and upright sprites show their fronts") {
    const auto mesh = renderer->create_mesh(quarter_square());
    for (const auto& [cull, color] : {std::pair{Cull::back, red}, {Cull::front, green}}) {
        renderer->draw_mesh(*mesh, std::array{moved_by({}, color)}, {.cull = cull});
        draw(sprite({{3, 3}, {1, 1}}, color), {.cull = cull});
    }
    CHECK(letters() == "rr.. rr.. .... ...r");
}

TEST_CASE_METHOD(Canvas, "a mesh with an index out of range or half a triangle is refused") {
    MeshData data = quarter_square();
    data.indices.back() = 4;
    CHECK_THAT(error_of([&] { renderer->create_mesh(data); }), mentions("the index 4, but only 4 vertices"));
    data.indices.pop_back();
    CHECK_THAT(error_of([&] { renderer->create_mesh(data); }), mentions("5 indices"));
}

} // namespace septet::test

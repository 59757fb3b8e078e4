#include "canvas.hpp"

#include <septet/engine/platform/uniform.hpp>

namespace septet::test {
namespace {

/// A square of one of the canvas's pixels for each colour, along its top.
MeshData row_of_pixels(const std::vector<Color>& colors) {
    MeshData mesh;
    for (const Color color : colors) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        const float left = static_cast<float>(first) / 4;
        for (const glm::vec2 corner : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(0, 1), glm::vec2(1, 1)}) {
            mesh.vertices.push_back({.position = {left + corner.x, corner.y, 0}, .color = color});
        }
        mesh.indices.insert(mesh.indices.end(), {first, first + 2, first + 1, first + 1, first + 2, first + 3});
    }
    return mesh;
}

void draw_row(const Canvas& canvas, const IMesh& mesh, float y, DrawState state = {},
              Color flash = colors::transparent) {
    MeshInstance instance{.flash = flash};
    instance.transform[3].y = y;
    state.transform = projection_2d(Canvas::all);
    canvas.renderer->draw_mesh(mesh, {&instance, 1}, state);
}

} // namespace

TEST_CASE("a mesh can be replaced between draws, and a bad replacement changes nothing") {
    const Canvas canvas;
    const auto mesh = canvas.renderer->create_mesh({});
    mesh->update(row_of_pixels({red}));
    draw_row(canvas, *mesh, 0);
    mesh->update(row_of_pixels({green, blue, green}));
    draw_row(canvas, *mesh, 1);
    MeshData bad = row_of_pixels({red});
    bad.skin.resize(3);
    CHECK(error_of([&] { mesh->update(bad); }) == "renderer: a mesh has 4 vertices, but a skin for 3");
    draw_row(canvas, *mesh, 2);
    draw_row(canvas, *mesh, 3, {}, colors::white);
    CHECK(canvas.letters() == "r... gbg. gbg. www.");
}

TEST_CASE("a range draws part of a mesh, and one that is not inside it is refused") {
    const Canvas canvas;
    const auto mesh = canvas.renderer->create_mesh(row_of_pixels({red, green, blue, red}));
    draw_row(canvas, *mesh, 0, {.range = IndexRange{6, 12}});
    draw_row(canvas, *mesh, 1, {.scissor = IntRect{{3, 0}, {1, 4}}, .range = IndexRange{12, 12}});
    draw_row(canvas, *mesh, 2, {.range = IndexRange{24, 0}});
    CHECK(canvas.letters() == ".gb. ...r .... ....");
    CHECK(canvas.renderer->stats().triangles == 8);
    CHECK_THAT(error_of([&] { draw_row(canvas, *mesh, 0, {.range = IndexRange{6, UINT32_MAX}}); }),
               mentions("in a mesh that has 24"));
}

TEST_CASE("a skin's joints and weights reach the shader, and an array of matrices does not carry over") {
    const Canvas canvas;
    const auto shader = canvas.renderer->create_shader(
        {.vertex = R"(
        in vec3 a_position; in vec4 a_joints, a_weights; uniform mat4 u_transform, u_joints[3];
        void main() {
            mat4 skin = u_joints[int(a_joints.x)] * a_weights.x + u_joints[int(a_joints.y)] * a_weights.y;
            gl_Position = u_transform * vec4((skin * vec4(a_position, 1.0)).xyz, 1.0);
        })",
         .fragment = "uniform vec4 u_colors[2]; out vec4 color; void main() { color = u_colors[0] + u_colors[1]; }"});
    std::array joints{glm::mat4(1), glm::mat4(1), glm::mat4(1)};
    joints[1][3].x = 4;
    joints[2][3].y = 4;
    const std::array colors{glm::vec4(0, 0, 0, 1), glm::vec4(0, 1, 0, 0)};
    std::array<Uniform, 2> uniforms{
        {{"u_joints", std::span<const glm::mat4>(joints)}, {"u_colors", std::span<const glm::vec4>(colors)}}};
    MeshData data = row_of_pixels({red});
    const auto plain = canvas.renderer->create_mesh(data);
    data.skin.assign(4, {.joints = {1, 2}, .weights = {0.25F, 0.75F, 0, 0}});
    const auto skinned = canvas.renderer->create_mesh(data);
    draw_row(canvas, *skinned, 0, {.shader = shader.get(), .uniforms = uniforms});
    draw_row(canvas, *plain, 0, {.shader = shader.get(), .uniforms = uniforms});
    CHECK(canvas.letters() == "g... .... .... .g..");

    canvas.clear();
    uniforms[0].value = std::span<const glm::mat4>(joints).first(1);
    draw_row(canvas, *skinned, 0, {.shader = shader.get(), .uniforms = uniforms});
    CHECK(canvas.letters() == ".... .... .... ....");
}

TEST_CASE("a shadow sampler compares with a target's depth and filters the answers") {
    const Canvas canvas;
    const auto target = canvas.renderer->create_target({2, 1}, {});
    canvas.renderer->begin_pass({.target = target.get(), .viewport = IntRect{{0, 0}, {1, 1}}, .clear_depth = 0.25F});
    const auto shader = canvas.renderer->create_shader({.name = "lit", .fragment = R"(
        in vec2 v_uv; uniform sampler2DShadow u_texture1; out vec4 color;
        void main() { color = vec4(vec3(texture(u_texture1, vec3(v_uv, 0.5))), 1.0); })"});
    canvas.clear();
    canvas.draw(sprite(Canvas::all), {.textures = {nullptr, &target->depth()}, .shader = shader.get()});
    CHECK(canvas.letters() == ".??w .??w .??w .??w");
    CHECK(alike(canvas.pixel(), {64, 64, 64}));
    CHECK(error_of([&] { canvas.draw(sprite(Canvas::all), {.shader = shader.get()}); }) ==
          "lit: u_texture1 is a sampler2DShadow, so it needs a target's depth()");
}

} // namespace septet::test

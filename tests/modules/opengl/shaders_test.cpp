#include "canvas.hpp"

#include <shader_log.hpp>

#include <septet/engine/platform/uniform.hpp>

namespace septet::test {

TEST_CASE_METHOD(Canvas, "a shader gets uniforms of every type, and none carries over") {
    const auto shader = renderer->create_shader({.fragment = R"(
        uniform int u_int; uniform bool u_bool; uniform float u_floats[2];
        uniform vec2 u_two; uniform vec3 u_three; uniform vec4 u_four; uniform mat4 u_matrix;
        out vec4 color;
        void main() {
            color = vec4(float(u_int) * 0.1 + float(u_bool) * 0.2, u_floats[1] + u_two.y, u_three.z + u_four.w + u_matrix[2][2], 1);
        })"});
    const std::vector<Uniform> uniforms{{"u_int", 2},
                                        {"u_bool", 1},
                                        {"u_floats[1]", 0.2F},
                                        {"u_two", glm::vec2(0, 0.4F)},
                                        {"u_three", glm::vec3(0, 0, 0.1F)},
                                        {"u_four", glm::vec4(0, 0, 0, 0.2F)},
                                        {"u_matrix", glm::mat4(0.5F)},
                                        {"u_unused", 1}};
    draw(sprite(all), {.shader = shader.get(), .uniforms = uniforms});
    CHECK(alike(pixel(), {102, 153, 204}));
    draw(sprite(all), {.shader = shader.get()});
    CHECK(pixel() == colors::black);
}

TEST_CASE_METHOD(Canvas, "a uniform of the wrong type is an error that names both types") {
    const auto shader = renderer->create_shader(
        {.name = "glow", .fragment = "uniform float u_glow; out vec4 c; void main() { c = vec4(u_glow); }"});
    const std::array uniforms{Uniform{"u_glow", 1}};
    CHECK(error_of([&] { draw(sprite(all), {.shader = shader.get(), .uniforms = uniforms}); }) ==
          "glow: the uniform u_glow is float, but its value is int");
}

TEST_CASE_METHOD(Canvas, "a shader reads four textures, of which a missing one is white") {
    const auto shader = renderer->create_shader({.fragment = R"(
        in vec2 v_uv; uniform sampler2D u_texture1, u_texture3; out vec4 color;
        void main() { color = texture(u_texture1, v_uv) * texture(u_texture3, v_uv); })"});
    const auto texture = quarters();
    draw(sprite(all), {.textures = {nullptr, nullptr, nullptr, texture.get()}, .shader = shader.get()});
    CHECK(letters() == "rrgg rrgg bbww bbww");
}

TEST_CASE_METHOD(Canvas, "clip space has y up and gl_FragCoord counts from the top, in the window as in a target") {
    const auto shader = renderer->create_shader({
        .vertex = "in vec3 a_position; void main() { gl_Position = vec4(a_position, 1); } // no transform",
        .fragment = "out vec4 c; void main() { c = gl_FragCoord.y < 1.0 ? vec4(1, 0, 0, 1) : vec4(0, 1, 0, 1); }",
    });
    const auto target = renderer->create_target({4, 4}, {});
    for (IRenderTarget* where : {target.get(), static_cast<IRenderTarget*>(nullptr)}) {
        clear(colors::black, where);
        draw(sprite({{0, 0}, {1, 1}}), {.shader = shader.get()});
        CHECK(letters(where) == "..rr ..gg .... ....");
    }
}

TEST_CASE_METHOD(Canvas, "a shader's error is one line with its name and the line of its own source") {
    const auto error = [&](const ShaderSource& source) { return error_of([&] { renderer->create_shader(source); }); };
    const std::string fragment = error({"water.glsl", "", "out vec4 color;\nvoid main() {\n    color = colour;\n}\n"});
    CHECK(fragment.starts_with("water.glsl:3: "));
    CHECK_THAT(fragment, mentions("colour") && mentions("fragment") && !mentions("\n"));

    CHECK_THAT(error({"wave", "void main() {\n    gl_Position = 1 +;\n}", ""}),
               mentions("wave:2: ") && mentions("vertex"));
    CHECK_THAT(error({"open", "void main() {\n    gl_Position = vec4(0);\n", ""}), mentions("open:2: "));
    CHECK_THAT(error({"old", "", "#version 330\nvoid main() {}"}), mentions("old:1: ") && mentions("#version"));
    CHECK_THAT(error({"pair", "", "in vec4 v_uv; out vec4 c; void main() { c = v_uv; }"}),
               mentions("pair: ") && mentions("v_uv"));
}

TEST_CASE("the first error is found in the logs of all the main drivers") {
    const auto log = GENERATE("0:3(9): warning: unused\n0:12(5): error: no x: none\n0:14(1): error: other\n",
                              "0:12(1): preprocessor error: no x: none\n", "0(12) : error C1008: no x: none\r\n",
                              "WARNING: 0:2: old\nERROR: 0:12: no x: none\nERROR: 1 compilation errors.");
    const opengl::ShaderFault fault = opengl::first_fault(log);
    CHECK(fault.line == 12);
    CHECK(fault.cause == "no x: none");
}

} // namespace septet::test

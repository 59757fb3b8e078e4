#include "shader.hpp"

#include "meshes.hpp"
#include "shader_log.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <septet/engine/platform/uniform.hpp>

namespace septet::opengl {
namespace {

constexpr std::string_view built_in_vertex = R"(
in vec3 a_position;
in vec3 a_normal;
in vec2 a_uv;
in vec4 a_color;
in vec4 a_flash;
in vec4 a_tint;
in mat4 a_model;
uniform mat4 u_transform;
out vec3 v_position;
out vec3 v_normal;
out vec2 v_uv;
out vec4 v_color;
out vec4 v_flash;

void main() {
    vec4 position = a_model * vec4(a_position, 1.0);
    v_position = position.xyz;
    v_normal = mat3(a_model) * a_normal;
    v_uv = a_uv;
    v_color = a_color * a_tint;
    v_flash = a_flash;
    gl_Position = u_transform * position;
}
)";

constexpr std::string_view built_in_fragment = R"(
in vec2 v_uv;
in vec4 v_color;
in vec4 v_flash;
uniform sampler2D u_texture0;
uniform vec2 septet_premultiply; // x: whether the texture is premultiplied; y: whether the result must be
uniform bool septet_cut_out;
out vec4 color;

void main() {
    vec4 texel = texture(u_texture0, v_uv);
    float alpha = texel.a * v_color.a;
    if (septet_cut_out && alpha == 0.0) discard;
    float already = mix(1.0, texel.a, septet_premultiply.x);
    float still_to = mix(1.0, mix(alpha, v_color.a, septet_premultiply.x), septet_premultiply.y);
    color = vec4(mix(texel.rgb * v_color.rgb, v_flash.rgb * already, v_flash.a) * still_to, alpha);
}
)";

/// A vertex stage's `main` is wrapped to flip the picture, which puts its top in a surface's first row.
std::string whole_source(std::string_view source, bool vertex) {
    if (source.starts_with("\xEF\xBB\xBF")) source.remove_prefix(3);
    std::string text = epoxy_is_desktop_gl() ? "#version 330 core\n"
                                             : "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                                               "precision highp sampler2D;\nprecision highp sampler2DShadow;\n";
    if (vertex) text += "#define main vertex_main\n";
    text.append("#line 1\n").append(source);
    if (vertex) text += "\n#undef main\nvoid main() { vertex_main(); gl_Position.y = -gl_Position.y; }\n";
    return text;
}

constexpr GLsizei max_log_bytes = 8192;

void compile(const Object& stage, bool vertex, std::string_view source, std::string_view name) {
    const std::string text = whole_source(source, vertex);
    const char* start = text.c_str();
    glShaderSource(stage.name(), 1, &start, nullptr);
    glCompileShader(stage.name());
    GLint compiled = GL_FALSE;
    glGetShaderiv(stage.name(), GL_COMPILE_STATUS, &compiled);
    if (compiled != GL_FALSE) return;

    std::array<char, max_log_bytes> log{};
    glGetShaderInfoLog(stage.name(), max_log_bytes, nullptr, log.data());
    const ShaderFault fault = first_fault(log.data());
    // A missing brace is noticed only in the wrapper, after the last line.
    const auto lines =
        static_cast<int>(std::count(source.begin(), source.end(), '\n')) + (source.ends_with('\n') ? 0 : 1);
    const std::string place = fault.line ? fmt::format(":{}", std::clamp(*fault.line, 1, lines)) : "";
    throw Error(fmt::format("{}{}: {}, in the {} stage", name, place, fault.cause, vertex ? "vertex" : "fragment"));
}

/// In the order of `Uniform::value`'s alternatives.
struct UniformType {
    GLenum type;
    const char* name;
};
constexpr std::array<UniformType, 8> uniform_types{{{GL_INT, "int"},
                                                    {GL_FLOAT, "float"},
                                                    {GL_FLOAT_VEC2, "vec2"},
                                                    {GL_FLOAT_VEC3, "vec3"},
                                                    {GL_FLOAT_VEC4, "vec4"},
                                                    {GL_FLOAT_MAT4, "mat4"},
                                                    {GL_FLOAT_VEC4, "vec4[]"},
                                                    {GL_FLOAT_MAT4, "mat4[]"}}};

const char* glsl_name(GLenum type) {
    for (const UniformType& known : uniform_types) {
        if (known.type == type) return known.name;
    }
    return "of a type that cannot be set";
}

void set_uniform(GLint location, GLenum type, const void* value, GLsizei count = 1) {
    const auto* floats = static_cast<const GLfloat*>(value);
    switch (type) {
    case GL_INT: glUniform1iv(location, 1, static_cast<const GLint*>(value)); break;
    case GL_FLOAT: glUniform1fv(location, 1, floats); break;
    case GL_FLOAT_VEC2: glUniform2fv(location, 1, floats); break;
    case GL_FLOAT_VEC3: glUniform3fv(location, 1, floats); break;
    case GL_FLOAT_VEC4: glUniform4fv(location, count, floats); break;
    default: glUniformMatrix4fv(location, count, GL_FALSE, floats); break;
    }
}

struct UniformItems {
    const void* first;
    std::size_t count;
};
template <class T> UniformItems items_of(const T& one) {
    return {&one, 1};
}
template <class T> UniformItems items_of(const std::span<const T>& many) {
    return {many.data(), many.size()};
}

} // namespace

GlShader::GlShader(const std::shared_ptr<Device>& device, const ShaderSource& source)
    : program_(device, Object::Kind::program), name_(source.name.empty() ? "shader" : source.name) {
    const Object vertex(device, Object::Kind::vertex_stage);
    const Object fragment(device, Object::Kind::fragment_stage);
    compile(vertex, true, source.vertex.empty() ? built_in_vertex : source.vertex, name_);
    compile(fragment, false, source.fragment.empty() ? built_in_fragment : source.fragment, name_);

    const GLuint program = program_.name();
    glAttachShader(program, vertex.name());
    glAttachShader(program, fragment.name());
    for (const Attribute& attribute : attributes::all)
        glBindAttribLocation(program, attribute.location, attribute.name);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, max_log_bytes> log{};
        glGetProgramInfoLog(program, max_log_bytes, nullptr, log.data());
        throw Error(fmt::format("{}: {}", name_, first_fault(log.data()).cause));
    }

    glUseProgram(program);
    for (std::size_t unit = 0; unit < DrawState{}.textures.size(); ++unit) {
        glUniform1i(glGetUniformLocation(program, fmt::format("u_texture{}", unit).c_str()), static_cast<GLint>(unit));
    }
    transform_ = glGetUniformLocation(program, "u_transform");
    premultiply_ = glGetUniformLocation(program, "septet_premultiply");
    cut_out_ = glGetUniformLocation(program, "septet_cut_out");
    find_uniforms();
    for (std::size_t unit = 0; unit < samplers_.size(); ++unit) {
        const auto found = uniforms_.find(fmt::format("u_texture{}", unit));
        if (found != uniforms_.end()) samplers_[unit] = found->second.type;
    }
}

void GlShader::find_uniforms() {
    const GLuint program = program_.name();
    GLint count = 0;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLint index = 0; index < count; ++index) {
        std::array<char, 1024> buffer{};
        GLint elements = 0;
        GLenum type = 0;
        glGetActiveUniform(program, static_cast<GLuint>(index), static_cast<GLsizei>(buffer.size()), nullptr, &elements,
                           &type, buffer.data());
        const std::string_view name = buffer.data();
        for (GLint element = 0; element < elements; ++element) {
            const std::string whole = name.ends_with("[0]")
                                          ? fmt::format("{}[{}]", name.substr(0, name.size() - 3), element)
                                          : std::string(name);
            uniforms_[whole] = {glGetUniformLocation(program, whole.c_str()), type == GL_BOOL ? GL_INT : type,
                                elements - element};
            if (element == 0 && name.ends_with("[0]")) {
                uniforms_[std::string(name.substr(0, name.size() - 3))] = uniforms_[whole];
            }
        }
        zeros_.resize(std::max(zeros_.size(), static_cast<std::size_t>(elements) * 16));
    }
}

void GlShader::use(const DrawState& state) const {
    glUseProgram(program_.name());
    for (const Slot& slot : last_set_) set_uniform(slot.location, slot.type, zeros_.data(), slot.count);
    last_set_.clear();

    set_uniform(transform_, GL_FLOAT_MAT4, &state.transform);
    const bool premultiplied = state.blend == Blend::premultiplied;
    glUniform2f(premultiply_, premultiplied ? 1 : 0, premultiplied || state.blend == Blend::multiply ? 1 : 0);
    // A sprite's clear pixels must not leave their rectangle in the depth or stencil buffer.
    const bool leaves_shape = state.write_depth || state.stencil.on_pass != StencilAction::keep;
    glUniform1i(cut_out_, leaves_shape && state.blend != Blend::replace ? 1 : 0);

    for (const Uniform& uniform : state.uniforms) {
        const auto found = uniforms_.find(uniform.name);
        if (found == uniforms_.end()) continue;
        const Slot& slot = found->second;
        const UniformType& given = uniform_types[uniform.value.index()];
        if (given.type != slot.type) {
            throw Error(fmt::format("{}: the uniform {} is {}, but its value is {}", name_, uniform.name,
                                    glsl_name(slot.type), given.name));
        }
        // A driver may drop the end of an array that the shader does not read.
        const UniformItems items = std::visit([](const auto& value) { return items_of(value); }, uniform.value);
        const auto used = static_cast<GLsizei>(std::min(items.count, static_cast<std::size_t>(slot.count)));
        if (used == 0) continue;
        set_uniform(slot.location, slot.type, items.first, used);
        last_set_.push_back({slot.location, slot.type, used});
    }
}

} // namespace septet::opengl

#include "draw/surface_shader.hpp"

#include "draw/light_grid.hpp"
#include "draw/light_shadows.hpp"
#include "draw/lighting_glsl.hpp"
#include "draw/sky_light.hpp"
#include "draw/surface_glsl.hpp"
#include "model/falloff.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace septet::polygon {
namespace {

/// In the order of the features' bits.
constexpr std::array<std::string_view, feature::first_tone_mapping_bit> feature_defines{"SKINNED",
                                                                                        "TEXTURED",
                                                                                        "EMISSIVE_TEXTURE",
                                                                                        "CUT_OUT",
                                                                                        "BLENDED",
                                                                                        "UNLIT",
                                                                                        "TILED",
                                                                                        "BILLBOARD",
                                                                                        "GLOWS",
                                                                                        "SHADOWS",
                                                                                        "SOFT_SHADOWS",
                                                                                        "LOCAL_LIGHTS",
                                                                                        "SILHOUETTE",
                                                                                        "OUTLINE",
                                                                                        "NORMAL_TEXTURE",
                                                                                        "ROUGHNESS_TEXTURE",
                                                                                        "OCCLUSION_TEXTURE",
                                                                                        "SECOND_UVS",
                                                                                        "SHAPED_LIGHTS",
                                                                                        "LIGHT_SHADOWS",
                                                                                        "LIGHT_GRID",
                                                                                        "SKY_LIGHT",
                                                                                        "HDR_TARGET",
                                                                                        "TONE_MAPPED"};

/// Every line keeps its number.
void blank_glsl(std::string& text, std::size_t from, std::size_t to) {
    for (std::size_t i = from; i < std::min(to, text.size()); ++i) {
        if (text[i] != '\n') text[i] = ' ';
    }
}

std::string without_glsl_comments(std::string_view source) {
    std::string text(source);
    for (std::size_t at = text.find('/'); at != std::string::npos; at = text.find('/', at + 1)) {
        if (text.compare(at, 2, "//") == 0) blank_glsl(text, at, text.find('\n', at));
        if (text.compare(at, 2, "/*") != 0) continue;
        if (const std::size_t end = text.find("*/", at + 2); end != std::string::npos) blank_glsl(text, at, end + 2);
    }
    return text;
}

/// Empties the body of `void name(...)`, which may use what only the other stage has. Gives whether there is one.
bool empty_glsl_function(std::string& text, std::string_view name) {
    constexpr std::string_view spaces = " \t\r\n";
    for (std::size_t at = text.find("void"); at != std::string::npos; at = text.find("void", at + 1)) {
        const std::size_t word = std::min(text.find_first_not_of(spaces, at + 4), text.size());
        if (text.compare(word, name.size(), name) != 0) continue;
        const std::size_t bracket = text.find_first_not_of(spaces, word + name.size());
        if (bracket == std::string::npos || text[bracket] != '(') continue;
        const std::size_t body = text.find_first_of("{;", bracket);
        if (body == std::string::npos || text[body] == ';') continue;
        std::size_t end = body + 1;
        for (int depth = 1; end < text.size(); ++end) {
            if (text[end] == '{') ++depth;
            if (text[end] == '}' && --depth == 0) break;
        }
        blank_glsl(text, body + 1, end);
        return true;
    }
    return false;
}

ShaderSource surface_source(const std::string& name, std::string_view material, unsigned features) {
    std::string head = shader_head(features);
    head += fmt::format("#define MOST_JOINTS {}\n#define MOST_LAMPS {}\n#define SKY_BANDS {}.0\n"
                        "#define GRID_CELLS ivec3({}, {}, {})\n#define GRID_WIDTH {}\n"
                        "#define INVERSE_SQUARE_FIT {:f}\n#define NEAREST_SHARE {:f}\n",
                        most_shader_joints, most_listed_lights, SkyLight::bands, LightGrid::columns, LightGrid::rows,
                        LightGrid::slices, LightGrid::texture_width, inverse_square_fit, LightShadows::nearest_share);
    std::string for_vertex = without_glsl_comments(material);
    std::string for_fragment = for_vertex;
    const bool has_surface = empty_glsl_function(for_vertex, "surface");
    const bool has_vertex = empty_glsl_function(for_fragment, "vertex");
    if (!has_surface && !has_vertex && !material.empty()) {
        throw Error(name +
                    ": a material's shader needs `void vertex(inout Vertex v)` or `void surface(inout Surface s)`");
    }
    if (has_surface) head += "#define HAS_SURFACE\n";
    if (has_vertex) head += "#define HAS_VERTEX\n";
    const auto stage = [&](std::string_view text, std::string_view main) {
        return fmt::format("{}{}#line 1\n{}{}", head, surface_glsl::common, text, main);
    };
    const std::string fragment =
        fmt::format("{}{}{}", surface_glsl::fragment_inputs, lighting_glsl, surface_glsl::fragment_main);
    return {name, stage(for_vertex, surface_glsl::vertex_main), stage(for_fragment, fragment)};
}

} // namespace

std::string shader_head(unsigned features) {
    std::string head = fmt::format("#define TONE_MAPPING {}\n", features >> feature::first_tone_mapping_bit);
    for (std::size_t bit = 0; bit < feature_defines.size(); ++bit) {
        if ((features >> bit & 1U) != 0) head += fmt::format("#define {}\n", feature_defines[bit]);
    }
    return head.append(tone_mapping_glsl()).append(surface_glsl::shared_with_sky);
}

const IShader& program_with(IRenderer& renderer, const Shader& shader, unsigned features,
                            FunctionRef<ShaderSource(std::string_view text)> build) {
    std::array<char, 16> digits{};
    const std::string_view variant(digits.data(),
                                   std::to_chars(digits.data(), digits.data() + digits.size(), features).ptr);
    return shader.on(renderer, variant, build);
}

const IShader& surface_program(IRenderer& renderer, const Shader& material, unsigned features) {
    return program_with(renderer, material, features,
                        [&](std::string_view text) { return surface_source(material.name(), text, features); });
}

} // namespace septet::polygon

#include <septet/engine/draw/shading.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/error.hpp>
#include <septet/engine/data/visitor.hpp>
#include <septet/engine/platform/uniform.hpp>

#include <fmt/format.h>

namespace septet {

void append_uniforms(std::vector<Uniform>& to, const Uniforms& values, const Shader& shader) {
    for (const auto& [name, n] : values) {
        switch (n.size()) {
        case 1: to.push_back({name, n[0]}); break;
        case 2: to.push_back({name, glm::vec2(n[0], n[1])}); break;
        case 3: to.push_back({name, glm::vec3(n[0], n[1], n[2])}); break;
        case 4: to.push_back({name, glm::vec4(n[0], n[1], n[2], n[3])}); break;
        default:
            throw Error(fmt::format("{}: the uniform {} is given {} numbers, but can take one to four", shader.name(),
                                    name, n.size()));
        }
    }
}

bool Shading::operator==(const Shading& other) const = default;

void Shading::visit(IVisitor& v) {
    v.field("shader", shader);
    v.field("uniforms", uniforms);
    v.field("normal_map", normal_map);
    v.field("unlit", unlit);
    v.field("glow", glow, {.min = 0});
}

} // namespace septet

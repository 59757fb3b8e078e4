#pragma once

#include <septet/engine/math/vectors.hpp>

#include <span>
#include <string_view>
#include <variant>

namespace septet {

/// A value for a shader. One that the shader does not use is ignored; one of the wrong type throws.
/// A span fills an array from its start, as far as both reach.
struct Uniform {
    std::string_view name;
    std::variant<int, float, glm::vec2, glm::vec3, glm::vec4, glm::mat4, std::span<const glm::vec4>,
                 std::span<const glm::mat4>>
        value;
};

} // namespace septet

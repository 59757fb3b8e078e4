#pragma once

#include <septet/engine/math/vectors.hpp>

#include <span>
#include <string_view>
#include <variant>

namespace septet {

/// A value for a shader's uniform. A uniform that the shader does not use is ignored, and a value of the wrong type
/// throws. A span fills an array from its start, until either the span or the array ends.
struct Uniform {
    std::string_view name;
    std::variant<int, float, glm::vec2, glm::vec3, glm::vec4, glm::mat4, std::span<const glm::vec4>,
                 std::span<const glm::mat4>>
        value;
};

} // namespace septet

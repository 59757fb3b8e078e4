#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace septet::opengl {

struct ShaderFault {
    std::optional<int> line{};
    std::string cause{};
};

/// The first error in a driver's log, in the forms of Mesa, `0:12(5): error: cause`, of NVIDIA,
/// `0(12) : error C1008: cause`, and of the others, `ERROR: 0:12: cause`.
ShaderFault first_fault(std::string_view log);

} // namespace septet::opengl

#include <septet/engine/space/field_check.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/space/space.hpp>

#include <fmt/format.h>

namespace septet {

void FieldCheck::fail(std::string_view field, std::string_view cause) const {
    const std::string text = fmt::format("{}{}{} {}", type, type.empty() ? "" : ".", field, cause);
    if (entity != nullptr) refuse_entity(*entity, text);
    throw Error(text);
}

void FieldCheck::fail_range(std::string_view field, float value, float least, float most) const {
    fail(field, fmt::format("is {}, and must be from {} to {}", value, least, most));
}

void FieldCheck::fail_range(std::string_view field, glm::vec2 v, float least, float most) const {
    fail(field, fmt::format("is ({}, {}), and each part must be from {} to {}", v.x, v.y, least, most));
}

} // namespace septet

#pragma once

#include <septet/engine/math/vectors.hpp>

#include <string_view>

namespace septet {

class Entity;

/// For a physics module: checks the fields of one value before the solver sees them, and throws as in
/// `entity 3 "crate": Body.mass is 0, and must be from 0.001 to 1000`. NaN is outside every range.
struct FieldCheck {
    const Entity* entity = nullptr; ///< Null for a value that belongs to no entity.
    std::string_view type{};        ///< The component's name. Empty for the entity's own fields, such as its position.

    [[noreturn]] void fail(std::string_view field, std::string_view cause) const;
    void range(std::string_view field, float value, float least, float most) const {
        if (!(value >= least && value <= most)) fail_range(field, value, least, most);
    }
    void range(std::string_view field, glm::vec2 v, float least, float most) const {
        if (!(v.x >= least && v.x <= most && v.y >= least && v.y <= most)) fail_range(field, v, least, most);
    }
    /// No further from zero than `most`.
    template <class T> void magnitude(std::string_view field, T value, float most) const {
        range(field, value, -most, most);
    }

private:
    [[noreturn]] void fail_range(std::string_view field, float value, float least, float most) const;
    [[noreturn]] void fail_range(std::string_view field, glm::vec2 v, float least, float most) const;
};

} // namespace septet

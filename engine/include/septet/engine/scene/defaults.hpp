#pragma once

#include <septet/engine/scene/scene.hpp>

namespace septet {
namespace detail {
/// True the first time for each address in a scene.
bool claim_default(Scene& scene, const void* field);
} // namespace detail

/// For a preset: sets a field of a scene component, unless the game has changed the field or an earlier call has given
/// it a default: `set_default(scene, &Screen::size, {480, 270})`. Gives whether the field now has that value.
template <class T, class Field> bool set_default(Scene& scene, Field T::* field, std::type_identity_t<Field> value) {
    Field& present = scene.singleton<T>().*field;
    if (detail::claim_default(scene, &present) && present == T{}.*field) present = value;
    return present == value;
}

} // namespace septet

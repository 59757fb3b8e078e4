#pragma once

#include <septet/engine/scene/component_type.hpp>

// A game's own name for a component, system, command or event wins over a module's, so that a module can gain names
// without breaking a game.
namespace septet::detail {

/// Whether a C++ type is in the namespace of one of Septet's modules.
inline bool is_of_module(std::string_view type) {
    constexpr std::string_view ours = "septet::";
    return type.starts_with(ours) && type.find("::", ours.size()) != std::string_view::npos;
}

/// What a module's component is called once a game has taken its name: `combat::Health`.
inline std::string name_with_module(std::string_view type, std::string_view name) {
    const std::size_t start = type.find("::") + 2;
    return std::string(type.substr(start, type.find("::", start) + 2 - start)) + std::string(name);
}

/// The module's component that has had to give this name up, if one has.
const ComponentType* displaced_component(const Components& components, std::string_view name);

} // namespace septet::detail

#pragma once

#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity_id.hpp>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace septet {

class Entity;
class Scene;

/// Lets a tool find the entities that one module draws. Points and rectangles are in the pixels of `Screen`.
struct Picker {
    /// Whether its entities are seen through `Camera3D`, and not `Camera2D`.
    bool in_3d = false;
    /// The entity that is in front at a point, or null.
    std::function<EntityId(const Scene&, glm::vec2 point)> pick{};
    /// The rectangle round an entity's picture; nothing if this module does not draw it.
    std::function<std::optional<Rect>(const Scene&, const Entity&)> bounds{};
};

/// Lets a tool run what a user types, a line at a time.
struct Console {
    struct Reply {
        std::string text{};
        bool needs_more = false; ///< Whether the line left a bracket or the like open.
    };

    std::string language{};
    /// Empty if the scene has no script language. A mistake in the line throws.
    std::function<Reply(Scene&, std::string_view line)> enter{};
};

/// Scene component: hooks through which modules let a tool, such as the inspector, pick entities and run typed script
/// lines.
struct ToolHooks {
    /// Find the entity under a point. 2D pickers are asked before 3D pickers, and within each kind the last is asked
    /// first.
    std::vector<Picker> pickers{};
    Console console{}; ///< Runs a line in the scene's script language.
};

} // namespace septet

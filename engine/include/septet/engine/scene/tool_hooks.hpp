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

/// Scene component: what modules offer to a tool such as the inspector, which knows none of them.
struct ToolHooks {
    /// Those for 2D are asked before those for 3D, and of each kind the last first.
    std::vector<Picker> pickers{};
    Console console{};
};

} // namespace septet

#pragma once

#include <septet/engine/math/vectors.hpp>

#include <optional>
#include <string>
#include <vector>

namespace septet {

class Scene;

/// A widget, as a test or a bot finds it.
struct Clickable {
    std::string label{};              ///< As the game gave it, before it is translated.
    std::optional<glm::vec2> point{}; ///< On the screen. Empty if it is disabled, covered or out of sight.
};

/// Scene component: lets a test or a bot find the widgets that can be clicked. An interface module sets it.
struct Clickables {
    /// Lists the widgets from the topmost down. Null in a scene with no interface.
    std::vector<Clickable> (*list)(const Scene& scene) = nullptr;
};

/// Where to click the first widget with that label that can be clicked. Throws if there is none, and says why.
glm::vec2 point_to_click(const Scene& scene, std::string_view label);

} // namespace septet

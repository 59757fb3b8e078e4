#pragma once

#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/rpg/grid.hpp>

#include <array>
#include <optional>

namespace septet::rpg {

/// From the world to the screen, through whichever camera `Presentation` names.
class Projection {
public:
    /// As the simulation has it, for the pointer.
    explicit Projection(const Scene& scene);
    /// As it is in that picture.
    Projection(const Scene& scene, const RenderContext& context);

    /// Nothing if it is behind the camera.
    std::optional<glm::vec2> to_screen(glm::vec3 point) const;
    /// The top of a fighter whose feet are there.
    glm::vec3 head_of(const Entity& fighter, glm::vec3 feet) const;
    /// Those of a cell's top, in turn, shrunk towards its middle to `share` of its size.
    std::optional<std::array<glm::vec2, 4>> corners_of(const Grid& grid, glm::ivec2 cell, float share = 1) const;
    /// The highest cell whose top is under that point of the screen.
    std::optional<glm::ivec2> cell_at(const Grid& grid, glm::vec2 point) const;
    /// Roughly what a fighter covers.
    Rect box_of(const Entity& fighter) const;
    /// The step across the grid that looks most like that direction on the screen. Each of the four gives another.
    glm::ivec2 step_for(const Grid& grid, glm::ivec2 cell, glm::ivec2 direction) const;

private:
    bool in_3d_;
    Screen screen_;
    Rect view_;
    Camera3D camera_;
};

} // namespace septet::rpg

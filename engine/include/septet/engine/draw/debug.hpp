#pragma once

#include <septet/engine/data/visitor.hpp>
#include <septet/engine/math/geometry.hpp>

namespace septet {

class RenderContext;
class Scene;
namespace detail {
class Compositor;
struct SceneParts;
} // namespace detail

/// `scene.debug()`: debug shapes, text and controls, for the game's maker. None of it is game state. Each call does
/// nothing unless the inspector or `--debug-draw` is showing debug drawing.
///
///     scene.debug().line(entity.position, goal);
class Debug {
public:
    /// At most this many shapes and texts are shown at one time.
    static constexpr std::size_t max_shapes = 100'000;
    /// A text is cut after this many characters.
    static constexpr std::size_t max_text = 1000;
    static constexpr Color default_color = Color::rgb(0x5cf2ff);

    Debug(const Debug&) = delete;
    Debug& operator=(const Debug&) = delete;

    /// Whether debug shapes are being shown. Ask before working out a costly shape, but let no game state depend on it.
    bool shown() const { return shown_; }
    /// For `debug_draw`: whether to draw a topic such as "colliders". The inspector has a switch for each.
    bool shows(std::string_view topic) const;

    // From any pass. A shape stays until the next step, or for `seconds` of game time; from Render, for one frame.

    /// In the pixels of a 2D world.
    void line(glm::vec2 from, glm::vec2 to, Color color = default_color, float seconds = 0);
    void outline(const Rect& rect, Color color = default_color, float seconds = 0);
    void outline(const Circle& circle, Color color = default_color, float seconds = 0);
    /// ASCII, centred above the point.
    void text(glm::vec2 point, std::string_view text, Color color = default_color, float seconds = 0);
    /// In the metres of a 3D world. These are drawn on top of that world.
    void line_3d(glm::vec3 from, glm::vec3 to, Color color = default_color, float seconds = 0);
    void box_3d(glm::vec3 center, glm::vec3 size, Color color = default_color, float seconds = 0);
    void sphere_3d(glm::vec3 center, float radius, Color color = default_color, float seconds = 0);
    void text_3d(glm::vec3 point, std::string_view text, Color color = default_color, float seconds = 0);

    // For `debug_ui`: a row each, under the system's name in the inspector.

    void label(std::string_view text);
    /// Shows a button, and gives whether it was clicked.
    bool button(std::string_view text);
    /// A control for any type that `IVisitor` knows. Gives whether it changed `value`.
    template <class T> bool field(std::string_view name, T& value, const FieldOptions& options = {}) {
        return visited([&](IVisitor& v) { v.field(name, value, options); });
    }

private:
    friend class Scene;
    friend class detail::Compositor;
    friend struct detail::SceneParts;

    enum class Kind : std::uint8_t { line, rect, circle, text, line_3d, box_3d, sphere_3d, text_3d };
    struct Shape {
        Kind kind{};
        Color color{};
        glm::vec3 first{};
        glm::vec3 second{};
        std::uint64_t steps_left = 0; ///< Zero for a shape that lasts one drawn frame.
        std::string text{};
    };

    Debug(const Scene& scene, bool shown);
    void add(Kind kind, glm::vec3 first, glm::vec3 second, Color color, float seconds, std::string_view text = {});
    bool visited(FunctionRef<void(IVisitor&)> visit);
    void begin_step();
    void draw(RenderContext& context);

    const Scene& scene_;
    bool shown_;
    std::string_view system_; ///< The system whose `debug_ui` is running.
    std::vector<Shape> shapes_;
};

} // namespace septet

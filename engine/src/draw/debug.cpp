#include <septet/engine/draw/debug.hpp>

#include <septet/engine/base/text.hpp>
#include <septet/engine/scene/inspection.hpp>

#include "scene/scene_parts.hpp"

#include <cmath>
#include <numbers>
#include <stb_easy_font.h>

namespace septet {
namespace {

std::shared_ptr<detail::IDebugTool> open_tool(const Scene& scene) {
    return scene.services().tool_link->tool.lock();
}

/// Draws in the screen's pixels, with lines and letters as fine as the window allows.
class DebugPen {
public:
    explicit DebugPen(RenderContext& context) : context_(context) {
        const auto height = static_cast<float>(context.pass().viewport->size.y);
        dot_ = (1 + std::round(height / 640)) * static_cast<float>(context.screen().size.y) / height;
    }

    glm::vec2 on_screen(glm::vec2 world) const {
        return (world - context_.view().position) * glm::vec2(context_.screen().size) / context_.view().size;
    }
    void line(glm::vec2 from, glm::vec2 to, Color color) {
        context_.line(on_screen(from), on_screen(to), color, dot_, order_);
    }
    void outline(const Rect& rect, Color color) {
        context_.outline(Rect::between(on_screen(rect.position), on_screen(rect.end())), color, dot_, order_);
    }
    void outline(const Circle& circle, Color color) {
        const glm::vec2 center = on_screen(circle.center);
        context_.outline(Circle{center, on_screen(circle.center + circle.radius).x - center.x}, color, dot_, order_);
    }
    void line_3d(glm::vec3 from, glm::vec3 to, Color color) { context_.line_3d(from, to, color, dot_); }

    void box_3d(glm::vec3 center, glm::vec3 size, Color color) {
        const auto corner = [&](unsigned bits) {
            return center + size * (glm::vec3(bits & 1U, bits >> 1U & 1U, bits >> 2U & 1U) - 0.5F);
        };
        for (unsigned bits = 0; bits < 8; ++bits) {
            for (const unsigned axis : {1U, 2U, 4U}) {
                if ((bits & axis) == 0) line_3d(corner(bits), corner(bits | axis), color);
            }
        }
    }

    void sphere_3d(glm::vec3 center, float radius, Color color) {
        constexpr int sides = 32;
        for (int axis = 0; axis < 3; ++axis) {
            const auto corner = [&](int index) {
                const float angle = static_cast<float>(index) * 2 * std::numbers::pi_v<float> / sides;
                glm::vec3 point = center;
                point[axis] += std::cos(angle) * radius;
                point[(axis + 1) % 3] += std::sin(angle) * radius;
                return point;
            };
            for (int side = 0; side < sides; ++side) line_3d(corner(side), corner(side + 1), color);
        }
    }

    /// `text` holds only printable ASCII and line feeds, as the font's tables do.
    void text(glm::vec2 point, std::string& text, Color color) {
        const glm::vec2 size = glm::vec2(stb_easy_font_width(text.data()), stb_easy_font_height(text.data())) * dot_;
        const Rect plate{point - size * glm::vec2(0.5F, 1), size};
        if (!overlaps(plate, Rect{glm::vec2(0), glm::vec2(context_.screen().size)})) return;
        context_.fill(plate.grown(glm::vec2(dot_)), colors::black.faded(0.7F), order_);

        constexpr std::size_t most_strokes_a_letter = 16;
        corners_.resize(4 * most_strokes_a_letter * text.size());
        const auto strokes = static_cast<std::size_t>(stb_easy_font_print(
            0, 1, text.data(), nullptr, corners_.data(), static_cast<int>(corners_.size() * sizeof(glm::vec4))));
        // On a whole dot, or strokes would round to different widths.
        const glm::vec2 origin = glm::round(plate.position / dot_);
        const auto corner = [&](std::size_t index) { return (origin + glm::vec2(corners_[index])) * dot_; };
        for (std::size_t i = 0; i < strokes; ++i)
            context_.fill(Rect::between(corner(4 * i), corner(4 * i + 2)), color, order_);
    }

private:
    RenderContext& context_;
    DrawOrder order_{.layer = layers::debug, .space = Space::screen};
    float dot_ = 1;
    std::vector<glm::vec4> corners_;
};

} // namespace

bool Debug::shows(std::string_view topic) const {
    if (!shown_) return false;
    const auto tool = open_tool(scene_);
    return !tool || tool->shows_topic(topic);
}

void Debug::line(glm::vec2 from, glm::vec2 to, Color color, float seconds) {
    if (shown_) add(Kind::line, {from, 0}, {to, 0}, color, seconds);
}

void Debug::outline(const Rect& rect, Color color, float seconds) {
    if (shown_) add(Kind::rect, {rect.position, 0}, {rect.size, 0}, color, seconds);
}

void Debug::outline(const Circle& circle, Color color, float seconds) {
    if (shown_) add(Kind::circle, {circle.center, 0}, glm::vec3(circle.radius), color, seconds);
}

void Debug::text(glm::vec2 point, std::string_view text, Color color, float seconds) {
    if (shown_) add(Kind::text, {point, 0}, {}, color, seconds, text);
}

void Debug::line_3d(glm::vec3 from, glm::vec3 to, Color color, float seconds) {
    if (shown_) add(Kind::line_3d, from, to, color, seconds);
}

void Debug::box_3d(glm::vec3 center, glm::vec3 size, Color color, float seconds) {
    if (shown_) add(Kind::box_3d, center, size, color, seconds);
}

void Debug::sphere_3d(glm::vec3 center, float radius, Color color, float seconds) {
    if (shown_) add(Kind::sphere_3d, center, glm::vec3(radius), color, seconds);
}

void Debug::text_3d(glm::vec3 point, std::string_view text, Color color, float seconds) {
    if (shown_) add(Kind::text_3d, point, {}, color, seconds, text);
}

void Debug::label(std::string_view text) {
    if (const auto tool = open_tool(scene_); tool && !system_.empty()) tool->label(system_, text);
}

bool Debug::button(std::string_view text) {
    const auto tool = open_tool(scene_);
    return tool && !system_.empty() && tool->button(system_, text);
}

bool Debug::visited(FunctionRef<void(IVisitor&)> visit) {
    const auto tool = open_tool(scene_);
    return tool && !system_.empty() && tool->fields(system_, visit);
}

void Debug::add(Kind kind, glm::vec3 first, glm::vec3 second, Color color, float seconds, std::string_view text) {
    if (shapes_.size() >= max_shapes) return;
    const bool rendering = detail::SceneParts::of(scene_).rendering;
    const std::uint64_t steps = rendering ? 0 : std::max<std::uint64_t>(scene_.frames_in(seconds), 1);
    Shape& shape = shapes_.emplace_back(Shape{kind, color, first, second, steps});
    for (std::size_t at = 0; at < text.size() && shape.text.size() < max_text;) {
        const char32_t character = next_character(text, at);
        shape.text += character == '\n' || (character >= ' ' && character <= '~') ? static_cast<char>(character) : '?';
    }
}

void Debug::begin_step() {
    std::erase_if(shapes_, [](const Shape& shape) { return shape.steps_left <= 1; });
    for (Shape& shape : shapes_) --shape.steps_left;
}

void Debug::draw(RenderContext& context) {
    if (shapes_.empty()) return;
    DebugPen pen(context);
    for (auto& [kind, color, first, second, steps_left, words] : shapes_) {
        switch (kind) {
        case Kind::line: pen.line(first, second, color); break;
        case Kind::rect: pen.outline(Rect{first, second}, color); break;
        case Kind::circle: pen.outline(Circle{first, second.x}, color); break;
        case Kind::text: pen.text(pen.on_screen(first), words, color); break;
        case Kind::line_3d: pen.line_3d(first, second, color); break;
        case Kind::box_3d: pen.box_3d(first, second, color); break;
        case Kind::sphere_3d: pen.sphere_3d(first, second.x, color); break;
        case Kind::text_3d:
            if (const auto point = context.camera_3d().to_screen(first, context.screen()))
                pen.text(*point, words, color);
            break;
        }
    }
    std::erase_if(shapes_, [](const Shape& shape) { return shape.steps_left == 0; });
}

Debug::Debug(const Scene& scene, bool shown) : scene_(scene), shown_(shown) {}

} // namespace septet

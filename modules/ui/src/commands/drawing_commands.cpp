// A script can change anything, so it never runs in the Render pass. What it draws in a step is kept for the pictures
// of that step.

#include "commands/commands.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/ui/ui_bundle.hpp>

#include <fmt/format.h>

#include <cfloat>

namespace septet::ui {
namespace {

constexpr std::size_t max_drawings = 100'000;
constexpr FieldOptions finite{.min = -FLT_MAX, .max = FLT_MAX};
constexpr FieldOptions length{.min = 0, .max = FLT_MAX};

/// Scene component.
struct Drawings {
    struct Manner {
        Transform2D transform{};
        float opacity = 1;
    };
    struct Drawing {
        Manner manner;
        std::function<void(const Scene&, RenderContext&)> draw;
    };

    std::vector<Drawing> all;
    Manner manner;
    std::uint64_t frame = 0;
};

struct Placing {
    std::optional<int> layer{};
    float depth = 0;
    Space space = Space::world;

    DrawOrder order() const {
        return {layer.value_or(space == Space::screen ? layers::ui : layers::actors), depth, space};
    }
    void visit(IVisitor& v) {
        v.field("layer", layer);
        v.field("depth", depth, finite);
        v.field("space", space);
    }
};

struct Pen {
    Color color{};
    float thickness = 0; ///< With none a shape is filled.
    float radius = 0;
    Placing placing{};

    void visit(IVisitor& v) {
        v.field("color", color);
        v.field("thickness", thickness, length);
        v.field("radius", radius, length);
        placing.visit(v);
    }
};

struct ImagePen {
    Quad quad{};
    Placing placing{};

    void visit(IVisitor& v) {
        v.field("source", quad.source);
        v.field("size", quad.size, length);
        v.field("pivot", quad.pivot, finite);
        v.field("rotation", quad.rotation, finite);
        v.field("flip_x", quad.flip_x);
        v.field("flip_y", quad.flip_y);
        v.field("color", quad.color);
        v.field("blend", quad.blend);
        placing.visit(v);
    }
};

struct TextPen {
    TextStyle style{};
    Placing placing{};

    void visit(IVisitor& v) {
        style.visit(v);
        placing.visit(v);
    }
};

struct Turn {
    glm::vec2 offset{};
    glm::vec2 pivot{};
    float rotation = 0;
    float scale = 1;
    float opacity = 1;

    void visit(IVisitor& v) {
        v.field("offset", offset, finite);
        v.field("pivot", pivot, finite);
        v.field("rotation", rotation, finite);
        v.field("scale", scale, finite);
        v.field("opacity", opacity, {.min = 0, .max = 1});
    }
};

using Point = glm::vec2;
using MaybePen = std::optional<Pen>;

void add_drawing(Scene& scene, std::span<const Point> points, std::function<void(const Scene&, RenderContext&)> draw) {
    for (const Point point : points) {
        if (!std::isfinite(point.x + point.y)) throw Error("a place or a size to draw is not finite");
    }
    auto& drawings = scene.singleton<Drawings>();
    // While time stands still Gather does not come, so that what systems have drawn stays.
    if (std::exchange(drawings.frame, scene.frame()) != scene.frame()) drawings.all.clear();
    if (drawings.all.size() == max_drawings)
        throw Error(fmt::format("scripts draw more than {} things in one step", max_drawings));
    drawings.all.push_back({drawings.manner, std::move(draw)});
}

void draw_rect(Scene& scene, Point corner, Point size, const MaybePen& given) {
    add_drawing(scene, std::array{corner, size},
                [box = Rect::between(corner, corner + size), pen = given.value_or(Pen{})](const Scene&,
                                                                                          RenderContext& context) {
                    if (pen.thickness > 0) return context.outline(box, pen.color, pen.thickness, pen.placing.order());
                    if (pen.radius > 0) return context.fill_rounded(box, pen.radius, pen.color, pen.placing.order());
                    context.fill(box, pen.color, pen.placing.order());
                });
}

void draw_circle(Scene& scene, Point center, float radius, const MaybePen& given) {
    add_drawing(scene, std::array{center, Point(radius)},
                [circle = Circle{center, radius}, pen = given.value_or(Pen{})](const Scene&, RenderContext& context) {
                    if (pen.thickness > 0)
                        return context.outline(circle, pen.color, pen.thickness, pen.placing.order());
                    context.fill(circle, pen.color, pen.placing.order());
                });
}

void draw_lines(Scene& scene, const std::vector<Point>& points, const MaybePen& given) {
    add_drawing(scene, points, [points, pen = given.value_or(Pen{})](const Scene&, RenderContext& context) {
        context.polyline(points, pen.color, pen.thickness > 0 ? pen.thickness : 1, pen.placing.order());
    });
}

void draw_polygon(Scene& scene, const std::vector<Point>& corners, const MaybePen& given) {
    add_drawing(scene, corners, [corners, pen = given.value_or(Pen{})](const Scene&, RenderContext& context) {
        if (pen.thickness > 0) return context.outline_polygon(corners, pen.color, pen.thickness, pen.placing.order());
        context.fill_polygon(corners, pen.color, pen.placing.order());
    });
}

void draw_image(Scene& scene, const Asset<Texture>& texture, Point at, const std::optional<ImagePen>& given) {
    if (!texture) throw Error("draw-image needs the name of a picture");
    add_drawing(scene, std::array{at},
                [texture, at, pen = given.value_or(ImagePen{})](const Scene&, RenderContext& context) {
                    Quad quad = pen.quad;
                    quad.texture = &*texture;
                    quad.position = at;
                    context.draw(quad, pen.placing.order());
                });
}

void draw_text(Scene& scene, const std::string& text, Point at, const std::optional<TextPen>& given) {
    const TextPen pen = given.value_or(TextPen{});
    add_drawing(scene, std::array{at},
                [layout = lay_out(scene, text, pen.style), at, order = pen.placing.order()](
                    const Scene& in, RenderContext& context) { Painter(in, context, order).text(layout, at); });
}

void draw_transformed(Scene& scene, const Turn& turn, const Command::Body& body) {
    struct Restore {
        Drawings::Manner& manner;
        Drawings::Manner outer;
        ~Restore() { manner = outer; }
    };
    Drawings::Manner& manner = scene.singleton<Drawings>().manner;
    const Restore restore{manner, manner};
    const Transform2D moved{.origin = turn.offset};
    manner = {manner.transform * moved * Transform2D::about(turn.pivot, turn.rotation, turn.scale),
              manner.opacity * turn.opacity};
    body();
}

} // namespace

void add_drawing_commands(Commands& commands) {
    /// (draw-rect CORNER SIZE [OPTIONS]): Draws a rectangle for this step, from its top left corner. Options: `color`
    /// (white), `thickness` (0, which fills it; more draws an outline), `radius` (0) for the corners of a filled
    /// rectangle, `space` (`world`, or `screen`), `layer` (0 in the world, 3000 on the screen) and `depth` (0).
    commands.add("draw-rect", draw_rect);
    /// (draw-circle CENTER RADIUS [OPTIONS]): Draws a circle for this step. Options, as for `draw-rect`: `color`,
    /// `thickness`, `layer`, `depth` and `space`.
    commands.add("draw-circle", draw_circle);
    /// (draw-line FROM TO [OPTIONS]): Draws a line for this step. Options: `thickness` (1), and as for `draw-rect`,
    /// `color`, `layer`, `depth` and `space`.
    commands.add("draw-line",
                 [](Scene& scene, Point from, Point to, const MaybePen& pen) { draw_lines(scene, {from, to}, pen); });
    /// (draw-lines POINTS [OPTIONS]): Draws a line through a list of points for this step. The options are those of
    /// `draw-line`.
    commands.add("draw-lines", draw_lines);
    /// (draw-polygon CORNERS [OPTIONS]): Draws a polygon from a list of corners for this step. Options, as for
    /// `draw-rect`: `color`, `thickness`, `layer`, `depth` and `space`.
    commands.add("draw-polygon", draw_polygon);
    /// (draw-image FILE AT [OPTIONS]): Draws a picture for this step, with its pivot at the point AT. Options:
    /// `source`, a part of the picture as a map of `position` and `size`; `size` (the source's); `pivot`, from 0, 0 for
    /// the top left corner (the default) to 1, 1 for the bottom right; `rotation`; `flip_x`; `flip_y`; `color`, a tint;
    /// `blend` (`alpha`); and as for `draw-rect`, `layer`, `depth` and `space`.
    commands.add("draw-image", draw_image);
    /// (draw-text TEXT AT [OPTIONS]): Draws text for this step, untranslated. Options: the fields of `ui::TextStyle`,
    /// and as for `draw-rect`, `layer`, `depth` and `space`.
    commands.add("draw-text", draw_text);
    /// (draw-transformed OPTIONS BODY...): Runs the body, and moves, rotates, scales and fades all that the body draws.
    /// Options: `offset`, `rotation`, `scale` (1), `opacity` (1), and `pivot`, the point to rotate and scale about.
    commands.add("draw-transformed", draw_transformed);
    /// (text-size TEXT [STYLE]): Gives the width and height of the text as a vector. The style has the fields of
    /// `ui::TextStyle`.
    commands.add("text-size", [](Scene& scene, std::string_view text, const std::optional<TextStyle>& style) {
        return lay_out(scene, text, style.value_or(TextStyle{})).size;
    });
}

void DrawingSystem::gather(Scene& scene) {
    auto& drawings = scene.singleton<Drawings>();
    if (drawings.frame != scene.frame()) drawings.all.clear();
}

void DrawingSystem::render(const Scene& scene, RenderContext& context) {
    for (const auto& [manner, draw] : scene.singleton<Drawings>().all) {
        const auto turned = context.transformed(manner.transform);
        const auto faded = context.faded(manner.opacity);
        draw(scene, context);
    }
}

} // namespace septet::ui

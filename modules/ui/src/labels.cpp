#include <septet/ui/labels.hpp>

#include <septet/engine/data/visitor.hpp>
#include <septet/engine/math/easing.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/space/dimensions.hpp>
#include <septet/ui/languages.hpp>

#include <algorithm>

namespace septet::ui {
namespace {

constexpr float popup_seconds = 1.1F;
constexpr float popup_rise = 40; ///< Pixels.
constexpr int popup_layer = layers::ui + 10;

/// Calls `draw(paint, at)` with the point at which the entity is seen, if it is in front of the camera.
void paint_at(const Entity& entity, RenderContext& context, int layer, bool in_3d,
              FunctionRef<void(Painter&, glm::vec2)> draw) {
    const glm::vec3 position = context.position(entity);
    if (!in_3d) {
        Painter paint(entity.scene(), context, {.layer = layer, .space = Space::world});
        return draw(paint, {position.x, position.y - position.z});
    }
    if (!context.shows({.layer = layer, .space = Space::world})) return;
    const std::optional<glm::vec2> at = context.camera_3d().to_screen(position, context.screen());
    if (!at) return;
    // A pane or a viewport leaves out the screen's layers from `layers::ui` up.
    if (context.viewport() != nullptr) layer = std::min(layer, layers::ui - 1);
    Painter paint(entity.scene(), context, {.layer = layer, .space = Space::screen});
    draw(paint, *at);
}

void draw_bar(const Entity& entity, const Bar& bar, RenderContext& context, bool in_3d) {
    const auto draw = [&](Painter& paint, const Rect& box) {
        paint.bar(box, bar.fraction, bar.color.value_or(paint.theme().health));
    };
    if (bar.screen) {
        Painter paint(entity.scene(), context, {.layer = bar.layer, .space = Space::screen});
        return draw(paint, place(bar.size, *bar.screen, paint.screen(), bar.offset));
    }
    paint_at(entity, context, bar.layer, in_3d, [&](Painter& paint, glm::vec2 at) {
        draw(paint, {at + bar.offset - glm::floor(bar.size * 0.5F), bar.size});
    });
}

void draw_label(const Entity& entity, const Label& label, RenderContext& context, bool in_3d) {
    const Scene& scene = entity.scene();
    if (label.screen) {
        Painter paint(scene, context, {.layer = label.layer, .space = Space::screen});
        TextStyle style = label.style;
        style.anchor = *label.screen;
        paint.text(translate(scene, label.text), paint.at(*label.screen, label.offset), style);
        return;
    }
    paint_at(entity, context, label.layer, in_3d, [&](Painter& paint, glm::vec2 at) {
        paint.text(translate(scene, label.text), at + label.offset, label.style);
    });
}

void draw_popup(const Entity& entity, const Popup& popup, RenderContext& context, bool in_3d) {
    if (popup.age < 0) return;
    const float life = popup.age / popup_seconds;
    const float rise = popup_rise * (0.2F * ease(Ease::out_back, life * 5) + life);
    paint_at(entity, context, popup_layer, in_3d || popup.in_3d, [&](Painter& paint, glm::vec2 at) {
        paint.text(translate(entity.scene(), popup.text), at - glm::vec2(0, rise),
                   {.anchor = Anchor::center,
                    .color = popup.color,
                    .edge = Edge::outlined,
                    .scale = popup.scale,
                    .opacity = std::min((1 - life) * 5, 1.0F)});
    });
}

} // namespace

void Label::visit(IVisitor& v) {
    v.field("text", text);
    v.field("screen", screen);
    v.field("offset", offset);
    v.field("style", style);
    v.field("layer", layer);
}

void Bar::visit(IVisitor& v) {
    v.field("fraction", fraction);
    v.field("screen", screen);
    v.field("offset", offset);
    v.field("size", size);
    v.field("color", color);
    v.field("layer", layer);
}

void Popup::visit(IVisitor& v) {
    v.field("text", text);
    v.field("color", color);
    v.field("scale", scale, {.min = 0});
    v.field("age", age);
    v.field("in_3d", in_3d);
}

void WidgetSystem::animate(Scene& scene) {
    scene.each<Popup>([&](Entity& entity, Popup& popup) {
        popup.age += scene.dt();
        if (popup.age >= popup_seconds) entity.terminate();
    });
}

void WidgetSystem::render(const Scene& scene, RenderContext& context) {
    const bool in_3d = dimensions_of(scene) == Dimensions::three;
    scene.each<const Bar>([&](const Entity& entity, const Bar& bar) { draw_bar(entity, bar, context, in_3d); });
    scene.each<const Label>(
        [&](const Entity& entity, const Label& label) { draw_label(entity, label, context, in_3d); });
    scene.each<const Popup>(
        [&](const Entity& entity, const Popup& popup) { draw_popup(entity, popup, context, in_3d); });
}

} // namespace septet::ui

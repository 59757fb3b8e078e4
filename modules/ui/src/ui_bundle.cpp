#include <septet/ui/ui_bundle.hpp>

#include "commands/commands.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/ui/languages.hpp>
#include <septet/ui/options.hpp>

namespace septet::ui {
namespace {

glm::vec2 point_of(const Entity& entity, const RenderContext& context) {
    const glm::vec3 position = context.position(entity);
    return {position.x, position.y - position.z};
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

void WidgetSystem::render(const Scene& scene, RenderContext& context) {
    scene.each<const Bar>([&](const Entity& entity, const Bar& bar) {
        Painter paint(scene, context, {.layer = bar.layer, .space = bar.screen ? Space::screen : Space::world});
        const Rect box = bar.screen
                             ? place(bar.size, *bar.screen, paint.screen(), bar.offset)
                             : Rect{point_of(entity, context) + bar.offset - glm::floor(bar.size * 0.5F), bar.size};
        paint.bar(box, bar.fraction, bar.color.value_or(paint.theme().health));
    });
    scene.each<const Label>([&](const Entity& entity, const Label& label) {
        Painter paint(scene, context, {.layer = label.layer, .space = label.screen ? Space::screen : Space::world});
        TextStyle style = label.style;
        style.anchor = label.screen.value_or(style.anchor);
        const glm::vec2 at =
            label.screen ? paint.at(*label.screen, label.offset) : point_of(entity, context) + label.offset;
        paint.text(translate(scene, label.text), at, style);
    });
}

void UiBundle::register_components(Scene& scene) {
    scene.register_component<Label>("Label");
    scene.register_component<Bar>("Bar");
    scene.register_component<Theme>("Theme");
    add_gui_commands(scene.singleton<Commands>());
    add_drawing_commands(scene.singleton<Commands>());
}

void UiBundle::add_systems(Scene& scene) {
    scene.add_bundle<CoreBundle>();
    scene.add_system<SettingsSystem>();
    scene.add_system<WidgetSystem>();
    scene.add_system<DrawingSystem>();
    scene.add_system<GuiSystem>();
    scene.add_system<MenuSystem>();
    scene.schedule<GuiSystem>().unscaled().before<PlayerInputSystem>();
}

} // namespace septet::ui

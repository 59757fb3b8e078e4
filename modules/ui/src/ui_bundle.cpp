#include <septet/ui/ui_bundle.hpp>

#include "commands/commands.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/ui/languages.hpp>
#include <septet/ui/options.hpp>

namespace septet::ui {

void UiBundle::register_components(Scene& scene) {
    scene.register_component<Label>("Label");
    scene.register_component<Bar>("Bar");
    scene.register_component<Popup>("Popup");
    scene.register_component<Theme>("Theme");
    /// (popup TEXT AT [COLOR]): Shows floating text, such as a damage number, that rises from the point AT and fades.
    /// Gives its entity.
    scene.singleton<Commands>().add("popup",
                                    [](Scene& caller, std::string text, glm::vec3 at, std::optional<Color> color) {
                                        Entity& entity = caller.spawn(at);
                                        entity.add<Popup>({std::move(text), color.value_or(colors::white)});
                                        return entity.id();
                                    });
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

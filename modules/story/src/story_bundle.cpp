#include <septet/story/story_bundle.hpp>

#include "conversation.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/story/stage.hpp>
#include <septet/ui/ui_bundle.hpp>

namespace septet::story {

void StoryBundle::register_components(Scene& scene) {
    scene.register_component<Actor>("Actor");
    scene.register_component<Stage>("Stage");
    scene.register_component<DialogueSettings>("DialogueSettings");
    scene.register_component<Cast>("Cast");
}

void StoryBundle::add_systems(Scene& scene) {
    scene.add_bundle<ui::UiBundle>();
    scene.add_system<DialogueSystem>();
    scene.add_system<StageSystem>();
    scene.schedule<DialogueSystem>().unscaled();
    add_commands(scene);
}

} // namespace septet::story

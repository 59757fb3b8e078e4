#include "world/animation_commands.hpp"

#include <septet/engine/scene/scene.hpp>
#include <septet/engine/scripting/commands.hpp>
#include <septet/polygon/animator.hpp>
#include <septet/polygon/pose.hpp>

#include <algorithm>

namespace septet::polygon {

void add_animation_commands(Commands& commands) {
    commands.add("play-once-3d",
                 [](Entity& entity, std::string_view clip) { entity.get<Animator3D>().play_once(clip); });
    commands.add("play-layer-3d",
                 [](Entity& entity, std::string_view clip) { entity.get<AnimationLayer>().animator.play_once(clip); });
    commands.add("set-blend-3d", [](Entity& entity, std::string_view name, float parameter) {
        auto* layer = entity.find<AnimationLayer>();
        const bool in_layer =
            layer != nullptr && std::ranges::count(layer->animator.blends, name, &ClipBlend::name) > 0;
        (in_layer ? layer->animator : entity.get<Animator3D>()).blend(name).parameter = parameter;
    });
    commands.add("bone-3d", bone_of);
    commands.add_event<FrameEvent3D>("frame-event-3d");
}

} // namespace septet::polygon

#include "world/animation_commands.hpp"

#include <septet/engine/scene/scene.hpp>
#include <septet/engine/scripting/commands.hpp>
#include <septet/polygon/animator.hpp>
#include <septet/polygon/pose.hpp>

#include <algorithm>

namespace septet::polygon {

void add_animation_commands(Commands& commands) {
    /// (play-once-3d ENTITY CLIP): Plays a clip once on the entity's `Animator3D`. The event `clip-ended-3d` follows.
    commands.add("play-once-3d",
                 [](Entity& entity, std::string_view clip) { entity.get<Animator3D>().play_once(clip); });
    /// (play-layer-3d ENTITY CLIP): Plays a clip once on the entity's `AnimationLayer`.
    commands.add("play-layer-3d",
                 [](Entity& entity, std::string_view clip) { entity.get<AnimationLayer>().animator.play_once(clip); });
    /// (set-blend-3d ENTITY NAME PARAMETER): Sets the parameter of the blend called NAME, in the entity's
    /// `AnimationLayer` if that has such a blend, and otherwise in its `Animator3D`.
    commands.add("set-blend-3d", [](Entity& entity, std::string_view name, float parameter) {
        auto* layer = entity.find<AnimationLayer>();
        const bool in_layer =
            layer != nullptr && std::ranges::count(layer->animator.blends, name, &ClipBlend::name) > 0;
        (in_layer ? layer->animator : entity.get<Animator3D>()).blend(name).parameter = parameter;
    });
    /// (bone-3d ENTITY NAME): Gives the `position` and `rotation`, in world space, of a bone or other node of the
    /// entity's model.
    commands.add("bone-3d", bone_of);
    commands.add_event<FrameEvent3D>("frame-event-3d");
}

} // namespace septet::polygon

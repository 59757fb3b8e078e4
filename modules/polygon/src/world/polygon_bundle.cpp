#include <septet/polygon.hpp>

#include "world/animation_commands.hpp"
#include "world/picking.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/scripting/commands.hpp>

namespace septet::polygon {

void PolygonBundle::register_components(Scene& scene) {
    scene.register_component<Visual>("Visual");
    scene.register_component<ModelNodes>("ModelNodes");
    scene.register_component<Material>("Material");
    scene.register_component<Billboard>("Billboard");
    scene.register_component<Outline>("Outline");
    scene.register_component<Emitter3D>("Emitter3D");
    scene.register_component<Animator3D>("Animator3D");
    scene.register_component<AnimationLayer>("AnimationLayer");
    scene.register_component<Morph>("Morph");
    scene.register_component<BoneAttachment>("BoneAttachment");
    scene.register_component<ClipRules>("ClipRules");
    scene.register_component<PointLight>("PointLight");
    scene.register_component<SpotLight>("SpotLight");
    scene.register_component<Sun>("Sun");
    scene.register_component<Ambient>("Ambient");
    scene.register_component<Shadows>("Shadows");
    scene.register_component<Sky>("Sky");
    scene.register_component<Fog>("Fog");
    scene.register_component<Picture3D>("Picture3D");
    scene.register_component<OrbitCamera>("OrbitCamera");
    scene.register_component<FollowCamera>("FollowCamera");
    scene.register_component<FirstPersonCamera>("FirstPersonCamera");

    scene.singleton<Commands>().add_event<ClipEnded3D>("clip-ended-3d");
    add_animation_commands(scene.singleton<Commands>());
}

void PolygonBundle::add_systems(Scene& scene) {
    scene.add_bundle<CoreBundle>();
    scene.add_system<VisualSystem>();
    scene.add_system<Animation3DSystem>();
    scene.add_system<BoneAttachmentSystem>();
    scene.add_system<Camera3DSystem>();
    scene.add_system<Particle3DSystem>();
    install_picking(scene);
}

} // namespace septet::polygon

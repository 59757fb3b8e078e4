#include <septet/pixel.hpp>

#include "drawing.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/assets/image_formats.hpp>
#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/scripting/commands.hpp>
#include <septet/tiles/tilemap.hpp>

namespace septet::pixel {

void PixelBundle::register_components(Scene& scene) {
    scene.register_component<Sprite>("Sprite");
    scene.register_component<Flash>("Flash");
    scene.register_component<Blink>("Blink");
    scene.register_component<Animator>("Animator");
    scene.register_component<ClipFallbacks>("ClipFallbacks");
    scene.register_component<OneShot>("OneShot");
    scene.register_component<SliceAttachment>("SliceAttachment");
    scene.register_component<Emitter>("Emitter");
    scene.register_component<Backdrop>("Backdrop");
    scene.register_component<Polygon>("Polygon");
    scene.register_component<Trail>("Trail");
    scene.register_component<Light>("Light");
    scene.register_component<Occluder>("Occluder");
    scene.register_component<Lighting>("Lighting");
    scene.register_component<CameraTarget>("CameraTarget");
    scene.register_component<CameraFollow>("CameraFollow");
    scene.register_component<ScreenShake>("ScreenShake");
    scene.register_component<Tilemap>("Tilemap", Storage::transient);
    scene.register_component<TileSprite>("TileSprite", Storage::transient);

    auto& commands = scene.singleton<Commands>();
    commands.add_event<FrameEvent>("frame-event");
    commands.add_event<ClipEnded>("clip-ended");
    commands.add_event<Shake>("shake");

    auto& decoders = scene.singleton<ImageFormats>().decoders;
    decoders.try_emplace(".aseprite", decode_aseprite);
    decoders.try_emplace(".ase", decode_aseprite);
    offer_sprite_picker(scene);
}

void PixelBundle::add_systems(Scene& scene) {
    scene.add_bundle<CoreBundle>();
    scene.add_system<FlashSystem>();
    scene.add_system<AnimationSystem>();
    scene.add_system<SliceAttachmentSystem>();
    scene.add_system<OneShotSystem>();
    scene.add_system<ParticleSystem>();
    scene.add_system<CameraFollowSystem>();
    scene.add_system<ScreenShakeSystem>();
    scene.add_system<BackdropSystem>();
    scene.add_system<TileSystem>();
    scene.add_system<SpriteSystem>();
    scene.add_system<ShapeSystem>();
    scene.add_system<LightSystem>();
    scene.schedule<ScreenShakeSystem>().unscaled(); // a hit shakes the screen that it stops
}

void PixelBundle::add_prefabs(Scene& scene) {
    add_picture_prefabs(scene.prefabs());
}

} // namespace septet::pixel

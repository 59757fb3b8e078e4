#include <septet/pixel/screen_shake.hpp>

#include <septet/engine/scene/scene.hpp>
#include <septet/engine/view/viewport.hpp>

namespace septet::pixel {

void Shake::visit(IVisitor& v) {
    v.field("pixels", pixels, {.min = 0});
    v.field("seconds", seconds, {.min = 0});
}

void ScreenShake::visit(IVisitor& v) {
    v.field("scale", scale, {.min = 0});
    v.field("frequency", frequency, {.min = 0});
    v.field("pixels", pixels);
    v.field("seconds", seconds);
}

void ScreenShakeSystem::init(Scene& scene) {
    scene.on<Shake>([&scene](const Shake& wanted) {
        auto& shake = scene.singleton<ScreenShake>();
        if (!(wanted.seconds > 0) || (shake.seconds > 0 && wanted.pixels < shake.pixels)) return;
        shake.pixels = wanted.pixels;
        shake.seconds = wanted.seconds;
    });
}

void ScreenShakeSystem::animate(Scene& scene) {
    auto& shake = scene.singleton<ScreenShake>();
    if (!(shake.seconds > 0)) return;

    const float left = glm::max(shake.seconds - scene.dt(), 0.0F);
    // The direction comes from the time, not from the scene's random numbers, so shaking changes no game.
    const auto jolt =
        static_cast<std::uint64_t>(scene.unscaled_time() * static_cast<double>(glm::max(shake.frequency, 0.0F)));
    scene.singleton<Camera2D>().offset =
        left > 0 ? Random(jolt).direction() * shake.pixels * shake.scale : glm::vec2(0);
    for (Viewport& pane : split_panes(scene)) pane.camera.offset = scene.singleton<Camera2D>().offset;
    shake.pixels *= left / shake.seconds;
    shake.seconds = left;
}

} // namespace septet::pixel

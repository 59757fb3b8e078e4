#include <septet/polygon/visual.hpp>

#include "draw/collector.hpp"
#include "draw/sky.hpp"
#include "draw/surface_passes.hpp"

#include <septet/engine/draw/debug.hpp>

#include <glm/gtc/constants.hpp>

#include <cmath>

namespace septet::polygon {

/// All that drawing keeps for one renderer.
class VisualSystem::Painter {
public:
    explicit Painter(IRenderer& renderer)
        : identity_(renderer.identity()),
          uploads_(renderer),
          lighting_(renderer),
          collector_(uploads_, list_, lighting_.light_shadows()),
          surfaces_(renderer, list_, lighting_) {}

    bool is_for(const IRenderer& renderer) const { return identity_ == renderer.identity(); }

    void queue(const Scene& scene, RenderContext& context) {
        scene_ = &scene;
        viewpoint_.emplace(context);
        settings_.emplace(scene, context.renderer());
        maps_.emplace(settings_->shadows, scene.singleton<Sun>(), *viewpoint_);
        uploads_.begin_picture();
        lighting_.collect(scene, context.alpha(), *viewpoint_, *maps_, *settings_);
        collector_.collect(scene, context, *viewpoint_, *maps_);
        context.custom({.layer = scene.singleton<Picture3D>().layer}, [this, &context](IRenderer&) { draw(context); });
    }

private:
    void draw(RenderContext& context) {
        const auto& picture = scene_->singleton<Picture3D>();
        const glm::ivec2 pixels = context.renderer().fit_target_size(
            glm::round(glm::vec2(context.pass().viewport->size) * settings_->resolution));
        surfaces_.begin_picture(context, *viewpoint_, *maps_, *settings_);
        const auto draw_world = [&] {
            surfaces_.draw_opaque();
            sky_.draw(context, uploads_, *viewpoint_, scene_->singleton<Sky>(), scene_->singleton<Sun>(), *settings_);
            surfaces_.draw_see_through();
            surfaces_.draw_outlines(pixels);
        };
        context.draw_through(picture.effects, pixels, picture.filter, draw_world, settings_->format);
    }

    RendererId identity_;
    Uploads uploads_;
    DrawList list_;
    Lighting lighting_;
    Collector collector_;
    SurfacePasses surfaces_;
    SkyPass sky_;

    const Scene* scene_ = nullptr;
    std::optional<Viewpoint> viewpoint_;
    std::optional<PictureSettings> settings_;
    std::optional<ShadowMaps> maps_;
};

VisualSystem::VisualSystem() = default;
VisualSystem::~VisualSystem() = default;

void VisualSystem::gather(Scene& scene) {
    bool& wanted = scene.singleton<FillWindow>().wanted;
    wanted = std::as_const(scene).singleton<Picture3D>().fills_window && (wanted || scene.first<Visual>() != nullptr);
}

void VisualSystem::render(const Scene& scene, RenderContext& context) {
    if (scene.first<Visual>() == nullptr && scene.first<Billboard>() == nullptr && particle_count_3d(scene) == 0)
        return;
    if (!context.shows({.layer = scene.singleton<Picture3D>().layer})) return;
    if (!painter_ || !painter_->is_for(context.renderer())) painter_ = std::make_unique<Painter>(context.renderer());
    painter_->queue(scene, context);
}

void VisualSystem::debug_draw(const Scene& scene, RenderContext& /*context*/) {
    const bool has_lights = scene.first<PointLight>() != nullptr || scene.first<SpotLight>() != nullptr;
    if (!has_lights || !scene.debug().shows("lights")) return;
    each_local_light(scene, 1, [&](const LocalLight& light) {
        if (!light.spot)
            return scene.debug().sphere_3d(light.position, light.range, light.entity->get<PointLight>().color);
        constexpr int spokes = 12;
        const auto rim = [&](int spoke) {
            const float round = glm::two_pi<float>() * static_cast<float>(spoke) / spokes;
            const glm::vec2 aside = glm::vec2(std::cos(round), std::sin(round)) * std::sin(light.outer_angle);
            return light.position + light.axes * glm::vec3(aside, std::cos(light.outer_angle)) * light.range;
        };
        const Color color = light.entity->get<SpotLight>().color;
        for (int spoke = 0; spoke < spokes; ++spoke) {
            scene.debug().line_3d(light.position, rim(spoke), color);
            scene.debug().line_3d(rim(spoke), rim(spoke + 1), color);
        }
    });
}

} // namespace septet::polygon

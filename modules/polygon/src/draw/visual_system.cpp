#include <septet/polygon/visual.hpp>

#include "draw/collector.hpp"
#include "draw/sky.hpp"
#include "draw/surface_passes.hpp"
#include "world/placement.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/draw/debug.hpp>
#include <septet/polygon/picture.hpp>

#include <fmt/format.h>

namespace septet::polygon {

/// All that drawing keeps for one renderer.
class VisualSystem::Painter {
public:
    explicit Painter(IRenderer& renderer)
        : identity_(renderer.identity()),
          uploads_(renderer),
          collector_(uploads_, list_),
          surfaces_(renderer, list_, lighting_) {}

    bool is_for(const IRenderer& renderer) const { return identity_ == renderer.identity(); }

    void queue(const Scene& scene, RenderContext& context) {
        scene_ = &scene;
        viewpoint_.emplace(context);
        maps_.emplace(scene.singleton<Shadows>(), scene.singleton<Sun>(), *viewpoint_);
        uploads_.begin_picture();
        collector_.collect(scene, *viewpoint_, *maps_, context.alpha(), first_person(scene, context.viewport()));
        lighting_.collect(scene, context, *viewpoint_, *maps_);
        context.custom({.layer = scene.singleton<Picture3D>().layer}, [this, &context](IRenderer&) { draw(context); });
    }

private:
    void draw(RenderContext& context) {
        const auto& picture = scene_->singleton<Picture3D>();
        if (!(picture.resolution >= Picture3D::min_resolution && picture.resolution <= Picture3D::max_resolution)) {
            throw Error(fmt::format("Picture3D: the resolution is {}, but must be from {} to {}", picture.resolution,
                                    Picture3D::min_resolution, Picture3D::max_resolution));
        }
        const glm::ivec2 pixels = context.renderer().fit_target_size(
            glm::round(glm::vec2(context.pass().viewport->size) * picture.resolution));
        surfaces_.begin_picture(context, *viewpoint_, *maps_);
        context.draw_through(picture.effects, pixels, picture.filter, [&] {
            surfaces_.draw_opaque();
            sky_.draw(context, uploads_, *viewpoint_, scene_->singleton<Sky>(), scene_->singleton<Sun>());
            surfaces_.draw_see_through();
            surfaces_.draw_outlines(pixels);
        });
    }

    std::shared_ptr<const void> identity_;
    Uploads uploads_;
    DrawList list_;
    Lighting lighting_;
    Collector collector_;
    SurfacePasses surfaces_;
    SkyPass sky_;

    const Scene* scene_ = nullptr;
    std::optional<Viewpoint> viewpoint_;
    std::optional<ShadowMaps> maps_;
};

VisualSystem::VisualSystem() = default;
VisualSystem::~VisualSystem() = default;

void VisualSystem::render(const Scene& scene, RenderContext& context) {
    if (scene.first<Visual>() == nullptr && scene.first<Billboard>() == nullptr) return;
    if (!context.shows({.layer = scene.singleton<Picture3D>().layer})) return;
    if (!painter_ || !painter_->is_for(context.renderer())) painter_ = std::make_unique<Painter>(context.renderer());
    painter_->queue(scene, context);
}

void VisualSystem::debug_draw(const Scene& scene, RenderContext& /*context*/) {
    if (scene.first<PointLight>() == nullptr || !scene.debug().shows("lights")) return;
    scene.each<PointLight>([&](const Entity& entity, const PointLight& lamp) {
        scene.debug().sphere_3d(light_position(entity, lamp, 1), lamp.range, lamp.color);
    });
}

} // namespace septet::polygon

#include "view/compositor.hpp"

#include <septet/engine/input/input.hpp>
#include <septet/engine/scene/inspection.hpp>
#include <septet/engine/scene/profiler.hpp>
#include <septet/engine/states/online.hpp>

#include "scene/scene_parts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet::detail {
namespace {

template <class Camera> void remember_camera(Camera* camera, Camera& previous, bool first_step) {
    if (camera != nullptr) previous = *camera;
    previous.cut = camera == nullptr || first_step;
    if (camera != nullptr) camera->cut = previous.cut;
}

/// Fills in where the cameras stand in this picture.
void place_cameras(PictureSetup& setup, const Camera2D& now, const Camera2D& before, const Camera3D& now_3d,
                   const Camera3D& before_3d) {
    if (!(now.zoom > 0)) throw Error(fmt::format("Camera2D: its zoom cannot be {}", now.zoom));
    const float back = 1 - setup.alpha;
    Camera2D camera = now;
    camera.scroll += camera.offset;
    if (!now.cut && !before.cut) {
        setup.view_motion = now.scroll - before.scroll;
        camera.scroll += (before.scroll + before.offset - camera.scroll) * back;
        camera.zoom += (before.zoom - camera.zoom) * back;
    }
    setup.view = camera.view(setup.screen);
    setup.camera_3d = now_3d;
    if (now_3d.cut || before_3d.cut) return;
    setup.camera_3d.position += (before_3d.position - now_3d.position) * back;
    setup.camera_3d.target += (before_3d.target - now_3d.target) * back;
    setup.camera_3d.field_of_view += (before_3d.field_of_view - now_3d.field_of_view) * back;
}

float shader_time_of(const Scene& scene, float alpha) {
    // A float that counted for hours would make a shader's motion jerk.
    constexpr double wraps_at = 3600;
    const double time = scene.time() - static_cast<double>((1 - alpha) * scene.dt());
    return static_cast<float>(std::fmod(std::max(time, 0.0), wraps_at));
}

RenderPass pass_for(const Screen& screen, const IRenderer& renderer, IRenderTarget* target) {
    return {.target = target,
            .viewport = screen.viewport(target == nullptr ? renderer.size() : target->color().size())};
}

/// A spectator, and a player who has no pane, see the first.
std::span<const Viewport> shown_panes(const Scene& scene) {
    const std::span<const Viewport> panes = split_panes(scene);
    if (panes.empty() || !has_own_views(scene)) return panes;
    const auto own = std::ranges::find(panes, local_player(scene), &Viewport::player);
    return {own != panes.end() ? own : panes.begin(), 1};
}

void fill_window_if_wanted(Scene& scene) {
    if (!scene.input().fills_window() || !std::as_const(scene).singleton<FillWindow>().wanted) return;
    auto& given = scene.singleton<FillWindow>().given_size;
    auto& screen = scene.singleton<Screen>();
    if (given && screen.size != *given && screen.least_size == Screen{}.size) screen.least_size.reset();
    if (screen.has_default_shape()) {
        screen.scaling = Scaling::fit;
        screen.least_size = screen.size;
    } else if (!given || screen.least_size != Screen{}.size) {
        return given.reset();
    }
    given = screen.size_in(scene.input().window_size());
}

} // namespace

void Compositor::follow_window(Scene& scene) {
    fill_window_if_wanted(scene);
    const auto& before = std::as_const(scene).singleton<Screen>();
    const glm::ivec2 size = before.size_in(scene.input().window_size());
    if (size == before.size) return;
    auto& camera = scene.singleton<Camera2D>();
    camera.scroll -= glm::vec2(size - before.size) * 0.5F;
    scene.singleton<Screen>().size = size;
}

void Compositor::begin_step(Scene& scene) {
    const bool first = scene.frame() == 0;
    Singletons& singletons = scene.singletons();
    remember_camera(static_cast<Camera2D*>(singletons.find(type_info<Camera2D>)), previous_camera_, first);
    remember_camera(static_cast<Camera3D*>(singletons.find(type_info<Camera3D>)), previous_camera_3d_, first);
    const auto remember = [first](Viewport& viewport) {
        remember_camera(&viewport.camera, viewport.previous_camera, first);
        remember_camera(&viewport.camera_3d, viewport.previous_camera_3d, first);
    };
    scene.each<Viewport>([&](const Entity&, Viewport& viewport) { remember(viewport); });
    std::ranges::for_each(split_panes(scene), remember);
}

bool Compositor::has_effects_over_all(const Scene& scene) {
    return any_is_on(scene.singleton<ScreenEffects>().all);
}

void Compositor::draw_under_effects(const Scene& scene, IRenderer& renderer, const RenderOptions& options,
                                    FunctionRef<void(IRenderTarget*)> draw) {
    const auto& screen = scene.singleton<Screen>();
    const RenderPass pass = pass_for(screen, renderer, options.target);
    const TargetPool::Lease picture = tools_.targets.borrow(renderer, pass.viewport->size, {TextureFilter::linear});
    renderer.begin_pass({.target = picture.get(), .clear_color = colors::transparent});
    {
        const ScopedValue under_effects(under_effects_, true);
        draw(picture.get());
    }
    if (screen.background.a == 255) renderer.begin_pass({.target = options.target, .clear_color = colors::black});
    tools_.effects.run(scene.singleton<ScreenEffects>().all, {.renderer = renderer,
                                                              .from = *picture,
                                                              .to = pass,
                                                              .screen_size = screen.size,
                                                              .time = shader_time_of(scene, options.alpha)});
}

void Compositor::render(const Scene& scene, IRenderer& renderer, const RenderOptions& options) {
    tools_.targets.begin_picture();
    if (under_effects_ || !has_effects_over_all(scene)) return render_views(scene, renderer, options);
    draw_under_effects(scene, renderer, options, [&](IRenderTarget* target) {
        render_views(scene, renderer, {options.alpha, target, options.debug_draw});
    });
}

void Compositor::render_views(const Scene& scene, IRenderer& renderer, const RenderOptions& options) {
    PictureSetup setup{.screen = scene.singleton<Screen>(),
                       .alpha = options.alpha,
                       .shader_time = shader_time_of(scene, options.alpha),
                       .split = !split_panes(scene).empty()};
    setup.pass = pass_for(setup.screen, renderer, options.target);
    prepare_pictures(scene, renderer, glm::vec2(setup.pass.viewport->size) / glm::vec2(setup.screen.size));
    for (const auto& [key, picture] : pictures_) paint(scene, renderer, options, *picture);

    if (setup.split) setup.screen.background = scene.singleton<SplitScreen>().gap_color;
    place_cameras(setup, scene.singleton<Camera2D>(), previous_camera_, scene.singleton<Camera3D>(),
                  previous_camera_3d_);
    RenderContext context(renderer, tools_, setup);
    show_pictures(context);
    run_render_pass(scene, context, options.debug_draw);
    if (setup.screen.background.a == 255) renderer.begin_pass({.target = options.target, .clear_color = colors::black});
    context.flush(setup.split ? std::span<const PostEffect>() : scene.singleton<ScreenEffects>().world, {});
}

void Compositor::prepare_pictures(const Scene& scene, IRenderer& renderer, glm::vec2 scale) {
    if (std::exchange(pictures_renderer_, renderer.identity()) != renderer.identity()) pictures_.clear();
    for (auto& [key, picture] : pictures_) picture->viewport = nullptr;
    const auto prepare = [&](std::uint64_t number, const Viewport& viewport, const Entity* entity) {
        if (viewport.area.empty() && !viewport.texture) return;
        // As the edges of its quad are rounded, so that each of its pixels is one of the window's.
        const glm::vec2 covered =
            glm::round(glm::vec2(viewport.area.end()) * scale) - glm::round(glm::vec2(viewport.area.position) * scale);
        const glm::ivec2 size = renderer.fit_target_size(
            viewport.texture ? viewport.texture->size() : glm::ivec2(glm::min(covered, float{Image::max_side})));
        OutsidePtr<Picture>& kept = pictures_[{entity == nullptr, number}];
        if (kept.get() == nullptr)
            kept = OutsidePtr<Picture>::from([] { return std::make_shared<Picture>(); }, target_bytes(size));
        const auto outside = ArenaScope::outside();
        Picture& picture = *kept;
        picture.viewport = &viewport;
        picture.entity = entity;
        if (!picture.target || picture.target->color().size() != size) {
            const bool blocky = scene.singleton<Screen>().scaling == Scaling::whole;
            picture.target = renderer.create_target(size, {blocky ? TextureFilter::nearest : TextureFilter::linear});
        }
        picture.texture.show(picture.target, renderer);
        if (viewport.texture) viewport.texture->show(picture.target, renderer);
    };
    scene.each<Viewport>(
        [&](const Entity& entity, const Viewport& viewport) { prepare(entity.id().bits(), viewport, &entity); });
    std::uint64_t place = 0;
    for (const Viewport& pane : shown_panes(scene)) prepare(place++, pane, nullptr);
    std::erase_if(pictures_, [](const auto& entry) { return entry.second->viewport == nullptr; });
}

void Compositor::paint(const Scene& scene, IRenderer& renderer, const RenderOptions& options, const Picture& picture) {
    const Viewport& viewport = *picture.viewport;
    const bool is_pane = picture.entity == nullptr;
    PictureSetup setup{
        .screen = viewport.screen(scene.singleton<Screen>()),
        .pass = {.target = picture.target.get(), .viewport = IntRect{{}, picture.target->color().size()}},
        .alpha = options.alpha,
        .shader_time = shader_time_of(scene, options.alpha),
        .viewport = &viewport,
        .owner = picture.entity};
    place_cameras(setup, viewport.camera, viewport.previous_camera, viewport.camera_3d, viewport.previous_camera_3d);
    RenderContext context(renderer, tools_, setup);
    show_pictures(context);
    run_render_pass(scene, context, options.debug_draw && is_pane);
    renderer.begin_pass({.target = picture.target.get(), .clear_color = colors::transparent});
    context.flush(is_pane ? scene.singleton<ScreenEffects>().world : std::span<const PostEffect>(), viewport.effects);
}

void Compositor::show_pictures(RenderContext& context) const {
    static const Shading as_it_is{.unlit = true};
    for (const auto& [key, kept] : pictures_) {
        const Picture& picture = *kept;
        const Viewport& viewport = *picture.viewport;
        Rect area{viewport.area.position, viewport.area.size};
        DrawOrder order{viewport.layer, 0, viewport.space};
        if (picture.entity == nullptr) {
            order = {layers::ui, std::numeric_limits<float>::lowest(), Space::screen};
        } else if (viewport.space == Space::world) {
            area.position += glm::vec2(context.position(*picture.entity));
            order.depth = context.position(*picture.entity).y;
        } else if (context.split_) {
            order.layer = std::max(order.layer, layers::ui);
        }
        const bool seen = order.space == Space::world ? overlaps(area, context.view()) : context.viewport() == nullptr;
        if (!seen || area.empty()) continue;
        const bool opaque = viewport.background.value_or(context.screen().background).a == 255;
        context.draw({.texture = &picture.texture,
                      .position = area.position,
                      .size = area.size,
                      .color = viewport.tint,
                      .blend = opaque ? Blend::alpha : Blend::premultiplied,
                      .shading = &as_it_is},
                     order);
    }
}

void Compositor::run_render_pass(const Scene& scene, RenderContext& context, bool debug_draw) {
    SceneParts& parts = SceneParts::of(scene);
    parts.debug.shown_ = debug_draw;
    for (const SystemEntry* entry : parts.systems.in_pass(Pass::render)) {
        if (!entry->enabled) continue;
        scene.services().profiler->time(entry->profile.back(), [&] { entry->system->render(scene, context); });
    }
    if (!debug_draw) return;
    const auto tool = scene.services().tool_link->tool.lock();
    for (const auto& entry : parts.systems.all()) {
        const bool wanted = entry->draws_debug && entry->enabled && (!tool || tool->shows_system(entry->name));
        if (wanted) entry->system->debug_draw(scene, context);
    }
    parts.debug.draw(context);
}

} // namespace septet::detail

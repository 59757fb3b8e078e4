#include "cavern.hpp"

#include <septet/platformer.hpp>

namespace cavern {
using namespace septet;
namespace {

constexpr Color flame = Color::rgb(0xffa04c);
constexpr Color crystal = Color::rgb(0x52e0c4);
constexpr IntRect minimap_area{{252, 4}, {64, 28}};

void build_torch(Entity& torch) {
    feedback::show_picture(torch, feedback::find_picture(torch.scene(), "torch"));
    torch.get<pixel::Sprite>().layer = layers::actors - 2;
    torch.add<Shading>({.unlit = true});
    torch.add<pixel::Light>({flame, 96, 1.3F, {0, -24}, 0.22F, pixel::Shadow::soft});
    const pixel::ParticleStyle ember{.color = flame, .size = 1, .seconds = 1.4F, .speed = 16, .spread = 1.2F};
    torch.add<pixel::Emitter>({.style = ember, .rate = 3, .offset = {0, -26}});
}

/// The lamp on the helmet points where the gun does.
void aim_helmet(Scene& scene) {
    scene.each<const Player, pixel::Light>([](Entity& hero, const Player&, pixel::Light& lamp) {
        lamp.direction = hero.has<combat::Shooter>() ? combat::aim_of(hero) : hero.get<Facing>().direction;
    });
}

/// The frame is on the screen, and the mark in the minimap's own picture.
void draw_minimap(const Scene& scene, RenderContext& context) {
    ui::Painter(scene, context, {layers::ui - 1, 0, Space::screen})
        .panel(Rect{minimap_area.position, minimap_area.size}.grown({3, 3}));
    if (const Entity* hero = scene.first<Player>(); hero != nullptr && context.viewport() != nullptr)
        context.fill(Rect::centered(context.position(*hero), {24, 24}), Color::rgb(0xffcd3c), {layers::above});
}

} // namespace

void add_lights(Scene& scene) {
    const auto shines = [&](std::string_view prefab, float glow, std::optional<pixel::Light> light = {}) {
        scene.prefabs().extend(prefab, [=](Entity& entity) {
            entity.add<Shading>({.glow = glow});
            if (light) entity.add(*light);
        });
    };
    const pixel::Light helmet{
        .color = Color::rgb(0xfff0c8), .range = 130, .intensity = 0.9F, .offset = {0, -13}, .spread = 1};
    shines("player", 0.8F, helmet);
    shines("spark", 1, pixel::Light{crystal, 52, 0.9F});
    shines("goal", 1, pixel::Light{crystal, 120, 1.3F, {0, -20}, 0.15F});
    shines("warden", 0.8F, pixel::Light{Color::rgb(0xff4a5e), 130, 0.8F, {}, 0.2F});
    shines("checkpoint", 0.7F, pixel::Light{Color::rgb(0xffe9a8), 70, 0.9F, {3, -22}});
    for (const char* prefab : {"coin", "key", "hazard", "bat", "enemy"}) shines(prefab, 0.8F);
    scene.prefabs().extend("rigid_body", [](Entity& crate) { crate.add<pixel::Occluder>(); });
    scene.prefabs().add("torch", build_torch);
    scene.add_system("AimHelmet", Pass::animate, aim_helmet);

    scene.singleton<ScreenEffects>().world = {{.effect = EffectKind::bloom, .uniforms = {{"u_threshold", {0.72F}}}},
                                              {EffectKind::vignette}};
    scene.spawn().add<Viewport>({.area = minimap_area,
                                 .camera = {.zoom = 1.0F / 12},
                                 .player = 0,
                                 .first_layer = layers::background + 1,
                                 .last_layer = layers::above,
                                 .background = Color::rgb(0x62558f)});
    scene.add_system("Minimap", Pass::render, draw_minimap);
}

} // namespace cavern

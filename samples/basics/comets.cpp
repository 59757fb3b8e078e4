// Smooth art at 1280 x 720, in a window of any shape: polygons, thick lines, trails, noise, a sprite's own shader and
// effects. Steer with the arrows, and press Space for the next effect.

#include <septet/app.hpp>
#include <septet/pixel.hpp>
#include <septet/ui.hpp>

#include <algorithm>

using namespace septet;

namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;
constexpr glm::vec2 middle{640, 360};

constexpr const char* planet_glsl = R"(
uniform vec3 u_sea;

vec4 effect(vec2 uv) {
    vec2 p = 2.0 * uv - 1.0;
    float z = sqrt(max(1.0 - dot(p, p), 0.0));
    float bands = 0.5 + 0.5 * sin(p.y * 11.0 + 1.5 * sin(p.x / (z + 0.6) * 2.0 + u_time * 0.6));
    float day = clamp(dot(vec3(p, z), vec3(-0.5, -0.5, 0.7)), 0.06, 1.0);
    float inside = clamp((1.0 - length(p)) / fwidth(length(p)), 0.0, 1.0);
    return vec4(mix(u_sea, vec3(1.0, 0.85, 0.7), bands * 0.55) * day, 1.0) * inside;
}
)";

/// Goes round the planet.
struct Comet {
    glm::vec2 velocity{};

    void visit(IVisitor& v) { v.field("velocity", velocity); }
};

std::vector<glm::vec2> lump(std::uint64_t seed, float radius) {
    constexpr int corners = 14;
    std::vector<glm::vec2> points;
    for (int i = 0; i < corners; ++i) {
        const glm::vec2 way = rotated({1, 0}, full_turn * static_cast<float>(i) / corners);
        points.push_back(way * radius * (1 + 0.45F * Noise{seed, 0.7F}.at(way)));
    }
    return points;
}

Entity& add_comet(Scene& scene, float distance, Color color) {
    const glm::vec2 way = scene.random().direction();
    Entity& comet = scene.spawn({middle + way * distance, 0});
    comet.add<Comet>({glm::vec2(-way.y, way.x) * std::sqrt(distance) * 13.0F});
    comet.add<Orientation>();
    comet.add<pixel::Polygon>({lump(scene.random().bits(), 15), Color::rgb(0x1c1a38), color, 2.5F});
    comet.add<pixel::Trail>({.seconds = 1.3F, .color = color, .thickness = 16, .blend = Blend::add});
    return comet;
}

void fly(Scene& scene) {
    scene.each<Comet, Orientation>([&](Entity& entity, Comet& comet, Orientation& orientation) {
        comet.velocity += direction_of(middle - glm::vec2(entity.position)) * 170.0F * scene.dt();
        if (const auto* intent = entity.find<Intent>()) comet.velocity += intent->move * 420.0F * scene.dt();
        comet.velocity = clamp_length(comet.velocity, 420);
        entity.position += glm::vec3(comet.velocity * scene.dt(), 0);
        orientation = Orientation::angled(std::atan2(comet.velocity.y, comet.velocity.x));
    });
}

void change_effect(Scene& scene) {
    if (!scene.input().pressed("jump")) return;
    constexpr std::array kinds{EffectKind::vignette, EffectKind::crt, EffectKind::blur, EffectKind::greyscale};
    PostEffect& last = scene.singleton<ScreenEffects>().all.back();
    const auto now = static_cast<std::size_t>(std::ranges::find(kinds, last.effect) - kinds.begin());
    last.effect = kinds[(now + 1) % kinds.size()];
}

void draw_space(const Scene& scene, RenderContext& context) {
    Random random(3);
    for (int i = 0; i < 300; ++i) {
        const glm::vec2 place = random.point_in(Rect::centered(middle, {2200, 1500}));
        const float twinkle = 0.6F + 0.4F * Noise{static_cast<std::uint64_t>(i)}.at(context.shader_time());
        context.fill(Circle{place, random.real(0.6F, 1.8F)}, colors::white.faded(twinkle), {layers::background});
    }
    for (const float radius : {180.0F, 250.0F, 320.0F})
        context.outline(Circle{middle, radius}, Color::rgb(0x6a70c8, 70), 1.5F, {layers::background});
    ui::Painter paint(scene, context);
    const std::string_view effect = enum_name(scene.singleton<ScreenEffects>().all.back().effect);
    paint.text(std::string("Space: ").append(effect), paint.at(ui::Anchor::top_left, {32, 28}));
}

void set_up(Scene& scene) {
    scene.add_bundle<pixel::PixelBundle>();
    scene.register_component<Comet>("Comet");
    scene.singleton<Screen>() = Screen::smooth().with_background(Color::rgb(0x0b0a1c));
    scene.singleton<ScreenEffects>() = {.world = {{.effect = EffectKind::bloom, .uniforms = {{"u_threshold", {0.5F}}}}},
                                        .all = {{EffectKind::vignette}}};
    Entity& planet = scene.spawn({middle, 0});
    planet.add<pixel::Sprite>({.size = {220, 220}, .pivot = glm::vec2(0.5F), .layer = layers::ground});
    planet.add<Shading>({.shader = scene.assets().make<Shader>("planet", [] { return Shader("planet", planet_glsl); }),
                         .uniforms = {{"u_sea", {0.75F, 0.3F, 0.45F}}}});
    for (int i = 0; i < 7; ++i)
        add_comet(scene, 160 + 28 * static_cast<float>(i),
                  mix(Color::rgb(0x3cc8ff), Color::rgb(0xc060ff), static_cast<float>(i) / 6));

    Entity& ship = add_comet(scene, 250, Color::rgb(0xffc04c));
    ship.get<pixel::Polygon>().points = {{24, 0}, {-14, 15}, {-6, 0}, {-14, -15}};
    ship.add<Player>();
    ship.add<Intent>();
    scene.add_system("Fly", Pass::physics, fly);
    scene.add_system("ChangeEffect", Pass::controller, change_effect);
    scene.add_system("Space", Pass::render, draw_space);
}

} // namespace

int main(int argc, char** argv) {
    return run(argc, argv, {.title = "Comets", .window_size = {1280, 720}}, set_up);
}

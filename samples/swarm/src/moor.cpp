#include "swarm.hpp"

#include <septet/survivors.hpp>

#include <array>

namespace swarm {
using namespace septet;
namespace {

/// Only the ground is darkened, so that whatever matters stands out on it.
constexpr int night_layer = layers::shadows - 50;

void add_glow(Entity& source, float scale) {
    Scene& scene = source.scene();
    Entity& glow = scene.spawn(source.position);
    const auto sheet = scene.assets().load<pixel::Sheet>("sprites/glow.json");
    glow.add<pixel::Sprite>({.sheet = sheet, .blend = Blend::add, .layer = night_layer + 1});
    glow.add<pixel::Animator>();
    glow.add<Scale>({glm::vec3(scale)});
    glow.set_parent(&source);
}

void make_brazier(Entity& brazier) {
    brazier.add<pixel::Sprite>({.sheet = brazier.scene().assets().load<pixel::Sheet>("sprites/brazier.json")});
    brazier.add<pixel::Animator>();
    const pixel::ParticleStyle ember{.color = Color::rgb(0xffd75e),
                                     .end_color = Color::rgb(0xee5f50, 0),
                                     .size = 1,
                                     .seconds = 1.2F,
                                     .speed = 22,
                                     .spread = 0.9F,
                                     .area = {6, 2}};
    brazier.add<pixel::Emitter>({.style = ember, .rate = 2, .offset = {0, -16}});
    add_glow(brazier, 1);
}

/// From dusk through the night to the first light.
Color light_at(const Scene& scene) {
    constexpr std::array hours{Color::rgb(0xc8b0c8), Color::rgb(0xa0a8c8), Color::rgb(0x8c9cc0),
                               Color::rgb(0x8894b8), Color::rgb(0xa898c0), Color::rgb(0xffd8c0)};
    const std::optional<float>& seconds = scene.singleton<survivors::Rules>().seconds;
    const float passed = static_cast<float>(scene.singleton<survivors::Run>().steps) * scene.services().dt;
    const float share = seconds && *seconds > 0 ? std::min(passed / *seconds, 0.9999F) : 0.2F;
    const float hour = share * static_cast<float>(hours.size() - 1);
    const auto before = static_cast<std::size_t>(hour);
    return mix(hours[before], hours[before + 1], hour - std::floor(hour));
}

/// Darker towards the edges.
Texture make_gloom() {
    Image image({240, 135});
    for (int y = 0; y < image.size().y; ++y) {
        for (int x = 0; x < image.size().x; ++x) {
            const float out = glm::length((glm::vec2(x, y) + 0.5F) / glm::vec2(image.size()) * 2.0F - 1.0F);
            image.at({x, y}) = Color::rgb(0x1a1426).faded(0.55F * glm::smoothstep(0.55F, 1.5F, out));
        }
    }
    return Texture(std::move(image));
}

void add_night(Scene& scene) {
    const auto gloom = scene.assets().make<Texture>("gloom", make_gloom);
    scene.add_system("Night", Pass::render, [gloom](const Scene& in, RenderContext& context) {
        context.draw({.size = context.screen().size, .color = light_at(in), .blend = Blend::multiply},
                     {.layer = night_layer, .space = Space::screen});
        context.draw({.texture = gloom.get(), .size = context.screen().size},
                     {.layer = layers::above, .space = Space::screen});
    });
}

Routine greet_the_sun(Scene& scene) {
    co_await delay(1.5F);
    StateHandle shown = scene.states().push(dawn, {.seconds = 2, .color = Color::rgb(0xfff3b0)});
    co_await shown;
    scene.states().pop();
}

} // namespace

void moor(Scene& scene) {
    scene.add_bundle<survivors::SurvivorsBundle>();
    scene.prefabs().add("brazier", make_brazier);
    scene.prefabs().extend("player", [](Entity& witch) { add_glow(witch, 1.5F); });
    add_night(scene);
    scene.on<survivors::RunEnded>([&scene](const survivors::RunEnded& ended) {
        if (!ended.won || scene.services().states == nullptr) return;
        scene.enable_system<survivors::EndMenuSystem>(false);
        scene.enable_system<flow::PauseSystem>(false);
        scene.start([&scene] { return greet_the_sun(scene); });
    });
    maps::load(scene, "maps/moor.tmx");
    play_music(scene, "night");
}

} // namespace swarm

// Every star is a real entity, yet `each_block` hands them out as arrays, for loops that the compiler can vectorise.
// Try --stars 200000 --profile.

#include <septet/app.hpp>

#include <cmath>
#include <numbers>

using namespace septet;

namespace {

constexpr glm::vec3 core{160, 90, 0};
constexpr float orbit_speed = 22; // pixels a second; as in a real galaxy, the same at every distance

struct Velocity {
    glm::vec3 value{};
};

struct Star {
    Color color{};
};

void orbit(Scene& scene) {
    const float dt = scene.dt();
    scene.each_block<Velocity>([dt](std::span<Entity> stars, std::span<Velocity> velocities) {
        for (std::size_t i = 0; i < stars.size(); ++i) {
            const glm::vec3 inwards = core - stars[i].position;
            velocities[i].value += inwards * (orbit_speed * orbit_speed * dt / (glm::dot(inwards, inwards) + 1));
            stars[i].position += velocities[i].value * dt;
        }
    });
}

void draw(const Scene& scene, RenderContext& context) {
    scene.each<const Star>([&](const Entity& entity, const Star& star) {
        const glm::vec3 offset = context.position(entity) - core;
        const glm::vec2 tilted = glm::vec2(core) + glm::vec2(offset.x, offset.y * 0.5F - offset.x * 0.15F);
        context.draw({.position = tilted, .size = {0.7F, 0.7F}, .color = star.color, .blend = Blend::add},
                     {.space = Space::screen});
    });
}

void spawn_star(Scene& scene, int arm) {
    Random& random = scene.random();
    const float far = std::pow(random.real(), 1.4F);
    const float angle = static_cast<float>(arm) * std::numbers::pi_v<float> - far * 6;
    const glm::vec2 scatter = random.direction() * (5 + far * 26);
    const glm::vec2 offset = glm::vec2(std::cos(angle), std::sin(angle)) * far * 135.0F + scatter * random.real();

    Entity& star = scene.spawn(core + glm::vec3(offset, 0));
    star.add<Velocity>({direction_of(glm::vec3(-offset.y, offset.x, 0)) * orbit_speed});
    star.add<Star>({mix(Color::rgb(0xffb070), Color::rgb(0x5a8cff), std::sqrt(far)).faded(random.real(0.1F, 0.7F))});
}

} // namespace

int main(int argc, char** argv) {
    int stars = 20'000;
    const AppOptions options{.title = "Galaxy", .arguments = {{"--stars", &stars, "How many stars there are"}}};
    return run(argc, argv, options, [&stars](Scene& scene) {
        scene.singleton<Screen>().background = Color::rgb(0x05040c);
        scene.add_system("Orbit", Pass::physics, orbit);
        scene.add_system("Stars", Pass::render, draw);
        for (int i = 0; i < stars; ++i) spawn_star(scene, i % 2);
    });
}

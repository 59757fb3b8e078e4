#include <septet/platformer/feedback.hpp>

#include "art.hpp"

#include <septet/engine/scene/scene.hpp>
#include <septet/motion/collider.hpp>
#include <septet/pixel/particles.hpp>
#include <septet/pixel/screen_shake.hpp>
#include <septet/platformer/hazards.hpp>
#include <septet/platformer/jump.hpp>
#include <septet/platformer/respawn.hpp>
#include <septet/platformer/rewards.hpp>

#include <fmt/format.h>

namespace septet::platformer {
namespace {

/// Pixels a second: a step down raises no dust.
constexpr float hard_landing = 150;

void raise_dust(Scene& scene, EntityId at, int count) {
    const Entity* entity = scene.find(at);
    if (entity == nullptr) return;
    const Color color = Color::rgb(0xe8e2d4);
    pixel::burst(scene, entity->position, count,
                 {.color = color,
                  .end_color = color.faded(0),
                  .seconds = 0.35F,
                  .speed = 45,
                  .spread = 3,
                  .area = {6, 0},
                  .drag = 5});
}

void sparkle(Scene& scene, EntityId at, int count, Color color) {
    const Entity* entity = scene.find(at);
    if (entity == nullptr) return;
    pixel::burst(scene, {motion::center_of(*entity), 0}, count,
                 {.end_color = color, .end_scale = 0.4F, .seconds = 0.5F, .speed = 80, .gravity = {0, 90}, .drag = 3});
}

void draw_frame(RenderContext& context, const pixel::Sheet& sheet, std::size_t frame, glm::vec2 at, float scale,
                Color color) {
    const IntRect source = sheet.frames()[frame].source;
    if (source.empty()) return;
    context.draw({.texture = &sheet.texture(),
                  .source = source,
                  .position = at,
                  .size = glm::vec2(source.size) * scale,
                  .color = color},
                 {.layer = layers::ui, .space = Space::screen});
}

void draw_text(RenderContext& context, const pixel::Sheet& sheet, std::string_view text, glm::vec2 at, float scale,
               Color color) {
    for (const char letter : text) {
        const std::size_t frame = art::alphabet.find(letter);
        draw_frame(context, sheet, frame, at + scale, scale, Color::rgb(0x1d1830));
        draw_frame(context, sheet, frame, at, scale, color);
        at.x += art::letter_advance * scale;
    }
}

} // namespace

void DustSystem::init(Scene& scene) {
    constexpr Color gold = Color::rgb(0xffcd3c);
    scene.on<Jumped>([&scene](const Jumped& event) { raise_dust(scene, event.entity, event.in_air ? 8 : 4); });
    scene.on<Sprung>([&scene](const Sprung& event) { raise_dust(scene, event.spring, 8); });
    scene.on<Landed>([&scene](const Landed& event) {
        if (event.speed > hard_landing) raise_dust(scene, event.entity, 6);
    });
    scene.on<Stomped>([&scene](const Stomped& event) {
        raise_dust(scene, event.entity, 10);
        scene.emit(pixel::Shake{.pixels = 1.5F, .seconds = 0.12F});
    });
    scene.on<Killed>([&scene](const Killed& event) {
        sparkle(scene, event.entity, 16, Color::rgb(0xe8483f));
        scene.emit(pixel::Shake{});
    });
    scene.on<Collected>([&scene, gold](const Collected& event) { sparkle(scene, event.collectible, 7, gold); });
    scene.on<CheckpointReached>(
        [&scene](const CheckpointReached& event) { sparkle(scene, event.checkpoint, 14, Color::rgb(0x63d66b)); });
    scene.on<GoalReached>([&scene, gold](const GoalReached& event) { sparkle(scene, event.goal, 40, gold); });
}

void TallySystem::init(Scene& scene) {
    coin_ = art::sheet_for(scene, "coin");
    letters_ = art::letters(scene);
}

void TallySystem::render(const Scene& scene, RenderContext& context) {
    if (const int coins = scene.session<Tally>().coins; coins > 0 || scene.first<Collectible>() != nullptr) {
        const glm::vec2 icon = coin_->frames().front().source.size;
        const std::string count = fmt::format("{}", std::max(coins, 0));
        // On the right, since other genres have their health on the left.
        const float left = static_cast<float>(context.screen().size.x) - 6 - icon.x;
        draw_frame(context, *coin_, 0, {left, 6}, 1, {});
        draw_text(context, *letters_, count,
                  {left - 2 - static_cast<float>(count.size()) * art::letter_advance, 6 + std::floor(icon.y / 2) - 4},
                  1, {});
    }
    bool reached = false;
    scene.each<Goal>([&](const Entity&, const Goal& goal) { reached = reached || goal.reached; });
    if (!reached) return;
    constexpr std::string_view banner = "CLEAR!";
    constexpr float scale = 3;
    const glm::vec2 screen = context.screen().size;
    const float width = static_cast<float>(banner.size()) * art::letter_advance * scale;
    draw_text(context, *letters_, banner, glm::floor(glm::vec2((screen.x - width) / 2 + 2 * scale, screen.y / 5)),
              scale, Color::rgb(0xffcd3c));
}

} // namespace septet::platformer

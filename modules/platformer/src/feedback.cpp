#include <septet/platformer/feedback.hpp>

#include <septet/feedback/cues.hpp>
#include <septet/platformer/hazards.hpp>
#include <septet/platformer/jump.hpp>
#include <septet/platformer/respawn.hpp>
#include <septet/platformer/rewards.hpp>
#include <septet/ui/languages.hpp>
#include <septet/ui/painter.hpp>

namespace septet::platformer {
namespace {

using feedback::Cue;

/// Pixels a second: a step down raises no dust.
constexpr float hard_landing = 150;

Cue dust(int count) {
    const Color color = Color::rgb(0xe8e2d4);
    return {.count = count,
            .particles = {.color = color,
                          .end_color = color.faded(0),
                          .seconds = 0.35F,
                          .speed = 45,
                          .spread = 3,
                          .area = {6, 0},
                          .drag = 5},
            .height = 0};
}

Cue sparkle(int count, std::uint32_t color, float height) {
    return {
        .count = count,
        .particles = {.end_color = Color::rgb(color), .end_scale = 0.4F, .speed = 80, .gravity = {0, 90}, .drag = 3},
        .height = height};
}

void define_cues(feedback::Cues& cues) {
    const auto define = [&](std::string_view name, Cue cue) { cues.define(name, std::move(cue), DefinedBy::preset); };
    Cue stomp = dust(10);
    stomp.shake = 1.5F;
    stomp.shake_seconds = 0.12F;
    stomp.flash = colors::white;
    define("stomp", stomp);
    define("jump", dust(4));
    define("air_jump", dust(8));
    define("land", dust(6));
    define("spring", dust(8));
    define("coin", sparkle(7, 0xffcf5c, 5));
    define("checkpoint", sparkle(14, 0x6cc758, 20));
    define("win", sparkle(40, 0xffcf5c, 16));
    define("respawn", {});
}

} // namespace

void DustSystem::init(Scene& scene) {
    define_cues(scene.singleton<feedback::Cues>());
    scene.on<Jumped>([&scene](const Jumped& jumped) {
        feedback::play_cue(scene, jumped.in_air ? "air_jump" : "jump", jumped.entity);
    });
    scene.on<Landed>([&scene](const Landed& landed) {
        if (landed.speed > hard_landing) feedback::play_cue(scene, "land", landed.entity);
    });
    feedback::cue_on(scene, &Sprung::spring, "spring");
    feedback::cue_on(scene, &Stomped::entity, "stomp");
    feedback::cue_on(scene, &Respawned::entity, "respawn");
    feedback::cue_on(scene, &CheckpointReached::checkpoint, "checkpoint");
    feedback::cue_on(scene, &GoalReached::goal, "win");
}

void TallySystem::render(const Scene& scene, RenderContext& context) {
    bool reached = false;
    scene.each<Goal>([&](const Entity&, const Goal& goal) { reached = reached || goal.reached; });
    if (!reached) return;
    ui::Painter paint(scene, context);
    paint.text(ui::translate(scene, "CLEAR!"), paint.at(ui::Anchor::top, {0, paint.screen().size.y / 5}),
               {.anchor = ui::Anchor::top, .color = paint.theme().accent, .edge = ui::Edge::outlined, .scale = 3});
}

} // namespace septet::platformer

#include <septet/survivors/survivor.hpp>

#include "parts.hpp"

#include <septet/combat/damage.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/saves/flags.hpp>
#include <septet/maps/load.hpp>
#include <septet/motion/body.hpp>
#include <septet/survivors/experience.hpp>
#include <septet/survivors/hunter.hpp>
#include <septet/survivors/weapons.hpp>

namespace septet::survivors {
namespace {

template <class... Kinds> void terminate_all(Scene& scene) {
    (scene.each<const Kinds>([](Entity& entity, const Kinds&) { entity.terminate(); }), ...);
}

void end_run(Scene& scene, RunOutcome outcome) {
    scene.singleton<Run>().outcome = outcome;
    if (outcome == RunOutcome::won) scene.session<Flags>().set("won");
    scene.emit(RunEnded{outcome == RunOutcome::won});
}

} // namespace

void Survivor::visit(IVisitor& v) {
    v.field("speed", speed, {.min = 0});
    v.field("magnet", magnet, {.min = 0});
    v.field("recovery", recovery, {.min = 0});
}

void Run::visit(IVisitor& v) {
    v.field("steps", steps);
    v.field("new_steps", new_steps, {.max = 3600});
    v.field("part_step", part_step, {.min = 0, .max = 1});
    v.field("kills", kills, {.min = 0});
    v.field("outcome", outcome);
}

void RunEnded::visit(IVisitor& v) {
    v.field("won", won);
}

void SurvivorSystem::controller(Scene& scene) {
    scene.each<const Survivor, const Intent, motion::Body>(
        [&](Entity& entity, const Survivor& survivor, const Intent& intent, motion::Body& body) {
            const glm::vec2 move = combat::can_act(entity) ? clamp_length(intent.move, 1) : glm::vec2(0);
            const bool moves = move != glm::vec2(0);
            body.velocity = move * survivor.speed * combat::speed_factor(entity);
            if (auto* facing = entity.find<Facing>(); facing != nullptr && moves)
                facing->direction = direction_of(move);
            if (auto* request = entity.find<AnimationRequest>()) {
                if (moves) request->ask("walk");
                if (entity.has<combat::Dying>()) request->ask("die");
            }
            if (auto* health = entity.find<combat::Health>(); health != nullptr && health->current > 0) {
                health->current = std::min(health->current + survivor.recovery * scene.dt(), health->max);
            }
        });
}

void RunOutcomeSystem::init(Scene& scene) {
    scene.on<combat::Died>([&scene](const combat::Died& died) {
        auto& run = scene.singleton<Run>();
        if (run.outcome == RunOutcome::open && scene.find<Hunter>(died.entity) != nullptr) ++run.kills;
    });
}

void RunOutcomeSystem::lifespan(Scene& scene) {
    auto& run = scene.singleton<Run>();
    if (run.outcome == RunOutcome::won) {
        scene.each<const Hunter, combat::Health>([](Entity&, const Hunter&, auto& health) { health.current = 0; });
    }
    if (run.outcome != RunOutcome::open) return;
    if (ChaseTargets(scene).empty()) {
        // The clock waits for a survivor to come, and those of the last run do not count.
        const Entity* fallen = scene.first<Survivor>();
        if (fallen != nullptr && !fallen->terminated()) end_run(scene, RunOutcome::lost);
        return;
    }
    run.part_step += scene.steps();
    run.new_steps = static_cast<std::uint64_t>(run.part_step);
    run.part_step -= static_cast<double>(run.new_steps);
    run.steps += run.new_steps;
    const std::optional<float>& seconds = scene.singleton<Rules>().seconds;
    if (seconds && run.steps >= scene.frames_in(*seconds)) end_run(scene, RunOutcome::won);
}

void restart(Scene& scene) {
    terminate_all<Survivor, Hunter, Missile, Gem>(scene);
    scene.singleton<Run>() = {};
    scene.singleton<ChaseField>().built_in_frame.reset();
    maps::resume(scene);
}

} // namespace septet::survivors

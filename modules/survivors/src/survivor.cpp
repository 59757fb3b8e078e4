#include <septet/survivors/survivor.hpp>

#include "parts.hpp"

#include <septet/combat/hitbox.hpp>
#include <septet/combat/projectile.hpp>
#include <septet/engine/saves/flags.hpp>
#include <septet/flow/game_over.hpp>
#include <septet/flow/hero.hpp>
#include <septet/maps/load.hpp>
#include <septet/props/pickup.hpp>
#include <septet/survivors/experience.hpp>
#include <septet/survivors/hunter.hpp>
#include <septet/survivors/weapons.hpp>

namespace septet::survivors {
namespace {

template <class... Kinds> void terminate_all(Scene& scene) {
    (scene.each<const Kinds>([](Entity& entity, const Kinds&) { entity.terminate(); }), ...);
}

void clear_the_field(Scene& scene) {
    terminate_all<Hunter, Gem>(scene);
    scene.each<const combat::Projectile, const combat::Hitbox>([&](Entity& shot, auto&, const combat::Hitbox& hitbox) {
        if (scene.find<Arsenal>(hitbox.owner) != nullptr) shot.terminate();
    });
    scene.singleton<Run>() = {};
    scene.singleton<ChaseField>().built_in_frame.reset();
}

/// With no one alive: whether a survivor has fallen for good, and the game over is not flow's.
bool is_lost(Scene& scene) {
    bool fallen = false;
    bool comes_back = scene.first<flow::Hero>() != nullptr;
    scene.each<const Survivor>([&](const Entity& entity, const Survivor&) {
        if (entity.terminated()) return; // it is of the last run
        const auto* mortal = entity.find<combat::Mortal>();
        (mortal != nullptr && mortal->then == combat::AfterDeath::respawn ? comes_back : fallen) = true;
    });
    return fallen && !comes_back;
}

void let_collect(Entity& entity, bool on) {
    if (entity.has<Survivor>() && entity.owns<props::Collector>()) entity.enable<props::Collector>(on);
}

void end_run(Scene& scene, RunOutcome outcome) {
    scene.singleton<Run>().outcome = outcome;
    if (outcome == RunOutcome::won) scene.session<Flags>().set("won");
    scene.emit(RunEnded{outcome == RunOutcome::won});
}

} // namespace

void Survivor::visit(IVisitor& v) {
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

void SurvivorSystem::init(Scene& scene) {
    scene.on<combat::Died>([&scene](const combat::Died& died) {
        if (Entity* entity = scene.find(died.entity)) let_collect(*entity, !entity->has<combat::Dying>());
    });
    scene.on_loss<combat::Dying>([](Entity& entity, combat::Dying&, Loss) {
        if (!entity.terminated()) let_collect(entity, true);
    });
}

void SurvivorSystem::controller(Scene& scene) {
    scene.each<const Survivor, combat::Health>([&](Entity&, const Survivor& survivor, combat::Health& health) {
        if (health.current > 0) health.current = std::min(health.current + survivor.recovery * scene.dt(), health.max);
    });
}

void RunOutcomeSystem::init(Scene& scene) {
    scene.on<combat::Died>([&scene](const combat::Died& died) {
        auto& run = scene.singleton<Run>();
        if (run.outcome == RunOutcome::open && scene.find<Hunter>(died.entity) != nullptr) ++run.kills;
    });
    scene.on<flow::GameOver>([&scene](const flow::GameOver&) { clear_the_field(scene); });
}

void RunOutcomeSystem::lifespan(Scene& scene) {
    auto& run = scene.singleton<Run>();
    if (run.outcome == RunOutcome::won) {
        scene.each<const Hunter, combat::Health>([](Entity&, const Hunter&, auto& health) { health.current = 0; });
    }
    if (run.outcome != RunOutcome::open) return;
    if (ChaseTargets(scene).empty()) {
        if (is_lost(scene)) end_run(scene, RunOutcome::lost);
        return; // the clock waits for a player
    }
    run.part_step += scene.steps();
    run.new_steps = static_cast<std::uint64_t>(run.part_step);
    run.part_step -= static_cast<double>(run.new_steps);
    run.steps += run.new_steps;
    const std::optional<float>& seconds = scene.singleton<Rules>().seconds;
    if (seconds && run.steps >= scene.frames_in(*seconds)) end_run(scene, RunOutcome::won);
}

void restart(Scene& scene) {
    clear_the_field(scene);
    terminate_all<Survivor>(scene);
    maps::resume(scene);
}

} // namespace septet::survivors

#include <septet/survivors/mover.hpp>

#include <septet/combat/dying.hpp>
#include <septet/combat/status.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/motion/body.hpp>

namespace septet::survivors {
namespace {

/// Moves the few that have `Term`, with all that the horde's loop leaves out.
template <class Term> void move_those_with(Scene& scene) {
    scene.each<const Mover, const Intent, motion::Body, Term>(
        [](Entity& entity, const Mover& mover, const Intent& intent, motion::Body& body, auto&...) {
            const glm::vec2 move = combat::can_act(entity) ? clamp_length(intent.move, 1) : glm::vec2(0);
            const bool moves = move != glm::vec2(0);
            body.velocity = move * mover.speed * combat::speed_factor(entity);
            if (auto* facing = entity.find<Facing>(); facing != nullptr && moves && entity.has<Player>()) {
                facing->direction = direction_of(move);
            }
            if (auto* request = entity.find<AnimationRequest>()) {
                if (moves) request->ask("walk");
                if (entity.has<combat::Dying>()) request->ask("die");
            }
        });
}

} // namespace

void Mover::visit(IVisitor& v) {
    v.field("speed", speed, {.min = 0});
}

void MoverSystem::controller(Scene& scene) {
    scene.each_parallel<const Mover, const Intent, motion::Body, Facing, Without<Player>>(
        [](ParallelEntity, const Mover& mover, const Intent& intent, motion::Body& body, Facing& facing) {
            __builtin_prefetch(&body.velocity, 1); // or the stores would wait for memory one after another
            const bool at_full_pace = std::abs(glm::dot(intent.move, intent.move) - 1) < 1e-5F; // and needs no root
            body.velocity = (at_full_pace ? intent.move : clamp_length(intent.move, 1)) * mover.speed;
            if (intent.aim != glm::vec2(0)) {
                facing.direction = direction_of(intent.aim);
            } else if (intent.move != glm::vec2(0)) {
                facing.direction = at_full_pace ? intent.move : direction_of(intent.move);
            }
        });
    move_those_with<const Player>(scene);
    move_those_with<const combat::Statuses>(scene);
    move_those_with<const combat::Dying>(scene);
    move_those_with<const AnimationRequest>(scene);
    move_those_with<Without<Facing>>(scene);
}

} // namespace septet::survivors

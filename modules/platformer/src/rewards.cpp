#include <septet/platformer/rewards.hpp>

#include "control.hpp"

#include <septet/engine/saves/flags.hpp>
#include <septet/motion/contacts.hpp>

namespace septet::platformer {

void RewardSystem::interact(Scene& scene) {
    const auto raise = [&](const std::string& flag) {
        if (!flag.empty()) scene.session<Flags>().set(flag);
    };
    for (const motion::Contact& contact : scene.singleton<motion::Contacts>().all()) {
        Entity* entity = scene.find(contact.entity);
        if (entity == nullptr || entity->terminated() || scene.find<Player>(contact.other) == nullptr) continue;
        if (auto* goal = entity->find<Goal>(); goal != nullptr && !goal->reached) {
            goal->reached = true;
            raise(goal->flag);
            scene.emit(GoalReached{contact.entity, contact.other});
        }
        if (const auto* collectible = entity->find<Collectible>()) {
            scene.session<Tally>().coins += collectible->coins;
            raise(collectible->flag);
            entity->terminate();
            scene.emit(Collected{contact.entity, contact.other});
        }
    }
    scene.each<const Goal>([](Entity& entity, const Goal& goal) { ask_for(entity, goal.reached ? "on" : "off"); });
}

} // namespace septet::platformer

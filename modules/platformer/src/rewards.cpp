#include <septet/platformer/rewards.hpp>

#include "control.hpp"

#include <septet/engine/saves/flags.hpp>
#include <septet/motion/contacts.hpp>
#include <septet/props/inventory.hpp>
#include <septet/props/pickup.hpp>

namespace septet::platformer {
namespace {

Tally& banked_tally(Scene& scene) {
    auto& tally = scene.session<Tally>();
    if (!std::exchange(tally.banked, true) && tally.coins > 0) props::give(scene, "coin", tally.coins);
    return tally;
}

} // namespace

void RewardSystem::init(Scene& scene) {
    scene.on<props::PickedUp>([&scene](const props::PickedUp& taken) {
        const auto* pickup = scene.find<props::Pickup>(taken.pickup);
        if (pickup == nullptr || taken.item != "coin") return;
        int& coins = banked_tally(scene).coins;
        coins += std::min(pickup->count, std::numeric_limits<int>::max() - std::max(coins, 0));
        scene.emit(Collected{taken.pickup, taken.collector});
    });
}

void RewardSystem::gather(Scene& scene) {
    banked_tally(scene);
    scene.each<const Player, const motion::Collider, Without<props::Collector>>(
        [](Entity& player, const Player&, const motion::Collider& collider) {
            player.get_or_add<props::Collector>({collider.bounds({})});
        });
}

void RewardSystem::interact(Scene& scene) {
    for (const motion::Contact& contact : scene.singleton<motion::Contacts>().all()) {
        auto* goal = scene.find<Goal>(contact.entity);
        if (goal == nullptr || goal->reached || scene.find<Player>(contact.other) == nullptr) continue;
        if (scene.find(contact.entity)->terminated()) continue;
        goal->reached = true;
        if (!goal->flag.empty()) scene.session<Flags>().set(goal->flag);
        scene.emit(GoalReached{contact.entity, contact.other});
    }
    scene.each<const Goal>([](Entity& entity, const Goal& goal) { ask_for(entity, goal.reached ? "on" : "off"); });
}

} // namespace septet::platformer

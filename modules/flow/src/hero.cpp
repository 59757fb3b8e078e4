#include <septet/flow/hero.hpp>

#include <septet/combat/dying.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/saves/persistence.hpp>
#include <septet/engine/saves/saves.hpp>
#include <septet/maps/load.hpp>
#include <septet/props/inventory.hpp>
#include <septet/props/pickup.hpp>

#include "parts.hpp"

#include <algorithm>

namespace septet::flow {
namespace {

constexpr int most_heroes = 64;

/// On a pickup that `Progress::loot` stands for: where it was dropped.
struct LeftLoot {
    glm::vec3 position;
};

/// Scene component: what this scene last wrote to `Progress::heroes`.
struct LastRecorded {
    std::array<std::optional<combat::Health>, most_heroes> health;
};

/// Such an enemy never drops again, so a key that was left behind would be lost for good.
void keep_loot(Scene& scene) {
    scene.on<combat::Dropped>([&scene](const combat::Dropped& dropped) {
        const auto* mortal = scene.find<combat::Mortal>(dropped.from);
        const auto* persistent = scene.find<Persistent>(dropped.from);
        const bool comes_back = mortal != nullptr && mortal->then != combat::AfterDeath::remove;
        const bool stays_gone = (mortal != nullptr && !mortal->flag.empty()) ||
                                (persistent != nullptr && persistent->removal && !comes_back);
        Entity* drop = scene.find(dropped.drop);
        if (!stays_gone || drop == nullptr || !drop->has<props::Pickup>()) return;
        if (const auto* origin = scene.find<Origin>(dropped.from)) {
            drop->add<LeftLoot>({drop->position});
            scene.session<Progress>().loot.push_back({origin->map, std::string(drop->prefab()), drop->position});
        }
    });
    scene.on<props::PickedUp>([&scene](const props::PickedUp& taken) {
        const auto* left = scene.find<LeftLoot>(taken.pickup);
        if (left == nullptr) return;
        auto& loot = scene.session<Progress>().loot;
        const Progress::Loot kept{scene.singleton<maps::LoadedMap>().name,
                                  std::string(scene.find(taken.pickup)->prefab()), left->position};
        if (const auto found = std::ranges::find(loot, kept); found != loot.end()) loot.erase(found);
    });
    scene.on<maps::MapLoaded>([&scene](const maps::MapLoaded& loaded) {
        for (const Progress::Loot& loot : std::as_const(scene).session<Progress>().loot) {
            if (loot.map != loaded.name || !scene.prefabs().contains(loot.prefab)) continue;
            if (Entity* drop = scene.spawn_prefab(loot.prefab, loot.position)) drop->add<LeftLoot>({loot.position});
        }
    });
}

bool changed_elsewhere(const Scene& scene, const Player& player, const combat::Health& kept) {
    const auto& last = scene.singleton<LastRecorded>().health[static_cast<std::size_t>(player.index)];
    return last && (last->max != kept.max || last->current != kept.current);
}

void take_effect(Entity& hero, const props::Item& item, float count) {
    auto* health = hero.find<combat::Health>();
    if (health == nullptr) return;
    health->max += item.extra_health * count;
    const float healing = (item.heals + item.extra_health) * count;
    if (healing > 0) hero.scene().emit(combat::Heal{hero.id(), healing});
}

void record_heroes(Scene& scene) {
    scene.each<const Hero, const Player, const combat::Health>(
        [&](Entity&, const Hero& hero, const Player& player, const combat::Health& health) {
            if (!hero.restored || player.index < 0 || player.index >= most_heroes) return;
            auto& heroes = scene.session<Progress>().heroes;
            const auto index = static_cast<std::size_t>(player.index);
            if (heroes.size() <= index) heroes.resize(index + 1);
            if (!heroes[index]) heroes[index] = Progress::Record{};
            // Whoever is dead when the game is saved or left comes back whole.
            heroes[index]->health = health.current > 0 ? health : combat::Health{health.max};
            scene.singleton<LastRecorded>().health[index] = heroes[index]->health;
        });
}

/// Unless a load or a new game has replaced the records, which the heroes take up in their next step.
void record_for_save(Scene& scene) {
    bool current = true;
    scene.each<const Hero, const Player>([&](Entity& entity, const Hero&, const Player& player) {
        const Progress::Record* record = record_of(entity);
        current = current && record != nullptr && !changed_elsewhere(scene, player, record->health);
    });
    if (current) record_heroes(scene);
}

} // namespace

void Hero::visit(IVisitor& v) {
    v.field("restored", restored);
    v.field("start", start);
}

void Progress::Record::visit(IVisitor& v) {
    v.field("health", health);
    v.field("tool", tool);
}

void Progress::Loot::visit(IVisitor& v) {
    v.field("map", map);
    v.field("prefab", prefab);
    v.field("position", position);
}

void Progress::visit(IVisitor& v) {
    v.field("heroes", heroes);
    v.field("loot", loot);
}

Progress::Record* record_of(Entity& hero) {
    if (!hero.has<Hero>() || !hero.has<Player>()) return nullptr;
    auto& heroes = hero.scene().session<Progress>().heroes;
    const int index = hero.get<Player>().index;
    if (index < 0 || index >= most_heroes || index >= std::ssize(heroes)) return nullptr;
    auto& record = heroes[static_cast<std::size_t>(index)];
    return record ? &*record : nullptr;
}

void ProgressSystem::init(Scene& scene) {
    keep_loot(scene);
    scene.singleton<BeforeSave>().calls.emplace_back(record_for_save);
    scene.on<maps::MapLoaded>([&scene](const maps::MapLoaded&) {
        scene.each<Hero, combat::Dying>([](Entity& entity, Hero&, combat::Dying&) { combat::revive(entity); });
    });
}

void ProgressSystem::gather(Scene& scene) {
    scene.each<Hero, const Player>([&](Entity& entity, Hero& hero, const Player& player) {
        if (!hero.start) hero.start = entity.position;
        const bool is_new = !std::exchange(hero.restored, true);
        const Progress::Record* record = record_of(entity);
        if (record == nullptr || !entity.has<combat::Health>()) return;
        if (is_new || (changed_elsewhere(scene, player, record->health) && !entity.has<combat::Dying>())) {
            entity.get<combat::Health>() = record->health;
        }
    });
}

void ProgressSystem::lifespan(Scene& scene) {
    record_heroes(scene);
}

void ItemEffectSystem::init(Scene& scene) {
    scene.on<props::ItemGained>([&scene](const props::ItemGained& gained) {
        const props::Item& item = scene.singleton<props::Items>().at(gained.item);
        const auto count = static_cast<float>(gained.count);
        if (Entity* receiver = scene.find(gained.receiver)) {
            take_effect(*receiver, item, count);
        } else {
            scene.each<Player>([&](Entity& hero, Player&) { take_effect(hero, item, count); });
        }
    });
}

} // namespace septet::flow

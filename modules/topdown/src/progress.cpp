#include <septet/topdown/progress.hpp>

#include <septet/combat/dying.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/saves/persistence.hpp>
#include <septet/engine/saves/saves.hpp>
#include <septet/maps/load.hpp>
#include <septet/motion/body.hpp>
#include <septet/props/pickup.hpp>
#include <septet/props/usable.hpp>
#include <septet/topdown/hud.hpp>
#include <septet/topdown/menus.hpp>
#include <septet/topdown/tools.hpp>

#include "parts.hpp"

#include <algorithm>

namespace septet::topdown {
namespace {

constexpr int most_heroes = 64;

/// On a pickup that `Progress::loot` stands for: where it was dropped.
struct LeftLoot {
    glm::vec3 position;
};

/// Such an enemy never drops again, so a key that was left behind would be lost for good.
void keep_loot(Scene& scene) {
    scene.on<combat::Dropped>([&scene](const combat::Dropped& dropped) {
        const auto* mortal = scene.find<combat::Mortal>(dropped.from);
        Entity* drop = scene.find(dropped.drop);
        if (mortal == nullptr || mortal->flag.empty() || drop == nullptr || !drop->has<props::Pickup>()) return;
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

void record_heroes(Scene& scene) {
    auto& heroes = scene.session<Progress>().heroes;
    scene.each<const Hero, const Player, const combat::Health>(
        [&](Entity& entity, const Hero& hero, const Player& player, const combat::Health& health) {
            if (!hero.restored || player.index < 0 || player.index >= most_heroes) return;
            const auto index = static_cast<std::size_t>(player.index);
            if (heroes.size() <= index) heroes.resize(index + 1);
            // Whoever is dead when the game is saved or left comes back whole.
            heroes[index] = Progress::Record{health.current > 0 ? health : combat::Health{health.max},
                                             entity.has<ToolSlots>() ? entity.get<ToolSlots>().selected : ""};
        });
}

/// Scene component.
struct LastRest {
    std::optional<std::uint64_t> frame;
};

/// Of heroes who rest in one step, the first lights the checkpoint and saves for all.
void rest(Entity& checkpoint, const Entity& user) {
    Scene& scene = checkpoint.scene();
    if (std::exchange(scene.singleton<LastRest>().frame, scene.frame()) == scene.frame()) {
        scene.emit(Rested{user.id(), checkpoint.id()});
        return;
    }
    scene.each<SavePoint>([&](Entity& entity, SavePoint& other) { other.lit = &entity == &checkpoint; });
    scene.each<Hero>([](Entity& entity, Hero&) { combat::revive(entity); });
    auto& whereabouts = scene.session<maps::Whereabouts>();
    whereabouts.spawn.clear();
    whereabouts.position = glm::vec2(user.position);
    scene.emit(Rested{user.id(), checkpoint.id()});
    if (scene.singleton<MenuSettings>().save_slot.empty()) return;
    auto& hud = scene.singleton<Hud>();
    hud.notice = save_and_tell(scene);
    hud.notice_seconds = 2;
}

} // namespace

std::string save_and_tell(Scene& scene) {
    record_heroes(scene);
    try {
        save_game(scene, scene.singleton<MenuSettings>().save_slot);
        return "Saved";
    } catch (const Error& error) {
        scene.warn(error.what());
        return "Could not save";
    }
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

void Hero::visit(IVisitor& v) {
    v.field("restored", restored);
}

void SavePoint::visit(IVisitor& v) {
    v.field("lit", lit);
}

void start_or_continue(Scene& scene, std::string_view first_map) {
    if (!maps::resume(scene)) maps::load(scene, first_map);
}

void restart(Scene& scene) {
    scene.each<Hero>([](Entity& entity, Hero&) {
        combat::revive(entity);
        entity.remove<Scale>();
        entity.set<combat::Invulnerable>({});
        if (auto* body = entity.find<motion::Body>()) body->velocity = {};
    });
    maps::resume(scene);
}

void ProgressSystem::init(Scene& scene) {
    keep_loot(scene);
    scene.on<maps::MapLoaded>([&scene](const maps::MapLoaded&) {
        scene.each<Hero, combat::Dying>([](Entity& entity, Hero&, combat::Dying&) { combat::revive(entity); });
    });
}

void ProgressSystem::gather(Scene& scene) {
    const auto& heroes = scene.session<Progress>().heroes;
    scene.each<Hero, const Player>([&](Entity& entity, Hero& hero, const Player& player) {
        if (std::exchange(hero.restored, true) || player.index < 0 || player.index >= std::ssize(heroes)) return;
        const auto& record = heroes[static_cast<std::size_t>(player.index)];
        if (!record) return;
        if (auto* health = entity.find<combat::Health>()) *health = record->health;
        if (auto* slots = entity.find<ToolSlots>()) slots->selected = record->tool;
    });
}

void ProgressSystem::lifespan(Scene& scene) {
    record_heroes(scene);
}

void SavePointSystem::init(Scene& scene) {
    scene.on<props::Used>([&scene](const props::Used& used) {
        const Entity* user = scene.find(used.user);
        if (user != nullptr && scene.find<SavePoint>(used.thing) != nullptr) rest(*scene.find(used.thing), *user);
    });
}

void SavePointSystem::interact(Scene& scene) {
    scene.each<const SavePoint, AnimationRequest>([](Entity&, const SavePoint& checkpoint, AnimationRequest& request) {
        request.ask(checkpoint.lit ? "on" : "off");
    });
}

} // namespace septet::topdown

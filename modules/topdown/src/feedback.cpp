#include <septet/topdown/feedback.hpp>

#include <septet/combat.hpp>
#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/core/tween.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/pixel/animation.hpp>
#include <septet/pixel/sprite.hpp>
#include <septet/props.hpp>
#include <septet/topdown/hookshot.hpp>
#include <septet/topdown/progress.hpp>
#include <septet/topdown/rooms.hpp>
#include <septet/topdown/skin.hpp>
#include <septet/topdown/sword.hpp>
#include <septet/topdown/tools.hpp>
#include <septet/topdown/walker.hpp>

namespace septet::topdown {
namespace {

void cue_at(Scene& scene, const char* name, EntityId where) {
    if (const Entity* entity = scene.find(where)) scene.emit(PlayCue{name, entity->position});
}

/// Plays the cue at the entity that a member of each `E` names.
template <class E> void cue_on(Scene& scene, EntityId E::* where, const char* name) {
    scene.on<E>([&scene, where, name](const E& event) { cue_at(scene, name, event.*where); });
}

void show_hit(Scene& scene, const combat::Damage& damage) {
    Entity* target = scene.find(damage.target);
    if (target == nullptr || !target->has<combat::Health>()) return;
    target->set<pixel::Flash>({});
    const auto* player = target->find<Player>();
    cue_at(scene, player != nullptr && damage.amount > 0 ? "hurt" : "hit", damage.target);
    if (player == nullptr) return;
    scene.input().rumble(0.6F, 0.3F, 0.15F, player->index);
    if (const auto* grace = target->find<combat::Invulnerable>()) target->set<pixel::Blink>({grace->seconds});
}

/// What was in a chest rises out of it.
void show_find(Scene& scene, const Entity& chest, const std::string& item) {
    const Icon icon = icon_of(scene, item);
    Entity& shown = scene.spawn(chest.position + glm::vec3(0, 0, 6));
    shown.add<pixel::Sprite>({.sheet = icon.sheet, .layer = layers::effects});
    shown.add<pixel::Animator>({.clip = icon.clip});
    shown.add<Lifetime>({0.9F});
    tween(shown, &Entity::position, chest.position + glm::vec3(0, 0, 18), 0.4F, Ease::out_quad);
}

void hear_combat(Scene& scene) {
    scene.on<combat::Damaged>([&scene](const combat::Damaged& hit) { show_hit(scene, hit.damage); });
    scene.on<combat::Blocked>([&scene](const combat::Blocked& hit) { cue_at(scene, "block", hit.damage.target); });
    scene.on<combat::Died>([&scene](const combat::Died& died) {
        if (scene.find<Player>(died.entity) != nullptr) cue_at(scene, "death", died.entity);
    });
    scene.on<combat::DeathEnded>([&scene](const combat::DeathEnded& ended) {
        if (scene.find<Player>(ended.entity) == nullptr) cue_at(scene, "defeat", ended.entity);
    });
    scene.on<combat::Shot>([&scene, last = std::optional<std::uint64_t>()](const combat::Shot& shot) mutable {
        if (scene.find<Hookshot>(shot.shot) != nullptr) cue_at(scene, "hookshot", shot.shot);
        if (scene.find<combat::Projectile>(shot.shot) == nullptr) return;
        if (std::exchange(last, scene.frame()) != scene.frame()) cue_at(scene, "shoot", shot.shot); // once a volley
    });
    cue_on(scene, &combat::Exploded::explosion, "explosion");
    cue_on(scene, &combat::Noticed::entity, "notice");
    cue_on(scene, &combat::Spawned::entity, "appear");
}

void hear_props(Scene& scene) {
    scene.on<props::PickedUp>([&scene](const props::PickedUp& picked) {
        const props::Item item = picked.item.empty() ? props::Item{} : scene.singleton<props::Items>().at(picked.item);
        const bool special = !item.description.empty() || item.extra_health > 0;
        cue_at(scene, special ? "item" : (item.heals > 0 ? "heal" : "pickup"), picked.pickup);
    });
    scene.on<props::ChestOpened>([&scene](const props::ChestOpened& opened) {
        cue_at(scene, "chest", opened.chest);
        const auto* chest = scene.find<props::Chest>(opened.chest);
        if (chest == nullptr || chest->item.empty()) return;
        cue_at(scene, "item", opened.chest);
        show_find(scene, *scene.find(opened.chest), chest->item);
    });
    scene.on<props::WatcherChanged>([&scene](const props::WatcherChanged& changed) {
        if (changed.met) cue_at(scene, "solved", changed.entity);
    });
    cue_on(scene, &props::DoorMoved::door, "door");
    cue_on(scene, &props::Locked::thing, "locked");
    cue_on(scene, &props::Switched::entity, "switch");
    cue_on(scene, &props::BlockMoved::block, "push");
    cue_on(scene, &props::Lifted::load, "lift");
    cue_on(scene, &props::Thrown::load, "throw");
    cue_on(scene, &props::Broken::thing, "break");
}

} // namespace

void FeedbackSystem::init(Scene& scene) {
    hear_combat(scene);
    hear_props(scene);
    scene.on<Fell>(
        [&scene](const Fell& fell) { cue_at(scene, fell.into == Surface::pit ? "fall" : "splash", fell.entity); });
    scene.on<HookLanded>(
        [&scene](const HookLanded& landed) { cue_at(scene, landed.holds ? "latch" : "block", landed.hook); });
    cue_on(scene, &Dived::entity, "splash");
    cue_on(scene, &Swung::entity, "sword");
    cue_on(scene, &ToolSelected::user, "select");
    cue_on(scene, &Rested::save_point, "checkpoint");
    cue_on(scene, &Appeared::entity, "appear");
    cue_on(scene, &ArenaCleared::arena, "solved");
}

} // namespace septet::topdown

#include <septet/feedback.hpp>

#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/core/tween.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/engine/input/intent.hpp>

#include "drawing.hpp"

namespace septet::feedback {
namespace {

glm::vec2 as_drawn(glm::vec3 position) {
    return {position.x, position.y - position.z};
}

void show_hit(Scene& scene, const combat::Damaged& hit) {
    Entity* target = scene.find(hit.damage.target);
    if (target == nullptr || !target->has<combat::Health>()) return;
    const auto* player = target->find<Player>();
    if (player == nullptr || !hit.fatal)
        play_cue(scene, player != nullptr && hit.damage.amount > 0 ? "hurt" : "hit", target->id());
    if (player == nullptr) return;
    scene.input().rumble(0.6F, 0.3F, 0.15F, player->index);
    const auto* grace = target->find<combat::Invulnerable>();
    if (grace != nullptr && !hit.fatal && draws_pixels(scene)) target->set<pixel::Blink>({grace->seconds});
}

/// Of the damage that a shot, a blade or an explosion does.
std::string_view damage_kind(const Scene& scene, EntityId cause) {
    if (const auto* explosion = scene.find<combat::Explosion>(cause)) return explosion->kind;
    const auto* hitbox = scene.find<combat::Hitbox>(cause);
    return hitbox != nullptr ? std::string_view(hitbox->kind) : std::string_view();
}

void show_explosion(Scene& scene, const combat::Exploded& exploded) {
    const auto& cues = scene.singleton<Cues>();
    const std::string_view kind = damage_kind(scene, exploded.explosion);
    const std::string_view name = cues.find(kind) != nullptr ? kind : "explosion";
    scene.emit(PlayCue{std::string(name), exploded.position, exploded.explosion});
    if (const Cue* cue = cues.find(name); cue != nullptr && cue->ring && draws_pixels(scene))
        show_ring(scene, {as_drawn(exploded.position), exploded.radius}, *cue->ring);
}

void show_arc(Scene& scene, const combat::Arced& arced) {
    if (!draws_pixels(scene)) return;
    const Cue* cue = scene.singleton<Cues>().find(damage_kind(scene, arced.cause));
    show_lightning(scene, as_drawn(arced.from), as_drawn(arced.to), cue != nullptr ? cue->arc : Cue{}.arc);
}

/// What was in a chest rises out of it.
void show_find(Scene& scene, const Entity& chest, const std::string& item) {
    const Picture& icon = icon_of(scene, item);
    Entity& shown = scene.spawn(chest.position + glm::vec3(0, 0, 6));
    shown.add<pixel::Sprite>({.layer = layers::effects});
    show_picture(shown, icon);
    shown.add<Lifetime>({0.9F});
    tween(shown, &Entity::position, chest.position + glm::vec3(0, 0, 18), 0.4F, Ease::out_quad);
}

void hear_combat(Scene& scene) {
    scene.on<combat::Damaged>([&scene](const combat::Damaged& hit) { show_hit(scene, hit); });
    scene.on<combat::Blocked>([&scene](const combat::Blocked& hit) { play_cue(scene, "block", hit.damage.target); });
    scene.on<combat::Died>([&scene](const combat::Died& died) {
        if (scene.find<Player>(died.entity) != nullptr) play_cue(scene, "death", died.entity);
    });
    scene.on<combat::DeathEnded>([&scene](const combat::DeathEnded& ended) {
        if (scene.find<Player>(ended.entity) == nullptr) play_cue(scene, "defeat", ended.entity);
    });
    scene.on<combat::Shot>([&scene, last = std::pair<std::uint64_t, EntityId>()](const combat::Shot& shot) mutable {
        if (scene.find<combat::Projectile>(shot.shot) == nullptr) return;
        const std::pair volley(scene.frame(), shot.shooter);
        if (std::exchange(last, volley) != volley)
            scene.emit(PlayCue{"shoot", scene.find(shot.shot)->position, shot.shooter});
    });
    scene.on<combat::Exploded>([&scene](const combat::Exploded& exploded) { show_explosion(scene, exploded); });
    scene.on<combat::Arced>([&scene](const combat::Arced& arced) { show_arc(scene, arced); });
    cue_on(scene, &combat::Noticed::entity, "notice");
    cue_on(scene, &combat::Spawned::entity, "appear");
}

void hear_props(Scene& scene) {
    scene.on<props::PickedUp>([&scene](const props::PickedUp& picked) {
        const props::Item* item = scene.singleton<props::Items>().find(picked.item);
        if (item == nullptr) return; // a pickup with no item stands for something that has its own cue
        const bool special = !item->description.empty() || item->extra_health > 0;
        play_cue(scene, special ? "item" : (item->heals > 0 ? "heal" : "pickup"), picked.pickup);
    });
    scene.on<props::ChestOpened>([&scene](const props::ChestOpened& opened) {
        play_cue(scene, "chest", opened.chest);
        const auto* chest = scene.find<props::Chest>(opened.chest);
        if (chest == nullptr || chest->item.empty()) return;
        play_cue(scene, "item", opened.chest);
        if (draws_pixels(scene)) show_find(scene, *scene.find(opened.chest), chest->item);
    });
    scene.on<props::WatcherChanged>([&scene](const props::WatcherChanged& changed) {
        if (changed.met) play_cue(scene, "solved", changed.entity);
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
}

} // namespace septet::feedback

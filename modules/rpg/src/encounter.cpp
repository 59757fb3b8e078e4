#include <septet/rpg.hpp>

#include "encounters.hpp"
#include "preset.hpp"

#include <fmt/format.h>

namespace septet::rpg {
namespace {

constexpr float touch_repeat = 0.25F;
constexpr float longest_stride = 32; ///< Pixels in a step. More is a teleport.

/// On an `Encounter` that has been checked.
struct Waiting {
    std::optional<float> distance_left{}; ///< In an area.
    std::optional<glm::vec3> walker{};    ///< Where its first player was in the last step.
};

bool is_over(const Scene& scene, const Encounter& encounter) {
    return !encounter.flag.empty() && scene.session<Flags>().is_set(encounter.flag);
}

/// Touch is a hitbox's, so that it works at any speed and in any space.
void prepare(Entity& entity, const Encounter& encounter) {
    Scene& scene = entity.scene();
    entity.add<Waiting>();
    try {
        foes_of(rules_of(scene), encounter);
        if (entity.owns<maps::Area>()) return;
        if (scene.find_system<combat::DamageSystem>() == nullptr)
            throw Error("it notices a touch through combat; add a genre's bundle or combat::CombatBundle");
    } catch (const Error& error) {
        const auto* origin = entity.find<Origin>();
        const std::string place = origin != nullptr ? fmt::format("{}: object {}: ", origin->map, origin->object) : "";
        throw Error(fmt::format("{}Encounter: {}", place, error.what()));
    }
    entity.get_or_add<combat::Team>({combat::teams::enemies});
    entity.get_or_add<combat::Hitbox>({.damage = 0, .knockback = 0});
    if (float& repeat = entity.get<combat::Hitbox>().repeat; repeat <= 0) repeat = touch_repeat;
}

void defeat(Entity& entity) {
    entity.remove<Encounter>();
    entity.get_or_add<Persistent>();
    entity.get<Persistent>().removal = true;
    if (auto* health = entity.find<combat::Health>()) {
        health->current = 0;
        if (auto* mortal = entity.find<combat::Mortal>()) {
            mortal->seconds = 0; // or a save made while it dies would bring it back
            mortal->then = combat::AfterDeath::remove;
        }
        return;
    }
    combat::drop_loot(entity);
    feedback::play_cue(entity.scene(), "defeat", entity.id());
    entity.terminate();
}

Routine meet(Scene& scene, const Encounter& encounter, EntityId id) {
    Task<Outcome> fight = fight_encounter(scene, encounter, id);
    const Outcome outcome = co_await fight;
    Entity* entity = scene.find(id);
    if (outcome == Outcome::won && entity != nullptr && !entity->owns<maps::Area>()) defeat(*entity);
}

void begin_encounter(Entity& entity, const Entity& player, Encounter encounter) {
    Scene& scene = entity.scene();
    auto& state = scene.singleton<Encounters>();
    const bool leaving = scene.singleton<maps::Transition>().phase == maps::Transition::Phase::leaving;
    if (encounter_under_way(scene) || state.grace > 0 || leaving || story::busy(scene) || player.has<combat::Dying>())
        return;
    if (scene.find_system<BattleCueSystem>() != nullptr) feedback::play_cue(scene, "encounter", entity.id());
    state.met = scene.start(
        [&scene, encounter = std::move(encounter), id = entity.id()] { return meet(scene, encounter, id); });
}

void take_blow(Scene& scene, const combat::IncomingDamage& hit) {
    const combat::Damage& damage = hit.damage();
    const bool struck = scene.find<Encounter>(damage.target) != nullptr;
    const EntityId foe = struck ? damage.target : damage.source;
    const EntityId other = struck ? damage.source : damage.target;
    const auto* encounter = scene.find<Encounter>(foe);
    if (encounter == nullptr) return;
    const bool by_player = scene.find<Player>(other) != nullptr;
    if (by_player || (struck && !damage.unavoidable)) hit.veto();
    if (by_player) begin_encounter(*scene.find(foe), *scene.find(other), *encounter);
}

} // namespace

bool encounter_under_way(const Scene& scene) {
    const auto& state = scene.singleton<Encounters>();
    return state.fighting || state.met.running();
}

void Encounter::visit(IVisitor& v) {
    v.field("foes", foes);
    v.field("flag", flag);
    v.field("flee_chance", flee_chance, {.min = 0, .max = 100});
    v.field("music", music);
    v.field("backdrop", backdrop);
    v.field("distance", distance, {.min = 1});
}

void EncounterSettings::visit(IVisitor& v) {
    v.field("music", music);
    v.field("fade_seconds", fade_seconds, {.min = 0});
    v.field("grace", grace, {.min = 0});
}

void EncounterEnded::visit(IVisitor& v) {
    v.field("encounter", encounter);
    v.field("outcome", outcome);
}

void EncounterSystem::init(Scene& scene) {
    scene.on<combat::IncomingDamage>([&scene](const combat::IncomingDamage& hit) { take_blow(scene, hit); });
}

void EncounterSystem::gather(Scene& scene) {
    float& grace = scene.singleton<Encounters>().grace;
    grace = approach(grace, 0, scene.dt());
    scene.each<const Encounter>([&](Entity& entity, const Encounter& encounter) {
        if (!entity.has<Waiting>()) prepare(entity, encounter);
        if (!entity.owns<maps::Area>() && is_over(scene, encounter)) abandon(entity);
    });
}

void EncounterSystem::interact(Scene& scene) {
    scene.each<const Encounter, const maps::Area, Waiting>(
        [&](Entity& entity, const Encounter& encounter, const maps::Area& area, Waiting& waiting) {
            const Entity* player = area.inside.empty() ? nullptr : scene.find(area.inside.front());
            const auto before = std::exchange(waiting.walker, std::nullopt);
            if (player == nullptr || is_over(scene, encounter)) return;
            waiting.walker = player->position;
            const float stride = glm::distance(player->position, before.value_or(player->position));
            if (stride == 0 || stride > longest_stride || encounter_under_way(scene)) return;
            if (!waiting.distance_left) waiting.distance_left = encounter.distance * scene.random().real(0.5F, 1.5F);
            *waiting.distance_left -= stride;
            if (*waiting.distance_left > 0) return;
            Encounter random = encounter;
            random.flag.clear();
            begin_encounter(entity, *player, std::move(random));
            if (encounter_under_way(scene)) waiting.distance_left.reset();
        });
}

} // namespace septet::rpg

#include <septet/combat/dying.hpp>

#include <septet/combat/damage.hpp>
#include <septet/combat/recoil.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/saves/flags.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/space/space.hpp>

#include "countdown.hpp"

#include <fmt/format.h>

namespace septet::combat {
namespace {

void end_dying(Entity& entity, Dying& dying) {
    Scene& scene = entity.scene();
    dying.over = true;
    drop_loot(entity);
    scene.emit(DeathEnded{entity.id()});

    const auto* mortal = entity.find<Mortal>();
    if (mortal != nullptr && !mortal->flag.empty()) scene.session<Flags>().set(mortal->flag);
    if (mortal == nullptr || mortal->then == AfterDeath::remove) {
        entity.terminate();
    } else if (mortal->then == AfterDeath::respawn) {
        revive(entity);
        space_of(scene).place(entity, mortal->respawn_at);
    }
}

/// Out of line, so that the loop over a healthy horde stays small.
[[gnu::noinline]] void begin_dying(Entity& entity) {
    if (entity.terminated()) return;
    auto& dying = entity.set<Dying>({entity.has<Mortal>() ? entity.get<Mortal>().seconds : 0});
    entity.scene().emit(Died{entity.id()});
    if (run_out(dying.seconds)) end_dying(entity, dying);
}

} // namespace

void Mortal::visit(IVisitor& v) {
    v.field("seconds", seconds, {.min = 0});
    v.field("then", then);
    v.field("respawn_at", respawn_at);
    v.field("flag", flag);
}

void Dying::visit(IVisitor& v) {
    v.field("seconds", seconds);
    v.field("over", over);
}

void Died::visit(IVisitor& v) {
    v.field("entity", entity);
}

void Drop::visit(IVisitor& v) {
    v.field("prefab", prefab);
    v.field("chance", chance, {.min = 0, .max = 1});
    v.field("count", count, {.min = 0, .max = 1000});
}

void Drops::visit(IVisitor& v) {
    v.field("entries", entries);
    v.field("scatter", scatter, {.min = 0});
}

void revive(Entity& entity) {
    if (entity.owns<Health>()) entity.get<Health>().current = entity.get<Health>().max;
    entity.remove<Dying>();
    entity.remove<Knockback>();
    entity.remove<HitPause>();
    entity.scene().emit(Revived{entity.id()});
    if (!entity.owns<Statuses>()) return;
    const auto& active = entity.get<Statuses>().active;
    while (!active.empty()) cure(entity, active.front().name);
}

void add_drops(Entity& entity, const PrefabArgs& args, std::string_view usual) {
    const Prefabs& prefabs = entity.scene().prefabs();
    const auto list = args.get("drops", std::string(usual));
    Drops drops;
    for (auto start = list.find_first_not_of(" ,"); start != std::string::npos;) {
        const auto end = list.find_first_of(" ,", start);
        const std::string_view word = std::string_view(list).substr(start, end - start);
        const auto colon = word.find(':');
        const auto chance = colon == std::string_view::npos ? 1.0F : parse_number<float>(word.substr(colon + 1));
        if (!chance || *chance < 0 || *chance > 1) {
            throw Error(fmt::format(R"(drops: "{}" needs a chance from 0 to 1, as in "heart:0.3")", word));
        }
        const std::string name(word.substr(0, colon));
        if (!prefabs.contains(name))
            throw Error(fmt::format("drops: no prefab \"{}\"{}", name, did_you_mean(name, prefabs.names())));
        drops.entries.push_back({name, *chance});
        start = list.find_first_not_of(" ,", end);
    }
    entity.add(std::move(drops));
}

void drop_loot(Entity& entity) {
    const auto* drops = entity.find<Drops>();
    if (drops == nullptr) return;
    Scene& scene = entity.scene();
    const ISpace& space = space_of(entity);
    const float scatter = space.measure(drops->scatter, Drops::usual_scatter);
    for (const Drop& drop : drops->entries) {
        if (!scene.random().chance(drop.chance)) continue;
        for (int i = 0; i < drop.count; ++i) {
            const glm::vec2 direction = scene.random().direction();
            const glm::vec3 place = space.ground_beside(entity, direction * scene.random().real() * scatter);
            if (Entity* dropped = scene.spawn_prefab(drop.prefab, place)) {
                space.stand_up(*dropped);
                scene.emit(Dropped{entity.id(), dropped->id()});
            }
        }
    }
}

void DyingSystem::lifespan(Scene& scene) {
    scene.each<Dying>([&](Entity& entity, Dying& dying) {
        if (!dying.over && !entity.terminated() && count_down(dying.seconds, scene.dt())) end_dying(entity, dying);
    });
    scene.each<const Health, Without<Dying>>([](Entity& entity, const Health& health) {
        if (!(health.current > 0)) begin_dying(entity);
    });
}

} // namespace septet::combat

#include <septet/combat/hitbox.hpp>

#include <septet/combat/dying.hpp>
#include <septet/combat/recoil.hpp>
#include <septet/combat/shots.hpp>
#include <septet/engine/scene/scene.hpp>

#include "countdown.hpp"
#include "flight.hpp"
#include "team_of.hpp"
#include "victim_lists.hpp"

#include <algorithm>

namespace septet::combat {
namespace {

void forget_old_victims(Hitbox& hitbox, float dt) {
    if (hitbox.repeat <= 0) return;
    for (Hitbox::Victim& victim : hitbox.victims) victim.seconds_ago += dt;
    std::erase_if(hitbox.victims, [&](const auto& victim) { return run_out(hitbox.repeat - victim.seconds_ago); });
}

glm::vec3 knock_direction(const ISpace& space, const Entity& entity, const Entity& origin, const Reached& reached) {
    if (const auto* projectile = entity.find<Projectile>()) return heading_of(space, *projectile);
    const glm::vec2 away = direction_of(space.ground_of(reached.away));
    if (away != glm::vec2(0)) return space.from_ground(away);
    return space.front_of(origin).value_or(space.from_ground({0, 1}));
}

Damage damage_of(const Entity& entity, const Hitbox& hitbox, EntityId target) {
    return {.target = target,
            .amount = hitbox.damage,
            .source = hitbox.owner ? hitbox.owner : entity.id(),
            .kind = hitbox.kind,
            .hit_pause = hitbox.hit_pause,
            .status = hitbox.status};
}

void strike(const ISpace& space, Entity& entity, Hitbox& hitbox, Entity& origin, const Reached& reached) {
    Scene& scene = entity.scene();
    const EntityId target = reached.target->id();
    scene.singleton<VictimLists>().add(hitbox.victims, target);
    if (hitbox.hit_pause > 0 && !entity.has<Projectile>()) origin.set<HitPause>({hitbox.hit_pause});
    scene.emit(Struck{entity.id(), target});
    const glm::vec3 knock =
        knock_direction(space, entity, origin, reached) * space.measure(hitbox.knockback, Hitbox::usual_knockback);
    Damage damage = damage_of(entity, hitbox, target);
    damage.knockback = space.ground_of(knock);
    damage.rise = space.height_of(knock);
    scene.emit(std::move(damage));
}

/// Puts a projectile back where it was when it reached a target that it has since passed.
void stop_at(const ISpace& space, const CarriedBox& shot, const Reached& reached) {
    Entity& entity = *shot.entity;
    const AlignedBox own = space.bounds(shot).moved(space.measured(entity.position));
    const glm::vec3 gap = glm::max(own.position - reached.box.end(), reached.box.position - own.end());
    const bool overlapping = gap.x < 0 && gap.y < 0 && (gap.z < 0 || !space.is_3d());
    if (!overlapping) entity.position = space.position_at(entity, reached.fraction);
}

/// The ground that hitboxes have swept, and that their arcs and glancing shots are likely to.
Rect extent_of_hitboxes(Scene& scene, const ISpace& space) {
    glm::vec2 low(std::numeric_limits<float>::max() / 4);
    glm::vec2 high = -low;
    scene.each<const Hitbox>([&](Entity& entity, const Hitbox& hitbox) {
        const Rect swept = space.swept_bounds(box_of(&entity, hitbox)).grown(glm::vec2(further_reach(space, entity)));
        low = glm::min(low, swept.position);
        high = glm::max(high, swept.end());
    });
    return Rect{low, high - low}.grown({1, 1});
}

} // namespace

void Hurtbox::visit(IVisitor& v) {
    v.field("area", area);
    v.field("height", height, {.min = 0});
    v.field("rise", rise);
}

void Hitbox::Victim::visit(IVisitor& v) {
    v.field("entity", entity);
    v.field("seconds_ago", seconds_ago);
}

void Hitbox::visit(IVisitor& v) {
    v.field("area", area);
    v.field("damage", damage, {.min = 0});
    v.field("kind", kind);
    v.field("knockback", knockback);
    v.field("hit_pause", hit_pause, {.min = 0});
    v.field("status", status);
    v.field("owner", owner);
    v.field("repeat", repeat, {.min = 0});
    v.field("through_walls", through_walls);
    v.field("height", height, {.min = 0});
    v.field("rise", rise);
    v.field("victims", victims);
}

bool ignores_walls(const Entity& entity) {
    const auto* projectile = entity.find<Projectile>();
    return entity.get<Hitbox>().through_walls || (projectile != nullptr && !projectile->stopped_by_walls);
}

void HitboxSystem::init(Scene& scene) {
    spared_.reserve(1024);
    scene.on_loss<Hitbox>([&scene](Entity&, Hitbox& hitbox, Loss) {
        if (hitbox.victims.capacity() > 0) scene.singleton<VictimLists>().take_back(hitbox.victims);
    });
    scene.on<Struck>([&scene](const Struck& struck) {
        Entity* target = scene.find(struck.target);
        if (scene.find<Chain>(struck.hitbox) == nullptr || target == nullptr) return;
        Entity& entity = *scene.find(struck.hitbox);
        if (!entity.owns<Hitbox>()) return;
        leap(entity, *target, damage_of(entity, entity.get<Hitbox>(), struck.target), ignores_walls(entity));
    });
}

void HitboxSystem::interact(Scene& scene) {
    const std::optional<int> attackers = common_team<Hitbox>(scene);
    if (!attackers) return;
    const ISpace& space = space_of(scene);
    auto& hurtboxes = scene.singleton<Hurtboxes>();
    hurtboxes.gather(scene, extent_of_hitboxes(scene, space), *attackers);

    scene.each<Hitbox, Without<Dying>>([&](Entity& entity, Hitbox& hitbox) {
        forget_old_victims(hitbox, scene.dt());
        Entity* center = center_of_orbit(entity);
        spared_.assign({hitbox.owner, center != nullptr ? center->id() : EntityId{}});
        for (const Hitbox::Victim& victim : hitbox.victims) spared_.push_back(victim.entity);
        std::sort(spared_.begin(), spared_.end());
        const auto wanted = [&](const Entity& target) {
            return is_open_to_hits(target) && !std::binary_search(spared_.begin(), spared_.end(), target.id());
        };

        const auto* projectile = entity.find<Projectile>();
        TouchOptions options{.through_walls = ignores_walls(entity), .exact = projectile != nullptr};
        if (projectile != nullptr) options.origin = tip_of(space, entity);
        if (center != nullptr) options.origin = space.center_of(*center) - space.measured(entity.position);
        Entity* owner = center != nullptr ? center : scene.find(hitbox.owner);
        Entity& origin = owner != nullptr ? *owner : entity;
        const CarriedBox own = box_of(&entity, hitbox);
        const glm::vec3 heading = projectile != nullptr ? heading_of(space, *projectile) : glm::vec3(1, 0, 0);
        std::span<const Reached> reached = hurtboxes.swept_by(own, options, origin, heading, wanted);
        if (projectile != nullptr) {
            const auto pierced = static_cast<std::size_t>(std::max(projectile->pierce, 0));
            if (reached.size() > pierced) {
                reached = reached.first(pierced + 1);
                stop_at(space, own, reached.back());
            }
        }
        for (const Reached& one : reached) strike(space, entity, hitbox, origin, one);
    });
}

void HitboxSystem::debug_draw(const Scene& scene, RenderContext& context) {
    if (scene.debug().shows("hurtboxes")) {
        scene.each<const Hurtbox>([&](const Entity& entity, const Hurtbox& box) {
            space_of(scene).outline(context, entity, box_of(nullptr, box), Color::rgb(0xffd34d));
        });
    }
    if (scene.debug().shows("hitboxes")) {
        scene.each<const Hitbox>([&](const Entity& entity, const Hitbox& box) {
            space_of(scene).outline(context, entity, box_of(nullptr, box), Color::rgb(0xff4d4d));
        });
    }
}

} // namespace septet::combat

#include <septet/combat/shots.hpp>

#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/scene.hpp>

#include "flight.hpp"
#include "victim_lists.hpp"

#include <algorithm>
#include <numbers>

namespace septet::combat {
namespace {

constexpr int most_of_a_count = 32;
constexpr float splinter_fan = 3.2F; ///< Radians.

bool use_a_bounce(Entity& shot) {
    auto* bounce = shot.find<Bounce>();
    if (bounce == nullptr || bounce->times <= 0) return false;
    --bounce->times;
    if (auto* hitbox = shot.find<Hitbox>()) hitbox->victims.clear();
    return true;
}

/// The shot's own `Hitbox` and `Projectile` may have been changed since it was spawned, so its like takes them over.
void make_lesser(Entity& lesser, Entity& shot, const Split& split) {
    const bool alike = split.prefab.empty();
    auto& hitbox = shot.get<Hitbox>();
    if (alike || !lesser.owns<Projectile>()) lesser.set(shot.get<Projectile>());
    if (alike || !lesser.owns<Hitbox>()) {
        auto victims = std::exchange(hitbox.victims, {}); // not to be copied
        lesser.set(hitbox);
        hitbox.victims = std::move(victims);
    }
    if (alike && shot.has<Orientation>()) lesser.set(shot.get<Orientation>());
    if (shot.has<Team>()) lesser.set(shot.get<Team>());
    lesser.set<Scale>({scale_of(alike ? shot : lesser) * split.scale});
    lesser.remove<Split>();
    lesser.remove<Chain>();
    lesser.remove<Bounce>();

    auto& flight = lesser.get<Projectile>();
    flight.pierce = 0;
    flight.range = flight.speed * split.seconds;
    auto& blow = lesser.get<Hitbox>();
    blow.owner = hitbox.owner;
    blow.damage = hitbox.damage * split.share;
    blow.knockback = space_of(shot.scene()).measure(hitbox.knockback, Hitbox::usual_knockback) * split.share;
}

} // namespace

void Bounce::visit(IVisitor& v) {
    v.field("times", times, {.min = 0});
    v.field("reach", reach, {.min = 0});
}

void Chain::visit(IVisitor& v) {
    v.field("leaps", leaps, {.min = 0, .max = most_of_a_count});
    v.field("reach", reach, {.min = 0});
    v.field("share", share, {.min = 0});
}

void Arced::visit(IVisitor& v) {
    v.field("cause", cause);
    v.field("from", from);
    v.field("to", to);
}

void Split::visit(IVisitor& v) {
    v.field("count", count, {.min = 0, .max = most_of_a_count});
    v.field("prefab", prefab);
    v.field("share", share, {.min = 0});
    v.field("scale", scale, {.min = 0});
    v.field("seconds", seconds, {.min = 0});
}

void Splintered::visit(IVisitor& v) {
    v.field("shot", shot);
    v.field("splinter", splinter);
}

void Orbit::visit(IVisitor& v) {
    v.field("center", center);
    v.field("radius", radius, {.min = 0});
    v.field("speed", speed);
    v.field("angle", angle);
}

float further_reach(const ISpace& space, const Entity& entity) {
    const auto* chain = entity.find<Chain>();
    const auto* bounce = entity.find<Bounce>();
    const float leaping = chain != nullptr && chain->leaps > 0 ? space.measure(chain->reach, Chain::usual_reach) : 0;
    const float glancing =
        bounce != nullptr && bounce->times > 0 ? space.measure(bounce->reach, Bounce::usual_reach) : 0;
    return std::min(std::max(leaping, glancing / 2), longest_reach);
}

void leap(Entity& cause, Entity& target, const Damage& hit, bool through_walls) {
    auto* chain = cause.find<Chain>();
    if (chain == nullptr || chain->leaps <= 0 || !target.owns<Hurtbox>()) return;
    Scene& scene = cause.scene();
    const float reach = space_of(scene).measure(chain->reach, Chain::usual_reach);
    const auto leaps = static_cast<std::size_t>(std::min(std::exchange(chain->leaps, 0), most_of_a_count));
    const Entity* center = center_of_orbit(cause);
    std::array<EntityId, most_of_a_count + 1> links{target.id()};
    const auto unhurt = [&](const Entity& other) {
        return other.id() != hit.source && &other != center && std::ranges::find(links, other.id()) == links.end();
    };
    glm::vec3 from = whole_hurtbox(target).box.center();
    for (std::size_t i = 1; i <= leaps; ++i) {
        const auto next = scene.singleton<Hurtboxes>().nearest(cause, from, reach, through_walls, unhurt);
        if (!next) return;
        links[i] = next->target->id();
        scene.emit(Damage{.target = links[i],
                          .amount = hit.amount * chain->share,
                          .source = hit.source,
                          .kind = hit.kind,
                          .status = hit.status});
        scene.emit(Arced{cause.id(), from, next->box.center()});
        from = next->box.center();
    }
}

void splinter(Entity& shot, Entity& target) {
    auto* split = shot.find<Split>();
    if (split == nullptr || split->count <= 0 || !shot.owns<Hitbox>() || !target.owns<Hurtbox>()) return;
    Scene& scene = shot.scene();
    const ISpace& space = space_of(scene);
    const int count = std::min(std::exchange(split->count, 0), most_of_a_count);
    const std::string_view prefab = split->prefab.empty() ? shot.prefab() : split->prefab;
    const glm::vec3 middle = whole_hurtbox(target).box.center();
    const glm::vec3 heading = heading_of(space, shot.get<Projectile>());
    const glm::vec3 start = middle + (shot.position - space.measured(shot.position));
    for (int i = 0; i < count; ++i) {
        Entity* lesser = prefab.empty() ? &scene.spawn(start) : scene.spawn_prefab(prefab, start);
        if (lesser == nullptr) continue;
        make_lesser(*lesser, shot, *split);
        const float turn = ((static_cast<float>(i) + 0.5F) / static_cast<float>(count) - 0.5F) * splinter_fan;
        point_along(space, *lesser,
                    space.from_ground(rotated(space.ground_of(heading), turn), space.height_of(heading)));
        lesser->position -= tip_of(space, *lesser);
        scene.singleton<VictimLists>().add(lesser->get<Hitbox>().victims, target.id());
        scene.emit(Splintered{shot.id(), lesser->id()});
    }
}

bool glance_off(Entity& shot, Entity& target) {
    if (!shot.owns<Hitbox>() || !use_a_bounce(shot)) return false;
    Scene& scene = shot.scene();
    const ISpace& space = space_of(scene);
    auto& hitbox = shot.get<Hitbox>();
    scene.singleton<VictimLists>().add(hitbox.victims, target.id());
    const glm::vec3 from = space.measured(shot.position) + tip_of(space, shot);
    const auto next = scene.singleton<Hurtboxes>().nearest(
        shot, from, space.measure(shot.get<Bounce>().reach, Bounce::usual_reach), ignores_walls(shot),
        [&](const Entity& other) { return &other != &target && other.id() != hitbox.owner; });
    const glm::vec3 way = next ? next->box.center() - from : glm::vec3(0);
    point_along(space, shot, way != glm::vec3(0) ? way : -heading_of(space, shot.get<Projectile>()));
    return true;
}

bool bounce_off(Entity& shot, glm::vec3 wall_normal) {
    if (wall_normal == glm::vec3(0) || !use_a_bounce(shot)) return false;
    const ISpace& space = space_of(shot.scene());
    const glm::vec3 tip = tip_of(space, shot);
    point_along(space, shot, glm::reflect(heading_of(space, shot.get<Projectile>()), wall_normal));
    // It turns about its tip, which must stay in the open.
    shot.position += tip - tip_of(space, shot) + wall_normal * space.pixels(0.25F);
    return true;
}

Entity* center_of_orbit(Entity& entity) {
    const auto* orbit = entity.find<Orbit>();
    return orbit != nullptr ? entity.scene().find(orbit->center) : nullptr;
}

void OrbitSystem::interact(Scene& scene) {
    scene.each<Orbit>([&](Entity& entity, Orbit& orbit) {
        if (!orbit.center && entity.parent() != nullptr) orbit.center = entity.parent()->id();
        if (!orbit.center && entity.owns<Hitbox>()) orbit.center = entity.get<Hitbox>().owner;
        if (!orbit.center) {
            refuse_entity(entity, "its Orbit has nothing to circle; set Orbit.center, a parent or Hitbox.owner");
        }
        if (entity.has<Projectile>())
            refuse_entity(entity, "its Orbit and its Projectile would both move it; remove one");
        const Entity* center = scene.find(orbit.center);
        if (center == nullptr || center->terminated()) return entity.terminate();

        const ISpace& space = space_of(scene);
        orbit.angle = std::remainder(orbit.angle + orbit.speed * scene.dt(), 2 * std::numbers::pi_v<float>);
        const glm::vec2 out = rotated({1, 0}, orbit.angle);
        const glm::vec3 place =
            space.center_of(*center) + space.from_ground(out * space.measure(orbit.radius, Orbit::usual_radius));
        space.glide(entity, place - space.measured(entity.position));
        space.hold(entity);
        space.turn_to(entity, space.from_ground(orbit.speed < 0 ? glm::vec2(out.y, -out.x) : glm::vec2(-out.y, out.x)));
    });
}

} // namespace septet::combat

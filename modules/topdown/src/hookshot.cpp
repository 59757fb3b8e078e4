#include <septet/topdown/hookshot.hpp>

#include <septet/combat/dying.hpp>
#include <septet/combat/hitbox.hpp>
#include <septet/combat/projectile.hpp>
#include <septet/combat/recoil.hpp>
#include <septet/motion/body.hpp>
#include <septet/motion/queries.hpp>
#include <septet/motion/touch.hpp>
#include <septet/pixel/sprite.hpp>
#include <septet/props/pickup.hpp>
#include <septet/topdown/walker.hpp>

#include "parts.hpp"

namespace septet::topdown {
namespace {

constexpr glm::vec2 hook_size{4, 4};
constexpr float link_spacing = 6;
constexpr float pull_height = 1; ///< Off the ground, where pits and water do not reach.

/// Scene component: the pickups by place, gathered in a step in which a hook flies.
struct Fetchable {
    motion::RegionIndex pickups;
    std::optional<std::uint64_t> frame;
};

/// The first pickup that the tip touches on its way; or null.
EntityId pickup_along(Scene& scene, const Rect& tip, glm::vec2 way) {
    auto& fetchable = scene.singleton<Fetchable>();
    if (std::exchange(fetchable.frame, scene.frame()) != scene.frame()) {
        fetchable.pickups.clear();
        scene.each<const props::Pickup>(
            [&](Entity& thing, const props::Pickup& pickup) { fetchable.pickups.add({&thing, pickup.area}); });
    }
    EntityId first;
    float soonest = 0;
    for (const motion::Region& pickup : fetchable.pickups.around(tip.joined(tip.moved(way)))) {
        const std::optional<Hit> hit = sweep(tip, way, pickup.area.moved(pickup.entity->position));
        if (!hit || (first && hit->fraction >= soonest) || !motion::is_exposed(pickup, hit->point)) continue;
        first = pickup.entity->id();
        soonest = hit->fraction;
    }
    return first;
}

void fly_out(Entity& entity, Hookshot& hook, Entity& owner) {
    Scene& scene = entity.scene();
    const glm::vec2 ahead = facing_of(entity);
    const float distance = glm::clamp(hook.range - hook.length, 0.0F, hook.speed * scene.dt());
    const Rect tip = Rect::centered(motion::center_of(owner) + ahead * hook.length, hook_size);
    const auto hit = motion::cast(scene, tip, ahead * distance, {.ignore = owner.id(), .solids_only = true});
    const float flown = distance * (hit ? hit->fraction : 1);
    hook.length += flown;
    entity.position = owner.position + glm::vec3(ahead * hook.length, 0);
    // Its last few pixels are left for the next step, which begins there.
    hook.fetched = pickup_along(scene, tip, ahead * std::max(flown - hook_size.x - 0.01F, 0.0F));
    if (hit && !hook.fetched) {
        const bool holds = scene.find<Hookable>(hit->entity) != nullptr && owner.has<motion::Body>();
        hook.phase = holds ? HookPhase::pulling : HookPhase::returning;
        scene.emit(HookLanded{entity.id(), holds});
        return;
    }
    if (hook.fetched || hook.length >= hook.range - 0.01F) hook.phase = HookPhase::returning;
}

void pull(Entity& entity, Hookshot& hook, Entity& owner) {
    auto* body = owner.find<motion::Body>();
    const glm::vec2 ahead = facing_of(entity);
    const bool stuck = body == nullptr || (owner.position.z > 0 && glm::dot(glm::vec2(body->blocked), ahead) > 0);
    if (stuck || hook.length <= 0) {
        entity.terminate();
        return;
    }
    const float dt = entity.scene().dt();
    const float distance = glm::min(hook.speed * dt, hook.length);
    hook.length -= distance;
    owner.position.z = pull_height;
    body->velocity = {};
    body->drift += ahead * (distance / dt);
}

void reel_in(Entity& entity, Hookshot& hook, const Entity& owner) {
    hook.length = approach(hook.length, 0, 1.5F * hook.speed * entity.scene().dt());
    entity.position = owner.position + glm::vec3(facing_of(entity) * hook.length, 0);
    if (Entity* fetched = entity.scene().find(hook.fetched)) fetched->position = entity.position;
    if (hook.length <= 0) entity.terminate();
}

} // namespace

void Hookshot::visit(IVisitor& v) {
    v.field("range", range, {.min = 0, .max = 1e4});
    v.field("speed", speed, {.min = 1, .max = 1e5});
    v.field("owner", owner);
    v.field("phase", phase);
    v.field("length", length, {.min = 0, .max = 1e4});
    v.field("fetched", fetched);
}

void HookshotSystem::init(Scene& scene) {
    scene.on<combat::Shot>([&scene](const combat::Shot& shot) {
        if (auto* hook = scene.find<Hookshot>(shot.shot)) hook->owner = shot.shooter;
    });
    scene.on<combat::Struck>([&scene](const combat::Struck& struck) {
        auto* hook = scene.find<Hookshot>(struck.hitbox);
        // What is Hookable may have a hurtbox that is larger than its solid part.
        if (hook == nullptr || scene.find<Hookable>(struck.target) != nullptr) return;
        if (hook->phase == HookPhase::flying) hook->phase = HookPhase::returning;
    });
    scene.on_loss<Hookshot>([&scene](Entity&, const Hookshot& hook, Loss) {
        Entity* owner = scene.find(hook.owner);
        if (owner != nullptr && hook.phase == HookPhase::pulling) owner->position.z = 0;
    });
}

void HookshotSystem::controller(Scene& scene) {
    scene.each<Hookshot>([&](Entity& entity, Hookshot& hook) {
        Entity* owner = scene.find(hook.owner);
        if (owner == nullptr || owner->has<combat::Dying>() || owner->has<combat::Knockback>() ||
            owner->has<Falling>()) {
            entity.terminate();
        }
        if (entity.terminated()) return;
        owner->set<Occupied>({2 * scene.dt(), "tool"});
        switch (hook.phase) {
        case HookPhase::flying: fly_out(entity, hook, *owner); break;
        case HookPhase::pulling: pull(entity, hook, *owner); break;
        case HookPhase::returning: reel_in(entity, hook, *owner); break;
        }
    });
}

void HookshotSystem::render(const Scene& scene, RenderContext& context) {
    scene.each<const Hookshot, const pixel::Sprite>([&](const Entity& entity, const Hookshot& hook,
                                                        const pixel::Sprite& sprite) {
        const Entity* owner = scene.find(hook.owner);
        const pixel::Clip* link = sprite.sheet ? sprite.sheet->find_clip("link") : nullptr;
        if (owner == nullptr || link == nullptr) return;
        const pixel::Frame& frame = sprite.sheet->frames()[static_cast<std::size_t>(link->frames.front())];
        const glm::vec2 corner = sprite.offset + glm::vec2(frame.offset) - sprite.sheet->pivot(link->frames.front());
        const glm::vec2 tip = context.position(entity);
        const glm::vec2 chain = glm::vec2(context.position(*owner)) - tip;
        for (int i = 1; i < static_cast<int>(glm::length(chain) / link_spacing); ++i) {
            const glm::vec2 at = tip + direction_of(chain) * (static_cast<float>(i) * link_spacing);
            context.draw({.texture = &sprite.sheet->texture(), .source = frame.source, .position = at + corner},
                         {.layer = sprite.layer, .depth = at.y - 0.5F});
        }
    });
}

} // namespace septet::topdown

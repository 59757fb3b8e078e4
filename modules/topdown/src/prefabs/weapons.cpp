#include <septet/combat/hitbox.hpp>
#include <septet/combat/projectile.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/pixel/animation.hpp>
#include <septet/topdown/hookshot.hpp>
#include <septet/topdown/tools.hpp>

#include "parts.hpp"
#include "prefabs/building.hpp"

namespace septet::topdown {
namespace {

constexpr Rect missile_area{{-3, -8}, {6, 6}};

/// Prefab topdown/sword: The blade that a `Sword` spawns for each swing. It plays the clip `swing`. Arguments: `when`,
/// `sprite`.
void make_sword(Entity& entity, const PrefabArgs& args) {
    add_sprite(entity, args, "sword");
    entity.get<pixel::Animator>().clip = "swing";
    entity.add<Facing>();
    entity.add<combat::Hitbox>({.kind = "sword", .knockback = 200, .hit_pause = 0.05F});
}

void make_missile(Entity& entity, const PrefabArgs& args, const char* kind, float speed, float damage) {
    add_sprite(entity, args, kind);
    make_local(entity, motion::layer::attacks);
    entity.add<Facing>();
    entity.add<combat::Projectile>({.speed = speed});
    entity.add<combat::Hitbox>({.area = missile_area, .damage = damage, .kind = kind, .knockback = 120});
}

/// Prefab topdown/shot: A slow projectile for an enemy's `shoots`: 90 pixels a second, and 0.5 damage. Arguments:
/// `when`, `sprite`, `clip`.
void make_shot(Entity& entity, const PrefabArgs& args) {
    make_missile(entity, args, "shot", 90, 0.5F);
}

/// Prefab topdown/arrow: The bow's projectile: 220 pixels a second, and 1 damage. Arguments: `when`, `sprite`, `clip`.
void make_arrow(Entity& entity, const PrefabArgs& args) {
    make_missile(entity, args, "arrow", 220, 1);
}

/// Prefab topdown/bomb: A lit bomb, which explodes after 1.5 seconds and does 2 damage. Arguments: `when`, `sprite`,
/// `clip`.
void make_bomb(Entity& entity, const PrefabArgs& args) {
    add_sprite(entity, args, "bomb").shadow = 8;
    make_local(entity, motion::layer::attacks);
    entity.add<Placed>({.distance = 12, .snap = false});
    entity.add<combat::Explosion>({.fuse = 1.5F});
}

/// Prefab topdown/hookshot: The hook that the tool `hookshot` fires. It stuns an enemy for 1.5 seconds. Arguments:
/// `when`, `sprite`.
void make_hookshot(Entity& entity, const PrefabArgs& args) {
    add_sprite(entity, args, "hookshot").offset = waist;
    entity.get<pixel::Animator>().clip = "hook";
    make_local(entity, motion::layer::attacks);
    entity.add<Facing>();
    entity.add<Hookshot>();
    auto& hitbox = entity.add<combat::Hitbox>({.area = missile_area, .damage = 0, .kind = "hookshot", .knockback = 0});
    hitbox.status = combat::Status{.name = "stunned", .seconds = 1.5F, .stuns = true};
}

} // namespace

void add_weapon_prefabs(Scene& scene) {
    add_prefab(scene, "sword", make_sword);
    add_prefab(scene, "shot", make_shot);
    add_prefab(scene, "arrow", make_arrow);
    add_prefab(scene, "bomb", make_bomb);
    add_prefab(scene, "hookshot", make_hookshot);
}

} // namespace septet::topdown

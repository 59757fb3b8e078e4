#include "looks.hpp"
#include "parts.hpp"

#include <septet/combat/hitbox.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/motion/body.hpp>
#include <septet/motion/crowd.hpp>
#include <septet/pixel/animation.hpp>
#include <septet/pixel/camera_follow.hpp>
#include <septet/pixel/sprite.hpp>
#include <septet/survivors/experience.hpp>
#include <septet/survivors/hunter.hpp>
#include <septet/survivors/weapons.hpp>
#include <septet/tiles/tilemap.hpp>

#include <fmt/format.h>

namespace septet::survivors {
namespace {

void add_sprite(Entity& entity, const Look& look, float shadow) {
    entity.remove<TileSprite>();
    set_sprite(entity, look);
    entity.get<pixel::Sprite>().shadow = shadow;
}

void add_health(Entity& entity, glm::vec2 size, motion::Layers layer, int team, float health) {
    const auto& collider = entity.add<motion::Collider>({.size = size, .layer = layer, .mask = motion::layer::none});
    entity.add<combat::Hurtbox>({collider.bounds({})});
    entity.add<combat::Team>({team});
    entity.add<combat::Health>({health});
    entity.add<Facing>({{1, 0}});
}

void make_player(Entity& entity, const PrefabArgs& args) {
    Scene& scene = entity.scene();
    const int index = args.get("index", 0);
    if (index < 0 || index >= max_players) {
        throw Error(fmt::format("index: {} is not from 0 to {}", index, max_players - 1));
    }
    add_sprite(entity, find_look(scene, "player"), walker_size.x);
    add_health(entity, walker_size, motion::layer::players, combat::teams::players, 100);
    entity.get<motion::Collider>().mask = motion::layer::areas;
    entity.add<motion::Body>({.blocked_by = walker_blocked_by, .corner_nudge = 5});
    entity.add<Player>({index});
    entity.add<Intent>();
    entity.add<AnimationRequest>();
    entity.add<pixel::CameraTarget>({{0, -6}});
    entity.add<combat::Defense>({.grace = 0.5F, .knockback = 0});
    entity.add<combat::Mortal>({.then = combat::AfterDeath::remain});
    entity.add<Survivor>();
    entity.add<Learner>();
    auto& arsenal = entity.add<Arsenal>();
    if (const auto weapon = args.get("weapon", scene.singleton<Rules>().first_weapon); !weapon.empty()) {
        weapon_named(scene, weapon);
        arsenal.weapons.push_back({weapon});
    }
}

/// As the rules have the kind of the prefab's name, or else `enemy`. It takes no arguments, which would allocate.
void make_enemy(Entity& entity) {
    Scene& scene = entity.scene();
    const auto& kinds = scene.singleton<Rules>().enemies;
    auto found = kinds.find(entity.prefab());
    if (found == kinds.end()) found = kinds.find("enemy");
    const EnemyKind plain;
    const EnemyKind& kind = found != kinds.end() ? found->second : plain;

    add_sprite(entity, look_of(scene, entity.prefab(), kind), kind.size);
    entity.get<pixel::Animator>().speed = scene.random().real(0.85F, 1.15F); // or a wave would march in step
    add_health(entity, glm::vec2(kind.size), motion::layer::enemies, combat::teams::enemies, kind.health);
    entity.add<motion::Body>({.blocked_by = kind.flies ? motion::layer::none : walker_blocked_by});
    entity.add<motion::Crowd>({.speed = kind.boss ? 10.0F : 90.0F});
    entity.add<combat::Defense>({.knockback = kind.knockback});
    entity.add<Hunter>({.speed = kind.speed, .damage = kind.damage, .experience = kind.experience, .food = kind.food});
    if (kind.boss) entity.add<Boss>();
}

void make_gem(Entity& entity, std::string_view look, const Gem& gem) {
    add_sprite(entity, find_look(entity.scene(), entity.prefab(), look), 0);
    entity.get<pixel::Sprite>().layer = layers::actors - 1;
    entity.add<Gem>(gem);
}

void make_missile(Entity& entity) {
    entity.add<pixel::Sprite>({.pivot = glm::vec2(0.5F), .offset = {0, -2}, .layer = layers::effects});
}

} // namespace

void add_survivors_prefabs(Scene& scene) {
    Prefabs& prefabs = scene.prefabs();
    prefabs.add_bundled("survivors/player", make_player);
    prefabs.add_bundled("survivors/enemy", make_enemy);
    prefabs.add_bundled("survivors/missile", make_missile);
    prefabs.add_bundled("survivors/gem", [](Entity& entity) { make_gem(entity, "gem", {}); });
    prefabs.add_bundled("survivors/food",
                        [](Entity& entity) { make_gem(entity, "food", {.experience = 0, .health = 25}); });
    motion::set_default_view(scene, motion::View::top_down, {"survivors/player", "survivors/enemy"});
}

} // namespace septet::survivors

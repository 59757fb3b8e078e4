#include "parts.hpp"
#include "pictures.hpp"

#include <septet/combat/hitbox.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/space/dimensions.hpp>
#include <septet/feedback/cues.hpp>
#include <septet/flow/presets.hpp>
#include <septet/motion/body.hpp>
#include <septet/motion/crowd.hpp>
#include <septet/pixel/animation.hpp>
#include <septet/pixel/camera_follow.hpp>
#include <septet/pixel/sprite.hpp>
#include <septet/props/magnet.hpp>
#include <septet/props/pickup.hpp>
#include <septet/props/usable.hpp>
#include <septet/survivors/experience.hpp>
#include <septet/survivors/mover.hpp>
#include <septet/survivors/weapons.hpp>
#include <septet/tiles/tilemap.hpp>

namespace septet::survivors {
namespace {

/// The name of its prefab, or `plain` for one of the preset's own that has only its full name, or for none.
std::string_view own_name(const Entity& entity, std::string_view plain) {
    return entity.prefab().empty() || entity.prefab().starts_with("survivors/") ? plain : entity.prefab();
}

void add_sprite(Entity& entity, const feedback::Picture& picture, float shadow) {
    entity.remove<TileSprite>();
    feedback::show_picture(entity, picture);
    entity.get<pixel::Sprite>().shadow = shadow;
}

void add_character(Entity& entity, glm::vec2 size, motion::Layers layer, int team, float health) {
    const auto& collider = entity.add<motion::Collider>({.size = size, .layer = layer, .mask = motion::layer::none});
    entity.add<combat::Hurtbox>({collider.bounds({})});
    entity.add<combat::Team>({team});
    entity.add<combat::Health>({health});
    entity.add<Facing>({{1, 0}});
    entity.add<Intent>();
}

/// Prefab survivors/player: The survivor, who has 100 health, walks at 70 pixels a second, attracts gems from 28 pixels
/// away, and levels up. Arguments: `index` (0; 1 is the second player), `weapon` (the rules' `first_weapon`).
void make_player(Entity& entity, const PrefabArgs& args) {
    Scene& scene = entity.scene();
    const int index = flow::index_argument(args);
    add_sprite(entity, picture_named(scene, "player"), walker_size.x);
    add_character(entity, walker_size, motion::layer::players, combat::teams::players, 100);
    entity.get<motion::Collider>().mask = motion::layer::areas;
    entity.add<motion::Body>({.blocked_by = walker_blocked_by, .corner_nudge = 5});
    entity.add<Player>({index});
    entity.add<AnimationRequest>();
    entity.add<pixel::CameraTarget>({{0, -6}});
    entity.add<combat::Defense>({.grace = 0.5F, .knockback = 0});
    entity.add<combat::Mortal>({.then = combat::AfterDeath::remain});
    entity.add<props::Collector>({entity.get<combat::Hurtbox>().area});
    entity.add<props::Magnet>({.radius = 28});
    entity.add<props::User>();
    entity.add<Mover>({70});
    entity.add<Survivor>();
    entity.add<Learner>();
    auto& arsenal = entity.add<Arsenal>();
    if (const auto weapon = args.get("weapon", scene.singleton<Rules>().first_weapon); !weapon.empty()) {
        weapon_named(scene, weapon);
        arsenal.weapons.push_back({weapon});
    }
}

/// Prefab survivors/enemy: A `Hunter`. Its numbers come from the rules' kind of enemy that has the prefab's name, or
/// else from the kind `enemy`. It has no arguments, so that spawning allocates nothing.
void make_enemy(Entity& entity) {
    Scene& scene = entity.scene();
    const auto& kinds = scene.singleton<Rules>().enemies;
    const std::string_view name = own_name(entity, "enemy");
    auto found = kinds.find(name);
    if (found == kinds.end()) found = kinds.find("enemy");
    const EnemyKind plain;
    const EnemyKind& kind = found != kinds.end() ? found->second : plain;

    const feedback::Picture& picture = picture_of(scene, name, kind);
    add_sprite(entity, picture, kind.size);
    if (picture.clip.empty()) entity.get<pixel::Animator>().clip = "walk";   // it never stands
    entity.get<pixel::Animator>().speed = scene.random().real(0.85F, 1.15F); // or a wave would march in step
    add_character(entity, glm::vec2(kind.size), motion::layer::enemies, combat::teams::enemies, kind.health);
    entity.add<motion::Body>({.blocked_by = kind.flies ? motion::layer::none : walker_blocked_by});
    entity.add<motion::Crowd>({.speed = kind.boss ? 10.0F : 90.0F});
    entity.add<combat::Defense>({.knockback = kind.knockback});
    entity.add<Mover>({kind.speed});
    entity.add<Hunter>({.damage = kind.damage, .experience = kind.experience, .food = kind.food});
    if (!kind.boss) return;
    entity.add<Boss>();
    entity.add<feedback::CueOverrides>({{{"hit", "boss_hit"}, {"defeat", "boss_defeat"}}});
}

void add_loot(Entity& entity, std::string_view picture, int experience, props::Pickup pickup) {
    auto& added = entity.add(std::move(pickup));
    entity.add<Gem>({experience});
    // Its room is made now, so that a magnet which reaches it later allocates nothing.
    entity.add<props::Attracted>();
    entity.disable<props::Attracted>();
    if (dimensions_of(entity.scene()) == Dimensions::three) return;
    added.area = {{-2, -4}, {4, 4}};
    add_sprite(entity, picture_named(entity.scene(), own_name(entity, picture), picture), 0);
    entity.get<pixel::Sprite>().layer = layers::actors - 1;
}

} // namespace

/// Prefab survivors/missile: A shot of any weapon. The weapon gives it its picture, hitbox and movement. It has no
/// arguments.
void make_shot(Entity& entity) {
    if (dimensions_of(entity.scene()) == Dimensions::three) return;
    entity.add<pixel::Sprite>({.pivot = glm::vec2(0.5F), .layer = layers::effects});
}

/// Prefab survivors/gem: A pickup that is worth 1 experience, or what the enemy that left it was worth. It has no
/// arguments.
void make_gem(Entity& entity) {
    add_loot(entity, "gem", 1, {});
}

/// Prefab survivors/food: A pickup that heals 25. It has no arguments.
void make_food(Entity& entity) {
    add_loot(entity, "food", 0, {.item = std::string(health_item), .count = 25});
}

Entity* spawn_part(Scene& scene, std::string_view prefab, void (*make)(Entity&), glm::vec3 position) {
    if (scene.prefabs().contains(prefab)) return scene.spawn_prefab(prefab, position);
    Entity& entity = scene.spawn(position);
    make(entity);
    return &entity;
}

void add_survivors_prefabs(Scene& scene) {
    Prefabs& prefabs = scene.prefabs();
    prefabs.add_bundled("survivors/player", make_player);
    prefabs.add_bundled("survivors/enemy", make_enemy);
    prefabs.add_bundled("survivors/missile", make_shot);
    prefabs.add_bundled("survivors/gem", make_gem);
    prefabs.add_bundled("survivors/food", make_food);
    motion::set_default_view(scene, motion::View::top_down, {"survivors/player", "survivors/enemy"});
}

} // namespace septet::survivors

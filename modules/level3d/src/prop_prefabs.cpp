#include "prefabs.hpp"

#include <glm/gtc/quaternion.hpp>

namespace septet::level3d {
namespace {

using polygon::Shape;

std::string flag_of(const PrefabArgs& args) {
    return args.get<std::string>("flag", {});
}

/// Makes the entity a solid obstacle that the player can use, with a prompt.
void make_fixture(Entity& entity, const char* prompt, const OpenLook& look,
                  bullet::Layers layer = bullet::layer::props) {
    add_box(entity, layer);
    entity.add<bullet::Solid>();
    entity.add<navigation::Obstacle>();
    entity.add<props::Usable>({prompt});
    if (!entity.has<polygon::Animator3D>() && entity.has<polygon::Visual>()) entity.add(look);
}

/// Prefab level3d/door: A door that slides into the wall beside it, or a trapdoor that slides into the floor. Once
/// open, it lets enemies through too. Arguments: `key`, the item that unlocks it, or true for the item `key`; `flag`, a
/// condition on flags that must hold for it to be open; `model`, a glTF file to show.
void make_door(Entity& entity, const PrefabArgs& args) {
    const glm::vec3 size = add_look(entity, args, {Shape::box, {2, 2.6F, 0.3F}, 0x8a5a3c}).size;
    const glm::vec3 up = glm::abs(glm::inverse(entity.get_or_add<Orientation>().rotation) * glm::vec3(0, 1, 0));
    const glm::vec3 level = size * (1.0F - up);
    const int widest = level.x >= std::max(level.y, level.z) ? 0 : level.y > level.z ? 1 : 2;
    OpenLook look;
    look.slide[widest] = size[widest] * 0.96F;
    make_fixture(entity, "Open", look, bullet::layer::walls);
    entity.add<props::Door>({.key = flow::key_argument(entity, args), .flag = flag_of(args)});
    entity.add<Persistent>({.components = {"Door"}});
}

/// Prefab level3d/chest: A chest that gives an item and stays open. Arguments: `item`; `count` (1); `key`, the item
/// that unlocks it, or true for the item `key`; `model`, a glTF file to show.
void make_chest(Entity& entity, const PrefabArgs& args) {
    add_look(entity, args, {Shape::box, {0.9F, 0.6F, 0.6F}, 0xd09a3c});
    make_fixture(entity, "Open", {.tint = Color::rgb(0x808080)});
    entity.add<props::Chest>(
        {flow::item_argument(entity, args, "item"), flow::count_argument(args), flow::key_argument(entity, args)});
    entity.add<Persistent>({.components = {"Chest"}});
}

/// Prefab level3d/switch: A lever that turns a flag on and off. Arguments: `flag`; `latches` (false), whether it stays
/// on for good; `seconds` (0), after which it turns itself off, if above zero; `model`, a glTF file to show.
void make_switch(Entity& entity, const PrefabArgs& args) {
    add_look(entity, args, {Shape::cylinder, {0.3F, 1.1F, 0.3F}, 0xd8d8d8});
    make_fixture(entity, "Use", {.tint = Color::rgb(0x70ff90), .seconds = 0.15F});
    entity.add(flow::switch_from(args));
}

/// Prefab level3d/checkpoint: A save point that the player uses. It heals, is where the game continues after a game
/// over, and saves if there is a slot. Arguments: `model`, a glTF file to show.
void make_checkpoint(Entity& entity, const PrefabArgs& args) {
    add_look(entity, args, {Shape::cone, {0.6F, 1.3F, 0.6F}, 0xd8e0f0});
    make_fixture(entity, "Rest", {.tint = Color::rgb(0xffcf5c)});
    entity.add<flow::SavePoint>();
    entity.add<Persistent>({.components = {"SavePoint"}});
}

/// Prefab level3d/pickup: An item to collect, which stays taken. With no mesh or model it shows the item's icon.
/// Arguments: `item`, which is required; `count` (1); `model`, a glTF file to show.
void make_pickup(Entity& entity, const PrefabArgs& args) {
    const std::string item = flow::item_argument(entity, args, "item");
    if (item.empty()) throw Error("a pickup needs the property \"item\"");
    if (args.has("model") || entity.has<polygon::Visual>()) {
        // One whose middle is far from its origin would go round in a circle.
        const Extent& extent = add_look(entity, args, {});
        if (glm::length(extent.center) < glm::length(extent.size)) entity.add<Hover>();
        entity.get_or_add<Orientation>();
    } else {
        const feedback::Picture& icon = feedback::icon_of(entity.scene(), item);
        const IntRect source = icon.sheet->frames()[static_cast<std::size_t>(icon.first_frame())].source;
        const Asset<Texture> texture = entity.scene().assets().make<Texture>(
            std::string(icon.sheet.path()) + "#texture", [&] { return Texture(icon.sheet->texture().image()); });
        entity.add<polygon::Billboard>({.texture = texture,
                                        .size = glm::vec2(source.size) / 24.0F,
                                        .pivot = {0.5F, 1},
                                        .source = source,
                                        .filter = TextureFilter::nearest,
                                        .upright = true});
        entity.set<Extent>({glm::vec3(0.5F), {0, 0.25F, 0}});
    }
    add_box(entity, bullet::layer::pickups);
    entity.add<props::Pickup>(
        {.item = item, .count = flow::count_argument(args), .wait = entity.has<Origin>() ? 0 : 0.25F});
    entity.add<Persistent>();
}

/// Prefab level3d/trigger: An invisible box that speaks or sets a flag when a player enters it. Arguments: `text`;
/// `speaker`; `dialogue`, the name of a command or of a script's function; `flag`; `once` (false).
void make_trigger(Entity& entity, const PrefabArgs& args) {
    flow::add_talker(entity, args);
    make_area(entity);
    entity.add<flow::Tripwire>({flag_of(args), args.get("once", false)});
    entity.add<Persistent>();
}

PrefabFunction missile(std::uint32_t color, float speed, float damage) {
    return [=](Entity& entity) {
        entity.add<polygon::Billboard>({.size = glm::vec2(0.3F), .color = Color::rgb(color), .glows = true});
        entity.add<polygon::PointLight>({.color = Color::rgb(color), .intensity = 1.5F, .range = 3});
        entity.add<combat::Projectile>({.speed = speed, .range = 60});
        entity.add<combat::Hitbox>(
            {.area = Rect::centered({}, glm::vec2(0.25F)), .damage = damage, .kind = "shot", .knockback = 3});
    };
}

} // namespace

const Extent& add_look(Entity& entity, const PrefabArgs& args, const StandIn& stand_in) {
    polygon::Bounds box{stand_in.size * glm::vec3(-0.5F, 0, -0.5F), stand_in.size * glm::vec3(0.5F, 1, 0.5F)};
    if (const auto model = args.get("model", Asset<polygon::Model>())) {
        if (entity.has<polygon::ModelNodes>()) entity.remove<Scale>(); // that was the size of what stood in for it
        entity.remove<polygon::ModelNodes>();
        entity.set<polygon::Visual>({.model = model});
        if (!model->bounds.empty()) box = model->bounds;
        if (!model->clips.empty()) {
            entity.get_or_add<polygon::Animator3D>();
            entity.get_or_add<AnimationRequest>();
        }
    } else if (entity.has<polygon::Visual>()) {
        return entity.get_or_add<Extent>();
    } else {
        entity.add<polygon::Visual>({.shape = stand_in.shape,
                                     .size = stand_in.size,
                                     .color = Color::rgb(stand_in.color),
                                     .offset = box.center()});
    }
    return entity.set<Extent>({box.size() * glm::abs(scale_of(entity)), box.center() * scale_of(entity)});
}

bullet::Collider& add_box(Entity& entity, bullet::Layers layer) {
    const Extent& extent = entity.get_or_add<Extent>();
    return entity.set<bullet::Collider>(
        {.size = glm::max(extent.size, 0.05F), .offset = extent.center, .layer = layer});
}

void make_area(Entity& entity) {
    entity.remove<polygon::Visual>();
    entity.remove<polygon::ModelNodes>();
    add_box(entity, bullet::layer::areas).mask = bullet::layer::players;
    entity.add<bullet::Trigger>();
}

void add_prop_prefabs(Scene& scene) {
    Prefabs& prefabs = scene.prefabs();
    prefabs.add_bundled("level3d/door", make_door);
    prefabs.add_bundled("level3d/chest", make_chest);
    prefabs.add_bundled("level3d/switch", make_switch);
    prefabs.add_bundled("level3d/checkpoint", make_checkpoint);
    prefabs.add_bundled("level3d/pickup", make_pickup);
    prefabs.add_bundled("level3d/trigger", make_trigger);
    /// Prefab level3d/bolt: The player's glowing projectile. It flies at 22 metres a second for up to 60 metres, and
    /// does 1 damage. No arguments.
    prefabs.add_bundled("level3d/bolt", missile(0x8fd0ff, 22, 1));
    /// Prefab level3d/shot: An enemy's glowing projectile. It flies at 9 metres a second for up to 60 metres, and does
    /// 0.5 damage. No arguments.
    prefabs.add_bundled("level3d/shot", missile(0xff7040, 9, 0.5F));
    /// Prefab level3d/coin: A `level3d/pickup` of a coin. Arguments: `item` (`coin`), `count` (1), `model`.
    /// Prefab level3d/heart: A `level3d/pickup` of a heart. Arguments: `item` (`heart`), `count` (1), `model`.
    /// Prefab level3d/key: A `level3d/pickup` of a key. Arguments: `item` (`key`), `count` (1), `model`.
    for (const std::string item : {"coin", "heart", "key"})
        prefabs.add_bundled("level3d/" + item, [](Entity&) {}, "level3d/pickup", {{"item", item}});
}

} // namespace septet::level3d

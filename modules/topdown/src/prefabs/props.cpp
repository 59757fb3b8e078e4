#include <septet/combat/dying.hpp>
#include <septet/combat/hitbox.hpp>
#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/saves/persistence.hpp>
#include <septet/feedback/art.hpp>
#include <septet/flow/save_point.hpp>
#include <septet/flow/talk.hpp>
#include <septet/maps/areas.hpp>
#include <septet/motion/body.hpp>
#include <septet/motion/route.hpp>
#include <septet/motion/surfaces.hpp>
#include <septet/pixel/animation.hpp>
#include <septet/props.hpp>
#include <septet/tiles/tilemap.hpp>
#include <septet/topdown/hookshot.hpp>
#include <septet/topdown/rooms.hpp>

#include "prefabs/building.hpp"

#include <fmt/format.h>

namespace septet::topdown {
namespace {

std::string flag_argument(const PrefabArgs& args) {
    return args.get<std::string>("flag", {});
}

/// Built-in art takes the object's size. A game's own stays as it was drawn.
void stretch_placeholder(pixel::Sprite& sprite, glm::vec2 size) {
    if (sprite.sheet.path().starts_with("topdown/")) sprite.size = size;
}

/// Prefab topdown/sign: A sign to read. Arguments: `text`, `speaker`, `dialogue` (a command or a script's function to
/// run), `when`, `sprite`, `clip`.
void make_sign(Entity& entity, const PrefabArgs& args) {
    add_sprite_or_keep_tile(entity, args, "sign");
    make_fixture(entity, {12, 10});
    if (flow::add_talker(entity, args)) entity.add<props::Usable>({"Read", standing({14, 14})});
}

/// Prefab topdown/chest: A chest that gives an item once, and stays open. Arguments: `item`, `count` (1), `key` (an
/// item that opening takes, or `true` for the item `key`), `when`, `sprite`, `clip`.
void make_chest(Entity& entity, const PrefabArgs& args) {
    add_sprite(entity, args, "chest");
    make_fixture(entity, {16, 12});
    entity.add<props::Chest>(
        {flow::item_argument(entity, args, "item"), flow::count_argument(args), flow::key_argument(entity, args)});
    entity.add<props::Usable>({"Open", standing({16, 14})});
    entity.add<Hookable>();
    entity.add<Persistent>({.components = {"Chest"}});
}

/// Prefab topdown/door: A door as large as its map object. Once unlocked, it stays unlocked. Arguments: `key` (an item
/// that unlocks it, or `true` for the item `key`), `flag` (a condition; the door is open while it holds), `size` (16 by
/// 16), `when`, `sprite`, `clip`.
void make_door(Entity& entity, const PrefabArgs& args) {
    const glm::vec2 size = size_of(args);
    pixel::Sprite& sprite = add_sprite(entity, args, "door");
    stretch_placeholder(sprite, size);
    sprite.depth = -size.y; // whoever stands in the doorway is in front of it
    make_solid(entity, size, motion::layer::walls);
    entity.add<props::Door>({.key = flow::key_argument(entity, args), .flag = flag_argument(args)});
    entity.add<props::Usable>({"Open", standing(size)});
    entity.add<Persistent>({.components = {"Door"}});
}

/// Prefab topdown/pickup: An item on the ground. Once taken, it stays taken. Arguments: `item` (required), `count` (1),
/// `when`, `sprite` (the item's icon), `clip` (with a `sprite`).
void make_pickup(Entity& entity, const PrefabArgs& args) {
    const std::string item = flow::item_argument(entity, args, "item");
    if (item.empty()) throw Error("a pickup needs the property \"item\"");
    if (args.has("sprite") || entity.has<TileSprite>()) {
        add_sprite_or_keep_tile(entity, args, "items");
    } else {
        entity.add<pixel::Sprite>({.shadow = in_side_view(entity.scene()) ? 0.0F : 7.0F});
        feedback::show_picture(entity, feedback::icon_of(entity.scene(), item));
    }
    make_local(entity, motion::layer::pickups);
    entity.add<props::Pickup>(
        {.item = item, .count = flow::count_argument(args), .wait = entity.has<Origin>() ? 0 : 0.25F});
    entity.add<Persistent>();
}

/// Prefab topdown/switch: A switch that flips a flag when it is used or hit. Arguments: `flag`, `latches` (false; if
/// true it stays on), `seconds` (0; above 0 it turns off after that time), `when`, `sprite`, `clip`.
void make_switch(Entity& entity, const PrefabArgs& args) {
    add_sprite(entity, args, "switch");
    make_fixture(entity, {12, 10});
    entity.add<props::Switch>(flow::switch_from(args));
    entity.add<props::Usable>({"Use", standing({12, 14})});
    entity.add<combat::Hurtbox>({standing({16, 16})});
}

/// Prefab topdown/plate: A pressure plate, whose flag is set while a player or a block stands on it. Arguments: `flag`,
/// `latches` (false; if true it stays on), `seconds` (0; how long it stays on after it is released), `size` (16 by 16),
/// `when`, `sprite`, `clip`.
void make_plate(Entity& entity, const PrefabArgs& args) {
    pixel::Sprite& sprite = add_sprite(entity, args, "plate");
    sprite.layer = layers::shadows - 1;
    Rect area = standing(size_of(args)).grown(glm::vec2(-1));
    if (in_side_view(entity.scene())) {
        stretch_placeholder(sprite, {size_of(args).x, 4});
        area = standing({area.size.x, 10}).moved({0, 1});
    }
    entity.add<props::Switch>(flow::switch_from(args));
    entity.add<props::Plate>({area});
}

/// Prefab topdown/watcher: An invisible logic gate, which sets a flag while a condition holds. Arguments: `when` (the
/// condition; required), `flag`, `latches` (false; if true the flag stays set).
void make_watcher(Entity& entity, const PrefabArgs& args) {
    entity.add<props::Watcher>({args.get<std::string>("when"), flag_argument(args), args.get("latches", false)});
}

/// Prefab topdown/block: A block that players push one cell at a time. It is back in its place when the map loads
/// again. Arguments: `size` (16 by 16), `when`, `sprite`, `clip`.
void make_block(Entity& entity, const PrefabArgs& args) {
    const glm::vec2 size = size_of(args);
    add_sprite_or_keep_tile(entity, args, "block");
    make_solid(entity, size);
    if (in_side_view(entity.scene())) entity.add<motion::Body>();
    entity.add<props::Block>({.step = entity.scene().singleton<TileGrid>().cell_size().x});
    entity.add<props::Weight>({{0, -size.y / 2}});
    entity.add<Hookable>();
}

void make_breakable(Entity& entity, const PrefabArgs& args, std::string_view kind) {
    add_sprite_or_keep_tile(entity, args, kind);
    make_solid(entity, {14, 12});
    combat::add_drops(entity, args);
    entity.add<props::Breakable>();
    entity.add<combat::Hurtbox>({standing({16, 14})});
}

/// Prefab topdown/pot: A pot that breaks when it is hit. It can be lifted and thrown, and then does 2 damage.
/// Arguments: `drops` (none), `when`, `sprite`, `clip`.
void make_pot(Entity& entity, const PrefabArgs& args) {
    make_breakable(entity, args, "pot");
    if (in_side_view(entity.scene())) entity.add<motion::Body>();
    entity.add<props::Liftable>();
    entity.add<props::Usable>({"Lift", standing({14, 14})});
    entity.add<Hookable>();
    entity.add<combat::Hitbox>({.area = standing({12, 12}), .damage = 2, .kind = "thrown"});
    entity.disable<combat::Hitbox>();
}

/// Prefab topdown/bush: A solid bush that breaks when it is hit. Arguments: `drops` (none), `when`, `sprite`, `clip`.
void make_bush(Entity& entity, const PrefabArgs& args) {
    make_breakable(entity, args, "bush");
}

/// Prefab topdown/post: A solid post for the hookshot to grab. Chests, pots and blocks can be grabbed too. Arguments:
/// `when`, `sprite`, `clip`.
void make_post(Entity& entity, const PrefabArgs& args) {
    add_sprite_or_keep_tile(entity, args, "post");
    make_solid(entity, {14, 14});
    entity.add<Hookable>();
}

/// Prefab topdown/platform: A floor over pits and water. If its map object is a line, it moves to and fro along the
/// line; if a polygon, round it. Arguments: `size` (16 by 16), `ice` (false), `speed` (30), `wait` (0.8 seconds),
/// `when`, `sprite`, `clip`.
void make_platform(Entity& entity, const PrefabArgs& args) {
    const glm::vec2 size = size_of(args);
    pixel::Sprite& sprite = add_sprite(entity, args, "platform");
    stretch_placeholder(sprite, size);
    sprite.layer = layers::shadows - 2;
    entity.add<motion::Collider>({.size = size, .layer = motion::layer::areas, .mask = motion::layer::none});
    entity.add<motion::Platform>({.surface = args.get("ice", false) ? Surface::ice : Surface::plain});
    if (!args.has("points")) return;
    const bool loops = args.get<std::string>("shape", {}) == "polygon";
    entity.add<motion::Body>({.blocked_by = motion::layer::none});
    entity.add<motion::Route>({.points = args.get<std::vector<glm::vec2>>("points"),
                               .speed = args.get("speed", 30.0F),
                               .wait = args.get("wait", 0.8F),
                               .end = loops ? motion::RouteEnd::loop : motion::RouteEnd::turn_back});
}

/// Prefab topdown/arena: A rectangle that sets a flag when all the enemies in it are dead. Arguments: `flag`
/// (required), `size` (required; a map's rectangle has it), `when`.
void make_arena(Entity& entity, const PrefabArgs& args) {
    entity.add<Arena>({standing(args.get<glm::vec2>("size")), args.get<std::string>("flag")});
}

/// Prefab topdown/trigger: An invisible rectangle that sets a flag or starts a dialogue when a player enters it.
/// Arguments: `flag`, `text`, `speaker`, `dialogue` (a command or a script's function to run), `once` (false), `size`
/// (16 by 16), `when`.
void make_trigger(Entity& entity, const PrefabArgs& args) {
    flow::add_talker(entity, args);
    entity.add<maps::Area>({size_of(args)});
    entity.add<flow::Tripwire>({flag_argument(args), args.get("once", false)});
    entity.add<Persistent>();
}

/// Prefab topdown/checkpoint: A save point. Using it heals and revives every player, makes it the place to continue
/// from, and saves if the game has a save slot. Arguments: `when`, `sprite`, `clip`.
void make_checkpoint(Entity& entity, const PrefabArgs& args) {
    add_sprite(entity, args, "checkpoint");
    make_fixture(entity, {12, 10});
    entity.add<flow::SavePoint>();
    entity.add<props::Usable>({"Rest", standing({14, 16})});
    entity.add<Persistent>({.components = {"SavePoint"}});
}

void load_room_sounds(Entity& room, const PrefabArgs& args) {
    for (const char* property : {"music", "ambience"}) {
        const auto file = args.get<std::string>(property, {});
        if (!file.empty()) room.scene().assets().load<Sound>(file);
    }
}

} // namespace

void add_prop_prefabs(Scene& scene) {
    add_prefab(scene, "sign", make_sign);
    add_prefab(scene, "chest", make_chest);
    add_prefab(scene, "door", make_door);
    add_prefab(scene, "pickup", make_pickup);
    add_prefab(scene, "switch", make_switch);
    add_prefab(scene, "plate", make_plate);
    add_prefab(scene, "block", make_block);
    add_prefab(scene, "pot", make_pot);
    add_prefab(scene, "bush", make_bush);
    add_prefab(scene, "post", make_post);
    add_prefab(scene, "platform", make_platform);
    add_prefab(scene, "arena", make_arena);
    add_prefab(scene, "trigger", make_trigger);
    add_prefab(scene, "checkpoint", make_checkpoint);
    scene.prefabs().add_bundled("topdown/watcher", make_watcher);
    scene.prefabs().extend("room", load_room_sounds);
    /// Prefab topdown/coin: A `topdown/pickup` of the item `coin`. Arguments: `count` (1), and the pickup's others.
    /// Prefab topdown/heart: A `topdown/pickup` of the item `heart`. Arguments: `count` (1), and the pickup's others.
    /// Prefab topdown/key: A `topdown/pickup` of the item `key`. Arguments: `count` (1), and the pickup's others.
    for (const char* item : {"coin", "heart", "key"}) {
        scene.prefabs().add_bundled(fmt::format("topdown/{}", item), [](Entity&) {}, "topdown/pickup",
                                    {{"item", item}});
    }
}

} // namespace septet::topdown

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

void make_sign(Entity& entity, const PrefabArgs& args) {
    add_sprite_or_keep_tile(entity, args, "sign");
    make_fixture(entity, {12, 10});
    if (flow::add_talker(entity, args)) entity.add<props::Usable>({"Read", standing({14, 14})});
}

void make_chest(Entity& entity, const PrefabArgs& args) {
    add_sprite(entity, args, "chest");
    make_fixture(entity, {16, 12});
    entity.add<props::Chest>(
        {flow::item_argument(entity, args, "item"), flow::count_argument(args), flow::key_argument(entity, args)});
    entity.add<props::Usable>({"Open", standing({16, 14})});
    entity.add<Hookable>();
    entity.add<Persistent>({.components = {"Chest"}});
}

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

void make_switch(Entity& entity, const PrefabArgs& args) {
    add_sprite(entity, args, "switch");
    make_fixture(entity, {12, 10});
    entity.add<props::Switch>(flow::switch_from(args));
    entity.add<props::Usable>({"Use", standing({12, 14})});
    entity.add<combat::Hurtbox>({standing({16, 16})});
}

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

void make_watcher(Entity& entity, const PrefabArgs& args) {
    entity.add<props::Watcher>({args.get<std::string>("when"), flag_argument(args), args.get("latches", false)});
}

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

void make_pot(Entity& entity, const PrefabArgs& args) {
    make_breakable(entity, args, "pot");
    if (in_side_view(entity.scene())) entity.add<motion::Body>();
    entity.add<props::Liftable>();
    entity.add<props::Usable>({"Lift", standing({14, 14})});
    entity.add<Hookable>();
    entity.add<combat::Hitbox>({.area = standing({12, 12}), .damage = 2, .kind = "thrown"});
    entity.disable<combat::Hitbox>();
}

void make_bush(Entity& entity, const PrefabArgs& args) {
    make_breakable(entity, args, "bush");
}

void make_post(Entity& entity, const PrefabArgs& args) {
    add_sprite_or_keep_tile(entity, args, "post");
    make_solid(entity, {14, 14});
    entity.add<Hookable>();
}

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

void make_arena(Entity& entity, const PrefabArgs& args) {
    entity.add<Arena>({standing(args.get<glm::vec2>("size")), args.get<std::string>("flag")});
}

void make_trigger(Entity& entity, const PrefabArgs& args) {
    flow::add_talker(entity, args);
    entity.add<maps::Area>({size_of(args)});
    entity.add<flow::Tripwire>({flag_argument(args), args.get("once", false)});
    entity.add<Persistent>();
}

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
    for (const char* item : {"coin", "heart", "key"}) {
        scene.prefabs().add_bundled(fmt::format("topdown/{}", item), [](Entity&) {}, "topdown/pickup",
                                    {{"item", item}});
    }
}

} // namespace septet::topdown

#include <septet/combat.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/saves/flags.hpp>
#include <septet/feedback/art.hpp>
#include <septet/flow/hero.hpp>
#include <septet/motion/body.hpp>
#include <septet/motion/crowd.hpp>
#include <septet/pixel/camera_follow.hpp>
#include <septet/props.hpp>
#include <septet/topdown/rooms.hpp>
#include <septet/topdown/sword.hpp>
#include <septet/topdown/tools.hpp>
#include <septet/topdown/walker.hpp>

#include "prefabs/building.hpp"

#include <fmt/format.h>

namespace septet::topdown {
namespace {

constexpr glm::vec2 feet_size{10, 8};

float shadow_width(const Entity& entity) {
    return in_side_view(entity.scene()) ? 0 : feet_size.x;
}

void add_walker(Entity& entity, Walker walker) {
    entity.add<Intent>();
    entity.add<Facing>();
    entity.add<motion::Body>({.corner_nudge = 5});
    entity.add<Walker>(std::move(walker));
}

/// An object that is a line is walked along, whatever its `ai`.
void add_roaming(Entity& entity, const PrefabArgs& args, flow::Ai ai) {
    if (args.has("points")) {
        entity.add<combat::Patrol>({.points = args.get<std::vector<glm::vec2>>("points"),
                                    .loop = args.get<std::string>("shape", {}) == "polygon",
                                    .rest_seconds = 0.3F});
    } else if (ai != flow::Ai::still) {
        entity.add<combat::Wander>();
    }
}

/// Prefab topdown/player: The hero, who walks, swims, swings a sword, uses tools, and pushes, lifts and collects
/// things. Arguments: `index` (0; 1 is the second player), `health` (3 hearts), `speed` (80), `when`, `sprite`, `clip`.
void make_player(Entity& entity, const PrefabArgs& args) {
    const int index = flow::index_argument(args);
    const bool second_look = index % 2 == 1 && !feedback::find_own_picture(entity.scene(), "topdown/player");
    add_sprite(entity, args, second_look ? "player2" : "player").shadow = shadow_width(entity);
    add_walker(entity, {.speed = flow::positive_argument(args, "speed", 80), .swims = true, .fall_damage = 0.5F});
    entity.add<Player>({index});
    entity.add<flow::Hero>();
    entity.add<motion::Collider>({.size = feet_size, .layer = motion::layer::players});
    entity.add<pixel::CameraTarget>({{0, -6}});
    entity.add<combat::Health>({flow::positive_argument(args, "health", 3)});
    entity.add<combat::Team>({combat::teams::players});
    entity.add<combat::Hurtbox>({standing({8, 11})});
    entity.add<combat::Defense>({.grace = 1});
    entity.add<combat::Mortal>({.seconds = 0.8F, .then = combat::AfterDeath::remain});
    entity.add<props::User>();
    entity.add<props::Collector>();
    entity.add<props::Pusher>();
    entity.add<props::Weight>();
    entity.add<Sword>();
    entity.add<ToolSlots>();
}

/// Prefab topdown/enemy: An enemy that hurts on touch, and stays in its room. If its map object is a line or polygon,
/// it patrols that path. Arguments: `health` (2), `damage` (0.5), `speed` (36), `ai` (`chase`; or `wander` or `still`),
/// `sight` (72, or 112 if it shoots), `shoots` (a prefab to fire), `flies` (false), `drops` (`heart:0.2 coin:0.4`),
/// `flag` (set when it dies; it then stays dead, and its drops stay until they are taken), `when`, `sprite`, `clip`.
bool make_enemy(Entity& entity, const PrefabArgs& args) {
    const bool flies = args.get("flies", false);
    const auto ai = args.get("ai", flow::Ai::chase);
    const auto flag = args.get<std::string>("flag", {});
    const std::string shoots = flow::prefab_argument(entity, args, "shoots");
    const float sight = flow::positive_argument(args, "sight", shoots.empty() ? 72 : 112);

    add_sprite(entity, args, "enemy").shadow = shadow_width(entity);
    add_walker(entity, {.speed = flow::positive_argument(args, "speed", 36), .flies = flies, .wary = true});
    if (flies) entity.get<motion::Body>().blocked_by = motion::layer::walls;
    entity.add<motion::Collider>({.size = feet_size, .layer = motion::layer::enemies, .mask = motion::layer::none});
    entity.add<motion::Crowd>();
    entity.add<Resident>();
    entity.add<combat::Health>({flow::positive_argument(args, "health", 2)});
    entity.add<combat::Team>({combat::teams::enemies});
    entity.add<combat::Hurtbox>({standing({14, 14})});
    entity.add<combat::Hitbox>({.area = standing({10, 10}),
                                .damage = flow::positive_argument(args, "damage", 0.5F),
                                .kind = "touch",
                                .repeat = 0.25F});
    entity.add<combat::Defense>({.grace = 0.2F});
    entity.add<combat::Mortal>({.flag = flag});
    const Prefabs& prefabs = entity.scene().prefabs();
    combat::add_drops(
        entity, args,
        fmt::format("{}:0.2 {}:0.4", prefabs.usual_name("topdown/heart"), prefabs.usual_name("topdown/coin")));

    add_roaming(entity, args, ai);
    if (!shoots.empty()) entity.add<combat::Shooter>({.prefab = shoots, .wait = 1});
    if (ai == flow::Ai::chase || !shoots.empty()) {
        entity.add<combat::Aggro>({.range = sight});
        entity.add<combat::Chase>({.pace = ai == flow::Ai::chase ? 1.0F : 0.0F,
                                   .keep_away = shoots.empty() ? 0 : sight / 2,
                                   .attack_range = shoots.empty() ? 0 : sight});
    }
    return flag.empty() || !entity.scene().session<Flags>().is_set(flag);
}

/// Prefab topdown/npc: A person to talk to. If its map object is a line or polygon, it walks that path. Arguments:
/// `text`, `speaker`, `dialogue` (a command or a script's function to run), `ai` (`still`; or `wander`, or
/// `chase` to follow a player in sight), `speed` (30), `when`, `sprite`, `clip`.
void make_npc(Entity& entity, const PrefabArgs& args) {
    add_sprite_or_keep_tile(entity, args, "npc");
    if (auto* sprite = entity.find<pixel::Sprite>()) sprite->shadow = shadow_width(entity);
    make_fixture(entity, {12, 10});
    if (flow::add_talker(entity, args)) entity.add<props::Usable>({"Talk", standing({14, 16})});

    const auto ai = args.get("ai", flow::Ai::still);
    if (ai == flow::Ai::still && !args.has("points")) {
        entity.add<Facing>();
        return;
    }
    add_walker(entity, {.speed = flow::positive_argument(args, "speed", 30), .wary = true});
    add_roaming(entity, args, ai);
    if (ai == flow::Ai::chase) flow::follow_players(entity, 24);
    entity.add<Resident>();
}

/// Prefab topdown/spawner: Spawns a prefab again and again while a player is in its room. Arguments: `prefab`
/// (`topdown/enemy`), `interval` (3 seconds), `max` (3 alive at once), `count` (how many in all; by default there is no
/// end), `size` (of the area to spawn in; by default a point), `when`.
void make_spawner(Entity& entity, const PrefabArgs& args) {
    const std::string prefab = flow::prefab_argument(entity, args, "prefab");
    entity.add<Resident>();
    entity.add<combat::Spawner>(
        {.prefab = prefab.empty() ? std::string(entity.scene().prefabs().usual_name("topdown/enemy")) : prefab,
         .interval = flow::positive_argument(args, "interval", 3),
         .max_alive = args.get("max", 3),
         .left = args.has("count") ? std::optional(args.get<int>("count")) : std::nullopt,
         .area = standing(size_of(args, {}))});
}

} // namespace

void add_character_prefabs(Scene& scene) {
    add_prefab(scene, "player", make_player);
    add_prefab(scene, "enemy", make_enemy);
    add_prefab(scene, "npc", make_npc);
    add_prefab(scene, "spawner", make_spawner);
}

} // namespace septet::topdown

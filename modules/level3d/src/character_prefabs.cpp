#include "frames.hpp"
#include "prefabs.hpp"

#include <fmt/format.h>

namespace septet::level3d {
namespace {

using flow::Ai;
using flow::positive_argument;

/// Gives the entity a visual and a capsule collider. Returns the capsule's height.
float add_figure(Entity& entity, const PrefabArgs& args, std::uint32_t color, bullet::Layers layer) {
    add_look(entity, args, {polygon::Shape::capsule, {0.6F, 1.8F, 0.6F}, color});
    stand_upright(entity);
    const float height = std::max(entity.get<Extent>().size.y, 0.2F);
    const float width = std::min(0.6F, height);
    entity.add<bullet::Collider>({.size = {width, height, width},
                                  .shape = bullet::Shape::capsule,
                                  .offset = {0, height / 2, 0},
                                  .layer = layer});
    return height;
}

void add_legs(Entity& entity, float speed) {
    entity.get_or_add<Intent>();
    entity.add<bullet::Character>({.speed = speed});
}

/// Adds a `Patrol` through the nodes named in `route`, which commas separate. Returns whether there is a route.
bool add_route(Entity& entity, const PrefabArgs& args) {
    const auto route = args.get<std::string>("route", {});
    const auto& level = entity.scene().singleton<maps::LoadedMap>();
    combat::Patrol patrol{.rest_seconds = 0.6F, .pace = 0.6F};
    for (std::size_t first = 0; (first = route.find_first_not_of(", ", first)) != std::string::npos;) {
        const std::size_t end = std::min(route.find(',', first), route.size());
        const std::string name = route.substr(first, route.find_last_not_of(' ', end - 1) + 1 - first);
        const maps::MapObject* stop = level.find(name);
        if (stop == nullptr) {
            std::vector<std::string> names;
            names.reserve(level.objects.size());
            for (const maps::MapObject& object : level.objects) names.push_back(object.name);
            throw Error(fmt::format("route: no node \"{}\"{}", name, did_you_mean(name, names)));
        }
        const glm::vec3 at = entity.scene().find(stop->entity)->position;
        patrol.points.emplace_back(at.x, at.z);
        patrol.heights.push_back(at.y);
        first = end;
    }
    if (patrol.points.empty()) return false;
    entity.add(std::move(patrol));
    return true;
}

/// Prefab level3d/player: A player who walks, jumps, shoots and uses things, with a first-person or third-person
/// camera. Arguments: `index` (0), which player controls it; `health` (3); `speed` (5); `shoots` (`level3d/bolt`), a
/// prefab, or empty for no weapon; `model`, a glTF file to show.
void make_player(Entity& entity, const PrefabArgs& args) {
    const bool is_empty = entity.has<Extent>() && !entity.has<polygon::ModelNodes>();
    const float height = add_figure(entity, args, 0x4aa3df, bullet::layer::players);
    add_legs(entity, positive_argument(args, "speed", 5));
    entity.add<Player>({flow::index_argument(args)});
    entity.add<flow::Hero>();
    entity.add<CameraAim>();
    if (entity.scene().singleton<LevelSettings>().perspective == Perspective::first_person) {
        entity.add<polygon::FirstPersonCamera>({.offset = {0, height * 0.9F, 0}});
        entity.get<bullet::Character>().turn_speed = 0;
    } else {
        entity.add<polygon::OrbitCamera>({.distance = 5,
                                          .pitch = 0.35F,
                                          .offset = {0, height * 0.85F, 0},
                                          .wall_size = 2.2F,
                                          .controls = {.mouse = polygon::MouseLook::always, .mouse_speed = 0.003F}});
    }
    face_player(entity, view_from(entity.get<Orientation>().rotation, is_empty));
    entity.add<combat::Health>({positive_argument(args, "health", 3)});
    entity.add<combat::Team>({combat::teams::players});
    entity.add<combat::Hurtbox>();
    entity.add<combat::Defense>({.grace = 1});
    entity.add<combat::Mortal>({.seconds = 0.8F, .then = combat::AfterDeath::remain});
    const std::string shoots = args.has("shoots") ? flow::prefab_argument(entity, args, "shoots") : "level3d/bolt";
    if (!shoots.empty())
        entity.add<combat::Shooter>({.prefab = shoots, .interval = 0.35F, .muzzle = 0.6F, .rise = height * 0.15F});
    entity.add<props::User>({.reach = 1.8F});
    entity.add<props::Collector>();
    entity.add<props::Pusher>();
    entity.add<props::Weight>();
}

/// Prefab level3d/enemy: An enemy that hurts on touch. Arguments: `health` (2); `damage` (0.5); `speed` (2.5); `ai`
/// (`chase`), or `wander`, or `still`, which without a route stays fixed, also on a wall; `sight` (10, or 14 if it
/// shoots); `shoots`, a prefab such as `shot`; `route`, the names of nodes to patrol, with commas between; `drops`
/// (`heart:0.2 coin:0.4`), prefabs with their chances; `flag`, which is set when it dies and keeps it dead; `model`, a
/// glTF file to show.
bool make_enemy(Entity& entity, const PrefabArgs& args) {
    const auto ai = args.get("ai", Ai::chase);
    const auto flag = args.get<std::string>("flag", {});
    const std::string shoots = flow::prefab_argument(entity, args, "shoots");
    const float sight = positive_argument(args, "sight", shoots.empty() ? 10 : 14);
    const float speed = positive_argument(args, "speed", 2.5F);

    add_figure(entity, args, 0xe8604c, bullet::layer::enemies);
    entity.add<Intent>();
    const bool patrols = add_route(entity, args);
    if (patrols || ai != Ai::still) add_legs(entity, speed);
    if (!patrols && ai != Ai::still) entity.add<combat::Wander>({.radius = 2});
    entity.add<Attentive>();
    entity.add<combat::Health>({positive_argument(args, "health", 2)});
    entity.add<combat::Team>({combat::teams::enemies});
    entity.add<combat::Hurtbox>();
    entity.add<combat::Hitbox>({.damage = positive_argument(args, "damage", 0.5F), .kind = "touch", .repeat = 0.25F});
    entity.add<combat::Defense>({.grace = 0.2F});
    entity.add<combat::Mortal>({.seconds = entity.has<polygon::Animator3D>() ? 1.2F : 0.3F, .flag = flag});
    const Prefabs& prefabs = entity.scene().prefabs();
    combat::add_drops(
        entity, args,
        fmt::format("{}:0.2 {}:0.4", prefabs.usual_name("level3d/heart"), prefabs.usual_name("level3d/coin")));
    if (!shoots.empty()) entity.add<combat::Shooter>({.prefab = shoots, .wait = 1, .muzzle = 0.5F});
    if (ai == Ai::chase || !shoots.empty()) {
        entity.add<combat::Aggro>({.range = sight});
        entity.add<combat::Chase>({.pace = ai == Ai::chase ? 1.0F : 0.0F,
                                   .keep_away = shoots.empty() ? 0 : sight / 2,
                                   .attack_range = shoots.empty() ? 0 : sight});
    }
    return flag.empty() || !entity.scene().session<Flags>().is_set(flag);
}

/// Prefab level3d/npc: A character to talk to. Arguments: `text`; `speaker`; `dialogue`, the name of a command or of a
/// script's function; `ai` (`still`), or `wander`, or `chase` to follow a player in sight; `speed` (1.5); `route`, the
/// names of nodes to patrol, with commas between; `model`, a glTF file to show.
void make_npc(Entity& entity, const PrefabArgs& args) {
    add_figure(entity, args, 0x6cc070, bullet::layer::props);
    if (flow::add_talker(entity, args)) entity.add<props::Usable>({"Talk"});
    entity.add<Attentive>();
    const float speed = positive_argument(args, "speed", 1.5F);
    const bool patrols = add_route(entity, args);
    const auto ai = args.get("ai", Ai::still);
    if (ai != Ai::still && !patrols) entity.add<combat::Wander>({.radius = 3});
    if (ai == Ai::chase) flow::follow_players(entity, 1.5F);
    if (patrols || entity.has<combat::Wander>()) return add_legs(entity, speed);
    entity.add<bullet::Solid>();
    entity.add<navigation::Obstacle>();
}

} // namespace

void add_character_prefabs(Scene& scene) {
    scene.prefabs().add_bundled("level3d/player", make_player);
    scene.prefabs().add_bundled("level3d/enemy", make_enemy);
    scene.prefabs().add_bundled("level3d/npc", make_npc);
}

} // namespace septet::level3d

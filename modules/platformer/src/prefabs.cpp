#include <septet/platformer.hpp>

#include <septet/engine/base/text.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/flow/presets.hpp>

#include "control.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet::platformer {
namespace {

using motion::Body;
using motion::Collider;
namespace layer = motion::layer;

/// Depths on the actors' layer. In side view, being lower on the screen must not put a thing in front.
constexpr float behind = -1000;
constexpr float in_front = 1000;

constexpr int player_colors = 4; ///< Of the placeholders.

/// A `sprite` argument may also name a sheet that the game has made in code, which comes before a placeholder.
feedback::Picture named_picture(const Scene& scene, const std::string& name) {
    if (const feedback::Picture& own = feedback::find_own_picture(scene, name)) return own;
    try {
        return {scene.assets().load<pixel::Sheet>(name)};
    } catch (const Error&) {
        return feedback::require_picture(scene, name);
    }
}

/// The `sprite` argument, the game's picture for this prefab or for the one that it is built on, or the placeholder.
/// None if the map draws the object as a tile and the game has no picture for it.
feedback::Picture picture_of(Entity& entity, const PrefabArgs& args, std::string_view base, int variant = 0) {
    const Scene& scene = entity.scene();
    if (const auto named = args.get<std::string>("sprite", {}); !named.empty()) return named_picture(scene, named);
    const std::string full_name = fmt::format("platformer/{}", base);
    const std::string_view prefab = entity.prefab();
    for (const std::string_view name :
         {prefab == base ? std::string_view(full_name) : prefab, std::string_view(full_name)}) {
        if (const feedback::Picture& own = feedback::find_own_picture(scene, name)) return own;
    }
    if (entity.has<TileSprite>()) return {};
    return feedback::find_picture(scene, variant > 0 ? fmt::format("{}{}", full_name, variant + 1) : full_name);
}

void add_sprite(Entity& entity, const PrefabArgs& args, std::string_view base, float depth, int variant = 0) {
    const feedback::Picture picture = picture_of(entity, args, base, variant);
    if (!picture) return;
    entity.add<pixel::Sprite>({.depth = depth});
    feedback::show_picture(entity, picture);
    entity.add<AnimationRequest>();
}

/// Draws something of any width as a row of children. A sheet of three frames has a left end, a middle and a right end.
void add_sprite_row(Entity& entity, const PrefabArgs& args, std::string_view base, glm::vec2 size, bool from_top) {
    const feedback::Picture picture = picture_of(entity, args, base);
    if (!picture) return;
    const auto& [sheet, clip] = picture;
    const int plain = clip.empty() ? 0 : picture.first_frame();
    entity.remove<TileSprite>();
    const pixel::Frame& first = sheet->frames()[static_cast<std::size_t>(plain)];
    const glm::vec2 canvas = glm::max(first.canvas, first.source.size);
    constexpr float most_pieces = 1024;
    const int count = static_cast<int>(std::clamp(std::round(size.x / std::max(canvas.x, 1.0F)), 1.0F, most_pieces));
    const float width = size.x / static_cast<float>(count);
    const float height = from_top && args.get("solid", false) ? size.y : canvas.y;
    for (int i = 0; i < count; ++i) {
        const int part = count > 1 && i == 0 ? 0 : (count > 1 && i == count - 1 ? 2 : 1);
        const glm::vec3 offset{(static_cast<float>(i) + 0.5F) * width - size.x / 2, from_top ? height - size.y : 0, 0};
        Entity& piece = entity.scene().spawn(entity.position + offset);
        piece.set_parent(&entity);
        piece.add<pixel::Sprite>({.sheet = sheet,
                                  .frame = clip.empty() && sheet->frames().size() == 3 ? part : plain,
                                  .size = {width, height},
                                  .pivot = glm::vec2(0.5F, 1),
                                  .depth = behind});
    }
}

/// The object's own size, if it is a box, or else `usual`; but for a `width`.
glm::vec2 size_of(const PrefabArgs& args, glm::vec2 usual) {
    const auto shape = args.get<std::string>("shape", {});
    glm::vec2 size = shape == "polyline" || shape == "polygon" ? usual : args.get("size", usual);
    if (size == glm::vec2(0)) size = usual;
    size.x = args.get("width", size.x);
    if (!(size.x > 0 && size.y > 0))
        throw Error(fmt::format("the size must be above zero, not ({}, {})", size.x, size.y));
    return size;
}

/// What is drawn as the map's own tile is as large as that.
glm::vec2 fitted(const Entity& entity, const PrefabArgs& args, glm::vec2 usual) {
    return entity.has<TileSprite>() ? size_of(args, usual) : usual;
}

/// Where it goes: a line's `points`, or from its own place along `path` or by `dx` and `dy`.
std::vector<glm::vec2> way_of(const Entity& entity, const PrefabArgs& args) {
    if (args.has("points")) return args.get<std::vector<glm::vec2>>("points");
    auto way = args.get<std::vector<glm::vec2>>("path", {});
    if (const glm::vec2 by{args.get("dx", 0.0F), args.get("dy", 0.0F)}; by != glm::vec2(0)) {
        way.push_back(glm::vec2(entity.position) + by);
    }
    if (!way.empty()) way.insert(way.begin(), glm::vec2(entity.position));
    return way;
}

/// Scene component: where the last count of a map's players ended, since they are built in order.
struct PlayerCount {
    EntityId player{};
    std::size_t object = 0; ///< Its place in `LoadedMap::objects`.
    int before = 0;
};

/// A map's second `player` is player 2.
int place_among_players(Entity& entity) {
    if (!entity.owns<Origin>()) return 0;
    const auto& objects = entity.scene().singleton<maps::LoadedMap>().objects;
    auto& count = entity.scene().singleton<PlayerCount>();
    if (count.object >= objects.size() || objects[count.object].entity != count.player) count = {};
    for (; count.object < objects.size(); ++count.object) {
        count.player = objects[count.object].entity;
        if (count.player == entity.id()) return count.before;
        const std::string& type = objects[count.object].type;
        if (type == "player" || type.ends_with("/player")) ++count.before;
    }
    return 0;
}

/// `left`, `right`, or -1 and 1 for those.
int direction_argument(const PrefabArgs& args) {
    if (const Value* given = args.find("direction"); given != nullptr && given->is_string()) {
        if (same_name(given->as_string(), "left") || same_name(given->as_string(), "west")) return -1;
        if (same_name(given->as_string(), "right") || same_name(given->as_string(), "east")) return 1;
    }
    try {
        return args.get("direction", -1);
    } catch (const Error&) {
        throw Error(R"(direction: expected "left", "right", -1 or 1, but found )" + args.find("direction")->describe());
    }
}

Collider sensor(glm::vec2 size, motion::Layers on) {
    return {.size = size, .layer = on, .mask = layer::players};
}

/// After its collider, which is also where it can be hit.
void add_health(Entity& entity, const PrefabArgs& args, int team) {
    const float health = args.get("health", 1.0F);
    if (!(health > 0)) throw Error(fmt::format("health: {} is not above zero", health));
    entity.add<combat::Health>({health});
    entity.add<combat::Team>({team});
    entity.add<combat::Hurtbox>({entity.get<Collider>().bounds({})});
}

/// Prefab platformer/player: The hero, who runs, jumps, climbs, swims, stomps on enemies and respawns. Arguments:
/// `index` (0; a map's second `player` is 1, and so on), `health` (1), `air_jumps` (0), `wall_jump` (false), `sprite`.
void player(Entity& entity, const PrefabArgs& args) {
    const int index = flow::index_argument(args, place_among_players(entity));
    entity.add<Player>({index});
    entity.add<Intent>();
    entity.add<Facing>({{1, 0}});
    entity.add<Collider>({.size = {10, 14}, .layer = layer::players});
    entity.add<Body>({.corner_nudge = 4, .pushes = true});
    entity.add<Runner>();
    entity.add<Jumper>({.air_jumps = args.get("air_jumps", 0)});
    entity.add<Climber>();
    entity.add<Stomper>();
    entity.add<Respawn>();
    if (args.get("wall_jump", false)) entity.add<WallJumper>();
    add_health(entity, args, combat::teams::players);
    make_mortal(entity);
    entity.add<flow::Hero>();
    entity.add<props::User>();
    entity.add<props::Collector>({.area = entity.get<Collider>().bounds({})});
    entity.add<props::Pusher>();
    entity.add<props::Weight>({{0, -2}});
    entity.add<pixel::CameraTarget>({{0, -16}});
    add_sprite(entity, args, "player", in_front, index % player_colors);
}

/// Prefab platformer/enemy: An enemy that walks to and fro, and hurts on touch. Arguments: `speed` (30), `direction`
/// (`left`; or `right`), `health` (1), `stomps` (1; with 0 it cannot be stomped), `drops` (none), a path that limits
/// its patrol (a line's `points`, or `path`, or `dx` and `dy`), `sprite`.
void enemy(Entity& entity, const PrefabArgs& args) {
    entity.add<Intent>();
    entity.add<Facing>({{-1, 0}});
    entity.add(sensor(fitted(entity, args, {12, 11}), layer::enemies));
    entity.add<Body>();
    entity.add<Runner>({.speed = args.get("speed", 30.0F)});
    auto& pacer = entity.add<Pacer>({.direction = direction_argument(args)});
    for (const glm::vec2 point : way_of(entity, args)) {
        pacer.left = std::min(point.x, pacer.left.value_or(point.x));
        pacer.right = std::max(point.x, pacer.right.value_or(point.x));
    }
    add_health(entity, args, combat::teams::enemies);
    entity.add<combat::Mortal>({.seconds = flattened_seconds});
    if (args.has("drops")) combat::add_drops(entity, args);
    entity.add<Hazard>();
    if (const int stomps = args.get("stomps", 1); stomps > 0) entity.add<Stompable>({stomps});
    add_sprite(entity, args, "enemy", 0);
}

/// Prefab platformer/platform: A one-way or solid platform, which moves if it has a path. Arguments: `size` (48 by 7)
/// or `width`, `solid` (false, which is one-way), `ice` (false), a path (a line's `points`, or `path`, or `dx` and
/// `dy`), `speed` (40), `wait` (0.4 seconds), `loop` (true for a polygon, and else false), `sprite`.
void platform(Entity& entity, const PrefabArgs& args) {
    const glm::vec2 size = size_of(args, {48, 7});
    entity.add<Collider>({.size = size, .layer = layer::walls, .mask = layer::none});
    entity.add<motion::Solid>({.one_way = !args.get("solid", false)});
    if (args.get("ice", false)) entity.add<motion::Platform>({Surface::ice});
    if (std::vector<glm::vec2> way = way_of(entity, args); !way.empty()) {
        const bool loops = args.get("loop", args.get<std::string>("shape", {}) == "polygon");
        entity.add<Body>({.blocked_by = layer::none, .gravity_scale = 0});
        entity.add<motion::Route>({.points = std::move(way),
                                   .speed = args.get("speed", 40.0F),
                                   .wait = args.get("wait", 0.4F),
                                   .end = loops ? motion::RouteEnd::loop : motion::RouteEnd::turn_back});
    }
    add_sprite_row(entity, args, "platform", size, true);
}

/// Prefab platformer/crate: A solid crate that falls, and that players can push. Arguments: `speed` (40, when it is
/// pushed), `sprite`.
void crate(Entity& entity, const PrefabArgs& args) {
    // Narrower than a tile, so that it drops into a gap of one.
    entity.add<Collider>(
        {.size = fitted(entity, args, {16, 16}) - glm::vec2(1, 0), .layer = layer::props, .mask = layer::none});
    entity.add<Body>();
    entity.add<motion::Solid>();
    entity.add<motion::Pushable>({args.get("speed", 40.0F)});
    add_sprite(entity, args, "crate", 0);
}

/// Prefab platformer/spring: A spring that throws a jumper upwards. Arguments: `height` (100 pixels), `sprite`.
void spring(Entity& entity, const PrefabArgs& args) {
    entity.add(sensor({12, 7}, layer::props));
    entity.add<Spring>({args.get("height", Spring{}.height)});
    add_sprite(entity, args, "spring", behind);
}

/// Prefab platformer/hazard: Spikes that hurt players on touch, and move if they have a path. The hitbox is a little
/// smaller than the picture. Arguments: `size` (16 by 8) or `width`, a path (a line's `points`, or `path`, or `dx` and
/// `dy`), `speed` (40), `wait` (0 seconds), `sprite`.
void hazard(Entity& entity, const PrefabArgs& args) {
    const glm::vec2 size = size_of(args, {16, 8});
    // A little smaller than it looks: a near miss should be a miss.
    entity.add(sensor(glm::max(size - glm::vec2(4, 2), size / 2.0F), layer::attacks));
    entity.add<Hazard>();
    if (std::vector<glm::vec2> way = way_of(entity, args); !way.empty()) {
        entity.add<Body>({.blocked_by = layer::none, .gravity_scale = 0});
        entity.add<motion::Route>(
            {.points = std::move(way), .speed = args.get("speed", 40.0F), .wait = args.get("wait", 0.0F)});
    }
    add_sprite_row(entity, args, "hazard", size, false);
}

/// Prefab platformer/coin: A `props::Pickup` of the item `coin`. Once taken, it stays taken when the map is left.
/// Arguments: `coins` (1), `flag` (set when it is taken), `sprite`.
void coin(Entity& entity, const PrefabArgs& args) {
    const int coins = args.get("coins", 1);
    if (coins < 0) throw Error(fmt::format("coins: {} is below zero", coins));
    const Rect area = entity.add(sensor(fitted(entity, args, {10, 10}), layer::pickups)).bounds({});
    entity.add<props::Pickup>(
        {.item = "coin", .count = coins, .area = area, .flag = args.get<std::string>("flag", {})});
    entity.add<feedback::CueOverrides>().cues["pickup"] = "coin";
    entity.add<Persistent>();
    add_sprite(entity, args, "coin", 0);
}

/// Prefab platformer/checkpoint: Becomes the respawn point of all players when one touches it, and saves if the game
/// has a save slot. Arguments: `size` (12 by 64, which is also the least) or `width`, `sprite`.
void checkpoint(Entity& entity, const PrefabArgs& args) {
    // Tall, so that it is not jumped over by chance.
    entity.add(sensor(glm::max(size_of(args, {12, 64}), glm::vec2(12, 64)), layer::areas));
    entity.add<Checkpoint>();
    add_sprite(entity, args, "checkpoint", behind);
}

/// Prefab platformer/goal: The end of the level, which sets a flag when a player touches it. Arguments: `flag` (`won`),
/// `size` (12 by 32) or `width`, `sprite`.
void goal(Entity& entity, const PrefabArgs& args) {
    entity.add(sensor(size_of(args, {12, 32}), layer::areas));
    entity.add<Goal>({args.get("flag", Goal{}.flag)});
    add_sprite(entity, args, "goal", behind);
}

/// The HUD counts coins with the game's own picture of one.
void define_coin(Scene& scene) {
    if (!feedback::find_own_picture(scene, "platformer/coin")) return;
    auto& items = scene.singleton<props::Items>();
    props::Item item = items.at("coin");
    item.icon = "platformer/coin";
    items.define("coin", std::move(item), DefinedBy::preset);
}

} // namespace

void PlatformerBundle::add_prefabs(Scene& scene) {
    Prefabs& prefabs = scene.prefabs();
    prefabs.add_bundled("platformer/player", &player);
    prefabs.add_bundled("platformer/enemy", &enemy);
    prefabs.add_bundled("platformer/platform", &platform);
    prefabs.add_bundled("platformer/crate", &crate);
    prefabs.add_bundled("platformer/spring", &spring);
    prefabs.add_bundled("platformer/hazard", &hazard);
    prefabs.add_bundled("platformer/coin", &coin);
    prefabs.add_bundled("platformer/checkpoint", &checkpoint);
    prefabs.add_bundled("platformer/goal", &goal);
    define_coin(scene);
    motion::set_default_view(scene, motion::View::side, {"platformer/player", "platformer/enemy", "platformer/crate"});
}

} // namespace septet::platformer

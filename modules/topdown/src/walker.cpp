#include <septet/topdown/walker.hpp>

#include <septet/combat/damage.hpp>
#include <septet/combat/dying.hpp>
#include <septet/combat/recoil.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/motion/body.hpp>
#include <septet/motion/queries.hpp>
#include <septet/motion/surfaces.hpp>
#include <septet/props/carrying.hpp>
#include <septet/props/pushing.hpp>

#include "parts.hpp"

namespace septet::topdown {
namespace {

constexpr float safe_margin = 7; ///< Pixels of firm ground that must lie round a place to come back to.

bool can_swim(const Entity& entity, const Walker& walker) {
    return walker.swims && has_needed(entity, walker.swim_item);
}

/// On a diagonal it keeps the way that it faced, as long as it is still going that way.
void turn_towards(Entity& entity, glm::vec2 way) {
    auto* facing = entity.find<Facing>();
    if (facing == nullptr || way == glm::vec2(0) || glm::dot(facing->direction, direction_of(way)) > 0.65F) return;
    facing->direction = motion::cardinal(way);
}

std::string_view clip_for(const Entity& entity, const Walker& walker, bool moving) {
    if (entity.has<Falling>()) return "fall";
    if (entity.has<combat::Dying>()) return "die";
    if (entity.has<combat::Knockback>()) return "hurt";
    if (const auto* occupied = entity.find<Occupied>()) return occupied->clip;
    if (walker.surface == Surface::water) return "swim";
    if (entity.has<props::Carrying>()) return moving ? "carry" : "carry_idle";
    if (entity.has<props::Pusher>() && entity.get<props::Pusher>().against) return "push";
    return moving ? "walk" : "";
}

void fence_off_hazards(const Entity& entity, const Walker& walker, motion::Body& body) {
    body.blocked_by &= motion::layer::any;
    if (walker.flies || entity.has<combat::Knockback>() || entity.has<Falling>()) return;
    body.blocked_by |= motion::layer::pits | (can_swim(entity, walker) ? 0 : motion::layer::water);
}

/// In side view, where it walks along the ground.
glm::vec2 sideways_move(Entity& entity, const Walker& walker, const motion::Body& body, glm::vec2 move) {
    constexpr float look_ahead = 6;
    if (move.x == 0) return {};
    const glm::vec2 ahead = glm::vec2(entity.position) + glm::vec2(glm::sign(move.x) * look_ahead, -look_ahead);
    const Ray down{ahead, ahead + glm::vec2(0, 3 * look_ahead)};
    const bool at_ledge =
        walker.wary && body.grounded && !motion::cast(entity.scene(), down, {body.blocked_by, entity.id(), true});
    return {at_ledge ? 0 : move.x, 0};
}

bool is_firm_all_round(Scene& scene, glm::vec2 middle) {
    for (const glm::vec2 corner : {glm::vec2(-1, -1), glm::vec2(1, -1), glm::vec2(-1, 1), glm::vec2(1, 1)}) {
        const motion::Footing footing = motion::footing_at(scene, middle + corner * safe_margin);
        const bool gives_way = footing.surface == Surface::pit || footing.surface == Surface::water;
        if (gives_way || footing.platform || footing.damage > 0) return false;
    }
    return true;
}

void slip_off_the_edge(Entity& entity) {
    constexpr float speed = 30;
    const auto& grid = entity.scene().singleton<TileGrid>();
    const glm::vec2 middle = motion::center_of(entity);
    const glm::vec2 deepest = grid.rect_of(grid.cell_at(middle)).center();
    entity.position += glm::vec3(approach(middle, deepest, speed * entity.scene().dt()) - middle, 0);
}

void end_fall(Entity& entity, const Walker& walker) {
    const auto* health = entity.find<combat::Health>();
    const bool returns = (walker.fall_damage || health == nullptr) && walker.safe_ground;
    entity.remove<Falling>();
    if (returns) {
        entity.remove<Scale>();
        entity.teleport({*walker.safe_ground, 0});
    } else {
        entity.set<Scale>({glm::vec3(0)});
    }
    if (health == nullptr) return;
    if (!returns) entity.remove<combat::Drops>(); // they would hang over the pit
    entity.scene().emit(combat::Damage{.target = entity.id(),
                                       .amount = returns ? *walker.fall_damage : health->current,
                                       .kind = "fall",
                                       .unavoidable = true});
}

/// A walker that is fast enough to cross a pit, or water that it cannot swim, within a step gets only so far.
void stop_at_edge(Entity& entity, const Walker& walker) {
    const glm::vec2 start = entity.previous_position();
    std::optional<glm::vec2> edge = motion::crossing_of(entity, Surface::pit);
    if (!can_swim(entity, walker)) {
        const std::optional<glm::vec2> shore = motion::crossing_of(entity, Surface::water);
        if (shore && (!edge || glm::distance(start, *shore) < glm::distance(start, *edge))) edge = shore;
    }
    if (edge) entity.position = {*edge, entity.position.z};
}

void start_fall(Entity& entity, Surface into) {
    const float seconds = entity.set<Falling>({}).seconds;
    entity.set<combat::Invulnerable>({seconds * 2});
    entity.remove<combat::Knockback>();
    if (auto* body = entity.find<motion::Body>()) body->velocity = {};
    entity.scene().emit(Fell{entity.id(), into});
}

} // namespace

void Walker::visit(IVisitor& v) {
    v.field("speed", speed, {.min = 0, .max = 1e5});
    v.field("acceleration", acceleration, {.min = 0});
    v.field("ice_acceleration", ice_acceleration, {.min = 0});
    v.field("swim_speed", swim_speed, {.min = 0});
    v.field("swims", swims);
    v.field("swim_item", swim_item);
    v.field("flies", flies);
    v.field("wary", wary);
    v.field("fall_damage", fall_damage, {.min = 0});
    v.field("surface", surface);
    v.field("safe_ground", safe_ground);
}

void Occupied::visit(IVisitor& v) {
    v.field("seconds", seconds);
    v.field("clip", clip);
}

void Falling::visit(IVisitor& v) {
    v.field("seconds", seconds);
}

bool hands_free(const Entity& entity) {
    const bool swimming = entity.has<Walker>() && entity.get<Walker>().surface == Surface::water;
    return combat::can_act(entity) && !swimming && !entity.has<Occupied>() && !entity.has<Falling>() &&
           !entity.has<props::Carrying>();
}

void WalkerSystem::controller(Scene& scene) {
    scene.each<const Walker, motion::Body>([&](Entity& entity, const Walker& walker, motion::Body& body) {
        auto* intent = entity.find<Intent>();
        if (intent != nullptr && (entity.has<combat::Dying>() || entity.has<Falling>())) intent->interact = {};
        const bool free =
            intent != nullptr && combat::can_act(entity) && !entity.has<Occupied>() && !entity.has<Falling>();
        const bool from_side = motion::view_of(entity) == motion::View::side;
        glm::vec2 move = free ? clamp_length(intent->move, 1) : glm::vec2(0);
        if (from_side) move = sideways_move(entity, walker, body, move);
        if (free) turn_towards(entity, move != glm::vec2(0) ? move : intent->aim);

        const float speed =
            walker.speed * combat::speed_factor(entity) * (walker.surface == Surface::water ? walker.swim_speed : 1);
        const float grip = walker.surface == Surface::ice ? walker.ice_acceleration : walker.acceleration;
        const glm::vec2 wanted = move * speed + glm::vec2(0, from_side ? body.velocity.y : 0);
        body.velocity = approach(body.velocity, wanted, grip * scene.dt());
        if (walker.wary) fence_off_hazards(entity, walker, body);

        const std::string_view clip = clip_for(entity, walker, move != glm::vec2(0));
        if (auto* request = entity.find<AnimationRequest>(); request != nullptr && !clip.empty()) request->ask(clip);
    });
}

void OccupiedSystem::controller(Scene& scene) {
    scene.each<Occupied, Without<combat::HitPause>>([&](Entity& entity, Occupied& occupied) {
        if (count_down(occupied.seconds, scene)) entity.remove<Occupied>();
    });
}

void TerrainSystem::init(Scene& scene) {
    scene.on<Teleported>([&scene](const Teleported& event) {
        auto* walker = scene.find<Walker>(event.entity);
        if (walker == nullptr) return;
        Entity& entity = *scene.find(event.entity);
        walker->safe_ground = glm::vec2(entity.position);
        const bool fell_out_of_sight = entity.has<Scale>() && entity.get<Scale>().factor == glm::vec3(0);
        if (!entity.has<Falling>() && !fell_out_of_sight) return;
        entity.remove<Falling>();
        entity.remove<Scale>();
    });
}

void TerrainSystem::interact(Scene& scene) {
    scene.each<Walker, Without<Falling>, Without<combat::Dying>>([&](Entity& entity, Walker& walker) {
        const auto* health = entity.find<combat::Health>();
        if (!walker.flies) stop_at_edge(entity, walker);
        const motion::Footing footing = walker.flies ? motion::Footing{} : motion::footing_of(entity);
        const Surface before = std::exchange(walker.surface, footing.surface);
        if (!walker.safe_ground) walker.safe_ground = glm::vec2(entity.position);

        if (footing.surface == Surface::pit || (footing.surface == Surface::water && !can_swim(entity, walker))) {
            start_fall(entity, footing.surface);
        } else if (footing.surface == Surface::water) {
            if (before != Surface::water) scene.emit(Dived{entity.id()});
        } else if (footing.damage > 0) {
            if (health != nullptr)
                scene.emit(combat::Damage{.target = entity.id(), .amount = footing.damage, .kind = "floor"});
        } else if (walker.fall_damage && entity.position.z <= 0 &&
                   is_firm_all_round(scene, motion::center_of(entity))) {
            walker.safe_ground = glm::vec2(entity.position);
        }
    });
    scene.each<const Walker, Falling>([&](Entity& entity, const Walker& walker, Falling& falling) {
        slip_off_the_edge(entity);
        entity.set<Scale>({glm::vec3(glm::min(falling.seconds / Falling{}.seconds, 1.0F))});
        if (count_down(falling.seconds, scene)) end_fall(entity, walker);
    });
}

} // namespace septet::topdown

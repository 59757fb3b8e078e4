#include <septet/motion/body.hpp>

#include "mover.hpp"

#include <septet/motion/surfaces.hpp>

#include <fmt/format.h>

namespace septet::motion {
namespace {

struct Push {
    Entity* target = nullptr;
    glm::vec2 velocity{};
};

/// Scene component: memory that each step reuses.
struct BodyScratch {
    struct alignas(cache_line) Chunk {
        std::vector<Obstacle> obstacles = with_room<Obstacle>(32);
        std::vector<Crushed> crushed;
        TrailLog trails;

        Mover mover(const Surroundings& around) { return {around, obstacles, crushed, trails}; }
    };

    ColliderIndex solids; ///< And platforms.
    ChunkedQuery<const Collider> solid_colliders;
    FloorPlan plan;
    ChunkedQuery<Body> shapeless;
    ChunkedQuery<Body, const Collider> passers; ///< Those that are in nobody's way.
    std::vector<Chunk> chunks = std::vector<Chunk>(1);
    std::vector<Entity*> carriers; ///< The solids and platforms that have a body which can be stopped.
    std::vector<bool> waiting;     ///< By slot: a carrier that is still to move.
    std::vector<Push> pushes;
};

[[noreturn]] void refuse_body(const Entity& entity, glm::vec2 velocity) {
    throw Error(fmt::format("{}: the position ({}, {}) or velocity ({}, {}) of a Body is not finite", describe(entity),
                            entity.position.x, entity.position.y, velocity.x, velocity.y));
}

/// Applies gravity and friction, clears what the last step found, and gives how far the body wants to go.
inline glm::vec2 integrate(Entity& entity, Body& body, const MotionSettings& settings, float dt) {
    const bool side_view = body.in_side_view(settings);
    if (body.friction > 0 && body.grounded) {
        const glm::vec2 rest{0, side_view ? body.velocity.y : 0};
        body.velocity = approach(body.velocity, rest, body.friction * dt);
    }
    glm::vec2 mean = body.velocity;
    if (side_view && !body.weightless) {
        const float faster = body.velocity.y + settings.gravity * body.gravity_scale * dt;
        body.velocity.y = std::min(faster, std::max(body.velocity.y, settings.max_fall_speed));
        mean.y = (mean.y + body.velocity.y) / 2; // so that a jump is the same parabola at any step
    }
    const glm::vec2 motion = (mean + body.drift) * dt;
    if (!is_finite(glm::vec2(entity.position) + motion)) [[unlikely]]
        refuse_body(entity, mean + body.drift);
    body.drift = {};
    body.weightless = false;
    body.blocked = {};
    body.ground = {};
    body.bumped = {};
    return motion;
}

/// Each is indexed with all the room that it has passed through in this step, and `reach` more if it is still to move.
void index_solids(Scene& scene, BodyScratch& scratch, float reach) {
    scratch.solid_colliders.clear();
    scratch.solid_colliders.add<const Solid>(scene);
    scratch.solid_colliders.add<const Platform, Without<Solid>>(scene);
    scratch.solids.update(executor_of(scene), scratch.solid_colliders, [&](Entity& entity, const Collider& collider) {
        Rect bounds = checked_bounds(entity, collider);
        const glm::vec2 before = entity.previous_position();
        if (before != glm::vec2(entity.position) && is_finite(before)) bounds = bounds.joined(collider.bounds(before));
        return reach > 0 && entity.has<Body>() ? bounds.grown(glm::vec2(reach)) : bounds;
    });
}

/// A bound on how far any carrier can go in this step, by itself and by being carried.
float reach_of_carriers(Scene& scene, const BodyScratch& scratch, const MotionSettings& settings) {
    if (scratch.carriers.empty()) return 0;
    float fastest = 0;
    const auto consider = [&](Entity& entity, const auto&) {
        const Body* body = entity.find<Body>();
        const float own = body != nullptr ? glm::length(body->velocity + body->drift) : 0;
        const float pushed = entity.has<Pushable>() ? entity.get<Pushable>().speed : 0;
        const float moved = glm::distance(entity.position, entity.previous_position());
        const float way = (own + pushed + std::abs(settings.gravity) * scene.dt()) * scene.dt() + moved;
        if (std::isfinite(way)) fastest = std::max(fastest, way);
    };
    scene.each<const Solid>(consider);
    scene.each<const Platform>(consider);
    return 2 * fastest + 1;
}

/// Gives drift to what is being pushed. Two who push the same way are as one, and opposed pushes cancel.
void push(Scene& scene, BodyScratch& scratch, const Surroundings& around) {
    if (scene.first<Pushable, Body>() == nullptr) return;
    scratch.pushes.clear();
    Sweeper sweeper(around, scratch.chunks[0].obstacles);
    scene.each<const Body, const Collider>([&](Entity& entity, const Body& body, const Collider& collider) {
        if (!body.pushes || !is_finite(body.velocity) || !is_finite(entity.position)) return;
        sweeper.begin(entity, collider, body, {});
        for (int axis = 0; axis < (sweeper.side_view() ? 1 : 2); ++axis) {
            const auto stop = sweeper.probe(axis, std::clamp(body.velocity[axis] * scene.dt(), -1.0F, 1.0F));
            Entity* target = stop ? stop->obstacle.entity : nullptr;
            if (target == nullptr || !target->has<Pushable>() || !target->has<Body>()) continue;
            const double across = sweeper.at[1 - axis];
            const double grip = std::min(across - stop->obstacle.min[1 - axis], stop->obstacle.max[1 - axis] - across);
            if (grip <= body.corner_nudge) continue;
            const float most = std::abs(target->get<Pushable>().speed);
            scratch.pushes.push_back({target});
            scratch.pushes.back().velocity[axis] = std::clamp(body.velocity[axis], -most, most);
        }
    });

    std::sort(scratch.pushes.begin(), scratch.pushes.end(),
              [](const Push& a, const Push& b) { return a.target->id() < b.target->id(); });
    for (std::size_t i = 0; i < scratch.pushes.size();) {
        Entity* const target = scratch.pushes[i].target;
        glm::vec2 forward{};
        glm::vec2 back{};
        for (; i < scratch.pushes.size() && scratch.pushes[i].target == target; ++i) {
            forward = glm::max(forward, scratch.pushes[i].velocity);
            back = glm::min(back, scratch.pushes[i].velocity);
        }
        const glm::vec2 net = forward + back;
        const int axis = std::abs(net.x) >= std::abs(net.y) ? 0 : 1;
        target->get<Body>().drift[axis] += net[axis];
    }
}

/// What is stood on moves before what stands on it, and what is pushed before what pushes it.
void sort_carriers(std::vector<Entity*>& carriers, const MotionSettings& settings) {
    const auto key = [&](const Entity* entity) {
        const bool side_view = entity->get<Body>().in_side_view(settings);
        const glm::vec2 at = entity->position;
        const float level = side_view ? -std::round(at.y) : (entity->has<Platform>() ? 0.0F : 1.0F);
        return std::tuple(level, !entity->has<Pushable>(), at.y, at.x, entity->id());
    };
    std::sort(carriers.begin(), carriers.end(), [&](const Entity* a, const Entity* b) { return key(a) < key(b); });
}

/// Moves the bodies that have no collider, and the solids and platforms that nothing stops. Lists the other carriers.
void move_unstoppable(Scene& scene, BodyScratch& scratch, const MotionSettings& settings) {
    const auto move = [&settings, dt = scene.dt()](Entity& entity, Body& body, TrailLog& trails) {
        const glm::vec2 from = entity.position;
        move_freely(entity, body, integrate(entity, body, settings, dt), body.in_side_view(settings));
        trails.arrive(entity, from);
    };
    scratch.shapeless.clear();
    scratch.shapeless.add<Without<Collider>>(scene);
    make_chunks(scratch.chunks, scratch.shapeless.chunks());
    each_chunk(executor_of(scene), scratch.shapeless.chunks(), [&](std::size_t chunk) {
        scratch.shapeless.each(chunk,
                               [&](Entity& entity, Body& body) { move(entity, body, scratch.chunks[chunk].trails); });
    });

    scratch.carriers.clear();
    scratch.waiting.clear();
    const auto move_or_list = [&](Entity& entity, Body& body, const Collider&, const auto&) {
        if (body.blocked_by == layer::none) return move(entity, body, scratch.chunks[0].trails);
        scratch.carriers.push_back(&entity);
        const std::size_t slot = entity.id().slot();
        if (slot >= scratch.waiting.size()) scratch.waiting.resize(slot + 1);
        scratch.waiting[slot] = true;
    };
    scene.each<Body, const Collider, const Solid>(move_or_list);
    scene.each<Body, const Collider, const Platform, Without<Solid>>(move_or_list);
}

} // namespace

void BodySystem::physics(Scene& scene) {
    const MotionSettings& settings = scene.singleton<MotionSettings>();
    const float dt = scene.dt();
    auto& scratch = scene.singleton<BodyScratch>();
    scene.singleton<SceneColliders>().invalidate();
    for (BodyScratch::Chunk& chunk : scratch.chunks) chunk.crushed.clear();

    move_unstoppable(scene, scratch, settings);
    index_solids(scene, scratch, reach_of_carriers(scene, scratch, settings));

    scratch.plan.survey(executor_of(scene), std::as_const(scene).singleton<TileGrid>(), settings.fenced,
                        scene.count<Body, Collider>());
    const Surroundings around(scene, scratch.solids, scratch.waiting, scratch.plan);
    push(scene, scratch, around);
    sort_carriers(scratch.carriers, settings);
    for (Entity* carrier : scratch.carriers) {
        auto& body = carrier->get<Body>();
        scratch.chunks[0].mover(around).move(*carrier, carrier->get<Collider>(), body,
                                             integrate(*carrier, body, settings, dt));
        scratch.waiting[carrier->id().slot()] = false;
    }
    if (!scratch.carriers.empty()) index_solids(scene, scratch, 0);

    // None of the rest can be in another's way, so their order is of no account.
    scratch.passers.clear();
    scratch.passers.add<Without<Solid>, Without<Platform>>(scene);
    make_chunks(scratch.chunks, scratch.passers.chunks());
    each_chunk(executor_of(scene), scratch.passers.chunks(), [&](std::size_t chunk) {
        Mover mover = scratch.chunks[chunk].mover(around);
        scratch.passers.each(chunk, [&](Entity& entity, Body& body, const Collider& collider) {
            mover.move(entity, collider, body, integrate(entity, body, settings, dt));
        });
    });
    auto& trails = scene.singleton<Trails>();
    trails.begin(scene.frame(), std::max(scratch.passers.slots(), scratch.shapeless.slots()));
    for (BodyScratch::Chunk& chunk : scratch.chunks) {
        trails.take(chunk.trails);
        for (const Crushed& event : chunk.crushed) scene.emit(event);
    }
}

} // namespace septet::motion

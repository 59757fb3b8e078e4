#include <septet/props/pushing.hpp>

#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/motion/body.hpp>
#include <septet/motion/queries.hpp>
#include <septet/motion/surfaces.hpp>

namespace septet::props {
namespace {

/// Scene component.
struct MovingBlocks {
    float longest_way = 0; ///< Pixels. None was further from its goal when this step began.
};

/// The axis along which it walks into a solid, if it does so more than it slides by.
glm::vec2 leaning(const motion::Body& body, glm::vec2 move) {
    const glm::vec2 blocked = body.blocked;
    const glm::vec2 axis = glm::abs(move.x) > glm::abs(move.y) ? glm::vec2(blocked.x, 0) : glm::vec2(0, blocked.y);
    return glm::dot(axis, direction_of(move)) > 0.8F ? axis : glm::vec2(0);
}

/// Sets the block off on one step, unless a wall, a pit, water, a body or another block's goal is in the way.
bool set_off(Entity& entity, Block& block, glm::vec2 direction) {
    Scene& scene = entity.scene();
    const auto* collider = entity.find<motion::Collider>();
    if (collider == nullptr) return false;
    const glm::vec2 goal = glm::vec2(entity.position) + direction * block.step;
    const Rect way = collider->bounds(entity.position).joined(collider->bounds(goal)).grown(glm::vec2(-0.5F));
    if (motion::is_blocked(scene, way, {~motion::layer::none, entity.id()})) return false;

    bool taken = false;
    motion::each_overlapping(
        scene, collider->bounds(goal).grown(glm::vec2(-0.5F)), {.ignore = entity.id()},
        [&](Entity& other) { taken = taken || (other.has<motion::Body>() && other.has<Intent>()); });
    float& longest_way = scene.singleton<MovingBlocks>().longest_way;
    motion::each_overlapping(scene, way.grown(glm::vec2(longest_way)), {~motion::layer::none, entity.id()},
                             [&](Entity& other) {
                                 const auto* its = other.find<Block>();
                                 taken = taken || (its != nullptr && its->direction != glm::vec2(0) &&
                                                   overlaps(way, other.get<motion::Collider>().bounds(its->goal)));
                             });
    if (taken) return false;
    block.direction = direction;
    block.goal = goal;
    longest_way = std::max(longest_way, block.step);
    return true;
}

} // namespace

void Pusher::visit(IVisitor& v) {
    v.field("delay", delay, {.min = 0});
    v.field("against", against);
    v.field("leaned", leaned);
}

void Block::visit(IVisitor& v) {
    v.field("step", step, {.min = 1});
    v.field("speed", speed, {.min = 1});
    v.field("direction", direction);
    v.field("goal", goal);
}

void PushSystem::init(Scene& scene) {
    scene.on<Pushed>([&scene](const Pushed& pushed) {
        auto* block = scene.find<Block>(pushed.thing);
        if (block == nullptr || block->direction != glm::vec2(0)) return;
        if (set_off(*scene.find(pushed.thing), *block, pushed.direction)) scene.emit(BlockMoved{pushed.thing});
    });
}

void PushSystem::controller(Scene& scene) {
    scene.each<Pusher, const motion::Body, const Intent>(
        [&](Entity& entity, Pusher& pusher, const motion::Body& body, const Intent& intent) {
            const glm::vec2 direction = leaning(body, intent.move);
            const EntityId against = direction != glm::vec2(0) ? body.bumped : EntityId{};
            const auto* block = scene.find<Block>(against);
            const bool anew = against != pusher.against || (block != nullptr && block->direction != glm::vec2(0));
            const float before = anew ? 0 : pusher.leaned;
            pusher.against = against;
            pusher.leaned = against ? before + scene.dt() : 0;
            if (against && before <= pusher.delay && pusher.leaned > pusher.delay) {
                scene.emit(Pushed{entity.id(), against, direction});
            }
        });

    float& longest_way = scene.singleton<MovingBlocks>().longest_way;
    longest_way = 0;
    scene.each<const Block>([&](Entity& entity, const Block& block) {
        if (block.direction == glm::vec2(0)) return;
        longest_way = std::max(longest_way, glm::distance(glm::vec2(entity.position), block.goal));
    });
    scene.each<Block>([&](Entity& entity, Block& block) {
        if (block.direction == glm::vec2(0)) return;
        const glm::vec2 place = approach(glm::vec2(entity.position), block.goal, block.speed * scene.dt());
        entity.position = {place, entity.position.z};
        if (place != block.goal) return;
        if (motion::footing_of(entity).surface == Surface::ice && set_off(entity, block, block.direction)) return;
        block.direction = {};
        scene.emit(BlockStopped{entity.id()});
    });
}

} // namespace septet::props

#include <septet/props/pushing.hpp>

#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/space/space.hpp>

namespace septet::props {
namespace {

/// Scene component.
struct MovingBlocks {
    float longest_way = 0; ///< Pixels. None was further from its goal when this step began.
};

/// The way in which it walks into a solid, if it does so more than it slides by. In 2D that is along an axis.
glm::vec2 leaning(const ISpace& space, glm::vec2 blocked, glm::vec2 move) {
    if (!space.is_3d()) blocked[glm::abs(move.x) > glm::abs(move.y) ? 1 : 0] = 0;
    return glm::dot(blocked, direction_of(move)) > 0.8F ? blocked : glm::vec2(0);
}

const IFloor& floor_under(const Entity& block) {
    if (const IFloor* floor = space_of(block.scene()).floor()) return *floor;
    refuse_entity(block, "its Block slides from tile to tile in 2D, and the scene's rules are in 3D; remove the Block, "
                         "and give it a Body3D, which a Character pushes by itself");
}

/// Sets the block off on one step, unless a wall, a pit, water, a body or another block's goal is in the way.
bool set_off(Entity& entity, Block& block, glm::vec2 direction) {
    Scene& scene = entity.scene();
    const IFloor& floor = floor_under(entity);
    const auto body = space_of(scene).body_of(entity);
    if (body && body->side_view && (direction.y != 0 || !body->grounded)) return false;
    const glm::vec2 goal = glm::vec2(entity.position) + direction * block.step;
    const std::optional<Rect> here = floor.footprint(entity, entity.position);
    if (!here) return false;
    const Rect there = *floor.footprint(entity, goal);
    const Rect way = here->joined(there).grown(glm::vec2(-0.5F));
    if (floor.is_blocked(entity, way)) return false;

    bool taken = false;
    floor.each_collider(entity, there.grown(glm::vec2(-0.5F)), [&](Entity& other) {
        taken = taken || (space_of(scene).body_of(other) && other.has<Intent>());
    });
    float& longest_way = scene.singleton<MovingBlocks>().longest_way;
    floor.each_collider(entity, way.grown(glm::vec2(longest_way)), [&](Entity& other) {
        const auto* its = other.find<Block>();
        taken = taken ||
                (its != nullptr && its->direction != glm::vec2(0) && overlaps(way, *floor.footprint(other, its->goal)));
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
    scene.each<Pusher, const Intent>([&](Entity& entity, Pusher& pusher, const Intent& intent) {
        const ISpace& space = space_of(scene);
        const BodyState body = space.body_of(entity).value_or(BodyState{});
        const glm::vec2 direction = leaning(space, body.blocked, intent.move);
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
        const IFloor& floor = floor_under(entity);
        if (block.direction == glm::vec2(0)) return;
        if (const auto body = space_of(scene).body_of(entity); body && body->side_view) {
            // Its height is its body's affair, and once it falls it slides no further.
            block.goal = {body->grounded ? block.goal.x : entity.position.x, entity.position.y};
        }
        const glm::vec2 place = approach(glm::vec2(entity.position), block.goal, block.speed * scene.dt());
        entity.position = {place, entity.position.z};
        if (place != block.goal) return;
        if (floor.surface_under(entity) == Surface::ice && set_off(entity, block, block.direction)) return;
        block.direction = {};
        scene.emit(BlockStopped{entity.id()});
    });
}

} // namespace septet::props

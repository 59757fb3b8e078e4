#include <septet/survivors/hunter.hpp>

#include "arenas.hpp"
#include "parts.hpp"

#include <septet/combat/hitbox.hpp>
#include <septet/engine/levels/tile_grid.hpp>
#include <septet/engine/space/space.hpp>
#include <septet/engine/view/camera2d.hpp>
#include <septet/motion/body.hpp>
#include <septet/pixel/animation.hpp>
#include <septet/survivors/mover.hpp>

#include <algorithm>

namespace septet::survivors {
namespace {

/// A hunter that keeps away eases on to its circle over so many pixels.
constexpr float circle_band = 24;
/// For how many cells one follows the field after it last met a wall or saw a detour ahead.
constexpr float detour_cells = 3;
/// The field reaches as far as the view's diagonal, within these bounds, in pixels.
constexpr float shortest_scent = 256;
constexpr float longest_scent = 1536;
/// Seconds after which it is built again if a player is in another cell, and in any case, for doors and changed
/// tiles.
constexpr float soonest_rebuild = 0.4F;
constexpr float latest_rebuild = 1;
/// Pixels round the view in which hunters are animated: more than they cover between two looks.
constexpr float stage_margin = 64;
constexpr std::uint64_t steps_between_looks = 12;

/// `toward` is of length one.
glm::vec2 circling(Hunter& hunter, const motion::Body& body, glm::vec2 toward, float distance) {
    glm::vec2 along = hunter.clockwise ? glm::vec2(toward.y, -toward.x) : glm::vec2(-toward.y, toward.x);
    constexpr float head_on = 0.5F;
    if (glm::dot(glm::vec2(body.blocked), along) > head_on) {
        hunter.clockwise = !hunter.clockwise;
        along = -along;
    }
    const float inward = std::max((distance - hunter.keep_away) / circle_band, -1.0F);
    return toward * inward + along * std::sqrt(std::max(1 - inward * inward, 0.0F));
}

glm::ivec2 cell_under(const TileGrid& grid, glm::vec2 feet) {
    return grid.cell_at(feet - glm::vec2(0, walker_size.y / 2));
}

/// How long the field's way from there would be if nothing were in it.
float open_way(const ChaseField& chase, const TileGrid& grid, glm::vec2 feet) {
    const glm::ivec2 cell = cell_under(grid, feet);
    float shortest = std::numeric_limits<float>::infinity();
    for (const glm::ivec2 goal : chase.cells) {
        const glm::vec2 apart = glm::abs(glm::vec2(goal) - glm::vec2(cell));
        const float diagonals = std::min(apart.x, apart.y);
        shortest = std::min(shortest,
                            diagonals * glm::length(grid.cell_size()) + glm::dot(apart - diagonals, grid.cell_size()));
    }
    return shortest;
}

/// The field knows only eight ways, and a horde that always followed it would march in lanes. So a hunter takes it up
/// at a wall or before a long detour, and leaves it well past the last of that, or it would turn back into the trap.
bool needs_field(Hunter& hunter, const motion::Body& body, const ChaseField& chase, const TileGrid& grid,
                 glm::vec2 feet) {
    const std::optional<float> way = chase.field.distance(feet);
    if (!way || *way <= 0) return false;
    const float cell = grid.cell_size().x;
    const float tolerated = (hunter.detour > 0 ? 0.25F : 2.0F) * cell;
    if (body.blocked != glm::ivec2(0) || *way > open_way(chase, grid, feet) + tolerated) {
        hunter.detour = detour_cells * cell;
    }
    return hunter.detour > 0;
}

/// Two that press evenly into a narrow gap would wedge each other there for ever. So one that is up against the gap's
/// side shoves along it and rests by turns, in a rhythm of its own.
glm::vec2 elbowing(glm::vec2 heading, glm::vec2 blocked, std::uint32_t slot, std::uint64_t frame) {
    constexpr float nearly_head_on = 0.72F;
    constexpr std::uint64_t steps_a_shove = 16;
    if (glm::dot(heading, blocked) < nearly_head_on || blocked.x * blocked.y != 0) return heading;
    const bool shoves = Random((frame / steps_a_shove) << 32U | slot).chance(0.6F);
    const glm::vec2 along = direction_of(heading - blocked * glm::dot(heading, blocked));
    return blocked * 0.3F + (shoves ? along * 0.95F : glm::vec2(0));
}

/// In side view: along the ground, and over what is in the way.
void run_and_jump(Intent& intent, const motion::Body& body, float gap) {
    intent.move = {std::abs(gap) > 1 ? glm::sign(gap) : 0, 0};
    intent.jump.set(body.grounded ? body.blocked.x != 0 && !intent.jump.held : intent.jump.held);
}

/// A hunter that motion does not move, as in 3D, goes straight.
void go_straight(Entity& entity, const Hunter& hunter, Intent& intent) {
    std::optional<glm::vec2> nearest;
    each_hunted(entity.scene(), [&](const Entity& target) {
        const glm::vec2 gap = space_of(entity).ground_of(target.position - entity.position);
        if (!nearest || glm::length(gap) < glm::length(*nearest)) nearest = gap;
    });
    intent.move = nearest && glm::length(*nearest) > hunter.keep_away ? direction_of(*nearest) : glm::vec2(0);
}

} // namespace

void Hunter::visit(IVisitor& v) {
    v.field("damage", damage, {.min = 0});
    v.field("experience", experience, {.min = 0});
    v.field("food", food, {.min = 0, .max = 1});
    v.field("keep_away", keep_away, {.min = 0});
    v.field("clockwise", clockwise);
    v.field("detour", detour);
}

void HuntSystem::controller(Scene& scene) {
    scene.each<const Hunter, Without<Intent>>([](Entity& entity, const Hunter&) {
        if (entity.owns<Intent>()) return;
        entity.add<Intent>();
        entity.get_or_add<Mover>();
    });
    scene.each<const Hunter, Intent, Without<motion::Body>, Without<Player>>(go_straight);

    const ChaseTargets targets(scene);
    const ChaseField& chase = scene.singleton<ChaseField>();
    const TileGrid& grid = scene.singleton<TileGrid>();
    const auto settings = scene.singleton<motion::MotionSettings>();
    const float dt = scene.dt();
    const std::uint64_t frame = scene.frame();
    scene.each_parallel<Hunter, const motion::Body, Intent, Without<Player>>(
        [&](ParallelEntity entity, Hunter& hunter, const motion::Body& body, Intent& intent) {
            const glm::vec2 at = entity.position;
            const glm::vec2 gap = targets.empty() ? glm::vec2(0) : targets.gap_from(at);
            const float distance = glm::length(gap);
            if (body.in_side_view(settings)) return run_and_jump(intent, body, distance > hunter.keep_away ? gap.x : 0);
            if (!(distance > 1)) {
                intent.move = {};
                return;
            }
            glm::vec2 heading = gap * (1 / distance);
            if (hunter.keep_away > 0 && distance < hunter.keep_away + circle_band) {
                heading = circling(hunter, body, heading, distance);
            } else if (distance < chase.range && body.blocked_by != motion::layer::none &&
                       needs_field(hunter, body, chase, grid, at)) {
                if (const glm::vec2 flow = chase.field.direction(at); flow != glm::vec2(0)) heading = flow;
                heading = elbowing(heading, body.blocked, entity.id().slot(), frame);
                hunter.detour = std::max(hunter.detour - glm::length(body.velocity) * dt, 0.0F);
            }
            intent.move = heading;
            // One that jostles at a wall looks at its target, and not from side to side.
            intent.aim = body.blocked != glm::ivec2(0) ? gap * (1 / distance) : glm::vec2(0);
        });
}

void HuntSystem::interact(Scene& scene) {
    if (scene.first<Hunter, motion::Body>() != nullptr) renew_chase_field(scene);
}

const ChaseField& renew_chase_field(Scene& scene) {
    const ChaseTargets targets(scene);
    auto& chase = scene.singleton<ChaseField>();
    const TileGrid& grid = scene.singleton<TileGrid>();
    const auto cell_of = [&](glm::vec2 feet) { return cell_under(grid, feet); };
    if (chase.built_in_frame && chase.cells.size() == targets.points().size()) {
        const bool moved = !std::ranges::equal(targets.points(), chase.cells, {}, cell_of);
        if (scene.frame() - *chase.built_in_frame < scene.frames_in(moved ? soonest_rebuild : latest_rebuild))
            return chase;
    }

    const Rect view = scene.singleton<Camera2D>().view(scene.singleton<Screen>());
    chase.range = std::clamp(glm::length(view.size), shortest_scent, longest_scent);
    chase.field.build(scene, targets.points(),
                      {.size = walker_size, .blocked_by = walker_blocked_by, .range = chase.range});
    chase.built_in_frame = scene.frame();
    chase.cells.resize(targets.points().size());
    std::ranges::transform(targets.points(), chase.cells.begin(), cell_of);
    return chase;
}

void BiteSystem::interact(Scene& scene) {
    if (scene.singleton<Run>().outcome != RunOutcome::open || scene.first<Hunter>() == nullptr) return;
    each_hunted(scene, [&](Entity& target) {
        if (!target.has<motion::Collider>() || !target.has<combat::Hurtbox>() || target.has<combat::Invulnerable>()) {
            return;
        }
        combat::Damage worst{.target = target.id(), .amount = 0, .kind = "bite"};
        const motion::Region own{&target, target.get<motion::Collider>().bounds({})};
        const motion::Filter passing_enemies{.mask = motion::layer::enemies, .swept = true};
        motion::each_overlapping(scene, motion::swept_bounds(own), passing_enemies, [&](Entity& other) {
            const auto* hunter = other.find<Hunter>();
            if (hunter == nullptr || hunter->damage <= worst.amount || other.has<combat::Dying>()) return;
            if (!motion::touch(own, motion::region_of(other))) return;
            worst.amount = hunter->damage;
            worst.source = other.id();
        });
        if (worst.source) scene.emit(std::move(worst));
    });
}

void OffstageSystem::animate(Scene& scene) {
    if (scene.frame() % steps_between_looks != 0) return;
    const Arenas arenas(scene);
    scene.each<const Hunter, const pixel::Animator>([&](Entity& entity, auto&, auto&) {
        if (!arenas.contain(entity.position, stage_margin)) entity.disable<pixel::Animator>();
    });
    scene.each<const Hunter, Without<pixel::Animator>>([&](Entity& entity, auto&) {
        if (arenas.contain(entity.position, stage_margin) && entity.owns<pixel::Animator>())
            entity.enable<pixel::Animator>();
    });
}

} // namespace septet::survivors

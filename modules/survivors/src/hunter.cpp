#include <septet/survivors/hunter.hpp>

#include "parts.hpp"

#include <septet/combat/damage.hpp>
#include <septet/engine/shared/camera2d.hpp>
#include <septet/engine/shared/pose.hpp>
#include <septet/engine/shared/tile_grid.hpp>
#include <septet/motion/body.hpp>
#include <septet/pixel/animation.hpp>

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
/// Built at least this often, so that it follows doors and changed tiles.
constexpr float scent_seconds = 1;
/// Pixels round the view in which hunters are animated: more than they cover between two looks.
constexpr float stage_margin = 64;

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

/// The field knows only eight ways, and a horde that always followed it would march in lanes.
bool needs_field(Hunter& hunter, const motion::Body& body, float way, glm::vec2 gap, float cell) {
    const glm::vec2 sides = glm::abs(gap);
    const float open_way = std::max(sides.x, sides.y) + std::min(sides.x, sides.y) * (std::numbers::sqrt2_v<float> - 1);
    if (body.blocked != glm::ivec2(0) || way > open_way + 2 * cell) hunter.detour = detour_cells * cell;
    return hunter.detour > 0 && way > 0;
}

} // namespace

void Hunter::visit(IVisitor& v) {
    v.field("speed", speed, {.min = 0});
    v.field("damage", damage, {.min = 0});
    v.field("experience", experience, {.min = 0});
    v.field("food", food, {.min = 0, .max = 1});
    v.field("keep_away", keep_away, {.min = 0});
    v.field("clockwise", clockwise);
    v.field("detour", detour);
}

void HuntSystem::controller(Scene& scene) {
    const Quarry quarry(scene);
    if (quarry.empty()) {
        scene.each<const Hunter, motion::Body>([](Entity&, const Hunter&, motion::Body& body) { body.velocity = {}; });
        return;
    }
    const Scent& scent = scene.singleton<Scent>();
    const float cell = scene.singleton<TileGrid>().cell_size().x;
    const float dt = scene.dt();
    scene.each_parallel<Hunter, motion::Body, Facing>(
        [&](ParallelEntity entity, Hunter& hunter, motion::Body& body, Facing& facing) {
            const glm::vec2 at = entity.position;
            const glm::vec2 gap = quarry.gap_from(at);
            const float distance = glm::length(gap);
            if (!(distance > 1)) {
                body.velocity = {};
                return;
            }
            glm::vec2 heading = gap * (1 / distance);
            if (hunter.keep_away > 0 && distance < hunter.keep_away + circle_band) {
                heading = circling(hunter, body, heading, distance);
            } else if (distance < scent.range && body.blocked_by != motion::layer::none) {
                const std::optional<float> way = scent.field.distance(at);
                if (way && needs_field(hunter, body, *way, gap, cell)) {
                    if (const glm::vec2 flow = scent.field.direction(at); flow != glm::vec2(0)) heading = flow;
                    hunter.detour = std::max(hunter.detour - hunter.speed * dt, 0.0F);
                }
            }
            body.velocity = heading * hunter.speed;
            facing.direction = heading;
        });

    // The few that are hindered, so that the many need not be asked.
    scene.each<const Hunter, const combat::Statuses, motion::Body>(
        [](Entity& entity, auto&, auto&, motion::Body& body) {
            body.velocity *= combat::can_act(entity) ? combat::speed_factor(entity) : 0;
        });
    scene.each<const Hunter, const combat::Dying, motion::Body>(
        [](Entity&, auto&, auto&, motion::Body& body) { body.velocity = {}; });
}

void HuntSystem::interact(Scene& scene) {
    const Quarry quarry(scene);
    auto& scent = scene.singleton<Scent>();
    const TileGrid& grid = scene.singleton<TileGrid>();
    const auto cell_of = [&](glm::vec2 feet) { return grid.cell_at(feet - glm::vec2(0, walker_size.y / 2)); };
    const bool fresh = scent.built_in_frame && scene.frame() - *scent.built_in_frame < scene.frames_in(scent_seconds);
    if (fresh && std::ranges::equal(quarry.points(), scent.cells, {}, cell_of)) return;

    const Rect view = scene.singleton<Camera2D>().view(scene.singleton<Screen>());
    scent.range = std::clamp(glm::length(view.size), shortest_scent, longest_scent);
    scent.field.build(scene, quarry.points(), {.size = walker_size, .blocked_by = footbound, .range = scent.range});
    scent.built_in_frame = scene.frame();
    scent.cells.resize(quarry.points().size());
    std::ranges::transform(quarry.points(), scent.cells.begin(), cell_of);
}

void BiteSystem::interact(Scene& scene) {
    if (scene.singleton<Run>().outcome != RunOutcome::open) return;
    scene.each<const Survivor, const motion::Collider, Without<combat::Dying>, Without<combat::Invulnerable>>(
        [&](Entity& survivor, const Survivor&, const motion::Collider& collider) {
            combat::Damage worst{.target = survivor.id(), .amount = 0, .kind = "bite"};
            motion::each_overlapping(scene, collider.bounds(survivor.position), only_enemies, [&](Entity& other) {
                const auto* hunter = other.find<Hunter>();
                if (hunter == nullptr || hunter->damage <= worst.amount || other.has<combat::Dying>()) return;
                worst.amount = hunter->damage;
                worst.source = other.id();
            });
            if (worst.source) scene.emit(std::move(worst));
        });
}

void OffstageSystem::animate(Scene& scene) {
    const Rect stage = scene.singleton<Camera2D>().view(scene.singleton<Screen>()).grown(glm::vec2(stage_margin));
    scene.each<const Hunter, const pixel::Animator>([&](Entity& entity, auto&, auto&) {
        if (!stage.contains(entity.position)) entity.disable<pixel::Animator>();
    });
    scene.each<const Hunter, Without<pixel::Animator>>([&](Entity& entity, auto&) {
        if (stage.contains(entity.position) && entity.owns<pixel::Animator>()) entity.enable<pixel::Animator>();
    });
}

} // namespace septet::survivors

#include "motion_space.hpp"

#include "trails.hpp"

#include <septet/engine/core/pose.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/view/viewport.hpp>
#include <septet/motion/body.hpp>
#include <septet/motion/paths.hpp>
#include <septet/motion/queries.hpp>
#include <septet/motion/surfaces.hpp>
#include <septet/motion/touch.hpp>

namespace septet::motion {
namespace {

static_assert(ISpace::short_move == short_move);

Rect scaled_with(const Entity& entity, const Rect& area) {
    const auto* scale = entity.find<Scale>();
    if (scale == nullptr) return area;
    return Rect::between(area.position * glm::vec2(scale->factor), area.end() * glm::vec2(scale->factor));
}

Region as_region(const CarriedBox& box) {
    Entity& entity = *box.entity;
    if (!box.posed) return {&entity, box.area};
    Region region{&entity, scaled_with(entity, box.area)};
    if (!entity.has<Orientation>()) return region;
    // Radians in a step. More is a jump to another angle, as when a sword is pointed the way that its owner faces.
    constexpr float fastest_swing = 1;
    region.angle = angle_of(entity);
    const float turn = region.angle - angle_of(entity, 0);
    region.turn = std::abs(turn) <= fastest_swing ? turn : 0;
    return region;
}

/// `touch` lets slow things clip each other's corners, but an upright shot misses nothing: it also hits a slow, upright
/// target that ends the step on its path.
std::optional<float> graze(const Region& shot, const Region& target, bool through_walls) {
    if (shot.angle != 0 || target.angle != 0) return std::nullopt;
    const glm::vec2 target_at = target.entity->position;
    if (glm::distance(position_at(*target.entity, 0), target_at) > short_move) return std::nullopt;
    const glm::vec2 start = position_at(*shot.entity, 0);
    const auto hit =
        sweep(shot.area.moved(start), glm::vec2(shot.entity->position) - start, target.area.moved(target_at));
    if (!hit || (!through_walls && !is_exposed(target, hit->point, shot.entity))) return std::nullopt;
    return hit->fraction;
}

class MotionFloor final : public IFloor {
public:
    std::optional<Rect> footprint(const Entity& entity, glm::vec2 position) const override {
        return entity.has<Collider>() ? std::optional(entity.get<Collider>().bounds(position)) : std::nullopt;
    }
    bool is_blocked(Entity& asker, const Rect& area) const override {
        return motion::is_blocked(asker.scene(), area, {~layer::none, asker.id()});
    }
    void each_collider(Entity& asker, const Rect& area, FunctionRef<void(Entity&)> fn) const override {
        each_overlapping(asker.scene(), area, {~layer::none, asker.id()}, fn);
    }
    Surface surface_under(Entity& entity) const override { return footing_of(entity).surface; }
};

class MotionSpace final : public ISpace {
public:
    MotionSpace() : ISpace(Dimensions::two) {}

    glm::vec3 center_of(const Entity& entity) const override { return {motion::center_of(entity), 0}; }

    std::optional<glm::vec3> front_of(const Entity& entity) const override {
        return entity.has<Facing>() ? std::optional(glm::vec3(entity.get<Facing>().direction, 0)) : std::nullopt;
    }

    void turn_to(Entity& entity, glm::vec3 way) const override {
        if (entity.owns<Facing>()) entity.get<Facing>().direction = direction_of(glm::vec2(way));
        if (entity.owns<Orientation>()) entity.get<Orientation>() = Orientation::angled(std::atan2(way.y, way.x));
    }

    glm::vec3 position_at(const Entity& entity, float fraction) const override {
        return {motion::position_at(entity, fraction), entity.position.z};
    }

    std::optional<BodyState> body_of(const Entity& entity) const override {
        const auto* body = entity.find<Body>();
        if (body == nullptr) return std::nullopt;
        const auto& settings = entity.scene().singleton<MotionSettings>();
        const bool falls = body->in_side_view(settings) && settings.gravity * body->gravity_scale > 0;
        return BodyState{body->velocity, body->blocked, body->bumped, body->grounded, falls};
    }

    glm::vec3 under_pointer(const Entity& asker) const override {
        return {camera_view_of(asker).to_world(asker.scene().input().pointer()), 0};
    }

    AlignedBox bounds(const CarriedBox& box) const override {
        const Rect rect = as_region(box).bounds();
        return {{rect.position, 0}, {rect.size, 0}};
    }

    Rect swept_bounds(const CarriedBox& box) const override { return motion::swept_bounds(as_region(box)); }

    glm::vec3 nearest_point(const CarriedBox& box, glm::vec3 to) const override {
        return {as_region(box).bounds().moved(box.entity->position).nearest_to(to), 0};
    }

    bool is_within(const CarriedBox& box, glm::vec3 center, float radius) const override {
        return as_region(box).meets({center, radius});
    }

    std::optional<float> touch(const CarriedBox& actor, const CarriedBox& target,
                               const TouchOptions& options) const override {
        const Region a = as_region(actor);
        const Region b = as_region(target);
        const auto origin = options.origin ? std::optional(glm::vec2(*options.origin)) : std::nullopt;
        const std::optional<float> when = options.through_walls ? motion::touch(a, b) : reach(a, b, origin);
        return when || !options.exact ? when : graze(a, b, options.through_walls);
    }

    bool is_occupied(Entity& entity) const override {
        if (!entity.owns<Collider>()) return false;
        bool taken = false;
        floor_.each_collider(entity, entity.get<Collider>().bounds(entity.position), [&](Entity& other) {
            const auto* body = other.find<Body>();
            taken = taken || (body != nullptr && body->blocked_by != layer::none);
        });
        return taken;
    }

    void outline(RenderContext& context, const Entity& carrier, const CarriedBox& box, Color color) const override {
        const Rect rect = box.posed ? scaled_with(carrier, box.area) : box.area;
        const glm::vec2 position = context.position(carrier);
        const float angle = box.posed ? angle_of(carrier, context.alpha()) : 0;
        if (angle == 0) return context.outline(rect.moved(position), color, 1, {layers::debug});
        const std::array corners{rect.position, glm::vec2(rect.right(), rect.top()), rect.end(),
                                 glm::vec2(rect.left(), rect.bottom())};
        for (std::size_t i = 0; i < corners.size(); ++i) {
            context.line(position + rotated(corners[i], angle), position + rotated(corners[(i + 1) % 4], angle), color,
                         1, {layers::debug});
        }
    }

    bool is_exposed(const CarriedBox& target, glm::vec3 from, const Entity* source) const override {
        return motion::is_exposed(as_region(target), from, source);
    }

    bool sees(Entity& viewer, const Entity& target) const override {
        const Ray gaze{motion::center_of(viewer), motion::center_of(target)};
        return !motion::cast(viewer.scene(), gaze, {layer::walls, viewer.id(), true});
    }

    std::optional<WallHit> cast(Scene& scene, const WallCast& cast,
                                FunctionRef<bool(const Entity&)> /*passes*/) const override {
        const Filter walls{.ignore = cast.ignore, .solids_only = true};
        const auto hit = cast.width > 0
                             ? motion::cast(scene, Rect::centered(cast.from, glm::vec2(cast.width)), cast.way, walls)
                             : motion::cast(scene, Ray{cast.from, cast.from + cast.way}, walls);
        if (!hit) return std::nullopt;
        return WallHit{hit->fraction, {hit->point, 0}, {hit->normal, 0}};
    }

    std::vector<glm::vec2> plan_way(Entity& entity, const Entity& target) const override {
        const auto* collider = entity.find<Collider>();
        const auto* body = entity.find<Body>();
        if (collider == nullptr || body == nullptr) return {};
        const glm::vec2 way = target.position - entity.position;
        const auto hit =
            motion::cast(entity.scene(), collider->bounds(entity.position), way, {body->blocked_by, entity.id(), true});
        if (!hit || hit->entity == target.id()) return {};
        const PathOptions options{
            .size = collider->size, .blocked_by = body->blocked_by, .range = glm::length(way) * 2 + 128};
        return find_path(entity.scene(), entity.position, target.position, options).value_or(std::vector<glm::vec2>{});
    }

    glm::vec3 ground_beside(Entity& entity, glm::vec2 offset) const override {
        return {glm::vec2(entity.position) + offset, 0};
    }

    const IFloor* floor() const override { return &floor_; }

    void glide(Entity& entity, glm::vec3 way) const override { motion::glide(entity, way); }

    void place(Entity& entity, glm::vec3 position) const override { entity.teleport(position); }

    // These two work through the drift, which lasts one step, so that a body then carries on as before.

    void push(Entity& entity, glm::vec3 velocity) const override {
        auto* body = entity.find<Body>();
        if (body == nullptr) return;
        const bool side_view = body->in_side_view(entity.scene().singleton<MotionSettings>());
        body->drift += glm::vec2(velocity) - glm::vec2(body->velocity.x, side_view ? 0 : body->velocity.y);
    }

    void hold(Entity& entity) const override {
        if (auto* body = entity.find<Body>()) body->drift -= body->velocity;
    }

    void enable_collider(Entity& entity, bool on) const override {
        if (!entity.owns<Collider>()) return;
        entity.enable<Collider>(on);
        // With no collider a body would fall through the floor.
        if (!entity.owns<Body>() || entity.get<Body>().blocked_by == layer::none || view_of(entity) != View::side)
            return;
        entity.enable<Body>(on);
        if (!on) entity.get<Body>().grounded = false;
    }

    std::span<const std::string_view> component_names() const override {
        static constexpr std::array<std::string_view, 2> names{"Body", "Collider"};
        return names;
    }

    std::string_view system_name() const override { return "BodySystem"; }

private:
    MotionFloor floor_;
};

} // namespace

const ISpace& motion_space() {
    static const MotionSpace space;
    return space;
}

} // namespace septet::motion

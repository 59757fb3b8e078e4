#include "bullet_space.hpp"

#include "checks.hpp"
#include "turned_box.hpp"
#include "walls.hpp"
#include "world.hpp"

#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/engine/view/viewport.hpp>

namespace septet::bullet {
namespace {

TurnedBox shape_of(const CarriedBox& box) {
    return TurnedBox::of(*box.entity, box);
}

glm::vec3 way_of(const Entity& entity) {
    return entity.position - entity.previous_position();
}

class BulletSpace final : public ISpace {
public:
    BulletSpace() : ISpace(Dimensions::three) {}

    glm::vec3 center_of(const Entity& entity) const override {
        return entity.position + TurnedBox::round_collider(entity).value_or(TurnedBox{}).center();
    }

    std::optional<glm::vec3> front_of(const Entity& entity) const override {
        if (entity.has<Orientation>()) return direction_of(entity.get<Orientation>().front());
        return entity.has<Facing>() ? std::optional(from_ground(entity.get<Facing>().direction)) : std::nullopt;
    }

    void turn_to(Entity& entity, glm::vec3 way) const override {
        entity.get_or_add<Orientation>() = Orientation::facing(way);
        const glm::vec2 level = direction_of(ground_of(way));
        if (entity.owns<Facing>() && level != glm::vec2(0)) entity.get<Facing>().direction = level;
    }

    glm::vec3 position_at(const Entity& entity, float fraction) const override {
        return entity.position - way_of(entity) * (1 - fraction);
    }

    std::optional<BodyState> body_of(const Entity& entity) const override {
        if (const auto* it = entity.find<Character>())
            return BodyState{ground_of(it->velocity), ground_of(it->blocked), it->bumped, it->grounded};
        return entity.has<Body>() ? std::optional(BodyState{ground_of(entity.get<Body>().velocity)}) : std::nullopt;
    }

    bool is_loose(const Entity& entity) const override { return Casting::of(entity).role == Role::dynamic; }

    glm::vec3 under_pointer(const Entity& asker) const override {
        const Scene& scene = asker.scene();
        const Ray3D ray = camera_view_of(asker).ray(scene.input().pointer());
        const auto hit = bullet::cast(scene, ray, {.ignore = asker.id(), .solids_only = true});
        return hit ? hit->point : ray.to;
    }

    AlignedBox bounds(const CarriedBox& box) const override {
        const TurnedBox shape = shape_of(box);
        return {shape.center() - shape.extent(), shape.extent() * 2.0F};
    }

    Rect swept_bounds(const CarriedBox& box) const override {
        const TurnedBox shape = shape_of(box);
        const Rect own = shape.previous == shape.rotation
                             ? Rect::centered(ground_of(shape.center()), ground_of(shape.extent()) * 2.0F)
                             : Circle{{}, shape.radius()}.bounds();
        return own.moved(ground_of(box.entity->position)).joined(own.moved(ground_of(box.entity->previous_position())));
    }

    glm::vec3 nearest_point(const CarriedBox& box, glm::vec3 to) const override {
        const glm::vec3 point = to - box.entity->position;
        return to + (shape_of(box).nearest_to(point) - point);
    }

    bool is_within(const CarriedBox& box, glm::vec3 center, float radius) const override {
        return glm::distance(nearest_point(box, center), center) < radius;
    }

    std::optional<float> touch(const CarriedBox& actor, const CarriedBox& target,
                               const TouchOptions& options) const override {
        const Entity& acting = *actor.entity;
        const Entity& reached = *target.entity;
        const auto when =
            first_overlap(shape_of(actor), shape_of(target), reached.previous_position() - acting.previous_position(),
                          way_of(reached) - way_of(acting));
        if (!when || options.through_walls) return when;

        const Entity* wielder = &acting;
        while (!options.origin && !body_of(*wielder) && wielder->parent() != nullptr) wielder = wielder->parent();
        const glm::vec3 from =
            position_at(*wielder, *when) + options.origin.value_or(center_of(*wielder) - wielder->position);
        const WallsBetween walls{acting.scene(), wielder, &reached};
        return walls.expose(target, position_at(reached, *when), from) ? when : std::nullopt;
    }

    void each_loose(Scene& scene, glm::vec3 center, float radius, FunctionRef<void(Entity&)> fn) const override {
        const Volume ball{glm::vec3(glm::clamp(2 * radius, min_length, max_length)), Shape::sphere, center};
        each_overlapping(scene, ball, {}, [&](Entity& entity) {
            if (is_loose(entity)) fn(entity);
        });
    }

    bool is_occupied(Entity& entity) const override {
        const std::optional<TurnedBox> box = TurnedBox::round_collider(entity);
        if (!box) return false;
        const glm::vec3 size = glm::clamp(box->half * 2.0F - 0.02F, min_length, max_length);
        bool taken = false;
        each_overlapping(entity.scene(), {size, Shape::box, entity.position + box->center(), box->rotation},
                         {.ignore = entity.id()}, [&](Entity& other) {
                             const auto [role, blocked_by] = Casting::of(other);
                             taken = taken || ((role == Role::dynamic || role == Role::character) && blocked_by != 0);
                         });
        return taken;
    }

    void outline(RenderContext& context, const Entity& carrier, const CarriedBox& box, Color color) const override {
        const TurnedBox shape = TurnedBox::of(carrier, box).at(context.alpha());
        const auto corner = [&](unsigned bits) {
            const glm::vec3 side = glm::vec3(bits & 1U, (bits >> 1U) & 1U, bits >> 2U) * 2.0F - 1.0F;
            return context.position(carrier) + shape.rotation * (shape.offset + shape.half * side);
        };
        for (unsigned bits = 0; bits < 8; ++bits) {
            for (const unsigned axis : {1U, 2U, 4U}) {
                if ((bits & axis) == 0) context.line_3d(corner(bits), corner(bits | axis), color, 0.5F);
            }
        }
    }

    bool is_exposed(const CarriedBox& target, glm::vec3 from, const Entity* source) const override {
        return WallsBetween{target.entity->scene(), source, target.entity}.expose(target, target.entity->position,
                                                                                  from);
    }

    bool sees(Entity& viewer, const Entity& target) const override {
        World::make_for(viewer.scene()).admit_once(viewer.scene()); // it may be asked before this module's Gather
        return !WallsBetween{viewer.scene(), &viewer, &target}.first(center_of(viewer), center_of(target));
    }

    std::optional<WallHit> cast(Scene& scene, const WallCast& cast,
                                FunctionRef<bool(const Entity&)> passes) const override {
        // It stops a little short, since the next ray would miss a wall that it started on.
        constexpr float clearance = 0.01F;
        const float length = glm::length(cast.way);
        if (!(length > 0)) return std::nullopt;
        const auto stops = [&](const Mirror& mirror) {
            if (mirror.role == Role::ghost || mirror.role == Role::character || mirror.id == cast.ignore) return false;
            const Entity* entity = scene.find(mirror.id);
            return mirror.role == Role::solid || (entity != nullptr && !passes(*entity));
        };
        const auto hit = first_on_ray(scene, cast.from, cast.from + cast.way * (1 + clearance / length), stops);
        if (!hit) return std::nullopt;
        const float fraction = std::max(hit->fraction * (length + clearance) - clearance, 0.0F) / length;
        return WallHit{fraction, cast.from + cast.way * fraction, hit->normal};
    }

    /// It keeps this side of walls, and does not go over an edge. Over nothing at all it is the entity's position.
    glm::vec3 ground_beside(Entity& entity, glm::vec2 offset) const override {
        constexpr float room = 0.25F;
        constexpr float deepest_step = 1;
        const WallsBetween walls{entity.scene(), &entity};
        const auto ground_under = [&](glm::vec3 point) { return walls.first(point, point - glm::vec3(0, 1000, 0)); };
        glm::vec3 from = center_of(entity);
        from.y = std::max(from.y, entity.position.y + room);
        glm::vec3 to = from + from_ground(offset);
        if (const auto wall = walls.first(from, to + direction_of(to - from) * room))
            to = approach(wall->point, from, room);
        const std::optional<Touch> here = ground_under(from);
        const std::optional<Touch> there = ground_under(to);
        if (there && (!here || there->point.y >= here->point.y - deepest_step)) return {to.x, there->point.y, to.z};
        return {entity.position.x, here ? here->point.y : entity.position.y, entity.position.z};
    }

    void glide(Entity& entity, glm::vec3 way) const override { entity.position += way; }

    void stand_up(Entity& entity) const override {
        const TurnedBox box = TurnedBox::round_collider(entity).value_or(TurnedBox{});
        entity.position.y += std::max(box.extent().y - box.center().y, 0.0F);
    }

    void place(Entity& entity, glm::vec3 position) const override {
        entity.teleport(position);
        if (auto* character = entity.find<Character>()) character->velocity = {};
        if (is_loose(entity)) entity.get<Body>().velocity = entity.get<Body>().angular_velocity = {};
    }

    /// A rigid body is brought up to that speed, and then flies as it will.
    void push(Entity& entity, glm::vec3 velocity) const override {
        if (auto* character = entity.find<Character>()) {
            character->drift += glm::vec3(velocity.x, 0, velocity.z);
            character->velocity = {
                0, velocity.y > 0 ? std::max(character->velocity.y, velocity.y) : character->velocity.y, 0};
            character->jumping = character->jumping && velocity.y <= 0;
        } else if (is_loose(entity)) {
            glm::vec3& own = entity.get<Body>().velocity;
            const glm::vec3 way = direction_of(velocity);
            own += way * std::max(glm::length(velocity) - glm::dot(own, way), 0.0F);
        }
    }

    void hold(Entity& entity) const override {
        if (auto* character = entity.find<Character>()) {
            character->held = true;
        } else if (auto* body = entity.find<Body>()) {
            body->held = true;
        }
    }

    void hinder(Entity& entity, bool can_act, float speed_factor) const override {
        const auto slow = [&](auto* controller) {
            if (controller == nullptr) return;
            controller->stunned = controller->stunned || !can_act;
            controller->speed_factor = speed_factor;
        };
        slow(entity.find<Character>());
        slow(entity.find<Vehicle>());
    }

    void enable_collider(Entity& entity, bool on) const override {
        if (entity.owns<Collider>()) entity.enable<Collider>(on);
    }

    std::span<const std::string_view> component_names() const override {
        static constexpr std::array<std::string_view, 5> names{"Character", "Body3D", "Solid3D", "Trigger3D",
                                                               "Collider3D"};
        return names;
    }

    std::string_view system_name() const override { return "Body3DSystem"; }
};

} // namespace

const ISpace& bullet_space() {
    static const BulletSpace space;
    return space;
}

} // namespace septet::bullet

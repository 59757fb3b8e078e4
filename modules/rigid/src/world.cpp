// One step: from the components to their proxies, and back.

#include "world.hpp"

#include "checks.hpp"

#include <septet/engine/space/space.hpp>

namespace septet::rigid {
namespace {

/// Pixels round a body within which characters and scenery count. It is what they can cover in a step.
constexpr float reach = 24;
constexpr float square_pixels_a_metre = pixels_a_metre * pixels_a_metre;

bool is_side_view(const Scene& scene) {
    return scene.singleton<motion::MotionSettings>().view == motion::View::side;
}

void take_pose(Entity& proxy, const Entity& entity) {
    proxy.position = to_metres(entity.position);
    // A quaternion that came from the proxy must go back as it was, or the body would never fall asleep.
    const auto* own = entity.find<Orientation>();
    const bool is_flat = own != nullptr && own->rotation.x == 0 && own->rotation.y == 0;
    proxy.get_or_add<Orientation>() = is_flat ? *own : Orientation{};
}

void take_shape(bullet::Collider& collider, const Body& body) {
    const glm::vec2 size{body.size.x, body.shape == Shape::circle ? body.size.x : body.size.y};
    const bool is_polygon = body.shape == Shape::polygon;
    collider.shape = is_polygon                 ? bullet::Shape::hull
                     : body.shape == Shape::box ? bullet::Shape::box
                                                : bullet::Shape::sphere;
    collider.size = is_polygon ? glm::vec3(1) : slab(size);
    collider.offset = to_metres(body.offset - glm::vec2(0, is_polygon ? 0 : size.y / 2));
}

/// So that motion's triggers, contacts and queries find it.
void fit_collider(Entity& entity, const Body& body) {
    entity.get_or_add<motion::Collider>({.mask = motion::layer::none});
    const Rect box = Outline(body, {}, angle_of(entity)).bounds();
    auto& collider = entity.get<motion::Collider>();
    collider = {.size = box.size, .offset = {box.center().x, box.bottom()}, .layer = body.layer, .mask = collider.mask};
}

bullet::JointKind kind_in_3d(JointKind kind) {
    switch (kind) {
    case JointKind::fixed: return bullet::JointKind::fixed;
    case JointKind::spring: return bullet::JointKind::spring;
    case JointKind::rope: return bullet::JointKind::rope;
    default: return bullet::JointKind::hinge;
    }
}

/// Fills in what a joint leaves to be measured when it is made.
void measure(Joint& joint, const Entity& held, const Entity* other) {
    if (!joint.rest) {
        joint.rest = other != nullptr ? JointRest{to_local(*other, held.position), angle_of(held) - angle_of(*other)}
                                      : JointRest{held.position, angle_of(held)};
    }
    if (!joint.length && (joint.kind == JointKind::spring || joint.kind == JointKind::rope)) {
        const glm::vec2 far_end = other != nullptr ? to_world(*other, joint.other_anchor) : joint.other_anchor;
        joint.length = glm::distance(to_world(held, joint.anchor), far_end);
    }
}

} // namespace

World::World(Scene& scene) : scene_(scene), space_({.dt = scene.services().dt}) {
    space_.add_bundle<bullet::BulletBundle>();
    space_.on<bullet::ContactBegan>([this](const bullet::ContactBegan& contact) {
        scene_.emit(ContactBegan{space_.find<Original>(contact.entity)->entity,
                                 space_.find<Original>(contact.other)->entity, to_pixels(contact.point), contact.normal,
                                 contact.impulse * pixels_a_metre});
    });
}

void World::step() {
    take_settings();
    scene_.each<const Body>([](Entity& entity, const Body& body) { check(entity, body); });
    scene_.each<const Joint>([](Entity& entity, const Joint& joint) { check(entity, joint); });

    bodies_.keep_none();
    joints_.keep_none();
    riders_.clear();
    scene_.each<const Body>([this](Entity& entity, const Body& body) { look_around(entity, body); });
    scenery_.drop_the_rest();
    riders_.stop();
    scene_.each<Body>([this](Entity& entity, Body& body) { take_body(entity, body); });
    bodies_.drop_the_rest();
    scene_.each<Joint>([this](Entity& owner, Joint& joint) { take_joint(owner, joint); });
    joints_.drop_the_rest();
    anchors_.drop_the_rest();

    space_.step();
    give_bodies();
    give_joints();
    riders_.carry();
}

void World::take_settings() {
    const auto& settings = scene_.singleton<RigidSettings>();
    const auto& motion = scene_.singleton<motion::MotionSettings>();
    check(settings, motion);
    space_.singleton<bullet::BulletSettings>() = {.gravity = to_metres({0, is_side_view(scene_) ? motion.gravity : 0}),
                                                  .substeps = settings.substeps,
                                                  .iterations = settings.iterations};
    space_.singleton<TimeScale>().factor = std::min(static_cast<float>(scene_.steps()), TimeScale::fastest);
}

void World::look_around(Entity& entity, const Body& body) {
    const Outline outline(entity);
    const glm::vec2 way = (body.velocity + body.impulse / body.mass) * scene_.dt();
    const Rect area = outline.bounds().joined(outline.bounds().moved(way)).grown(glm::vec2(reach));
    if ((body.blocked_by & motion::layer::walls) != 0) scenery_.keep_terrain(scene_, area);
    motion::each_overlapping(scene_, area, {.mask = body.blocked_by, .ignore = entity.id()}, [&](Entity& other) {
        const auto* its = other.find<motion::Body>();
        if (its != nullptr && its->blocked_by != motion::layer::none) {
            riders_.add(other, entity, outline);
        } else if (other.has<motion::Solid>()) {
            scenery_.keep_solid(other);
        }
    });
}

void World::take_body(Entity& entity, Body& body) {
    auto& [proxy, hull_points, kept] = bodies_.keep(entity.id(), entity.id());
    take_pose(*proxy, entity);
    auto& collider = proxy->get_or_add<bullet::Collider>();
    take_shape(collider, body);
    if (body.shape == Shape::polygon && body.points != hull_points) {
        collider.geometry = prism(body.points);
        hull_points = body.points;
    }
    collider.layer = body.layer;
    collider.friction = body.friction;
    collider.bounce = body.bounce;
    collider.reports = body.reports;

    const float floor_leaves = is_side_view(scene_) ? 1 : 1 - scene_.singleton<RigidSettings>().floor_damping;
    const motion::Layers passing = body.one_way ? motion::layer::players | motion::layer::enemies : motion::layer::none;
    auto& in_3d = proxy->get_or_add<bullet::Body>();
    in_3d = {.mass = body.mass,
             .velocity = to_metres(body.velocity),
             .angular_velocity = {0, 0, body.angular_velocity},
             .kinematic = body.kinematic,
             .blocked_by = body.blocked_by & ~passing,
             .gravity_scale = body.gravity_scale,
             .damping = 1 - (1 - body.damping) * floor_leaves,
             .angular_damping = 1 - (1 - body.angular_damping) * floor_leaves,
             .locked = {.z = true},
             .angular_locked = {true, true, body.upright},
             .force = to_metres(std::exchange(body.force, {})),
             .torque = {0, 0, std::exchange(body.torque, 0) / square_pixels_a_metre},
             .impulse = to_metres(std::exchange(body.impulse, {})),
             .angular_impulse = {0, 0, std::exchange(body.angular_impulse, 0) / square_pixels_a_metre},
             .asleep = in_3d.asleep};
}

Entity* World::proxy_of_other(const Entity& other) {
    if (other.owns<Body>()) {
        const auto* body = bodies_.find(other.id());
        return body != nullptr ? body->entity : nullptr;
    }
    Entity& anchor = *anchors_.keep(other.id()).entity;
    take_pose(anchor, other);
    anchor.get_or_add<bullet::Collider>().layer = motion::layer::none;
    anchor.get_or_add<bullet::Solid>();
    return &anchor;
}

void World::take_joint(Entity& owner, Joint& joint) {
    const Entity* held = joint.entity ? scene_.find(joint.entity) : &owner;
    const Entity* other = scene_.find(joint.other);
    if (held != nullptr && !held->owns<Body>() && !joint.rest)
        refuse_entity(owner, "the entity that its RigidJoint holds has no RigidBody");
    if (held == nullptr || !held->owns<Body>() || (joint.other && other == nullptr)) return owner.remove<Joint>();
    const auto* held_proxy = bodies_.find(held->id());
    const Entity* other_proxy = other != nullptr ? proxy_of_other(*other) : nullptr;
    if (held_proxy == nullptr || (other != nullptr && other_proxy == nullptr)) return;

    auto& [proxy, ends, kept] = joints_.keep(owner.id());
    if (ends.held && ends != Ends{held->id(), joint.other}) joint.rest.reset();
    ends = {held->id(), joint.other};
    measure(joint, *held, other);
    auto& in_3d = proxy->get_or_add<bullet::Joint>();
    in_3d = {.kind = kind_in_3d(joint.kind),
             .other = other_proxy != nullptr ? other_proxy->id() : EntityId{},
             .entity = held_proxy->entity->id(),
             .anchor = to_metres(joint.anchor),
             .axis = {0, 0, 1},
             .limits = joint.limits,
             .motor_speed = joint.motor_speed,
             .motor_torque = joint.motor_torque / square_pixels_a_metre,
             .strength = joint.strength / pixels_a_metre,
             .collide = joint.collide,
             .other_anchor = to_metres(joint.other_anchor),
             .length = joint.length.value_or(0) / pixels_a_metre,
             .stiffness = joint.stiffness,
             .damping = joint.damping,
             .angle = in_3d.angle,
             .rest =
                 bullet::JointRest{to_metres(joint.rest->position), Orientation::angled(joint.rest->angle).rotation}};
}

void World::give_bodies() {
    const float fastest_fall = scene_.singleton<motion::MotionSettings>().max_fall_speed;
    for (const auto& [id, proxy] : bodies_.all()) {
        Entity& entity = *scene_.find(id);
        auto& body = entity.get<Body>();
        const auto& in_3d = proxy.entity->get<bullet::Body>();
        entity.position = {to_pixels(proxy.entity->position), entity.position.z};
        entity.get_or_add<Orientation>() = proxy.entity->get<Orientation>();
        const float fell_at = body.velocity.y;
        body.velocity = to_pixels(in_3d.velocity);
        if (is_side_view(scene_)) body.velocity.y = std::min(body.velocity.y, std::max(fell_at, fastest_fall));
        body.angular_velocity = in_3d.angular_velocity.z;
        body.asleep = in_3d.asleep;
        fit_collider(entity, body);
    }
}

void World::give_joints() {
    for (const auto& [id, proxy] : joints_.all()) {
        Entity& owner = *scene_.find(id);
        if (const auto* in_3d = proxy.entity->find<bullet::Joint>()) {
            owner.get<Joint>().angle = in_3d->angle;
        } else {
            scene_.emit(JointBroke{proxy.notes.held, proxy.notes.other});
            owner.remove<Joint>();
        }
    }
}

} // namespace septet::rigid

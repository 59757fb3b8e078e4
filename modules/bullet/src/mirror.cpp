#include "mirror.hpp"

#include "checks.hpp"

namespace septet::bullet {

Mirror::Mirror(const Entity& entity, Role its_role, Layers its_blocked_by, std::shared_ptr<const Form> its_form)
    : id(entity.id()),
      role(its_role),
      blocked_by(its_blocked_by),
      collider(entity.get<Collider>()),
      center(center_of(collider)),
      form(std::move(its_form)),
      rigid(role == Role::dynamic ? 1 : 0, nullptr, form->shape) {
    pose = pose_of(entity);
    departure = pose.position;
    body.mass = 0; // unlike any real one, so that the first step takes the entity's
    rigid.setCenterOfMassTransform(pose.frame(center));
    rigid.setFriction(std::sqrt(collider.friction)); // Bullet multiplies the two
    rigid.setFlags(rigid.getFlags() | BT_DISABLE_WORLD_GRAVITY);
    rigid.setUserIndex3(mark);
    rigid.setUserPointer(this);
}

glm::vec3 Mirror::motion_at(glm::vec3 point, float dt) const {
    const btVector3 at = to_bullet(point);
    if (gliding) return to_glm(rigid.getWorldTransform()(start.invXform(at)) - at);
    return to_glm(rigid.getVelocityInLocalPoint(at - rigid.getCenterOfMassPosition())) * dt;
}

void Mirror::take(Body& edited, const BulletSettings& settings) {
    edited.velocity *= free_of(edited.locked);
    edited.angular_velocity *= free_of(edited.angular_locked);
    if (role == Role::dynamic) {
        rigid.setLinearFactor(to_bullet(free_of(edited.locked)));
        rigid.setMassProps(edited.mass, form->inertia * edited.mass);
        rigid.updateInertiaTensor();
        rigid.setGravity(to_bullet(settings.gravity * (edited.held ? 0 : edited.gravity_scale)));
        rigid.setDamping(edited.damping, edited.angular_damping);
        rigid.setAngularFactor(
            to_bullet(free_of(edited.angular_locked) * free_of({edited.upright, false, edited.upright})));
        rigid.setSleepingThresholds(settings.sleep_speed, settings.sleep_speed);
        rigid.setLinearVelocity(to_bullet(edited.velocity));
        rigid.setAngularVelocity(to_bullet(edited.angular_velocity));
        rigid.applyCentralImpulse(to_bullet(edited.impulse));
        rigid.applyTorqueImpulse(to_bullet(edited.angular_impulse));
        rigid.applyCentralForce(to_bullet(edited.force));
        rigid.applyTorque(to_bullet(edited.torque));
        rigid.activate();
        edited.velocity = to_glm(rigid.getLinearVelocity());
        edited.angular_velocity = to_glm(rigid.getAngularVelocity());
        if (edited.held) {
            rigid.setLinearVelocity({0, 0, 0});
            rigid.setAngularVelocity({0, 0, 0});
        }
    }
    edited.force = edited.torque = edited.impulse = edited.angular_impulse = {};
    edited.asleep = false;
    body = edited;
    edited.held = false; // which the next step takes for an edit, and so gives the velocities back
}

bool Mirror::give(Entity& entity, Body& moved) {
    const btTransform& frame = rigid.getWorldTransform();
    const Pose now{to_glm(frame(to_bullet(-center))), to_glm(frame.getRotation())};
    const bool awake = rigid.isActive();
    const glm::vec3 velocity = awake ? to_glm(rigid.getLinearVelocity()) : glm::vec3(0);
    const glm::vec3 spin = awake ? to_glm(rigid.getAngularVelocity()) : glm::vec3(0);
    if (!is_sound(now) || !within(velocity, max_coordinate) || !within(spin, max_coordinate)) return false;

    pose = now;
    entity.position = now.position;
    if (auto* orientation = entity.find<Orientation>()) {
        orientation->rotation = now.rotation;
    } else if (!entity.owns<Orientation>()) {
        entity.add<Orientation>({now.rotation});
    }
    if (body.held) return true;
    moved.velocity = body.velocity = velocity;
    moved.angular_velocity = body.angular_velocity = spin;
    moved.asleep = body.asleep = !awake;
    return true;
}

} // namespace septet::bullet

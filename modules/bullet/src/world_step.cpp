// One step of the world: from the components to Bullet, and back.

#include "world.hpp"

#include "checks.hpp"
#include "vehicles.hpp"

namespace septet::bullet {
namespace {

/// A solid that would go faster, in metres a second, has been put somewhere else and takes nothing along.
constexpr float fastest_glide = 60;

/// Turns it about its centre of mass.
void advance_kinematic(Entity& entity, const Mirror& mirror, float dt) {
    entity.position += mirror.body.velocity * dt;
    const float spin = glm::length(mirror.body.angular_velocity);
    if (spin == 0) return;
    glm::quat& rotation = entity.get_or_add<Orientation>().rotation;
    const glm::quat before = glm::normalize(rotation);
    rotation = glm::normalize(glm::angleAxis(spin * dt, mirror.body.angular_velocity / spin) * before);
    entity.position += before * mirror.center - rotation * mirror.center;
}

} // namespace

void World::step(Scene& scene) {
    update(scene);
    joints.update(scene, *this, scene.dt() / static_cast<float>(settings_.substeps));
    drive_vehicles(scene, *this);
    found.clear();
    dynamics.step(scene.dt(), settings_.substeps, gliders_, [this] { collect_contacts(); });
    expect_moves(scene);
    write_back(scene);
    joints.write_back(scene);
    place_wheels(scene);
}

void World::update(Scene& scene) {
    for (Mirror* glider : gliders_) {
        Dynamics::halt(*glider);
        // A step that was refused has left it short of its pose.
        if (!(glider->pose.frame(glider->center) == glider->rigid.getWorldTransform())) dynamics.place(*glider);
    }
    gliders_.clear();

    if (const auto& settings = scene.singleton<BulletSettings>(); settings != settings_ || round_ == 0) {
        check(settings);
        settings_ = settings;
        dynamics.setGravity(to_bullet(settings.gravity));
        dynamics.getSolverInfo().m_numIterations = settings.iterations;
        each([](Mirror& mirror) { mirror.body.mass = 0; }); // so that each is taken anew
    }

    give_default_colliders(scene);
    ++round_;
    std::size_t seen = 0;
    bool amends = false;
    any_noticing_ = false;
    scene.each<const Collider>([&](Entity& entity, const Collider& collider) {
        Mirror* its = find(entity.id());
        const Casting casting = Casting::of(entity);
        if (its == nullptr || its->role != casting.role || its->blocked_by != casting.blocked_by ||
            its->collider != collider || its->form->is_stale())
            its = &mirror(entity);
        follow(entity, *its, scene.dt());
        its->seen = round_;
        its->noticing = collider.reports || entity.has<Trigger>();
        any_noticing_ |= its->noticing;
        amends |= collider.bounce > 0 || casting.role == Role::character;
        ++seen;
    });
    dynamics.amends_contacts = amends;

    // What was terminated between frames is in no query, but its loss is told only when this frame ends.
    for (std::size_t i = 0; count_ > seen && i < slots_.size(); ++i) {
        if (slots_[i].mirror && slots_[i].mirror->seen != round_) drop(slots_[i]);
    }
    bury();
}

void World::follow(Entity& entity, Mirror& mirror, float dt) {
    Pose pose = mirror.pose_of(entity);
    if (pose != mirror.pose) {
        check(entity, pose);
        const bool can_glide = mirror.role == Role::solid || mirror.role == Role::kinematic;
        mirror.gliding =
            can_glide && !mirror.teleported && glm::distance(pose.position, mirror.pose.position) <= fastest_glide * dt;
        mirror.pose = pose;
        mirror.gliding ? gliders_.push_back(&mirror) : dynamics.place(mirror);
    }
    mirror.teleported = false;
    mirror.departure = mirror.gliding || mirror.role == Role::ghost ? entity.previous_position() : pose.position;
    if (mirror.role != Role::dynamic && mirror.role != Role::kinematic) return;

    if (auto& body = entity.get<Body>(); body != mirror.body || body.held || mirror.body.mass == 0) {
        check(entity, body);
        mirror.take(body, settings_);
    }
    if (mirror.role == Role::dynamic || mirror.body.held) return;
    advance_kinematic(entity, mirror, dt);
    pose = mirror.pose_of(entity);
    if (pose == mirror.pose) return;
    mirror.pose = pose;
    if (!std::exchange(mirror.gliding, true)) gliders_.push_back(&mirror);
}

void World::report(const Mirror& a, const Mirror& b, const Contact& contact, bool firm) {
    if (a.noticing && (a.collider.mask & b.collider.layer) != 0) found.push_back({contact, firm});
    if (b.noticing && (b.collider.mask & a.collider.layer) != 0)
        found.push_back({{b.id, a.id, contact.point, -contact.normal, contact.impulse}, firm});
}

void World::collect_contacts() {
    for (int i = 0; any_noticing_ && i < dynamics.dispatcher.getNumManifolds(); ++i) {
        const btPersistentManifold& manifold = *dynamics.dispatcher.getManifoldByIndexInternal(i);
        if (manifold.getNumContacts() == 0) continue;
        const Mirror* a = Mirror::of(*manifold.getBody0());
        const Mirror* b = Mirror::of(*manifold.getBody1());
        if (a == nullptr || b == nullptr || !(a->noticing || b->noticing)) continue;

        Contact contact{a->id, b->id};
        float gap = BT_LARGE_FLOAT;
        for (int index = 0; index < manifold.getNumContacts(); ++index) {
            const btManifoldPoint& point = manifold.getContactPoint(index);
            contact.impulse += point.getAppliedImpulse();
            contact.point += to_glm(point.getPositionWorldOnB()) / static_cast<float>(manifold.getNumContacts());
            if (point.getDistance() < gap) contact.normal = to_glm(point.m_normalWorldOnB);
            gap = std::min(gap, point.getDistance());
        }
        report(*a, *b, contact, gap <= 0 || contact.impulse > 0);
    }
}

void World::write_back(Scene& scene) {
    const Entity* broken = nullptr;
    const auto& bodies = dynamics.getNonStaticRigidBodies();
    for (int i = 0; i < bodies.size(); ++i) {
        Mirror* mirror = Mirror::of(*bodies[i]);
        if (mirror == nullptr || (mirror->body.asleep && !bodies[i]->isActive())) continue;
        Entity& entity = *scene.find(mirror->id);
        if (mirror->give(entity, entity.get<Body>())) continue;
        broken = &entity;
        drop(slot_of(mirror->id));
    }
    if (broken != nullptr)
        refuse_entity(*broken,
                      "its Body has been flung out of all bounds; look for extreme forces, masses or sizes near it");
}

} // namespace septet::bullet

// What passes through something else within one step, so that neither end of the step has them touch.

#include "world.hpp"

#include "checks.hpp"

#include <algorithm>

namespace septet::bullet {
namespace {

/// Where `mover` first meets `other`, if it goes by `motion` from `shift` beside its present place. It is no mesh.
std::optional<Touch> first_meeting(Search search, const Mirror& mover, const Mirror& other, glm::vec3 shift,
                                   glm::vec3 motion) {
    const auto only_other = [&](const Mirror& mirror) { return &mirror == &other; };
    search.accept = only_other;
    btTransform from = mover.pose_of(*search.scene->find(mover.id)).frame(mover.center);
    from.getOrigin() += to_bullet(shift);
    const Form& form = *mover.form;
    std::optional<Touch> first;
    for (std::size_t i = 0; i < form.pieces.size(); ++i) {
        const btTransform frame = form.compound ? from * form.compound->getChildTransform(static_cast<int>(i)) : from;
        const std::optional<Touch> touch = search.sweep(form.pieces[i]->shape(), frame, motion);
        if (touch && (!first || touch->fraction < first->fraction)) first = touch;
    }
    return first;
}

} // namespace

void World::gather_dashes(Scene& scene) {
    dashes_.clear();
    for (Mirror* mirror : loose_) mirror->loose = false;
    loose_.clear();
    scene.each<const Collider>([&](const Entity& entity, const Collider&) {
        Mirror* mirror = find(entity.id());
        if (mirror == nullptr) return;
        mirror->dash = {};
        const Pose pose = mirror->pose_of(entity);
        if (entity.terminated() || !is_sound(pose)) return;
        if (pose != mirror->pose && mirror->role == Role::ghost) {
            mirror->pose = pose;
            dynamics.place(*mirror);
        } else if (pose != mirror->pose) {
            mirror->loose = true;
            loose_.push_back(mirror);
        }

        // What stops things has gone only as far as the step took it.
        const glm::vec3 way = mirror->pose.position - std::exchange(mirror->departure, pose.position);
        const bool teleported = entity.position == entity.previous_position() || mirror->teleported || mirror->loose;
        if (teleported || !(glm::length(way) > mirror->form->core) || !within(way, max_coordinate)) return;
        mirror->dash = way;
        btVector3 low;
        btVector3 high;
        mirror->form->shape->getAabb(pose.frame(mirror->center), low, high);
        dashes_.push_back({mirror, low - to_bullet(glm::max(way, 0.0F)), high - to_bullet(glm::min(way, 0.0F))});
    });
    loose_is_fresh_ = true;
}

void World::test_pass(Scene& scene, const Mirror& a, const Mirror& b, std::span<const Contact> before) {
    if (!a.noticing && !b.noticing) return;
    if (is_listed(before, {a.id, b.id}) || is_listed(before, {b.id, a.id})) return;
    const auto enters = [&](const Mirror& own, const Mirror& other) {
        return scene.find<Trigger>(own.id) != nullptr && trigger_notices(scene, own, other);
    };
    const bool collide =
        (a.role == Role::dynamic || b.role == Role::dynamic) && a.stops(b) && a.rigid.checkCollideWith(&b.rigid);
    if (!collide && !enters(a, b) && !enters(b, a)) return;

    const Mirror& mover = a.form->surface ? b : a;
    const Mirror& other = a.form->surface ? a : b;
    const glm::vec3 motion = mover.dash - other.dash;
    if (motion == glm::vec3(0)) return;
    const auto all = [](const Mirror&) { return true; };
    const std::optional<Touch> touch = first_meeting(search(scene, all), mover, other, -motion, motion);
    if (!touch) return;
    const Contact contact{mover.id, other.id, touch->point - other.dash * (1 - touch->fraction), touch->normal};
    if (collide) {
        // Unless it has come out again, the solver will meet the two in the next step, and know the impulse.
        const std::optional<Touch> exit = first_meeting(search(scene, all), mover, other, {}, -motion);
        if (exit && exit->fraction > 0) report(mover, other, contact, true);
        return;
    }
    if (enters(mover, other)) found.push_back({contact});
    if (enters(other, mover)) found.push_back({{other.id, mover.id, contact.point, -contact.normal}});
}

void World::find_passes(Scene& scene, std::span<const Contact> before) {
    expect_moves(scene);
    if (!any_noticing_) return;
    gather_dashes(scene);
    for (const Dash& dash : dashes_) {
        const auto slow = [&](const Mirror& other) {
            return other.dash == glm::vec3(0) && (other.noticing || dash.mirror->noticing);
        };
        search(scene, slow).each_near(dash.low, dash.high, [&](const Mirror& other) {
            test_pass(scene, *dash.mirror, other, before);
        });
    }

    // Two fast things may cross where neither ends the step, so the broad phase would not pair them.
    if (std::ranges::none_of(dashes_, [](const Dash& dash) { return dash.mirror->noticing; })) return;
    btVector3 least = dashes_.front().low;
    btVector3 most = least;
    for (const Dash& dash : dashes_) {
        least.setMin(dash.low);
        most.setMax(dash.low);
    }
    const int axis = (most - least).maxAxis();
    std::ranges::sort(dashes_, {}, [&](const Dash& dash) { return std::pair(dash.low[axis], dash.mirror->id); });
    for (auto a = dashes_.begin(); a != dashes_.end(); ++a) {
        for (auto b = a + 1; b != dashes_.end() && b->low[axis] <= a->high[axis]; ++b) {
            if (TestAabbAgainstAabb2(a->low, a->high, b->low, b->high))
                test_pass(scene, *a->mirror, *b->mirror, before);
        }
    }
}

} // namespace septet::bullet

#include "search.hpp"

#include "checks.hpp"

#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>

namespace septet::bullet {
namespace {

using Candidate = FunctionRef<void(Mirror&, btCollisionShape&, const btTransform&)>;

/// Hands on what the broad phase finds for a box that goes along a line, or stands still.
class Candidates final : public btBroadphaseRayCallback {
public:
    Candidates(const Search& search, Candidate fn) : search_(search), fn_(fn) {}

    void find(const btVector3& from, const btVector3& to, const btVector3& low, const btVector3& high) {
        least_ = most_ = from;
        least_.setMin(to);
        most_.setMax(to);
        least_ += low;
        most_ += high;
        m_lambda_max = from.distance(to);
        if (m_lambda_max < 1) {
            search_.dynamics.broadphase.aabbTest(least_, most_, *this);
        } else {
            const btVector3 way = (to - from) / m_lambda_max;
            for (int axis = 0; axis < 3; ++axis) {
                m_rayDirectionInverse[axis] = std::abs(way[axis]) < 1e-12F ? BT_LARGE_FLOAT : 1 / way[axis];
                m_signs[axis] = m_rayDirectionInverse[axis] < 0 ? 1U : 0U;
            }
            search_.dynamics.broadphase.rayTest(from, to, *this, low, high);
        }
        for (Mirror* mirror : search_.loose) {
            const std::optional<Pose> pose = present_pose(*mirror);
            if (!pose || *pose == mirror->pose) continue;
            const btTransform frame = pose->frame(mirror->center);
            btVector3 its_least;
            btVector3 its_most;
            mirror->form->shape->getAabb(frame, its_least, its_most);
            if (TestAabbAgainstAabb2(least_, most_, its_least, its_most)) offer(*mirror, frame);
        }
    }

    bool process(const btBroadphaseProxy* proxy) override {
        Mirror* mirror = Mirror::of(*static_cast<const btCollisionObject*>(proxy->m_clientObject));
        const std::optional<Pose> pose = mirror != nullptr ? present_pose(*mirror) : std::nullopt;
        if (!pose) return true;
        if (*pose == mirror->pose) {
            offer(*mirror, mirror->rigid.getWorldTransform());
        } else if (!mirror->loose) {
            offer(*mirror, pose->frame(mirror->center));
        }
        return true;
    }

private:
    /// Of a very large box, only the part near the search: single floats lose the centimetres between far corners.
    void offer(Mirror& mirror, const btTransform& frame) const {
        constexpr float large = 10;
        btCollisionShape& shape = *mirror.form->shape;
        if (shape.getShapeType() != BOX_SHAPE_PROXYTYPE) return fn_(mirror, shape, frame);
        const btVector3 half = static_cast<const btBoxShape&>(shape).getHalfExtentsWithMargin();
        if (half[half.maxAxis()] < large) return fn_(mirror, shape, frame);

        btVector3 low;
        btVector3 high;
        btTransformAabb(least_, most_, 1, frame.inverse(), low, high);
        low.setMax(-half);
        high.setMin(half);
        const btVector3 part_half = (high - low) / 2;
        if (part_half[part_half.minAxis()] < shape.getMargin()) return;
        btBoxShape part(part_half);
        part.setMargin(shape.getMargin());
        fn_(mirror, part, btTransform(frame.getBasis(), frame((low + high) / 2)));
    }

    std::optional<Pose> present_pose(const Mirror& mirror) const {
        if (mirror.gone || !search_.accept(mirror)) return std::nullopt;
        if (search_.scene == nullptr) return mirror.pose;
        const Entity* entity = search_.scene->find(mirror.id);
        if (entity == nullptr || entity->terminated() || !entity->has<Collider>()) return std::nullopt;
        const Pose pose = mirror.pose_of(*entity);
        return is_sound(pose) ? std::optional(pose) : std::nullopt;
    }

    const Search& search_;
    Candidate fn_;
    btVector3 least_{0, 0, 0}; ///< The box round the whole search.
    btVector3 most_{0, 0, 0};
};

void keep_first(std::optional<Touch>& first, const Touch& touch) {
    if (!first || std::tie(touch.fraction, touch.mirror->id) < std::tie(first->fraction, first->mirror->id))
        first = touch;
}

} // namespace

std::optional<Touch> Search::ray(glm::vec3 from, glm::vec3 to) const {
    std::optional<Touch> first;
    if (from == to) return first;
    const btTransform start = Pose{from}.frame();
    const btTransform end = Pose{to}.frame();
    const auto test = [&](Mirror& mirror, btCollisionShape& its, const btTransform& frame) {
        btCollisionWorld::ClosestRayResultCallback result(start.getOrigin(), end.getOrigin());
        result.m_flags = btTriangleRaycastCallback::kF_UseGjkConvexCastRaytest; // the default is off by a centimetre
        btCollisionWorld::rayTestSingle(start, end, &mirror.rigid, &its, frame, result);
        if (!result.hasHit() || result.m_closestHitFraction <= 0) return;
        keep_first(first, {&mirror, to_glm(result.m_hitPointWorld), direction_of(to_glm(result.m_hitNormalWorld)),
                           result.m_closestHitFraction});
    };
    Candidates(*this, test).find(start.getOrigin(), end.getOrigin(), {0, 0, 0}, {0, 0, 0});
    return first;
}

std::optional<Touch> Search::sweep(const btConvexShape& shape, const btTransform& from, glm::vec3 motion) const {
    struct Hits final : btCollisionWorld::ConvexResultCallback {
        btScalar addSingleResult(btCollisionWorld::LocalConvexResult& hit, bool in_world) override {
            const glm::vec3 normal = to_glm(in_world ? hit.m_hitNormalLocal : *basis * hit.m_hitNormalLocal);
            constexpr float grazing = 0.002F;
            if (glm::dot(normal, way) < -grazing)
                keep_first(first, {mirror, to_glm(hit.m_hitPointLocal), normal, hit.m_hitFraction});
            return m_closestHitFraction;
        }
        glm::vec3 way{};
        Mirror* mirror = nullptr;
        const btMatrix3x3* basis = nullptr;
        std::optional<Touch> first;
    } hits;
    hits.way = direction_of(motion);
    const btTransform to(from.getBasis(), from.getOrigin() + to_bullet(motion));
    const auto test = [&](Mirror& mirror, btCollisionShape& its, const btTransform& frame) {
        hits.mirror = &mirror;
        hits.basis = &frame.getBasis();
        btCollisionWorld::objectQuerySingle(&shape, from, to, &mirror.rigid, &its, frame, hits, 0);
    };
    btVector3 low;
    btVector3 high;
    shape.getAabb(btTransform(from.getBasis()), low, high);
    Candidates(*this, test).find(from.getOrigin(), to.getOrigin(), low, high);
    return hits.first;
}

void Search::overlaps(btCollisionShape& shape, const btTransform& at, FunctionRef<void(const Touch&)> fn) const {
    struct Deepest final : btCollisionWorld::ContactResultCallback {
        btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* a, int /*part*/, int /*index*/,
                                 const btCollisionObjectWrapper* /*b*/, int /*part*/, int /*index*/) override {
            if (-point.getDistance() <= touch.depth) return 0;
            const bool swapped = a->getCollisionObject() != &probe;
            touch.depth = -point.getDistance();
            touch.point = to_glm(swapped ? point.getPositionWorldOnA() : point.getPositionWorldOnB());
            touch.normal = to_glm(swapped ? -point.m_normalWorldOnB : point.m_normalWorldOnB);
            return 0;
        }
        btCollisionObject probe;
        Touch touch;
    } deepest;
    deepest.probe.setCollisionShape(&shape);
    deepest.probe.setWorldTransform(at);
    const auto test = [&](Mirror& mirror, btCollisionShape& its, const btTransform& frame) {
        constexpr float touching = 0.0005F; // a shallower overlap is none
        btCollisionObject other;
        other.setCollisionShape(&its);
        other.setWorldTransform(frame);
        deepest.touch = {.mirror = &mirror, .depth = touching};
        dynamics.contactPairTest(&deepest.probe, &other, deepest);
        if (deepest.touch.depth > touching) fn(deepest.touch);
    };
    btVector3 low;
    btVector3 high;
    shape.getAabb(at, low, high);
    Candidates(*this, test).find({0, 0, 0}, {0, 0, 0}, low, high);
}

void Search::each_near(const btVector3& low, const btVector3& high, FunctionRef<void(const Mirror&)> fn) const {
    const auto visit = [&](Mirror& mirror, btCollisionShape& /*shape*/, const btTransform& /*frame*/) { fn(mirror); };
    Candidates(*this, visit).find({0, 0, 0}, {0, 0, 0}, low, high);
}

} // namespace septet::bullet

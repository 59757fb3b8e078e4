#include "seams.hpp"

#include <septet/engine/base/function_ref.hpp>

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace septet::bullet {
namespace {

/// Metres within which a point is on a triangle.
constexpr float touching = 0.002F;

/// A triangle's corners. All points and directions here are in the mesh's own space.
using Corners = std::span<const btVector3, 3>;

btVector3 normal_of(Corners corners) {
    return (corners[1] - corners[0]).cross(corners[2] - corners[0]).safeNormalize();
}

/// Whether the point is straight above or below the triangle, or at most `margin` metres aside.
bool is_over(Corners corners, const btVector3& point, float margin) {
    const btVector3 normal = normal_of(corners);
    for (std::size_t i = 0; i < 3; ++i) {
        const btVector3 inward = normal.cross(corners[(i + 1) % 3] - corners[i]);
        if (inward.dot(point - corners[i]) < -margin * inward.length()) return false;
    }
    return true;
}

/// Whether `test` holds for a triangle that the point is over, and within `reach` of.
bool any_triangle_at(const btConcaveShape& mesh, const btVector3& point, float reach, FunctionRef<bool(Corners)> test) {
    struct Finder final : btTriangleCallback {
        explicit Finder(FunctionRef<void(Corners)> its_visit) : visit(its_visit) {}
        void processTriangle(btVector3* corners, int /*part*/, int /*index*/) override { visit(Corners(corners, 3)); }
        FunctionRef<void(Corners)> visit;
    };
    bool found = false;
    const auto visit = [&](Corners corners) {
        constexpr float aside = 0.001F;
        found = found || (std::abs(normal_of(corners).dot(point - corners[0])) <= reach &&
                          is_over(corners, point, aside) && test(corners));
    };
    Finder finder(visit);
    const btVector3 half(reach, reach, reach);
    mesh.processAllTriangles(&finder, point - half, point + half);
    return found;
}

/// Whether the mesh has that normal at the point: no triangle there rises from it along the normal, by more than
/// `slope`. This needs no list of neighbours, so it also holds where triangles do not share their corners.
bool is_true_normal(const btConcaveShape& mesh, const btVector3& point, const btVector3& normal, float slope) {
    return !any_triangle_at(mesh, point, touching, [&](Corners corners) {
        const btVector3 face = normal_of(corners);
        const btVector3 foot = point - face * face.dot(point - corners[0]);
        return std::ranges::any_of(corners, [&](const btVector3& corner) {
            return normal.dot(corner - foot) > slope * corner.distance(foot) + 1e-5F;
        });
    });
}

/// Mends or drops each contact of a convex shape with a triangle, before the manifold keeps it.
class SeamlessResult final : public btManifoldResult {
public:
    using btManifoldResult::btManifoldResult;

    void addContactPoint(const btVector3& world_normal, const btVector3& world_point, btScalar distance) override {
        const bool mesh_first = m_body0Wrap->getCollisionShape()->getShapeType() == TRIANGLE_SHAPE_PROXYTYPE;
        const btCollisionObjectWrapper& piece = mesh_first ? *m_body0Wrap : *m_body1Wrap;
        const btCollisionObjectWrapper& body = mesh_first ? *m_body1Wrap : *m_body0Wrap;
        if (piece.getCollisionShape()->getShapeType() != TRIANGLE_SHAPE_PROXYTYPE ||
            !body.getCollisionShape()->isConvex())
            return btManifoldResult::addContactPoint(world_normal, world_point, distance);

        const auto& mesh = static_cast<const btConcaveShape&>(*piece.m_parent->getCollisionShape());
        const auto& shape = static_cast<const btConvexShape&>(*body.getCollisionShape());
        const Corners corners(static_cast<const btTriangleShape&>(*piece.getCollisionShape()).m_vertices1);
        const btTransform& to_world = piece.getWorldTransform();
        const btTransform frame = to_world.inverseTimes(body.getWorldTransform());
        const btVector3 normal = world_normal * to_world.getBasis();
        const btVector3 point = to_world.invXform(world_point);
        btVector3 face = normal_of(corners);
        if (face.dot(frame.getOrigin() - corners[0]) < 0) face = -face;
        const auto height_of = [&](const btVector3& at) { return face.dot(at - corners[0]); };
        const auto add_on_face = [&](const btVector3& at, bool exact) {
            keep(to_world.getBasis() * face, to_world(at - face * height_of(at)), height_of(at), exact);
        };

        // Where a low point of the shape is over the face, the contact is exactly that with a plane.
        const btVector3 down = -face * frame.getBasis();
        const auto furthest = [&](const btVector3& way) {
            return frame(shape.localGetSupportVertexWithoutMarginNonVirtual(way)) - face * shape.getMargin();
        };
        const auto add_if_over_face = [&](const btVector3& at) {
            constexpr float error_of_depth = 0.005F;
            const bool over = height_of(at) >= distance - error_of_depth && is_over(corners, at, 0);
            if (over) add_on_face(at, true);
            return over;
        };
        // Looking a little aside finds the other corners of a flat side, and both ends of a wheel or a capsule.
        constexpr float aside = 0.05F;
        const bool stands = shape.getShapeType() == CYLINDER_SHAPE_PROXYTYPE && std::abs(down.y()) > 0.999F;
        const bool has_corners = shape.isPolyhedral() || stands;
        for (unsigned signs = 0; signs < (has_corners ? 8U : 2U); ++signs) {
            const auto part = [&](unsigned bit) { return (signs & bit) != 0 ? aside : -aside; };
            add_if_over_face(furthest(down + btVector3(has_corners ? part(2) : 0, part(1), has_corners ? part(4) : 0)));
        }
        const btVector3 lowest = furthest(down);
        if (add_if_over_face(lowest)) return;

        // A round shape must keep no contact beside its lowest points: it would roll on to that as on to a stone.
        const auto meets_mesh = [&](const btVector3& at, float margin) {
            return any_triangle_at(mesh, at, std::abs(height_of(at)) + margin, [](Corners) { return true; });
        };
        const float alignment = normal.dot(face);
        const btVector3 to_end(0, aside, 0);
        if (!has_corners && alignment > 0.9999F && shape.getShapeType() != SPHERE_SHAPE_PROXYTYPE &&
            meets_mesh(furthest(down + to_end), touching) && meets_mesh(furthest(down - to_end), touching))
            return;
        if (is_true_normal(mesh, point, normal, alignment > 0.99F ? 0.001F : 0.05F))
            return keep(world_normal, world_point, distance, false);

        // The rest are contacts with a seam.
        const bool held_elsewhere = !has_corners && meets_mesh(lowest, m_manifoldPtr->getContactBreakingThreshold());
        if (alignment > 0.5F && !held_elsewhere) add_on_face(point + normal * distance, false);
    }

private:
    /// A full manifold gives up a point for each new one, so an old or a poor point could push out one that the body
    /// stands on. Here the points that are `exact` in this step stay.
    void keep(const btVector3& normal, const btVector3& point, float distance, bool exact) {
        btPersistentManifold& manifold = *m_manifoldPtr;
        if (std::exchange(manifold_, &manifold) != &manifold) exact_ = {};
        if (distance > manifold.getContactBreakingThreshold()) return;
        btManifoldPoint probe;
        probe.m_localPointA = manifold.getBody0()->getWorldTransform().invXform(point + normal * distance);
        const auto is_exact = [&](int index) -> bool& { return exact_[static_cast<std::size_t>(index)]; };

        const int same = manifold.getCacheEntry(probe);
        if (same >= 0 && is_exact(same) && !exact) return;
        if (same < 0 && manifold.getNumContacts() == MANIFOLD_CACHE_SIZE && exact_ != Marks{}) {
            int worst = -1;
            for (int i = 0; i < MANIFOLD_CACHE_SIZE; ++i) {
                const auto age_of = [&](int index) { return manifold.getContactPoint(index).getLifeTime(); };
                if (!is_exact(i) && (worst < 0 || age_of(i) > age_of(worst))) worst = i;
            }
            if (worst < 0 && !exact) return;
            if (worst >= 0) {
                manifold.removeContactPoint(worst); // the last takes its place
                is_exact(worst) = std::exchange(exact_.back(), false);
            }
        }
        btManifoldResult::addContactPoint(normal, point, distance);
        if (const int index = manifold.getCacheEntry(probe); index >= 0) is_exact(index) = exact;
    }

    using Marks = std::array<bool, MANIFOLD_CACHE_SIZE>;
    const btPersistentManifold* manifold_ = nullptr; ///< Each part of a compound has its own.
    Marks exact_{};
};

} // namespace

void collide_without_seams(btBroadphasePair& pair, btCollisionDispatcher& dispatcher, const btDispatcherInfo& info) {
    const auto* a = static_cast<const btCollisionObject*>(pair.m_pProxy0->m_clientObject);
    const auto* b = static_cast<const btCollisionObject*>(pair.m_pProxy1->m_clientObject);
    const auto is_mesh = [](const btCollisionObject* object) {
        return object->getCollisionShape()->getShapeType() == TRIANGLE_MESH_SHAPE_PROXYTYPE;
    };
    if (!is_mesh(a) && !is_mesh(b)) return btCollisionDispatcher::defaultNearCallback(pair, dispatcher, info);
    if (!dispatcher.needsCollision(a, b)) return;

    const btCollisionObjectWrapper first(nullptr, a->getCollisionShape(), a, a->getWorldTransform(), -1, -1);
    const btCollisionObjectWrapper second(nullptr, b->getCollisionShape(), b, b->getWorldTransform(), -1, -1);
    if (pair.m_algorithm == nullptr)
        pair.m_algorithm = dispatcher.findAlgorithm(&first, &second, nullptr, BT_CONTACT_POINT_ALGORITHMS);
    SeamlessResult result(&first, &second);
    pair.m_algorithm->processCollision(&first, &second, info, &result);
}

} // namespace septet::bullet

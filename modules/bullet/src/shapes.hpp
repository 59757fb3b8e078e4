#pragma once

#include <septet/bullet/collider.hpp>

#include <btBulletCollisionCommon.h>

#include <map>
#include <variant>

// Bullet's shapes for checked colliders and volumes. Each but a mesh has its centre of mass at its origin.
namespace septet::bullet {

/// From the entity's position, along its own axes.
glm::vec3 center_of(const Collider& collider);
/// In the space that the volume's `center` is in.
glm::vec3 center_of(const Volume& volume);

/// One convex shape, which needs no heap unless it is a hull.
class Convex {
public:
    explicit Convex(const Volume& volume);
    Convex(const Convex&) = delete;
    Convex& operator=(const Convex&) = delete;

    btConvexShape& shape() const { return *shape_; }

private:
    std::variant<std::monostate, btBoxShape, btSphereShape, btCapsuleShape, btCylinderShape, btConvexHullShape> held_;
    btConvexShape* shape_ = nullptr;
};

/// A mesh's triangles, with the tree that finds them.
class TriangleSurface {
public:
    TriangleSurface(const Geometry& geometry, glm::vec3 scale);

    btBvhTriangleMeshShape& shape() { return shape_; }

private:
    std::vector<btVector3> points_;
    std::vector<std::array<int, 3>> triangles_;
    btTriangleIndexVertexArray arrays_;
    btBvhTriangleMeshShape shape_;
};

/// A collider's whole shape, which equal colliders share.
struct Form {
    btCollisionShape* shape = nullptr;
    btVector3 inertia{0, 0, 0}; ///< Of one kilogram.
    float core = 0;             ///< The radius of a ball about its centre that is a little thinner than it is.

    std::vector<std::unique_ptr<Convex>> pieces;
    std::unique_ptr<btCompoundShape> compound;
    std::unique_ptr<TriangleSurface> surface;
    /// Each geometry that it was built of, and the value which that had then.
    std::vector<std::pair<Asset<Geometry>, const Geometry*>> geometries;

    /// Whether one of them has been reloaded since.
    bool is_stale() const;
};

class Forms {
public:
    std::shared_ptr<const Form> of(const Collider& collider);
    void forget_unused();

private:
    std::map<std::tuple<Shape, float, float, float, std::string>, std::weak_ptr<const Form>> shared_;
};

} // namespace septet::bullet

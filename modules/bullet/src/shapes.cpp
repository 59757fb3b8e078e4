#include "shapes.hpp"

#include "convert.hpp"

#include <algorithm>
#include <numbers>

namespace septet::bullet {
namespace {

float cubic_metres(const Volume& volume) {
    const glm::vec3 size = volume.size;
    const float disc = std::numbers::pi_v<float> * size.x * size.x / 4;
    switch (volume.shape) {
    case Shape::sphere: return disc * size.x * 2 / 3;
    case Shape::capsule: return disc * (size.y - size.x / 3);
    case Shape::cylinder: return disc * size.y;
    default:
        return size.x * size.y * size.z *
               (volume.shape == Shape::hull && volume.geometry ? volume.geometry->volume() : 1);
    }
}

/// Bullet pads a hull by its margin, so the corners are drawn in by as much, and it rests where it is drawn.
void fill_hull(btConvexHullShape& hull, const Geometry& geometry, glm::vec3 scale) {
    glm::vec3 low{};
    glm::vec3 high{};
    for (const glm::vec3 corner : geometry.corners()) {
        low = glm::min(low, (corner - geometry.center()) * scale);
        high = glm::max(high, (corner - geometry.center()) * scale);
    }
    const glm::vec3 half = (high - low) / 2.0F;
    const glm::vec3 middle = (high + low) / 2.0F;
    const float margin = std::min(0.02F, std::min({half.x, half.y, half.z}) / 10);
    for (const glm::vec3 corner : geometry.corners()) {
        const glm::vec3 point = (corner - geometry.center()) * scale;
        hull.addPoint(to_bullet(middle + (point - middle) * (1.0F - margin / half)), false);
    }
    hull.setMargin(margin);
    hull.recalcLocalAabb();
}

std::vector<btVector3> scaled_points(const Geometry& geometry, glm::vec3 scale) {
    std::vector<btVector3> points;
    points.reserve(geometry.points().size());
    for (const glm::vec3 point : geometry.points()) points.push_back(to_bullet(point * scale));
    return points;
}

float core_of(const btConvexShape& shape) {
    float least = BT_LARGE_FLOAT;
    for (const btVector3& axis : {btVector3(1, 0, 0), btVector3(0, 1, 0), btVector3(0, 0, 1)}) {
        least = std::min(
            {least, shape.localGetSupportingVertex(axis).dot(axis), -shape.localGetSupportingVertex(-axis).dot(axis)});
    }
    // A hull's slanted faces may be much nearer than its ends.
    return least * (shape.getShapeType() == CONVEX_HULL_SHAPE_PROXYTYPE ? 0.4F : 0.8F);
}

Form simple_form(const Collider& collider) {
    Form form;
    if (collider.geometry) form.geometries.emplace_back(collider.geometry, collider.geometry.get());
    if (collider.shape == Shape::mesh) {
        form.surface = std::make_unique<TriangleSurface>(*collider.geometry, collider.size);
        form.shape = &form.surface->shape();
        return form;
    }
    const Volume whole{.size = collider.size, .shape = collider.shape, .geometry = collider.geometry};
    btConvexShape& shape = form.pieces.emplace_back(std::make_unique<Convex>(whole))->shape();
    shape.calculateLocalInertia(1, form.inertia);
    form.shape = &shape;
    form.core = core_of(shape);
    return form;
}

/// Bullet would take a compound's inertia from the box round it, so that is summed here, part by part.
Form compound_form(const Collider& collider) {
    Form form;
    form.compound = std::make_unique<btCompoundShape>(true, static_cast<int>(collider.parts.size()));
    form.shape = form.compound.get();
    form.core = BT_LARGE_FLOAT;
    const glm::vec3 center = center_of(collider) - collider.offset;
    float total = 0;
    for (const Volume& part : collider.parts) {
        btConvexShape& shape = form.pieces.emplace_back(std::make_unique<Convex>(part))->shape();
        const btTransform frame = Pose{center_of(part) - center, part.rotation}.frame();
        form.compound->addChildShape(frame, &shape);
        if (part.geometry) form.geometries.emplace_back(part.geometry, part.geometry.get());
        form.core = std::min(form.core, core_of(shape));

        btVector3 own;
        shape.calculateLocalInertia(1, own);
        const btMatrix3x3& turn = frame.getBasis();
        const btVector3 arm = frame.getOrigin() * frame.getOrigin();
        const btVector3 turned(own.dot(turn[0] * turn[0]), own.dot(turn[1] * turn[1]), own.dot(turn[2] * turn[2]));
        const float share = cubic_metres(part);
        form.inertia += (turned + btVector3(arm.y() + arm.z(), arm.x() + arm.z(), arm.x() + arm.y())) * share;
        total += share;
    }
    form.inertia /= total;
    return form;
}

} // namespace

glm::vec3 center_of(const Volume& volume) {
    if (volume.shape != Shape::hull || !volume.geometry) return volume.center;
    return volume.center + glm::normalize(volume.rotation) * (volume.geometry->center() * volume.size);
}

glm::vec3 center_of(const Collider& collider) {
    if (collider.parts.empty()) {
        const bool hull = collider.shape == Shape::hull && collider.geometry;
        return hull ? collider.offset + collider.geometry->center() * collider.size : collider.offset;
    }
    glm::vec3 moment{};
    float total = 0;
    for (const Volume& part : collider.parts) {
        moment += center_of(part) * cubic_metres(part);
        total += cubic_metres(part);
    }
    return collider.offset + moment / total;
}

Convex::Convex(const Volume& volume) {
    const glm::vec3 half = volume.size / 2.0F;
    switch (volume.shape) {
    case Shape::box: shape_ = &held_.emplace<btBoxShape>(to_bullet(half)); break;
    case Shape::sphere: shape_ = &held_.emplace<btSphereShape>(half.x); break;
    case Shape::capsule: shape_ = &held_.emplace<btCapsuleShape>(half.x, volume.size.y - volume.size.x); break;
    case Shape::cylinder: shape_ = &held_.emplace<btCylinderShape>(btVector3(half.x, half.y, half.x)); break;
    default:
        auto& hull = held_.emplace<btConvexHullShape>();
        fill_hull(hull, *volume.geometry, volume.size);
        shape_ = &hull;
    }
}

TriangleSurface::TriangleSurface(const Geometry& geometry, glm::vec3 scale)
    : points_(scaled_points(geometry, scale)),
      triangles_(geometry.triangles().begin(), geometry.triangles().end()),
      arrays_(static_cast<int>(triangles_.size()), triangles_.front().data(), sizeof(triangles_.front()),
              static_cast<int>(points_.size()), points_.front().m_floats, sizeof(btVector3)),
      shape_(&arrays_, true) {
    // With none, Bullet skips the triangles under a body that rests a hair above them, and it falls for a step.
    shape_.setMargin(0.001F);
}

bool Form::is_stale() const {
    return std::ranges::any_of(geometries, [](const auto& used) { return used.first.get() != used.second; });
}

std::shared_ptr<const Form> Forms::of(const Collider& collider) {
    if (!collider.parts.empty()) return std::make_shared<Form>(compound_form(collider));
    const glm::vec3 size = collider.size;
    auto& known = shared_[{collider.shape, size.x, size.y, size.z, std::string(collider.geometry.path())}];
    std::shared_ptr<const Form> form = known.lock();
    if (!form || (collider.geometry && form->geometries.front().second != collider.geometry.get()))
        known = form = std::make_shared<Form>(simple_form(collider));
    return form;
}

void Forms::forget_unused() {
    std::erase_if(shared_, [](const auto& entry) { return entry.second.expired(); });
}

} // namespace septet::bullet

#include <septet/bullet/geometry.hpp>

#include "checks.hpp"
#include "hull.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

namespace septet::bullet {
namespace {

std::vector<glm::vec3> corners_in(const btConvexHullComputer& hull) {
    std::vector<glm::vec3> corners;
    corners.reserve(static_cast<std::size_t>(hull.vertices.size()));
    for (int i = 0; i < hull.vertices.size(); ++i) corners.push_back(to_glm(hull.vertices[i]));
    return corners;
}

/// The furthest corner in each of `count` directions, spread evenly in a spiral.
std::vector<glm::vec3> outermost(std::span<const glm::vec3> corners, std::size_t count) {
    std::vector<glm::vec3> kept;
    for (std::size_t i = 0; i < count; ++i) {
        const float y = 1 - 2 * static_cast<float>(i) / static_cast<float>(count - 1);
        const float turn = static_cast<float>(i) * 2 * std::numbers::pi_v<float> / std::numbers::phi_v<float>;
        const float ring = std::sqrt(std::max(0.0F, 1 - y * y));
        const glm::vec3 way(ring * std::cos(turn), y, ring * std::sin(turn));
        kept.push_back(*std::ranges::max_element(corners, {}, [&](glm::vec3 p) { return glm::dot(p, way); }));
    }
    return kept;
}

bool same_triangles(const MeshData& a, const MeshData& b) {
    return a.indices == b.indices &&
           std::ranges::equal(a.vertices, b.vertices, {}, &MeshVertex::position, &MeshVertex::position);
}

} // namespace

Asset<Geometry> Geometry::make(Assets& assets, std::string_view name, const MeshData& mesh) {
    const auto build = [name = std::string(name)](const MeshData& from) {
        try {
            return Geometry(from);
        } catch (const Error& error) {
            throw Error(fmt::format("geometry \"{}\": {}", name, error.what()));
        }
    };
    bool follows_source = false;
    Asset<Geometry> geometry = assets.make<Geometry>(name, [&] {
        // A mesh that the game has changed on its way here cannot be made from the file again.
        follows_source = mesh.source && same_triangles(mesh.source(assets), mesh);
        return build(mesh);
    });
    if (follows_source)
        assets.remake_on_change(geometry, [build, source = mesh.source](Assets& from) { return build(source(from)); });
    return geometry;
}

Geometry Geometry::load(Assets& /*assets*/, const std::string& path) {
    throw Error(fmt::format("{}: no geometry has that name; make it first, with bullet::Geometry::make", path));
}

Geometry::Geometry(const MeshData& mesh) {
    const std::size_t count = mesh.indices.empty() ? mesh.vertices.size() : mesh.indices.size();
    if (count % 3 != 0) throw Error(fmt::format("its {} corners do not make whole triangles", count));
    if (count / 3 > max_triangles) throw Error(fmt::format("it has more than {} triangles", max_triangles));

    std::vector<int> point_of(mesh.vertices.size(), -1);
    for (std::size_t first = 0; first < count; first += 3) {
        std::array<std::size_t, 3> vertices{};
        std::array<glm::vec3, 3> at{};
        for (std::size_t i = 0; i < 3; ++i) {
            vertices[i] = mesh.indices.empty() ? first + i : mesh.indices[first + i];
            if (vertices[i] >= mesh.vertices.size())
                throw Error(fmt::format("index {} is past its {} vertices", vertices[i], mesh.vertices.size()));
            at[i] = mesh.vertices[vertices[i]].position;
            if (!within(at[i], 1e6F)) throw Error(fmt::format("vertex {} is not finite, or too far out", vertices[i]));
        }
        if (glm::length(glm::cross(at[1] - at[0], at[2] - at[0])) < 1e-12F) continue;
        std::array<int, 3>& triangle = triangles_.emplace_back();
        for (std::size_t i = 0; i < 3; ++i) {
            if (point_of[vertices[i]] < 0) {
                point_of[vertices[i]] = static_cast<int>(points_.size());
                points_.push_back(at[i]);
            }
            triangle[i] = point_of[vertices[i]];
        }
    }
    if (triangles_.empty()) throw Error("it has no triangle with any area");
    wrap();
}

void Geometry::wrap() {
    btConvexHullComputer hull;
    compute_hull(hull, points_);
    corners_ = corners_in(hull);
    if (corners_.size() > max_corners) {
        compute_hull(hull, outermost(corners_, max_corners));
        corners_ = corners_in(hull);
    }

    // The hull is the sum of the tetrahedra from one corner to the triangles of each face.
    const glm::dvec3 apex(corners_.front());
    const auto from_apex = [&](int index) { return glm::dvec3(corners_[static_cast<std::size_t>(index)]) - apex; };
    double sum = 0;
    glm::dvec3 moment{};
    each_hull_triangle(hull, [&](int first, int second, int third) {
        const glm::dvec3 a = from_apex(first);
        const glm::dvec3 b = from_apex(second);
        const glm::dvec3 c = from_apex(third);
        const double part = std::abs(glm::dot(a, glm::cross(b, c))) / 6;
        sum += part;
        moment += (a + b + c) * (part / 4);
    });
    volume_ = static_cast<float>(sum);
    center_ = glm::vec3(sum > 0 ? apex + moment / sum : apex);
}

} // namespace septet::bullet

// The models that are made by code.

#include "pieces.hpp"

#include <numbers>

namespace tumble {
using namespace septet;
namespace {

namespace shapes = polygon::shapes;
using polygon::MeshBuilder;
constexpr float whole_turn = 2 * std::numbers::pi_v<float>;

/// Two pyramids base to base, on a ring whose corners are at these two radii in turn.
MeshData jewel(int corners, float outer, float inner, glm::vec3 across, glm::vec3 up, glm::vec3 tip, Color color) {
    const auto corner = [&](int i) {
        const float angle = whole_turn * static_cast<float>(i) / static_cast<float>(corners);
        return (up * std::cos(angle) - across * std::sin(angle)) * (i % 2 == 0 ? outer : inner);
    };
    MeshBuilder mesh;
    for (int i = 0; i < corners; ++i) {
        mesh.triangle(corner(i), corner(i + 1), tip, color);
        mesh.triangle(corner(i + 1), corner(i), -tip, color);
    }
    return mesh.mesh();
}

MeshData target_mesh() {
    MeshBuilder mesh;
    for (int ring = 0; ring < 5; ++ring) {
        const auto inwards = static_cast<float>(ring);
        mesh.add(shapes::cylinder(1.3F - 0.26F * inwards, 0.16F + 0.02F * inwards),
                 ring == 4 ? palette::gold : (ring % 2 == 0 ? palette::red : palette::cream));
    }
    return mesh.mesh();
}

/// A hill of flat facets, 4 metres in radius and 1.5 high.
MeshData mound_mesh() {
    constexpr int rings = 5;
    constexpr int spokes = 14;
    const auto point = [](int ring, int spoke) {
        const float out = static_cast<float>(ring) / rings;
        const float angle = whole_turn * (static_cast<float>(spoke) + static_cast<float>(ring) / 2) / spokes;
        const float height = 0.76F * (1 + std::cos(out * whole_turn / 2)) - 0.02F;
        return glm::vec3(4 * out * std::sin(angle), height, 4 * out * std::cos(angle));
    };
    MeshBuilder mesh;
    for (int ring = 0; ring < rings; ++ring) {
        for (int spoke = 0; spoke < spokes; ++spoke) {
            mesh.triangle(point(ring, spoke), point(ring + 1, spoke), point(ring, spoke + 1), Color::rgb(0x7dbe55));
            mesh.triangle(point(ring + 1, spoke - 1), point(ring + 1, spoke), point(ring, spoke), Color::rgb(0x72b34e));
        }
    }
    return mesh.mesh();
}

MeshData turnstile_mesh() {
    MeshBuilder mesh;
    mesh.add(shapes::box({3.6F, 1.1F, 0.16F}), palette::teal);
    mesh.add(shapes::box({0.16F, 1.1F, 3.6F}), palette::gold);
    mesh.add(shapes::cylinder(0.2F, 1.6F), palette::iron);
    return mesh.mesh();
}

/// A ball on a rod of 4 metres.
MeshData wrecker_mesh() {
    MeshBuilder mesh;
    mesh.add(shapes::sphere(0.7F), palette::iron);
    mesh.add(shapes::cylinder(0.05F, 4, 8), palette::iron, {.translation = {0, 2, 0}});
    return mesh.mesh();
}

MeshData mesh_named(std::string_view name) {
    if (name == "gem") return jewel(6, 0.27F, 0.27F, {1, 0, 0}, {0, 0, -1}, {0, 0.38F, 0}, palette::pink);
    if (name == "star") return jewel(10, 0.9F, 0.42F, {1, 0, 0}, {0, 1, 0}, {0, 0, 0.28F}, palette::gold);
    if (name == "target") return target_mesh();
    if (name == "mound") return mound_mesh();
    if (name == "turnstile") return turnstile_mesh();
    if (name == "wrecker") return wrecker_mesh();
    throw Error("no model is built by the name " + std::string(name));
}

} // namespace

Asset<polygon::Model> built_model(Scene& scene, std::string_view name) {
    return scene.assets().make<polygon::Model>(name, [name] { return polygon::Model::from_mesh(mesh_named(name)); });
}

} // namespace tumble

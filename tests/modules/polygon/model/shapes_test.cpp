#include "../gltf/gltf_file.hpp"

#include <septet/polygon/shapes.hpp>

#include <cmath>
#include <numbers>

using namespace septet;
using namespace septet::test;
using polygon::Model;
namespace shapes = polygon::shapes;

TEST_CASE("each built-in shape has its size and volume, and faces outwards") {
    constexpr float pi = std::numbers::pi_v<float>;
    struct Case {
        MeshData mesh;
        glm::vec3 size;
        float volume;
    };
    for (const auto& [mesh, size, volume] :
         {Case{shapes::box({1, 2, 3}), {1, 2, 3}, 6}, Case{shapes::sphere(1, 64), {2, 2, 2}, pi * 4 / 3},
          Case{shapes::capsule(1, 5, 64), {2, 5, 2}, pi * 4 / 3 + pi * 3},
          Case{shapes::cylinder(1, 3, 64), {2, 3, 2}, pi * 3}, Case{shapes::cone(1, 3, 64), {2, 3, 2}, pi},
          Case{shapes::plane({2, 3}), {2, 0, 3}, 0}}) {
        CAPTURE(size, volume);
        const polygon::Bounds bounds = Model::from_mesh(mesh).bounds;
        CHECK(is_near(bounds.size(), size));
        CHECK(is_near(bounds.center(), {}));
        float enclosed = 0;
        float least_agreement = 1;
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k]]; };
            const glm::vec3 area =
                glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
            enclosed += glm::dot(corner(0).position, area) / 6;
            least_agreement = std::min(least_agreement, glm::dot(direction_of(area), corner(0).normal));
        }
        CHECK(enclosed == Approx(volume).epsilon(0.01));
        CHECK(least_agreement > 0.99F);
    }
}

TEST_CASE("impossible shapes are refused") {
    CHECK_THAT(error_of([] { shapes::box({1, 0, 1}); }), mentions("shapes::box"));
    CHECK_THAT(error_of([] { shapes::sphere(NAN); }), mentions("finite"));
    CHECK_THAT(error_of([] { shapes::cone(1, 1, 2); }), mentions("segments"));
    CHECK_THAT(error_of([] { shapes::capsule(1, 1); }), mentions("twice its radius"));
}

TEST_CASE("a model from a mesh gets indices and normals, and a broken mesh is refused") {
    MeshData mesh{.vertices = {{{0, 0, 0}}, {{0, 0, 1}}, {{1, 0, 0}}}};
    const MeshData made = Model::from_mesh(mesh).triangles();
    CHECK(made.indices == std::vector<std::uint32_t>{0, 1, 2});
    CHECK(made.vertices[1].normal == glm::vec3(0, 1, 0));
    mesh.indices = {0, 1, 3};
    CHECK_THAT(error_of([&] { Model::from_mesh(mesh); }), mentions("no vertex 3"));
    mesh.indices = {0, 1};
    CHECK_THAT(error_of([&] { Model::from_mesh(mesh); }), mentions("whole triangles"));
}

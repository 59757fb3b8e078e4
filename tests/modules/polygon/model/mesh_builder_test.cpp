#include <septet/polygon.hpp>
#include <support/test.hpp>

namespace septet::polygon {
namespace {

/// Negative if the mesh is inside out.
float enclosed_volume(const MeshData& mesh) {
    float sum = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k]].position; };
        sum += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
    }
    return sum;
}

} // namespace

TEST_CASE("a mesh builder's forms are closed and face outwards, also upside down and in a mirror") {
    MeshBuilder builder;
    builder.block({5, 0, 0}, {1, 2, 3}, {}, 0, 0.4F);
    CHECK(enclosed_volume(builder.mesh()) == Approx(6));
    builder.prism({.base = {0, 1, 0}, .height = -3, .radius = 1, .end_radius = 0, .sides = 4, .lean = {1, 0}});
    CHECK(enclosed_volume(builder.mesh()) == Approx(8));
    builder.add(shapes::box(), {255, 0, 0}, {.translation = {0, 9, 0}, .scale = {-2, 1, 1}});
    CHECK(enclosed_volume(builder.mesh()) == Approx(10));
    CHECK(builder.mesh().vertices.back().color == Color{255, 0, 0});
    CHECK(builder.model().bounds.max.y == 9.5F);
    builder.lump({}, glm::vec3(1));
    CHECK(enclosed_volume(builder.mesh()) == Approx(13).margin(0.7));
}

TEST_CASE("a mesh builder's facets are flat, and mottled as its seed decides") {
    MeshBuilder flat;
    flat.quad({0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0});
    REQUIRE(flat.mesh().indices.size() == 6);
    for (const MeshVertex& vertex : flat.mesh().vertices) CHECK(vertex.normal == glm::vec3(0, 0, 1));

    const auto first_color = [](std::uint64_t seed) {
        MeshBuilder builder(0.5F, seed);
        builder.prism({.color = test::grey(128)});
        return builder.mesh().vertices.front().color;
    };
    CHECK(first_color(1) == first_color(1));
    CHECK(first_color(1) != first_color(2));
}

TEST_CASE("a mesh builder refuses a form that has no inside") {
    MeshBuilder builder;
    CHECK_THAT(test::error_of([&] { builder.prism({.sides = 2}); }), test::mentions("from 3 to 1024 sides, not 2"));
    const std::array uneven{MeshBuilder::Ring(3), MeshBuilder::Ring(4)};
    CHECK_THAT(test::error_of([&] { builder.loft(uneven); }), test::mentions("the same three or more points"));
}

} // namespace septet::polygon

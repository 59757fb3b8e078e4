#include "../gltf/gltf_file.hpp"

#include <numbers>

using namespace septet;
using namespace septet::test;
using polygon::Model;
using polygon::Pose;

namespace {

Pose pose_at(const Model& model, float seconds) {
    Pose pose(model);
    pose.apply(model.clips.at(0), seconds);
    pose.solve(model);
    return pose;
}

float x_at(const Model& model, float seconds) {
    return pose_at(model, seconds).transform(0).translation.x;
}

} // namespace

TEST_CASE("a step holds each key until the next, a line joins them, and both hold beyond the ends") {
    const std::vector<float> values{2, 0, 0, 6, 0, 0, 0, 0, 0};
    const Model step = GltfFile().animate("translation", "STEP", {1, 2, 4}, "VEC3", values).load();
    const Model line = GltfFile().animate("translation", "LINEAR", {1, 2, 4}, "VEC3", values).load();
    CHECK(line.clips[0].seconds == 4);
    for (const glm::vec3 row : {glm::vec3(-1, 2, 2), {1.25F, 2, 3}, {2, 6, 6}, {3, 6, 3}, {4, 0, 0}, {9, 0, 0}}) {
        CHECK(x_at(step, row.x) == row.y);
        CHECK(x_at(line, row.x) == Approx(row.z));
    }
}

TEST_CASE("cubic keys with the tangents of t cubed give t cubed") {
    const Model model = GltfFile()
                            .animate("translation", "CUBICSPLINE", {1, 3}, "VEC3",
                                     {99, 0, 0, 1, 0, 0, 3, 0, 0, 27, 0, 0, 27, 0, 0, 99, 0, 0})
                            .load();
    for (const float t : {1.0F, 1.5F, 2.0F, 2.75F, 3.0F}) CHECK(x_at(model, t) == Approx(t * t * t));
}

TEST_CASE("a rotation turns evenly, and the short way round") {
    const float root = std::numbers::sqrt2_v<float> / 2;
    const Model model =
        GltfFile().animate("rotation", "LINEAR", {0, 3}, "VEC4", {0, 0, 0, 1, 0, 0, -root, -root}).load();
    CHECK(is_near(pose_at(model, 1).triangles(model).vertices[1].position, {0.866025F, 0.5F, 0}));
}

TEST_CASE("a skinned vertex follows its joints by their weights, and not its own node") {
    GltfFile file;
    file.add_skin().animate("translation", "LINEAR", {0, 1}, "VEC3", {0, 1, 0, 0, 1, 4});
    const Model model = file.set("animations/0/channels/0/target/node", "2").load();
    CHECK(model.bounds.max == glm::vec3(1, 1, 0));
    const Pose pose = pose_at(model, 1);
    const MeshData mesh = pose.triangles(model);
    CHECK(is_near(mesh.vertices[0].position, {0, 0, 0}));
    CHECK(is_near(mesh.vertices[1].position, {1, 0, 4}));
    CHECK(is_near(mesh.vertices[2].position, {0, 1, 2}));
    CHECK(pose.matrix(*model.find_node("tip"))[3] == glm::vec4(0, 1, 4, 1));
    CHECK(model.animated_bounds.max.z >= 4);
    CHECK(model.animated_bounds.max.x < 2);
}

TEST_CASE("morph weights come from the mesh, then the node, then the clip") {
    GltfFile file;
    file.set("meshes/0/primitives/0/targets/0/POSITION", file.accessor<float>("VEC3", {0, 0, 0, 2, 0, 0, 0, 0, 0}));
    file.set("meshes/0/primitives/0/targets/1/POSITION", file.accessor<float>("VEC3", {0, 0, 0, 0, 0, 0, 0, 4, 0}));
    CHECK(file.set("meshes/0/weights", "[0.5, 0]").load().bounds.max == glm::vec3(2, 1, 0));
    CHECK(file.set("nodes/0/weights", "[0, 0.25]").load().bounds.max == glm::vec3(1, 2, 0));
    const Model model = file.animate("weights", "LINEAR", {0, 2}, "SCALAR", {1, 0, 0, 1}).load();
    CHECK(pose_at(model, 1).bounds(model).max == glm::vec3(2, 3, 0));
    CHECK(model.animated_bounds.max.y >= 5);
}

TEST_CASE("a cross-fade takes what only one clip moves back to rest") {
    const Model model = GltfFile().animate("translation", "LINEAR", {0}, "VEC3", {8, 0, 0}).load();
    Pose pose = pose_at(model, 0);
    Pose other(model);
    other.transform(0).rotation = Orientation::turned(2).rotation;
    pose.blend(other, 0.25F);
    CHECK(pose.transform(0).translation.x == Approx(6));
    CHECK(is_near(pose.transform(0).rotation * glm::vec3(0, 0, 1), Orientation::turned(0.5F).front()));
}

TEST_CASE("a pose refuses the clips and poses of another model") {
    const Model small = GltfFile().load();
    GltfFile file;
    file.add_skin().animate("scale", "STEP", {0}, "VEC3", {1, 1, 1}).set("animations/0/channels/0/target/node", "2");
    const Model large = file.load();
    Pose pose(small);
    CHECK_THAT(error_of([&] { pose.apply(large.clips[0], 0); }), mentions("another model"));
    CHECK_THAT(error_of([&] { pose.blend(Pose(large), 1); }), mentions("another model"));
    CHECK_THAT(error_of([&] { pose.solve(large); }), mentions("another model"));
}

#ifdef SEPTET_HAS_POLYGON

#include "counting_new.hpp"

#include <support/process.hpp>
#include <support/test.hpp>

#include <septet/polygon/pose.hpp>

namespace septet::test {

TEST_CASE("posing, fading and deforming a model again allocates nothing") {
    Assets assets(std::make_shared<DiskFilesystem>());
    const auto knight = assets.load<polygon::Model>(project_file("samples/figures/knight.glb"));
    const polygon::Model& model = *knight;
    polygon::Pose pose;
    polygon::Pose next;
    MeshData mesh;
    const auto pose_at = [&](float seconds) {
        pose.reset(model);
        next.reset(model);
        pose.apply(model.clip("walk"), seconds);
        next.apply(model.clip("Run"), seconds);
        pose.blend(next, seconds);
        pose.solve(model);
        pose.deform(model, model.meshes[0].parts[0], model.find_node("figure").value(), mesh);
    };
    pose_at(0);
    const std::size_t before = allocations();
    for (const float seconds : {0.1F, 0.5F, 0.9F}) pose_at(seconds);
    const std::size_t after = allocations();
    CHECK(after == before);
}

} // namespace septet::test

#endif

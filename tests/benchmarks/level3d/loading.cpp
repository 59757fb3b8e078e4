// Ten times the triangles and nodes should take ten times as long to load.

#include "ratios.hpp"

#include <septet/level3d.hpp>

namespace septet::bench {
namespace {

/// A square of ground tiles, each a mesh of its own with 200 triangles, and a chest on every tenth.
void write_level(IFilesystem& files, const std::string& name, int tiles) {
    constexpr int cells = 10;
    std::vector<glm::vec3> corners;
    for (int cell = 0; cell < cells * cells; ++cell) {
        for (const glm::ivec2 corner : {glm::ivec2(0, 0), {0, 1}, {1, 0}, {1, 0}, {0, 1}, {1, 1}}) {
            const glm::vec2 at = glm::vec2(corner + glm::ivec2(cell % cells, cell / cells)) * 0.2F;
            corners.emplace_back(at.x, 0.05F * at.x * (2 - at.x), at.y);
        }
    }
    std::string bytes;
    Value::List nodes{
        Value::Object{{"translation", Value::List{1, 0, 1}}, {"extras", Value::Object{{"class", "player"}}}}};
    Value::List meshes;
    Value::List accessors;
    const int side = static_cast<int>(std::ceil(std::sqrt(tiles)));
    for (int tile = 0; tile < tiles; ++tile) {
        corners[1].y += 1e-5F; // so that no two share a collider
        accessors.emplace_back(Value::Object{{"bufferView", 0},
                                             {"byteOffset", bytes.size()},
                                             {"componentType", 5126},
                                             {"type", "VEC3"},
                                             {"count", corners.size()}});
        bytes.append(reinterpret_cast<const char*>(corners.data()), corners.size() * sizeof(glm::vec3));
        meshes.emplace_back(Value::Object{
            {"primitives", Value::List{Value::Object{{"attributes", Value::Object{{"POSITION", tile}}}}}}});
        const Value place = Value::List{2 * (tile % side), 0, 2 * (tile / side)};
        nodes.emplace_back(Value::Object{{"mesh", tile}, {"translation", place}});
        if (tile % 10 == 9)
            nodes.emplace_back(Value::Object{{"translation", place}, {"extras", Value::Object{{"class", "chest"}}}});
    }
    files.write(name + ".bin", bytes);
    files.write(name + ".gltf",
                to_json(Value::Object{
                    {"asset", Value::Object{{"version", "2.0"}}},
                    {"buffers", Value::List{Value::Object{{"uri", name + ".bin"}, {"byteLength", bytes.size()}}}},
                    {"bufferViews", Value::List{Value::Object{{"buffer", 0}, {"byteLength", bytes.size()}}}},
                    {"accessors", accessors},
                    {"meshes", meshes},
                    {"nodes", nodes}}));
}

/// Up to the end of the first steps, by which the colliders and the navigation mesh are built.
void load_level_of_1000_meshes(benchmark::State& state) {
    const auto files = std::make_shared<MemoryFilesystem>();
    for (const int tiles : {100, 1000}) write_level(*files, std::to_string(tiles), tiles);
    const auto load = [&](std::size_t tiles) {
        Scene scene({.files = files});
        scene.add_bundle<level3d::FirstPersonBundle>();
        maps::load(scene, std::to_string(tiles) + ".gltf");
        scene.step();
        scene.step();
        if (scene.count<props::Chest>() != tiles / 10 || !navigation::find_path(scene, {1, 0, 1}, {9, 0, 9}))
            state.SkipWithError("the level is not whole");
    };
    by_turns(state, [&] { load(1000); }, [&] { load(100); });
}

BENCHMARK(load_level_of_1000_meshes)->UseManualTime();
const Ratio level_growth("load_level_of_1000_meshes", "load_level_of_1000_meshes/peer", 13);

} // namespace
} // namespace septet::bench

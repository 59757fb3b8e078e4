#include "gltf_file.hpp"

#include <cmath>

using namespace septet;
using namespace septet::test;
using polygon::Model;

namespace {

/// With an index list, a morph target, a texture, a skin and a clip.
GltfFile file_with_everything() {
    GltfFile file;
    file.set("meshes/0/primitives/0/indices", file.accessor<std::uint16_t>("SCALAR", {0, 1, 2}));
    file.set("meshes/0/primitives/0/targets", R"([{"POSITION": 0}])").set("meshes/0/primitives/0/material", "0");
    file.add_skin().animate("weights", "LINEAR", {0, 1}, "SCALAR", {0, 1});
    file.set("images/0/bufferView", std::to_string(file.view(Image({1, 1}).to_png())));
    file.set("textures", R"([{"source": 0}])").set("materials/0/pbrMetallicRoughness/baseColorTexture/index", "0");
    return file;
}

void collect_leaves(Value& value, std::vector<Value*>& leaves) {
    leaves.push_back(&value);
    if (value.is_list()) {
        for (Value& item : value.as_list()) collect_leaves(item, leaves);
    } else if (value.is_object()) {
        for (auto& member : value.as_object()) collect_leaves(member.second, leaves);
    }
}

void load_or_refuse(const std::string& bytes) {
    const std::string error = error_of([&] {
        const Model model = GltfFile::load("thing.glb", {{"thing.glb", bytes}});
        polygon::Pose pose(model);
        for (const Model::Clip& clip : model.clips) pose.apply(clip, 0.5F);
        pose.solve(model);
        pose.triangles(model);
    });
    if (error != "no error" && !error.starts_with("thing.glb:")) FAIL(error);
}

} // namespace

TEST_CASE("a wrong value in a model is an error that names the file, the place and the cause") {
    REQUIRE(file_with_everything().error() == "no error");
    for (const auto& [path, value, message] : std::vector<std::array<std::string, 3>>{
             {"asset/version", R"("1.0")", "it is glTF 1.0; export it as glTF 2.0"},
             {"extensionsRequired", R"(["KHR_draco_mesh_compression"])",
              "requires the extension KHR_draco_mesh_compression, which is not supported; turn off \"Compression\""},
             {"extensionsRequired", R"(["EXT_meshopt_compression"])", "gltfpack's -c or -cc"},
             {"extensionsRequired", R"(["KHR_texture_basisu"])", "turn off KTX2 texture compression"},
             {"nodes/0/camera", "0", "nodes[0].camera: there is no cameras[0]"},
             {"nodes/0/extensions/KHR_lights_punctual/light", "2", "light: there is no lights[2]; the file has 0"},
             {"extensions/KHR_lights_punctual/lights", R"([{"type": "area"}])", "lights[0].type: there is no light"},
             {"extensions/KHR_lights_punctual/lights", R"([{"type": "point", "range": 0}])",
              "lights[0].range: it must be above zero"},
             {"cameras", R"([{"type": "perspective"}])", "cameras[0].perspective: it is missing"},
             {"nodes/0/mesh", "1", "nodes[0].mesh: there is no meshes[1]; the file has 1"},
             {"nodes/0/mesh", "-1", "nodes[0].mesh: it must be a whole number"},
             {"nodes/0/mesh", "4294967296", "nodes[0].mesh: it must be a whole number"},
             {"nodes/0/children", "[0]", "nodes[0]: it is its own ancestor"},
             {"nodes/2/children", "[1]", "nodes must not form a cycle"},
             {"nodes/0/children", "[2]", "nodes[2]: it is a child of both nodes[0] and nodes[1]"},
             {"nodes/1/rotation", "[0, 0, 1]", "nodes[1].rotation: it must be a list of 4 numbers"},
             {"nodes/1/scale", "[1e39, 1, 1]", "nodes[1].scale: it must be a number that fits a float"},
             {"nodes/1/scale", "[1e38, 1e38, 1e38]", "too large"},
             {"meshes/0/primitives/0/attributes/POSITION", "99", "attributes.POSITION: there is no accessors[99]"},
             {"meshes/0/primitives/0/attributes/NORMAL", "1", "accessors[1]: each element has 1 numbers, where 3"},
             {"meshes/0/primitives/0/attributes/NORMAL", "4", "NORMAL has 2 elements, but there are 3 vertices"},
             {"meshes/0/primitives/0/mode", "7", "meshes[0].primitives[0]: there is no mode 7"},
             {"meshes/0/primitives/1", "{}", "meshes[0].primitives[1].attributes: it is missing"},
             {"meshes/0/primitives/1", R"({"attributes": {"POSITION": 0}})", "a part of its mesh has no JOINTS_0"},
             {"accessors/0/count", "4", "accessors[0]: it ends at byte 48 of a bufferView of 36"},
             {"accessors/0/count", "2000000000", "passes 4000000 vertices"},
             {"accessors/0/byteOffset", "2147483647", "accessors[0]: it ends at byte"},
             {"accessors/0/type", R"("VEC9")", "VEC9"},
             {"accessors/1/count", "2", "2 corners do not make whole triangles"},
             {"accessors/1/count", "2000000000", "passes 134217728 numbers"},
             {"accessors/1/componentType", "5126", "its componentType cannot be 5126 here"},
             {"bufferViews/0/byteStride", "4", "its elements are 12 bytes long, but 4 apart"},
             {"bufferViews/0/byteOffset", "100000", "bufferViews[0] ends at byte 100036"},
             {"bufferViews/7/byteLength", "100000", "images[0]: bufferViews[7] ends at byte"},
             {"buffers/0/byteLength", "100000", "buffers[0]: it is cut short"},
             {"buffers/0/uri", R"("gone.bin")", "buffers[0]: gone.bin"},
             {"images/0", R"({"uri": "gone.png"})", "images[0]: gone.png"},
             {"images/0/bufferView", "0", "images[0]: it is not a PNG"},
             {"skins/0/joints", "[1]", "nodes[0]: its mesh follows joint 1, but its skin has 1"},
             {"skins/0/joints", "[0, 1, 2]", "skins[0]: it has 3 joints, but 2 inverse bind matrices"},
             {"animations/0/channels/0/sampler", "1", "animations[0].channels[0]: there is no samplers[1]"},
             {"animations/0/samplers/0/interpolation", R"("CUBICSPLINE")", "its 2 keys need 6 numbers, not 2"},
             {"animations/0/samplers/0/interpolation", R"("SMOOTH")", "there is no interpolation \"SMOOTH\""},
         }) {
        const std::string error = file_with_everything().set(path, value).error();
        CHECK(error.starts_with("thing.glb: "));
        CHECK_THAT(error, mentions(message));
    }
}

TEST_CASE("an index past the vertices, a NaN and keys out of order are refused") {
    GltfFile index;
    index.set("meshes/0/primitives/0/indices", index.accessor<std::uint8_t>("SCALAR", {0, 1, 3}));
    CHECK(index.error() == "thing.glb: meshes[0].primitives[0]: its index 3 is past its 3 vertices");
    GltfFile nan;
    nan.attribute("POSITION", nan.accessor<float>("VEC3", {0, 0, 0, NAN, 0, 0, 0, 1, 0}));
    CHECK_THAT(nan.error(), mentions("accessors[1]: element 1 is not a finite number"));
    CHECK_THAT(GltfFile().animate("scale", "STEP", {1, 0}, "VEC3", {1, 1, 1, 2, 2, 2}).error(),
               mentions("not in order of time"));
}

TEST_CASE("a model cut short at any byte is refused by name") {
    GltfFile file;
    const std::string binary = file.glb();
    const std::string text = to_json(file.set("buffers/0/uri", R"("a.bin")").json, JsonStyle::one_line);
    for (const std::string& whole : {binary, text.substr(0, text.rfind('}') + 1)}) {
        for (std::size_t size = 0; size < whole.size(); ++size) {
            const std::string error = error_of([&] { GltfFile::load("a.glb", {{"a.glb", whole.substr(0, size)}}); });
            REQUIRE(error.starts_with("a.glb:"));
        }
    }
}

TEST_CASE("a chain of nodes may be as deep as the limit, and JSON may not nest without end") {
    GltfFile file;
    Value::List nodes{Value::Object{{"mesh", 0}}};
    while (nodes.size() < Model::max_nodes)
        nodes.emplace_back(Value::Object{{"children", Value::List{Value(nodes.size() - 1)}}});
    file.json.set("nodes", nodes);
    CHECK(file.load().nodes.back().parent == Model::max_nodes - 2);
    CHECK_THAT(file.set("nodes/65536", "{}").error(), mentions("65537 nodes; the limit is 65536"));
    const std::string deep = R"({"asset": {"version": "2.0", "extras": )" + std::string(100000, '[');
    CHECK(error_of([&] { GltfFile::load("a.gltf", {{"a.gltf", deep}}); }).starts_with("a.gltf:"));
}

TEST_CASE("a damaged model loads and poses, or is refused by name") {
    const GltfFile good = file_with_everything();
    const Value odd = parse_json(R"([0, 1, 2, 5, -1, 0.5, 2147483647, 1e30, "x", null, [], {}])", "");
    std::vector<Value*> leaves;
    GltfFile file = good;
    collect_leaves(file.json, leaves);
    for (std::size_t leaf = 0, count = leaves.size(); leaf < count; ++leaf) {
        for (const Value& value : odd.as_list()) {
            file = good;
            leaves.clear();
            collect_leaves(file.json, leaves);
            *leaves[leaf] = value;
            load_or_refuse(file.glb());
        }
    }
    const std::string bytes = good.glb();
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        std::string damaged = bytes;
        damaged[at] = static_cast<char>(at % 2 == 0 ? 0x7f : 0xff);
        load_or_refuse(damaged);
    }
    CHECK(leaves.size() > 100);
}

#include "gltf_file.hpp"

#include <support/jpeg.hpp>

using namespace septet;
using namespace septet::test;
using polygon::Model;

TEST_CASE("interleaved and packed buffers give equal vertices") {
    GltfFile packed;
    packed.attribute("NORMAL", packed.accessor<float>("VEC3", {0, 0, 1, 0, 1, 0, 1, 0, 0}));
    GltfFile mixed;
    mixed.view(bytes_of<float>({0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0}));
    mixed.set("bufferViews/1/byteStride", "24").set("accessors/0/bufferView", "1").attribute("NORMAL", "1");
    mixed.set("accessors/1",
              R"({"bufferView": 1, "byteOffset": 12, "componentType": 5126, "count": 3, "type": "VEC3"})");

    const MeshData a = packed.part();
    const MeshData b = mixed.part();
    REQUIRE(b.vertices.size() == 3);
    for (std::size_t i = 0; i < 3; ++i) {
        CHECK(a.vertices[i].position == b.vertices[i].position);
        CHECK(a.vertices[i].normal == b.vertices[i].normal);
    }
    CHECK(b.vertices[2].normal == glm::vec3(1, 0, 0));
}

TEST_CASE("nested node transforms apply, whichever node the file lists first") {
    GltfFile file;
    file.set("nodes", R"([{"mesh": 0, "translation": [1, 0, 0], "name": "leaf"},
        {"children": [0], "rotation": [0, 0, 0.7071068, 0.7071068], "scale": [2, 2, 2]},
        {"children": [1], "matrix": [0,0,-1,0, 0,1,0,0, 1,0,0,0, 10,0,0,1]}])");
    const Model model = file.load();
    CHECK(model.find_node("leaf") == 2U);
    const MeshData mesh = model.triangles();
    CHECK(is_near(mesh.vertices[0].position, {10, 2, 0}));
    CHECK(is_near(mesh.vertices[1].position, {10, 4, 0}));
    CHECK(is_near(mesh.vertices[2].position, {10, 2, 2}));
    CHECK(is_near(mesh.vertices[0].normal, {1, 0, 0}));
    CHECK(is_near(model.bounds.max, {10, 4, 2}));
}

TEST_CASE("a loaded model's triangles know their file, for what is built of them to reload with") {
    const Scene scene(test::with_files({{"thing.glb", GltfFile().glb()}}));
    const MeshData mesh = scene.assets().load<Model>("thing.glb")->triangles();
    scene.assets().files().write("thing.glb", GltfFile().set("nodes/0/translation", "[0, 7, 0]").glb());
    scene.assets().reload_changed();
    REQUIRE(mesh.source != nullptr);
    CHECK(is_near(mesh.source(scene.assets()).vertices[0].position, mesh.vertices[0].position + glm::vec3(0, 7, 0)));
    CHECK(Model::from_mesh(mesh).triangles().source == nullptr);
}

TEST_CASE("a mirroring matrix keeps the front of a triangle on the side of its normal") {
    const MeshData mesh = GltfFile().set("nodes/0/matrix", "[1,0,0,0, 0,-2,0,0, 0,0,1,0, 0,0,0,1]").load().triangles();
    const auto corner = [&](std::size_t i) { return mesh.vertices[mesh.indices[i]].position; };
    CHECK(is_near(mesh.vertices[2].position, {0, -2, 0}));
    CHECK(glm::cross(corner(1) - corner(0), corner(2) - corner(0)).z > 0);
    CHECK(is_near(mesh.vertices[0].normal, {0, 0, 1}));
}

TEST_CASE("only the file's default scene is shown") {
    GltfFile file;
    file.set("nodes/1", R"({"mesh": 0, "translation": [5, 0, 0]})")
        .set("scenes", R"([{"nodes": [0]}, {"nodes": [1]}])");
    CHECK(file.load().bounds.max.x == 1);
    CHECK(file.set("scene", "1").load().bounds.min.x == 5);
}

TEST_CASE("a sparse accessor replaces some elements, of a view or of zeros") {
    GltfFile file;
    file.view(bytes_of<std::uint16_t>({2}));
    file.view(bytes_of<float>({0, 7, 0}));
    file.set("accessors/0/sparse",
             R"({"count": 1, "indices": {"bufferView": 1, "componentType": 5123}, "values": {"bufferView": 2}})");
    CHECK(file.load().bounds.max == glm::vec3(1, 7, 0));
    file.json.find("accessors")->as_list()[0].erase("bufferView");
    CHECK(file.load().bounds.max == glm::vec3(0, 7, 0));
    CHECK_THAT(file.set("accessors/0/count", "2").error(), mentions("sparse index 2 is past its 2 elements"));
}

TEST_CASE("indices may be sparse, with no view of their own") {
    GltfFile file;
    file.view(bytes_of<std::uint8_t>({0, 1}));
    file.view(bytes_of<std::uint8_t>({2, 1}));
    file.set("meshes/0/primitives/0/indices", "1")
        .set("accessors/1", R"({"componentType": 5121, "count": 3, "type": "SCALAR",
        "sparse": {"count": 2, "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 2}}})");
    CHECK(file.part().vertices[0].normal == glm::vec3(0, 0, -1));
}

TEST_CASE("normalised numbers are scaled, and linear colours become sRGB") {
    GltfFile file;
    file.set("extensionsRequired", R"(["KHR_mesh_quantization"])");
    file.attribute("POSITION", file.accessor<std::int16_t>("VEC3", {0, 0, 0, 32767, 0, 0, 0, -32768, 0}, true));
    file.attribute("TEXCOORD_0", file.accessor<std::uint8_t>("VEC2", {0, 0, 255, 0, 0, 51}, true));
    file.attribute("COLOR_0", file.accessor<float>("VEC3", {0.2158F, 0, 1, 1, 1, 1, 0, 0, 0}));
    MeshData mesh = file.part();
    CHECK(mesh.vertices[1].position == glm::vec3(1, 0, 0));
    CHECK(mesh.vertices[2].position == glm::vec3(0, -1, 0));
    CHECK(mesh.vertices[2].uv.y == Approx(0.2));
    CHECK(mesh.vertices[0].color == Color{128, 0, 255, 255});
    file.attribute("COLOR_0", file.accessor("VEC4", std::vector<std::uint16_t>(12, 14146), true));
    CHECK(file.part().vertices[0].color == Color{128, 128, 128, 55});
}

TEST_CASE("strips and fans become triangles that all face one way, and lines are left out") {
    GltfFile file;
    file.attribute("POSITION", file.accessor<float>("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}));
    const MeshData strip = file.set("meshes/0/primitives/0/mode", "5").part();
    file.set("meshes/0/primitives/0/indices", file.accessor<std::uint8_t>("SCALAR", {0, 1, 3, 2}));
    for (const MeshData& mesh : {strip, file.set("meshes/0/primitives/0/mode", "6").part()}) {
        CHECK(mesh.indices.size() == 6);
        for (const MeshVertex& vertex : mesh.vertices) CHECK(vertex.normal == glm::vec3(0, 0, 1));
    }
    CHECK(file.set("meshes/0/primitives/0/mode", "1").load().bounds.empty());
}

TEST_CASE("a mesh with no normals is shaded flat") {
    GltfFile file;
    file.attribute("POSITION", file.accessor<float>("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1}));
    file.set("meshes/0/primitives/0/indices", file.accessor<std::uint32_t>("SCALAR", {0, 1, 2, 0, 2, 3}));
    const MeshData mesh = file.part();
    CHECK(mesh.vertices[mesh.indices[0]].normal == glm::vec3(0, 0, 1));
    CHECK(mesh.vertices[mesh.indices[3]].normal == glm::vec3(1, 0, 0));
}

TEST_CASE("a text file finds its buffer and image beside it, however it was saved") {
    GltfFile file;
    file.set("buffers/0/uri", R"("my%20data/caf%C3%A9.bin")").set("accessors/0/count", "3.0");
    file.set("images", R"([{"uri": "..\\skins\\100%25.png"}, {"uri": "unused.png"}])");
    file.set("textures", R"([{"source": 0}])").set("meshes/0/primitives/0/material", "0");
    file.set("materials/0/pbrMetallicRoughness/baseColorTexture/index", "0");
    const Image red({2, 1}, Color::rgb(0xff0000));
    const std::string text = to_json(file.json);
    std::string utf16 = "\xff\xfe";
    for (const char c : text) utf16 += {c, '\0'};
    for (const std::string& saved : {text, "\xef\xbb\xbf" + text, utf16}) {
        const Model model = GltfFile::load("art/a.gltf", {{"art/a.gltf", saved},
                                                          {"art/my data/café.bin", file.data + "more than it needs"},
                                                          {"skins/100%.png", red.to_png()}});
        CHECK(model.bounds.max == glm::vec3(1, 1, 0));
        CHECK(model.images == std::vector{red});
    }
}

TEST_CASE("a buffer may be a data uri of any media type") {
    GltfFile file;
    file.set("buffers/0/uri", R"("data:;base64,AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAgD8AAAAA")");
    CHECK(GltfFile::load("a.gltf", {{"a.gltf", to_json(file.json)}}).bounds.max == glm::vec3(2, 1, 0));
}

TEST_CASE("a material keeps its colours, texture, sampler and ways of drawing") {
    GltfFile file;
    file.set("images/0/bufferView", std::to_string(file.view(Image({1, 1}, Color{0, 255, 51}).to_png())));
    file.set("samplers", R"([{"magFilter": 9728, "wrapS": 33071, "wrapT": 33648}])");
    file.set("textures", R"([{"source": 0, "sampler": 0}])").set("meshes/0/primitives/0/material", "0");
    file.attribute("TEXCOORD_1", file.accessor<float>("VEC2", {0, 0, 1, 0, 0, 1}));
    file.set("materials/0", R"({"name": "leaf", "alphaMode": "MASK", "alphaCutoff": 0.25, "doubleSided": true,
        "emissiveFactor": [0.5, 0, 0],
        "extensions": {"KHR_materials_unlit": {}, "KHR_materials_emissive_strength": {"emissiveStrength": 2}},
        "pbrMetallicRoughness": {"baseColorFactor": [1, 0.2158, 0, 1], "roughnessFactor": 0.5,
            "metallicRoughnessTexture": {"index": 0},
            "baseColorTexture": {"index": 0, "texCoord": 1, "extensions": {"KHR_texture_transform":
                {"offset": [0, 1], "scale": [2, 3], "rotation": 1.5707963}}}}})");
    const Model model = file.load();
    const Model::Material& material = model.materials[0];
    CHECK(material.color == Color{255, 128, 0});
    CHECK(material.emissive == colors::black); // it is unlit
    CHECK(material.alpha == Model::Alpha::mask);
    CHECK(material.alpha_cutoff == 0.25F);
    CHECK((material.double_sided && material.unlit));
    CHECK(material.metallic == 1);
    CHECK(model.images.at(model.textures.at(material.metallic_roughness_texture.value()).image).at({0, 0}).b == 51);
    CHECK(material.roughness == Approx(0.5));
    CHECK(model.textures.at(*material.texture).options.filter == TextureFilter::nearest);
    CHECK(model.textures[0].options.wrap == TextureWrap::clamp);
    CHECK(model.textures[0].options.wrap_y == TextureWrap::mirror);
    CHECK(is_near({model.meshes[0].parts[0].data.vertices[1].uv, 0}, {0, -1, 0}));
    CHECK(is_near({model.meshes[0].parts[0].data.vertices[2].uv, 0}, {3, 1, 0}));
}

TEST_CASE("emissive strength past full brightness keeps the hue") {
    GltfFile file;
    file.set("materials/0/emissiveFactor", "[0.5, 0.1079, 0]");
    const std::string strength = "materials/0/extensions/KHR_materials_emissive_strength/emissiveStrength";
    const Model::Material strong = file.set(strength, "10").load().materials[0];
    CHECK(strong.emissive == Color{255, 128, 0});
    CHECK(strong.emissive_strength == 5);
    const Model::Material weak = file.set(strength, "0.4316").load().materials[0];
    CHECK(weak.emissive.r == 128);
    CHECK(weak.emissive_strength == 1);
}

TEST_CASE("a texture's JPEG is not turned by its orientation") {
    GltfFile file;
    file.set("images/0/bufferView", std::to_string(file.view(jpeg_with_orientation(6, true))));
    file.set("textures/0/source", "0").set("materials/0/pbrMetallicRoughness/baseColorTexture/index", "0");
    CHECK(file.load().images.at(0).size() == glm::ivec2(24, 16));
}

TEST_CASE("of more than four joints on a vertex the heaviest stay") {
    GltfFile file;
    file.attribute("JOINTS_0", file.accessor<std::uint8_t>("VEC4", {0, 1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0}));
    file.attribute("WEIGHTS_0", file.accessor<float>("VEC4", {2, 1, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0}));
    file.attribute("JOINTS_1", file.accessor("VEC4", std::vector<std::uint16_t>(12, 7)));
    file.attribute("WEIGHTS_1", file.accessor<float>("VEC4", {2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}));
    const MeshData mesh = file.part();
    CHECK(mesh.skin[0].joints == std::array<std::uint16_t, 4>{0, 7, 2, 3});
    CHECK(mesh.skin[0].weights == glm::vec4(0.25F));
    CHECK(mesh.skin[1].weights == glm::vec4(1, 0, 0, 0));
}

TEST_CASE("every clip has a name of its own") {
    const Model model = GltfFile().set("animations", R"([{}, {"name": "Walk"}, {"name": "Walk"}])").load();
    CHECK(model.find_clip("walk") == &model.clips[1]);
    CHECK(error_of([&] { model.clip("run"); }) == "no clip \"run\"; the model has clip_0, Walk, Walk_2");
}

TEST_CASE("the shown scene and its nodes keep their custom properties, lights and cameras") {
    GltfFile file;
    file.set("scenes", R"([{"nodes": [0, 1, 2], "extras": {"music": "cave.ogg"}}])");
    file.set("nodes", R"([{"mesh": 0, "extras": {"class": "door"}}, {"camera": 1},
        {"extensions": {"KHR_lights_punctual": {"light": 1}}}, {"camera": 0, "extras": {"class": "enemy"}}])");
    file.set("cameras", R"([{"type": "perspective", "perspective": {"yfov": 0.5, "znear": 0.2}},
        {"type": "orthographic", "orthographic": {"xmag": 9, "ymag": 3, "znear": 0, "zfar": 50}}])");
    // As Blender exports a sun of strength pi, a spot of 200 W, and that as a point with a custom distance.
    file.set("extensions/KHR_lights_punctual/lights", R"([{"type": "directional", "intensity": 2145.7},
        {"type": "spot", "intensity": 10870.3, "color": [1, 0.2158, 0], "spot": {"outerConeAngle": 0.4}},
        {"type": "point", "intensity": 10870.3, "range": 6}])");
    const Model model = file.load();
    CHECK(model.extras.at("music").as_string() == "cave.ogg");
    CHECK(model.nodes[0].extras.at("class").as_string() == "door");
    CHECK(model.nodes[1].extras.is_null());
    CHECK(model.nodes[1].camera == 1U);
    CHECK(model.nodes[2].light == 1U);
    CHECK((model.nodes[3].extras.is_null() && !model.nodes[3].camera));

    CHECK(model.cameras.at(0).fov == 0.5F);
    CHECK(!model.cameras[0].ortho_height);
    CHECK(model.cameras.at(1).ortho_height == 6.0F);
    CHECK(model.cameras[1].near > 0);
    CHECK(model.cameras[1].far == 50);

    CHECK(model.lights.at(0).kind == Model::LightKind::sun);
    CHECK(model.lights[0].intensity == Approx(1).margin(0.001));
    CHECK(model.lights.at(1).color == Color{255, 128, 0});
    CHECK(model.lights[1].outer_angle == 0.4F);
    CHECK(model.lights.at(2).range == 6);
    for (const Model::Light& light : {model.lights[1], model.lights[2]}) {
        const float far = 3.5F * 3.5F / (light.range * light.range);
        CHECK(light.intensity * (1 - far) * (1 - far) / (1 + 12 * far) == Approx(0.414).epsilon(0.2)); // at 3.5 metres
    }
}

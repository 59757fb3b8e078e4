#include <support/process.hpp>
#include <support/test.hpp>

#include <filesystem>

namespace septet::test {
namespace {

Outcome bake_in(const TempFolder& folder, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {built("septet"), "bake"});
    return run_program(arguments, {.folder = folder.path()});
}

} // namespace

TEST_CASE("septet bake writes a sheet that septet check accepts, with the same bytes each time") {
    const TempFolder folder;
    const std::string slime = project_file("samples/figures/slime.glb");
    for (const char* out : {"art/slime.json", "again/slime.json"}) {
        const Outcome outcome =
            bake_in(folder, {slime, "--directions", "8", "--size", "16", "--fps", "3", "--out", out});
        REQUIRE(outcome.err.empty());
        CHECK_THAT(outcome.out, mentions("frames of 16 x 16 pixels"));
    }
    CHECK(folder.read("art/slime.png") == folder.read("again/slime.png"));
    CHECK(parse_json(folder.read("art/slime.json"), "").at("clips").as_list().size() == 72);
    CHECK(run_program({built("septet"), "check", "art/slime.json", slime}, {.folder = folder.path()}).out ==
          "art/slime.json: ok (sprite sheet)\n" + slime + ": ok (model)\n");
}

TEST_CASE("septet bake names what is wrong, and writes nothing") {
    const TempFolder folder;
    folder.write("cut.glb", "glTF");
    std::filesystem::copy(project_file("samples/figures/slime.glb"), folder / "slime.glb");
    for (const auto& [arguments, message] : std::vector<std::pair<std::vector<std::string>, std::string>>{
             {{"cut.glb", "--out", "a.json"}, "cut.glb: it is cut short"},
             {{"slime.glb", "--out", "a.png"}, "a.png: a sheet's name must end in .json"},
             {{"slime.glb", "--out", "a.json", "--clip", "fly"},
              "slime.glb: no clip \"fly\"; the model has idle, walk"},
             {{"slime.glb", "--out", "a.json", "--directions", "5"}, "directions must be 1, 2, 4 or 8"},
             {{"slime.glb", "--out", "a.json", "--outline", "dark"}, "is not a colour"},
             {{"slime.glb", "--out", "a.json", "--size", "9", "--scale", "9"}, "excludes"},
         }) {
        const Outcome outcome = bake_in(folder, arguments);
        CHECK(outcome.status == 1);
        CHECK_THAT(outcome.err, mentions(message));
    }
    CHECK(DiskFilesystem().list(folder.path()) == std::vector<std::string>{"cut.glb", "slime.glb"});
}

TEST_CASE("septet bake does not write over the model's own texture") {
    const TempFolder folder;
    const std::string texture = Image({2, 2}, colors::white).to_png();
    folder.write("sign.png", texture);
    folder.write("sign.gltf", R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}], "images": [{"uri": "sign.png"}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36, "uri": "data:;base64,AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAgD8AAAAA"}]})");
    CHECK_THAT(bake_in(folder, {"sign.gltf", "--out", folder / "sign.json"}).err, mentions("give --out another name"));
    CHECK(folder.read("sign.png") == texture);
    CHECK(bake_in(folder, {"sign.gltf", "--out", "sheet.json"}).status == 0);
}

} // namespace septet::test

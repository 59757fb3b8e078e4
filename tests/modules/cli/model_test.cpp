#include <support/process.hpp>
#include <support/test.hpp>

namespace septet::test {
namespace {

Image portrait_of(const std::string& figure, std::vector<std::string> flags = {}) {
    const TempFolder folder;
    flags.insert(flags.begin(),
                 {built("septet"), "model", project_file("samples/figures/" + figure), "--png", folder / "out.png"});
    const Outcome outcome = run_program(flags);
    REQUIRE(outcome.err.empty());
    return Image::decode(folder.read("out.png"), "out.png");
}

/// The smallest box round what is not transparent.
IntRect covered_part(const Image& picture) {
    glm::ivec2 first = picture.size();
    glm::ivec2 last(0);
    for (int i = 0; i < picture.size().x * picture.size().y; ++i) {
        const glm::ivec2 pixel(i % picture.size().x, i / picture.size().x);
        if (picture.at(pixel).a == 0) continue;
        first = glm::min(first, pixel);
        last = glm::max(last, pixel);
    }
    return {first, last - first + 1};
}

} // namespace

TEST_CASE("septet model frames a model on a transparent ground, at rest or at a moment of a clip") {
    const Image rest = portrait_of("knight.glb");
    CHECK(rest.size() == glm::ivec2(512));
    const IntRect standing = covered_part(rest);
    CHECK(standing.size.y == Approx(461).margin(4));
    CHECK(standing.position.y == Approx(25).margin(3));
    CHECK(rest.at({256, 256}).a == 255);

    const Image fallen = portrait_of("knight.glb", {"--clip", "die", "--time", "9", "--size", "100", "--turn", "90"});
    const IntRect lying = covered_part(fallen);
    CHECK(lying.size.x == Approx(90).margin(3));
    CHECK(lying.size.y < 80);
}

TEST_CASE("septet model names the file and the cause for a wrong clip, a broken file or an empty model") {
    const TempFolder folder;
    const auto failure = [&](const std::string& file, std::vector<std::string> flags = {}) {
        flags.insert(flags.begin(), {built("septet"), "model", file, "--png", folder / "out.png"});
        const Outcome outcome = run_program(flags);
        CHECK(outcome.status == 1);
        return outcome.err;
    };
    const std::string knight = project_file("samples/figures/knight.glb");
    CHECK_THAT(failure(knight, {"--clip", "wlak"}), mentions("knight.glb: ") && mentions("walk"));
    CHECK_THAT(failure(knight, {"--time", "1"}), mentions("--clip"));
    CHECK_THAT(failure(knight, {"--clip", "walk", "--time", "-1"}), mentions("--time cannot be -1"));
    CHECK_THAT(failure(folder.write("cut.glb", "glTF")), mentions("cut.glb: "));
    CHECK_THAT(failure(folder.write("none.gltf", R"({"asset": {"version": "2.0"}})")), mentions("none.gltf: "));
}

} // namespace septet::test

#include "../parts.hpp"

#include <support/temp_folder.hpp>

#include <filesystem>

namespace septet::test {
namespace {

struct CountFile {
    int value = 0;
    static CountFile load(Assets& assets, const std::string& path) {
        return {from_value<int>(parse_json(assets.files().read(path), path), {.file = path})};
    }
};

struct DoubledCount {
    int value = 0;
    static DoubledCount load(Assets& assets, const std::string& path) {
        return {2 * assets.load<CountFile>(path)->value};
    }
};

std::vector<std::string> problems_of(const Assets& assets) {
    return {assets.reload_problems().begin(), assets.reload_problems().end()};
}

struct FussyRenderer : NullRenderer {
    struct Program : IShader {
        std::string text;
    };
    std::unique_ptr<IShader> create_shader(const ShaderSource& source) override {
        if (source.fragment.starts_with("bad")) throw Error(source.name + ":1: syntax error");
        auto program = std::make_unique<Program>();
        program->text = source.fragment;
        return program;
    }
    std::string text_of(const Shader& shader) { return static_cast<const Program&>(shader.on(*this)).text; }
};

void load_number(Scene& scene) {
    const ReloadOnChange live(scene, "number", load_number);
    IFilesystem& files = scene.assets().files();
    scene.singleton<Number>().value = files.exists("n") ? from_value<int>(parse_json(files.read("n"), "n")) : -1;
}

} // namespace

TEST_CASE("a changed file appears behind its asset, and in those made from it") {
    Scene scene(with_files({{"a", "1"}, {"b", "5"}}));
    Assets& assets = scene.assets();
    const auto doubled = assets.load<DoubledCount>("a");
    const auto count = assets.load<CountFile>("a");
    const auto other = assets.load<CountFile>("b");
    const CountFile* const old = count.get();
    const CountFile* const untouched = other.get();
    CHECK_FALSE(assets.reload_changed());

    assets.files().write("a", "2");
    CHECK(assets.reload_changed());
    CHECK(count->value == 2);
    CHECK(doubled->value == 4);
    CHECK(old->value == 1);
    CHECK(other.get() == untouched);
    CHECK_FALSE(assets.reload_changed());
}

TEST_CASE("a half-written, invalid, missing or replaced file keeps the last good asset, and the next good save loads") {
    const TempFolder folder;
    const std::string red = Image({2, 2}, Color::rgb(0xff0000)).to_png();
    const std::string blue = Image({3, 3}, Color::rgb(0x0000ff)).to_png();
    const std::string path = folder.write("hero.png", red);
    Assets assets(std::make_shared<DiskFilesystem>(std::vector{folder.path()}));
    const auto texture = assets.load<Texture>("hero.png");

    const std::array<std::function<void()>, 5> harms{
        [&] { folder.write("hero.png", ""); }, [&] { folder.write("hero.png", blue.substr(0, blue.size() / 2)); },
        [&] { folder.write("hero.png", "not a picture"); }, [&] { std::filesystem::remove(path); },
        [&] { assets.files().write("hero.png", "junk, by a rename"); }};
    for (const auto& harm : harms) {
        harm();
        CHECK_FALSE(assets.reload_changed());
        CHECK(texture->size() == glm::ivec2(2));
        REQUIRE(assets.reload_problems().size() == 1);
        CHECK_THAT(assets.reload_problems()[0], mentions("hero.png: "));
    }
    CHECK_FALSE(assets.reload_changed());
    CHECK(assets.reload_problems().size() == 1);

    assets.files().write("hero.png", blue);
    CHECK(assets.reload_changed());
    CHECK(texture->size() == glm::ivec2(3));
    CHECK(assets.reload_problems().empty());
}

TEST_CASE("an asset that is made in code from a file is made again when it is next asked for") {
    Scene scene(with_files({{"a", "1"}}));
    Assets& assets = scene.assets();
    const auto made = [&] { return assets.make<CountFile>("made", [&] { return CountFile::load(assets, "a"); }); };
    const auto first = made();
    assets.files().write("a", "[");
    assets.reload_changed();
    CHECK(made()->value == 1);
    assets.reload_changed();
    CHECK(assets.reload_problems().size() == 1);
    assets.files().write("a", "3");
    assets.reload_changed();
    CHECK(made() == first);
    CHECK(first->value == 3);
    CHECK(assets.reload_problems().empty());
}

TEST_CASE("a shader that stops compiling draws as it last did, and says why") {
    Scene scene(with_files({{"s.frag", "one"}, {"never.frag", "bad"}}));
    Assets& assets = scene.assets();
    FussyRenderer renderer;
    const auto shader = assets.load<Shader>("s.frag");
    CHECK(renderer.text_of(*shader) == "one");
    CHECK(error_of([&] { assets.load<Shader>("never.frag")->on(renderer); }) == "never.frag:1: syntax error");

    for (const char* text : {"bad", "bad again"}) {
        assets.files().write("s.frag", text);
        assets.reload_changed();
        CHECK(renderer.text_of(*shader) == "one");
        assets.reload_changed();
        CHECK(problems_of(assets) == std::vector<std::string>{"s.frag:1: syntax error"});
    }
    assets.files().write("s.frag", "two");
    assets.reload_changed();
    CHECK(renderer.text_of(*shader) == "two");
    CHECK(assets.reload_problems().empty());
}

TEST_CASE("a loader runs again when a file that it read changes or appears, as long as its scene lasts") {
    const Services services = with_files({}).completed();
    Assets& assets = *services.assets;
    {
        Scene scene(services);
        load_number(scene);
        assets.files().write("other", "9");
        CHECK_FALSE(assets.reload_changed());
        assets.files().write("n", "4");
        CHECK(assets.reload_changed());
        CHECK(scene.singleton<Number>().value == 4);
        assets.files().write("n", "four");
        CHECK_FALSE(assets.reload_changed());
        CHECK(scene.singleton<Number>().value == 4);
        CHECK(assets.reload_problems().size() == 1);
    }
    assets.files().write("n", "5");
    CHECK_FALSE(assets.reload_changed());
    CHECK(assets.reload_problems().empty());
}

} // namespace septet::test

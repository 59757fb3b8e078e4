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

TEST_CASE("an asset's old versions are freed, but for the latest and the one that a living scene started with") {
    struct Counted {
        std::shared_ptr<int> token = std::make_shared<int>();
        static Counted load(Assets& assets, const std::string& path) {
            assets.files().read(path);
            return {};
        }
    };
    StateStack states(with_files({{"a", ""}}));
    states.push([](Scene&) {});
    Assets& assets = *states.services().assets;
    const auto asset = assets.load<Counted>("a");
    std::vector<std::weak_ptr<int>> versions;
    for (int save = 0; save < 20; ++save) {
        versions.emplace_back(asset->token);
        assets.files().write("a", std::to_string(save));
        REQUIRE(assets.reload_changed());
    }
    CHECK_FALSE(versions.front().expired());
    CHECK(std::ranges::count_if(versions, [](const auto& version) { return !version.expired(); }) == 1 + 3);
}

TEST_CASE("under live reload, a state that starts on a half-written file waits for the next good one") {
    const bool routine = GENERATE(false, true);
    Services services = with_files({{"level.json", "["}});
    Log warnings;
    services.warn = [&](std::string_view text) { warnings.emplace_back(text); };
    StateStack states(services);
    Assets& assets = *states.services().assets;
    int level = 0;
    const StateSetup as_setup = [&](Scene& scene) { level = CountFile::load(scene.assets(), "level.json").value; };
    const StateSetup as_routine = [&](Scene& scene) -> Routine {
        level = scene.assets().load<CountFile>("level.json")->value;
        co_await delay(9);
    };
    assets.reload_changed();
    const StateHandle pushed = states.push(routine ? as_routine : as_setup);
    for (const char* half_written : {"", "[4"}) {
        CHECK(states.step());
        const std::uint64_t frame = states.frame();
        CHECK(states.step());
        CHECK(states.frame() == frame);
        CHECK_THAT(std::string(states.waiting_error()), mentions("level.json"));
        CHECK_FALSE(assets.reload_changed());
        CHECK(assets.reload_problems().size() == 1);
        assets.files().write("level.json", half_written);
        assets.reload_changed();
    }
    assets.files().write("level.json", "4");
    assets.reload_changed();
    CHECK(states.step());
    CHECK((level == 4 && states.size() == 1 && !pushed.ended() && states.waiting_error().empty()));
    CHECK(warnings.size() == 2);

    CHECK(error_of([&] { states.push([](Scene& in) { in.assets().load<CountFile>("typo"); }); }) ==
          "typo: no such file");
}

TEST_CASE("under live reload, a step that fails on a half-written file stops the game until that is mended") {
    Services services = with_files({{"cave.json", "["}});
    services.warn = [](std::string_view) {};
    StateStack states(services);
    int cave = 0;
    states.push([&](Scene& scene) {
        scene.add_system("Travel", Pass::animate,
                         [&](Scene& in) { cave = in.assets().load<CountFile>("cave.json")->value; });
    });
    CHECK_THAT(error_of([&] { states.step(); }), mentions("cave.json"));
    states.services().assets->reload_changed();
    for (int i = 0; i < 5; ++i) states.step();
    CHECK(states.frame() == 2);
    services.files->write("cave.json", "7");
    states.services().assets->reload_changed();
    states.step();
    CHECK(cave == 7);
}

} // namespace septet::test

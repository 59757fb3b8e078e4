#include <engine/parts.hpp>
#include <support/jpeg.hpp>
#include <support/process.hpp>

namespace septet::test {
namespace {

struct Nested {
    Asset<Nested> inner;
    static Nested load(Assets& assets, const std::string& path) {
        const std::string next = assets.files().read(path);
        return {next.empty() ? Asset<Nested>() : assets.load<Nested>(path_beside(path, next))};
    }
};

TEST_CASE("a file is loaded once, however its path is spelled, and freed when nothing refers to it") {
    Scene scene(with_files({{"a/outer", "..\\b\\inner"}, {"b/inner", ""}}));
    Assets& assets = scene.assets();
    Asset<Nested> outer = assets.load<Nested>("a/outer");
    CHECK(outer->inner == assets.load<Nested>("./b//inner"));
    assets.files().remove("b/inner");
    assets.drop_unused();
    CHECK(assets.load<Nested>("b/inner"));
    outer = {};
    assets.drop_unused();
    CHECK(error_of([&] { assets.load<Nested>("b/inner"); }) == "b/inner: no such file");
    CHECK_THAT(error_of([&] { *outer; }), mentions("Asset<Nested> is empty"));
}

TEST_CASE("an asset that needs itself is refused, and loads once it is mended") {
    Scene scene(with_files({{"a", "b"}, {"b", "a"}}));
    CHECK(error_of([&] { scene.assets().load<Nested>("a"); }) == "a: it needs itself to load");
    scene.assets().files().write("b", "");
    CHECK(scene.assets().load<Nested>("a")->inner.path() == "b");
}

TEST_CASE("an image survives a PNG file, and one that is cut short or too large is refused by name") {
    Image image({9, 5}, Color::rgb(0x123456, 7));
    image.at({8, 4}) = colors::white;
    std::string png = image.to_png();
    CHECK(Image::decode(png, "a.png") == image);
    for (std::size_t size = 0; size < png.size() - 12; ++size) {
        REQUIRE_THAT(error_of([&] { Image::decode(png.substr(0, size), "a.png"); }), mentions("a.png: "));
    }
    png[18] = 0x7F; // the width
    CHECK_THAT(error_of([&] { Image::decode(png, "a.png"); }), mentions("a.png: an image cannot be 32521 x 5"));
    CHECK_THAT(error_of([&] { image.at({9, 0}); }), mentions("no pixel 9, 0"));
}

TEST_CASE("a JPEG is turned as its orientation says, in either byte order") {
    const bool big_endian = GENERATE(false, true);
    const std::array blocks{"abc/def/",  "abc/def/",  "cba/fed/",  "fed/cba/",  "def/abc/",
                            "ad/be/cf/", "da/eb/fc/", "fc/eb/da/", "cf/be/ad/", "abc/def/"};
    for (int orientation = 0; const std::string_view expected : blocks) {
        const Image image = Image::decode(jpeg_with_orientation(orientation++, big_endian), "a.jpg");
        std::string letters;
        for (int y = 4; y < image.size().y; y += 8) {
            for (int x = 4; x < image.size().x; x += 8)
                letters += static_cast<char>('a' + (image.at({x, y}).r - 136) / 16);
            letters += '/';
        }
        CHECK(letters == expected);
    }
}

TEST_CASE("damage to a JPEG's Exif data does not stop its picture") {
    const std::string jpeg = jpeg_with_orientation(6, true);
    for (std::size_t at = jpeg.find("MM"); at < jpeg.find("\xFF\xDB"); ++at) {
        std::string damaged = jpeg;
        damaged[at] = '\xFF';
        REQUIRE(Image::decode(damaged, "a.jpg").pixels().size() == 384);
    }
}

TEST_CASE("a sound that is cut short anywhere is refused by name, with no audio device") {
    const std::string wav = Sound::from_samples(std::array{0.0F, 1.0F, -1.0F}).bytes();
    // sox -n -r 22050 -c 1 -C 0 --comment "" tone.ogg synth 0.25 sine 440 vol 0.5
    const std::string ogg = DiskFilesystem().read(project_file("tests/engine/assets/tone.ogg"));
    for (const std::string& whole : {wav, ogg}) {
        CHECK_NOTHROW(Scene(with_files({{"a", whole}})).assets().load<Sound>("a"));
        for (std::size_t size = 0; size < whole.size(); ++size) {
            Assets assets(with_files({{"a", whole.substr(0, size)}}).files);
            REQUIRE_THAT(error_of([&] { assets.load<Sound>("a"); }), mentions("a: "));
        }
    }
}

TEST_CASE("a texture is uploaded once to each renderer that draws it") {
    const Texture texture(Image({2, 2}));
    NullRenderer renderer;
    CHECK(&texture.on(renderer) == &texture.on(renderer));
    struct Counting final : NullRenderer {
        std::unique_ptr<ITexture> create_texture(const Image& image, const TextureOptions& options) override {
            ++uploads;
            return NullRenderer::create_texture(image, options);
        }
        int uploads = 0;
    };
    for (int i = 0; i < 2; ++i) {
        Counting fresh; // likely at the same address each time
        texture.on(fresh);
        texture.on(fresh);
        CHECK(fresh.uploads == 1);
    }
}

} // namespace
} // namespace septet::test

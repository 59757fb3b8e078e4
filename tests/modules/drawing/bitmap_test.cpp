#include <support/test.hpp>

#include <septet/drawing.hpp>

#include <climits>

namespace septet::test {
namespace {

using namespace drawing;

constexpr Color red = Color::rgb(0xff0000);
constexpr Color green = Color::rgb(0x00ff00);
constexpr Color blue = Color::rgb(0x0000ff);

Image art(const std::vector<std::string>& rows) {
    const std::map<char, Color> inks{{'r', red}, {'g', green}, {'b', blue}, {'.', colors::transparent}};
    Image image(glm::ivec2(rows[0].size(), rows.size()));
    auto pixel = image.pixels().begin();
    for (const std::string& row : rows) {
        for (const char c : row) *pixel++ = inks.at(c);
    }
    return image;
}

Image noise(Random& random, int most_side) {
    const int width = random.integer(0, most_side);
    Image image({width, random.integer(0, most_side)});
    for (Color& pixel : image.pixels()) pixel = Color::rgb(static_cast<std::uint32_t>(random.bits()));
    return image;
}

} // namespace

TEST_CASE("a blit is clipped at every edge, and shows what is under its transparent pixels") {
    Image canvas = art({"ggg", "ggg"});
    const Image stamp = art({"rb", ".r"});
    for (const glm::ivec2 at : {glm::ivec2(-1, -1), {2, 1}, {1, 0}, {INT_MAX, INT_MIN}}) blit(canvas, stamp, at);
    CHECK(canvas == art({"rrb", "ggr"}));
    blit(canvas, canvas, {1, 0});
    CHECK(canvas == art({"rrr", "ggg"}));
}

TEST_CASE("a half-transparent blit mixes with what is there, and stays itself on nothing") {
    Image canvas = art({"b."});
    blit(canvas, Image({2, 1}, {255, 0, 0, 51}), {0, 0});
    CHECK(canvas.at({0, 0}) == Color{51, 0, 204, 255});
    CHECK(canvas.at({1, 0}) == Color{255, 0, 0, 51});
}

TEST_CASE("cropping trims an image, or gives it a border") {
    const Image image = art({"....", ".r..", "..g."});
    CHECK(crop(image, visible_box(image)) == art({"r.", ".g"}));
    CHECK(crop(art({"r"}), {{-1, -1}, {3, 2}}) == art({"...", ".r."}));
    CHECK(visible_box(art({".."})).empty());
    CHECK(error_of([&] { crop(image, {{0, 0}, {-1, 1}}); }) != "no error");
}

TEST_CASE("flips mirror an image") {
    CHECK(flip_x(art({"rg.", "b.."})) == art({".gr", "..b"}));
    CHECK(flip_y(art({"rg.", "b.."})) == art({"b..", "rg."}));
    CHECK(flip_y(Image({0, 3})).size() == glm::ivec2(0, 3));
}

TEST_CASE("nearest scaling repeats pixels, and smooth scaling takes no colour from transparent ones") {
    CHECK(scale(art({"rg"}), {4, 2}) == art({"rrgg", "rrgg"}));
    CHECK(scale(art({"rrggbb"}), {3, 1}) == art({"rgb"}));
    CHECK(scale(art({"r.", ".."}), {1, 1}, Resampling::smooth).at({0, 0}) == Color{255, 0, 0, 64});
    const Image wide = scale(art({"rb"}), {4, 1}, Resampling::smooth);
    CHECK(wide.at({0, 0}) == red);
    CHECK(wide.at({1, 0}) == Color{191, 0, 64, 255});
    CHECK(scale(Image({7, 5}, green), {3, 11}, Resampling::smooth) == Image({3, 11}, green));
}

TEST_CASE("an outline takes the transparent pixels beside a shape") {
    CHECK(outline(art({"....", ".r..", "...r"}), blue) == art({".b..", "brbb", ".bbr"}));
}

TEST_CASE("two colours can change places, and alpha stays") {
    CHECK(swap_colors(art({"rgb."}), {{red, green}, {green, red}, {colors::black, red}}) == art({"grb."}));
    CHECK(swap_colors(Image({1, 1}, {255, 0, 0, 9}), {{red, blue}}).at({0, 0}) == Color{0, 0, 255, 9});
}

TEST_CASE("an image with few enough colours is its own palette") {
    CHECK(palette_of(art({"grb.r"}), 8) == std::vector{blue, red, green});
    CHECK(palette_of(art({"."}), 8).empty());
    Random random(1);
    for (int i = 0; i < 20; ++i) {
        const Image image = noise(random, 16);
        if (!image.pixels().empty()) CHECK(reduce_colors(image, palette_of(image, 256)) == image);
    }
    CHECK_THAT(error_of([] { palette_of(Image(), 0); }), mentions("from 1 to 256"));
    CHECK_THAT(error_of([] { reduce_colors(Image(), {}); }), mentions("empty"));
}

TEST_CASE("a reduced ramp stays near itself, and a small bright spot keeps its colour") {
    Image image({256, 8});
    for (std::size_t i = 0; i < image.pixels().size(); ++i) image.pixels()[i] = {0, 0, static_cast<std::uint8_t>(i)};
    image.at({0, 0}) = red;
    const std::vector<Color> palette = palette_of(image, 16);
    CHECK(palette.size() == 16);
    const Image reduced = reduce_colors(image, palette);
    CHECK(reduced.at({0, 0}) == red);
    for (int x = 0; x < 256; ++x) REQUIRE(std::abs(reduced.at({x, 1}).b - x) <= 16);
}

TEST_CASE("packed images keep their pixels and their distance, and waste little room") {
    Random random(2);
    std::vector<Image> images(120);
    for (Image& image : images) image = noise(random, 24);
    const Atlas atlas = pack(images, 2);
    std::size_t used = 0;
    bool apart = true;
    for (std::size_t i = 0; i < images.size(); ++i) {
        if (images[i].pixels().empty()) continue;
        const IntRect grown{atlas.places[i].position, atlas.places[i].size + 2};
        used += static_cast<std::size_t>(grown.size.x) * static_cast<std::size_t>(grown.size.y);
        CHECK(crop(atlas.image, atlas.places[i]) == images[i]);
        for (std::size_t j = 0; j < images.size(); ++j) apart &= i == j || grown.clipped(atlas.places[j]).empty();
    }
    CHECK(apart);
    CHECK(atlas.image.pixels().size() < used * 5 / 4);
}

TEST_CASE("equal images share a place in an atlas, and images that cannot fit are refused") {
    const Atlas atlas = pack(std::vector{art({"rg"}), art({"r", "g"}), art({"rg"})});
    CHECK(atlas.places[0] == atlas.places[2]);
    CHECK(atlas.places[0] != atlas.places[1]);
    CHECK(pack({}).image.pixels().empty());
    CHECK_THAT(error_of([] { pack(std::vector{Image({16384, 1}), Image({1, 16384})}); }), mentions("do not fit"));
}

} // namespace septet::test

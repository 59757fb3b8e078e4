#include <support/test.hpp>

#include <septet/drawing.hpp>
#include <septet/polygon/shapes.hpp>

#include <cmath>
#include <numbers>
#include <set>

namespace septet::test {
namespace {

using polygon::Model;

constexpr float quarter_turn = std::numbers::pi_v<float> / 2;
/// Two metres each way round the origin.
constexpr drawing::View from_above{.size = {32, 32}, .origin = {16, 16}, .pixels_per_metre = 8, .tilt = quarter_turn};

Image traced(const Model& model, const drawing::View& view = from_above, const drawing::Look& look = {}) {
    return drawing::trace(model, polygon::Pose(model), view, look);
}

void add_sheet(Model& model, float side, float height, const Model::Material& material) {
    model.nodes.push_back({.transform = {.translation = {0, height, 0}}, .mesh = model.meshes.size()});
    model.meshes.emplace_back().parts.push_back({polygon::shapes::plane(glm::vec2(side)), model.materials.size()});
    model.materials.push_back(material);
}

std::size_t shades_in(const Image& image) {
    std::set<std::string> shades;
    for (const Color pixel : image.pixels()) {
        if (pixel.a != 0) shades.insert(pixel.to_string());
    }
    return shades.size();
}

} // namespace

TEST_CASE("a traced box covers just its pixels, with no crack between its triangles") {
    const Model box = Model::from_mesh(polygon::shapes::box({2, 1, 3}));
    const Image top = traced(box, from_above, {.samples = 1});
    CHECK(drawing::visible_box(top) == IntRect{{8, 4}, {16, 24}});
    CHECK(drawing::crop(top, drawing::visible_box(top)) == Image({16, 24}, top.at({16, 16})));
    drawing::View side = from_above;
    side.tilt = 0;
    side.turn = quarter_turn;
    CHECK(drawing::visible_box(traced(box, side)) == IntRect{{4, 12}, {24, 8}});
}

TEST_CASE("strong emissive light brightens a dim texture, and keeps its hue") {
    Model model;
    model.images.emplace_back(glm::ivec2(1), Color{100, 100, 100});
    model.textures.emplace_back();
    add_sheet(model, 2, 0,
              {.color = colors::black, .emissive = {255, 128, 0}, .emissive_texture = 0, .emissive_strength = 50});
    CHECK(traced(model).at({16, 16}) == Color{255, 128, 0});
}

TEST_CASE("each half of a skin shows its outside, whichever of them is mirrored") {
    Model model;
    add_sheet(model, 1, 0, {.unlit = true});
    MeshData& data = model.meshes[0].parts[0].data;
    const MeshData half = data;
    data.vertices.insert(data.vertices.end(), half.vertices.begin(), half.vertices.end());
    for (const std::uint32_t index : half.indices)
        data.indices.push_back(index + static_cast<std::uint32_t>(half.vertices.size()));
    data.skin.resize(half.vertices.size());
    data.skin.resize(data.vertices.size(), {.joints = {1}});
    model.nodes[0].skin = 0;
    model.skins.push_back({{1, 2}, {glm::mat4(1), glm::mat4(1)}});
    model.nodes.push_back({.transform = {.translation = {-1, 0, 0}, .scale = {GENERATE(1, -1), 1, 1}}});
    model.nodes.push_back({.transform = {.translation = {1, 0, 0}, .scale = {GENERATE(1, -1), 1, 1}}});
    CHECK(drawing::visible_box(traced(model)) == IntRect{{4, 12}, {24, 8}});
}

TEST_CASE("rays find the highest of many scattered squares") {
    Random random(5);
    Model model;
    for (int i = 0; i < 200; ++i) {
        add_sheet(model, 0.5F, random.real(), {.color = {static_cast<std::uint8_t>(i), 0, 0}, .unlit = true});
        model.nodes.back().transform.translation.x = static_cast<float>(random.integer(-16, 16)) / 8;
        model.nodes.back().transform.translation.z = static_cast<float>(random.integer(-16, 16)) / 8;
    }
    std::vector<Model::Node> upwards = model.nodes;
    std::ranges::sort(upwards, {}, [](const Model::Node& node) { return node.transform.translation.y; });
    Image painted({32, 32});
    for (const Model::Node& node : upwards) {
        const glm::vec3 at = node.transform.translation * 8.0F + 14.0F;
        drawing::blit(painted, Image({4, 4}, model.materials[*node.mesh].color), glm::ivec2(at.x, at.z));
    }
    CHECK(traced(model, from_above, {.samples = 1}) == painted);
}

TEST_CASE("a shadow falls away from the sun, which does not turn with the model") {
    Model model;
    add_sheet(model, 4, 0, {});
    add_sheet(model, 1, 1, {});
    drawing::View view = from_above;
    for (const float turn : {0.0F, quarter_turn}) {
        view.turn = turn;
        const Image image = traced(model, view, {.sun = {-1, 1, 0}});
        CHECK(image.at({24, 16}).r + 50 < image.at({8, 16}).r);
        CHECK(image.at({16, 24}) == image.at({8, 16}));
    }
    CHECK(shades_in(traced(model, view, {.sun = {-1, 1, 0}, .shadows = false})) == 1);
}

TEST_CASE("a texture lies the right way up, and its cut-out parts show what is under them") {
    Model model;
    Image texture({2, 2}, Color::rgb(0x336699));
    texture.at({1, 0}) = Color::rgb(0xff8000);
    texture.at({0, 1}).a = 100;
    model.images = {texture};
    model.textures = {{0, {TextureFilter::nearest}}};
    add_sheet(model, 4, 1, {.texture = 0, .alpha = Model::Alpha::mask, .unlit = true});
    Image expected = texture;
    expected.at({0, 1}) = colors::transparent;
    CHECK(traced(model) == drawing::scale(expected, {32, 32}));
    add_sheet(model, 4, 0, {.color = colors::black});
    CHECK(traced(model).at({4, 28}) == colors::black);
}

TEST_CASE("glass mixes with what is behind it, and a one-sided sheet is not seen from behind") {
    Model model;
    add_sheet(model, 4, 1, {.color = {255, 255, 255, 55}, .alpha = Model::Alpha::blend, .unlit = true});
    CHECK(traced(model).at({9, 9}) == Color{255, 255, 255, 55});
    add_sheet(model, 4, 0, {.color = colors::black});
    CHECK(traced(model).at({9, 9}) == Color{128, 128, 128, 255});
    drawing::View below = from_above;
    below.tilt = -quarter_turn;
    CHECK(drawing::visible_box(traced(model, below)).empty());
    model.materials[1].double_sided = true;
    CHECK(traced(model, below).at({9, 9}) == colors::black);
}

TEST_CASE("a ball has as many shades as bands, a line round it, and soft edges only when asked") {
    const Model ball = Model::from_mesh(polygon::shapes::sphere(1.5F));
    const auto is_faint = [](Color pixel) { return pixel.a != 0 && pixel.a != 255; };
    const Image plain = traced(ball);
    CHECK(shades_in(plain) > 50);
    CHECK(std::ranges::none_of(plain.pixels(), is_faint));
    CHECK(shades_in(traced(ball, from_above, {.bands = 3})) == 3);
    CHECK(traced(ball, from_above, {.outline = colors::black}) == drawing::outline(plain, colors::black));
    const Image soft = traced(ball, from_above, {.soft_edges = true});
    CHECK(std::ranges::any_of(soft.pixels(), is_faint));
}

TEST_CASE("an outline also parts a near thing from a far one") {
    Model model;
    add_sheet(model, 4, 0, {.unlit = true});
    add_sheet(model, 1, 1, {.unlit = true});
    const Image image = traced(model, from_above, {.outline = colors::black});
    CHECK(image.at({11, 16}).r == 128);
    CHECK(image.at({12, 16}) == colors::white);
    CHECK(image.at({10, 16}) == colors::white);
}

TEST_CASE("an empty model traces as nothing, and impossible settings are refused") {
    const Model empty;
    CHECK(traced(empty) == Image({32, 32}));
    CHECK_THAT(error_of([&] { traced(empty, {.pixels_per_metre = 0}); }), mentions("pixels per metre"));
    CHECK_THAT(error_of([&] { traced(empty, {.tilt = NAN}); }), mentions("finite"));
    CHECK_THAT(error_of([&] { traced(empty, {}, {.samples = 0}); }), mentions("samples must be from 1 to 16"));
    CHECK_THAT(error_of([&] { traced(empty, {}, {.bands = 1}); }), mentions("bands must be from 2 to 16"));
}

} // namespace septet::test

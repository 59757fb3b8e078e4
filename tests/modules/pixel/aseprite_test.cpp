#include "aseprite_writer.hpp"

namespace septet::pixel::testing::ase {
namespace {

Image first_frame(const HeaderFields& header, const std::vector<std::string>& chunks) {
    return decode_aseprite(file(header, {chunks}), "a.aseprite");
}

Asset<Sheet> sheet_of(const std::string& bytes) {
    return load_sheet({{"a.aseprite", bytes}}, "a.aseprite");
}

std::string dot(int layer_index, Color color) {
    return cel({.layer = layer_index}, Image({1, 1}, color));
}

/// Two frames, with one of nearly every kind of chunk.
std::string rich_file() {
    return file({.size = {4, 2}, .flags = 3},
                {{palette(0, {red}), tileset(image_of("..\n..\nrg\nbw")), layer({.type = 1, .opacity = 200}),
                  layer({.level = 1, .blend = 12}), layer({.type = 2, .level = 1}), tag("run", 0, 1, 2, 3),
                  cel({.layer = 1}, image_of("rg")), user_data("step"), tilemap_cel({.layer = 2}, {0, 1}),
                  chunk(0x2022, numbers(4, {1, 2, 0}) + text("pivot") + numbers(4, {0, 1, 1, 2, 1, 1, 0}))},
                 {cel({.layer = 1}, 1, numbers(2, {0}))}});
}

} // namespace

TEST_CASE("cels land at their place on the canvas, and are cut at its edges") {
    const Image image =
        first_frame({.size = {3, 2}}, {layer(), layer(), cel({.at = {-1, -1}}, image_of("www\nwrg")),
                                       cel({.layer = 1, .at = {2, 1}}, 0, numbers(2, {2, 1}) + rgba(image_of("bw")))});
    CHECK(letters_of(image) == "rg./..b");
}

TEST_CASE("a greyscale sprite keeps its value and alpha") {
    CHECK(first_frame({.depth = 16}, {layer(), cel({}, {1, 1}, numbers(1, {70, 128}))}).at({0, 0}) ==
          Color{70, 70, 70, 128});
}

TEST_CASE("the transparent index shows only on a background layer") {
    const auto shown = [](int flags) {
        return letters_of(first_frame(
            {.size = {3, 1}, .depth = 8, .transparent = 1},
            {palette(0, {red, green, blue}), layer({.flags = flags}), cel({}, {3, 1}, numbers(1, {0, 1, 2}))}));
    };
    CHECK(shown(1) == "r.b");
    CHECK(shown(9) == "rgb");
}

TEST_CASE("old palettes are read, unless there is a new one") {
    const auto old = [](int type, int full) { return chunk(type, numbers(2, {1}) + numbers(1, {1, 1, 0, full, 0})); };
    const std::string pixel = cel({}, {1, 1}, numbers(1, {1}));
    CHECK(letters_of(first_frame({.depth = 8}, {old(0x0004, 255), layer(), pixel})) == "g");
    CHECK(letters_of(first_frame({.depth = 8}, {old(0x0011, 63), layer(), pixel})) == "g");
    CHECK(letters_of(first_frame({.depth = 8}, {palette(1, {red}), old(0x0004, 255), layer(), pixel})) == "r");
}

TEST_CASE("a linked cel shows the earlier picture, in its own frame's palette") {
    const auto sheet = sheet_of(
        file({.size = {2, 1}, .depth = 8}, {{palette(1, {red}), layer(), cel({.at = {1, 0}}, {1, 1}, numbers(1, {1}))},
                                            {},
                                            {palette(1, {blue}), cel({.at = {1, 0}}, 1, numbers(2, {0}))}}));
    CHECK(letters_of(*sheet, 0) == ".r");
    CHECK(letters_of(*sheet, 1) == "..");
    CHECK(letters_of(*sheet, 2) == ".b");
    CHECK(sheet->frames()[2].seconds == Approx(0.15));
}

TEST_CASE("hidden layers, reference layers and all inside a hidden group are left out") {
    CHECK(
        letters_of(first_frame({}, {layer(), layer({.flags = 0}), layer({.flags = 65}), layer({.flags = 0, .type = 1}),
                                    layer({.type = 1, .level = 1}), layer({.level = 2}), layer({.level = 1}),
                                    dot(0, red), dot(1, green), dot(2, green), dot(5, green), dot(6, green)})) == "r");
}

TEST_CASE("the opacities of layer and cel multiply") {
    const std::vector chunks{layer({.opacity = 128}), cel({.opacity = 128}, image_of("r"))};
    CHECK(first_frame({}, chunks).at({0, 0}) == Color{255, 0, 0, 64});
    CHECK(first_frame({.flags = 0}, chunks).at({0, 0}) == Color{255, 0, 0, 128});
}

TEST_CASE("a group fades as a whole, in files that give groups an opacity") {
    const std::vector chunks{layer({.type = 1, .opacity = 128}), layer({.level = 1}), layer({.level = 1}), dot(1, red),
                             dot(2, blue)};
    CHECK(first_frame({.flags = 3}, chunks).at({0, 0}) == Color{0, 0, 255, 128});
    CHECK(first_frame({.flags = 1}, chunks).at({0, 0}) == blue);
}

TEST_CASE("a cel's z-index moves it among the layers") {
    CHECK(letters_of(first_frame({}, {layer(), layer(), cel({.z_index = 1}, image_of("r")), dot(1, blue)})) == "r");
    CHECK(letters_of(first_frame({}, {layer(), layer(), layer(), cel({.z_index = 1}, image_of("r")), dot(2, blue)})) ==
          "b");
}

TEST_CASE("each blend mode gives the editor's colour, and over nothing the layer's own") {
    const Color front{51, 153, 102};
    // Of opaque layers, and of a half-transparent one under a faded one.
    const std::array<std::pair<std::string_view, std::string_view>, 19> expected{{
        {"#339966ff", "#48a0dfcd"}, {"#293d14ff", "#474ea7cd"}, {"#d6c285ff", "#b0a5e0cd"}, {"#ad7a29ff", "#a65cdfcd"},
        {"#336633ff", "#4852a8cd"}, {"#cc9966ff", "#afa0dfcd"}, {"#ffff55ff", "#b998e1cd"}, {"#000000ff", "#3e3ea8cd"},
        {"#528529ff", "#508edfcd"}, {"#b4722bff", "#a662c0cd"}, {"#993333ff", "#a68c9acd"}, {"#ad8571ff", "#a7969dcd"},
        {"#1cb568ff", "#3e86c0cd"}, {"#b26e4cff", "#bb4babcd"}, {"#3da370ff", "#3e86c0cd"}, {"#c15b28ff", "#bb6cbbcd"},
        {"#ffff99ff", "#b9b5e1cd"}, {"#990000ff", "#a63e64cd"}, {"#ffaa80ff", "#bb57aacd"},
    }};
    for (int mode = 0; const auto& [opaque, faded] : expected) {
        CAPTURE(mode);
        CHECK(first_frame({}, {layer(), layer({.blend = mode}), dot(0, {204, 102, 51}), dot(1, front)}).at({0, 0}) ==
              Color::parse(opaque));
        CHECK(first_frame({}, {layer(), layer({.blend = mode, .opacity = 230}), dot(0, {230, 40, 140, 128}),
                               cel({.layer = 1, .opacity = 200}, Image({1, 1}, {20, 200, 250, 220}))})
                  .at({0, 0}) == Color::parse(faded));
        CHECK(first_frame({}, {layer({.blend = mode++}), dot(0, front)}).at({0, 0}) == front);
    }
}

TEST_CASE("white multiplied over half-transparent black is a quarter grey, as in the editor") {
    CHECK(first_frame({}, {layer(), layer({.blend = 1}), dot(0, {0, 0, 0, 128}), dot(1, colors::white)}).at({0, 0}) ==
          Color{63, 63, 63});
}

TEST_CASE("a tilemap cel draws its tiles with their flips") {
    const Image image =
        first_frame({.size = {13, 2}}, {tileset(image_of("ww\nww\nrg\nbw")), layer({.type = 2}),
                                        tilemap_cel({.at = {1, 0}}, {1, 0, 1 | flip_x, 1 | flip_y, 1 | flip_diagonal,
                                                                     1 | flip_diagonal | flip_x, 1})});
    CHECK(letters_of(image) == ".rg..grbwrbbr/.bw..wbrggwwg");
}

TEST_CASE("tags, cel notes and slices become clips, frame events and the pivot") {
    const auto sheet = sheet_of(rich_file());
    const Clip& run = *sheet->find_clip("run");
    CHECK(run.frames == std::vector{0, 1, 0, 1});
    CHECK_FALSE(run.loop);
    CHECK(run.events.at(0).name == "step");
    CHECK(sheet->pivot(1) == glm::vec2(2, 1));
}

TEST_CASE("the bundle lets other modules read .aseprite pictures") {
    const PixelScene world;
    const auto& decode = world.scene.singleton<ImageFormats>().decoders.at(".aseprite");
    CHECK(letters_of(decode(file({}, {{layer(), dot(0, red)}}), "a")) == "r");
}

TEST_CASE("a bad .aseprite file is reported with the place and the cause") {
    const auto error = [](const HeaderFields& header, const std::vector<std::string>& chunks) {
        return error_of([&] { sheet_of(file(header, {chunks})); });
    };
    CHECK(error_of([] { sheet_of("GIF89a..."); }) == "a.aseprite: header: this is not an Aseprite file");
    CHECK_THAT(error({.depth = 24}, {}), mentions("header: colour depth 24"));
    CHECK_THAT(error({}, {layer({.blend = 19})}), mentions("a.aseprite: frame 1, chunk 1: blend mode 19"));
    CHECK_THAT(error({}, {layer(), layer({.level = 1})}), mentions("inside no group"));
    CHECK_THAT(error({}, {layer(), dot(1, red)}), mentions("chunk 2: the cel is on layer 1"));
    CHECK_THAT(error({}, {layer(), cel({}, 1, numbers(2, {0}))}), mentions("linked to frame 1"));
    CHECK_THAT(error({}, {tag("run", 0, 4, 0, 0)}), mentions("tag \"run\""));
    CHECK_THAT(error({}, {layer({.type = 2}), tilemap_cel({}, {1})}), mentions("tileset 0 is missing"));
    CHECK_THAT(error({}, {tileset(image_of("r")), layer({.type = 2}), tilemap_cel({}, {7})}),
               mentions("frame 1: layer \"Paint\": no tile 7"));
    CHECK_THAT(error({}, {layer(), cel({}, {2, 2}, zeros(4))}), mentions("cut short"));
}

TEST_CASE("sizes that are too large or untrue are refused before memory is taken") {
    const auto error = [](const HeaderFields& header, const std::string& one) {
        return error_of([&] { first_frame(header, {layer(), one}); });
    };
    CHECK_THAT(error({.size = {65535, 65535}}, dot(0, red)), mentions("past the limit"));
    CHECK_THAT(error({}, cel({}, {65535, 65535}, zeros(4))), mentions("past the limit"));
    CHECK_THAT(error({}, cel({}, {8000, 8000}, zeros(4))), mentions("cannot hold"));
    CHECK_THAT(error({}, cel({}, {1, 1}, zeros(100000))), mentions("does not end at the 4 bytes"));
    const std::vector<std::string> large{cel({}, {8192, 8192}, zeros(4))};
    std::vector frames(17, large);
    frames[0].insert(frames[0].begin(), layer());
    CHECK_THAT(error_of([&] { sheet_of(file({}, frames)); }), mentions("a.aseprite: the cels of all frames are past"));
}

TEST_CASE("an .aseprite file that is cut short anywhere is an error") {
    const std::string whole = rich_file();
    for (std::size_t size = 0; size < whole.size(); ++size) {
        CAPTURE(size);
        REQUIRE(error_of([&] { decode_aseprite(whole.substr(0, size), "a.ase"); }).starts_with("a.ase: "));
    }
}

TEST_CASE("an .aseprite file with random bytes changed loads or gives an error that names it") {
    const std::string whole = rich_file();
    Random random(3);
    for (int round = 0; round < 600; ++round) {
        std::string bytes = whole;
        for (int i = 0; i < 3; ++i) {
            const auto at = static_cast<std::size_t>(random.integer(128, static_cast<int>(whole.size()) - 1));
            bytes[at] = static_cast<char>(random.chance(0.3F) ? 255 : random.integer(0, 255));
        }
        const std::string error = error_of([&] { sheet_of(bytes); });
        CAPTURE(round, error);
        REQUIRE((error == "no error" || error.starts_with("a.aseprite: ")));
    }
}

} // namespace septet::pixel::testing::ase

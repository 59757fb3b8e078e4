#include <support/sprite_log.hpp>
#include <support/test.hpp>

#include <septet/ui.hpp>

#include <fstream>
#include <set>
#include <sstream>

namespace septet::ui {
namespace {

std::string words(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values) bytes += {static_cast<char>(value >> 8), static_cast<char>(value)};
    return bytes;
}

/// A glyph that is one rectangle on the baseline.
std::string block_glyph(int width, int height) {
    return words({1, 0, 0, width, height, 3, 0, 0x0101, 0x0101, 0, 0, width, 0, 0, height, 0, -height});
}

/// A TrueType file of 1000 units to the em, 800 of them above the baseline. `A` is a block of 500 by 700 that advances
/// 600; `B` is 300 by 400 and advances 400; `AB` is kerned by -100. The mark for a missing glyph is 200 by 200.
std::string block_font() {
    const std::map<std::string, std::string> tables{
        {"cmap", words({0, 1, 3, 1, 0, 12, 6, 14, 0, 'A', 2, 1, 2})},
        {"glyf", block_glyph(200, 200) + block_glyph(500, 700) + block_glyph(300, 400)},
        {"head",
         words({1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 0, 1000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 500, 700, 0, 4, 2, 0, 0})},
        {"hhea", words({1, 0, 800, -200, 200, 600, 0, 0, 500, 1, 0, 0, 0, 0, 0, 0, 0, 3})},
        {"hmtx", words({300, 0, 600, 0, 400, 0})},
        {"kern", words({0, 1, 0, 20, 1, 1, 6, 0, 0, 1, 2, -100})},
        {"loca", words({0, 17, 34, 51})},
        {"maxp", words({1, 0, 3, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0})}};
    std::string directory = words({1, 0, 8, 128, 3, 0});
    std::string body;
    for (const auto& [tag, table] : tables) {
        directory += tag + words({0, 0, 0, 140 + static_cast<int>(body.size()), 0, static_cast<int>(table.size())});
        body += table + std::string(table.size() % 4, '\0');
    }
    return directory + body;
}

/// Without the clear pixel all round.
Rect ink_of(const Glyph& glyph) {
    return glyph.box.grown({-1, -1});
}

/// A font from one of the packages that `./dev test` installs.
std::string installed_font(const std::string& path) {
    const std::ifstream file("/usr/share/fonts/" + path, std::ios::binary);
    INFO(path << " is missing; ./dev test installs it");
    REQUIRE(file.is_open());
    return (std::ostringstream() << file.rdbuf()).str();
}

/// The pixel font, with Arabic, Devanagari and Thai fonts behind it.
struct ManyScripts {
    ManyScripts() {
        for (const char* path : {"arabic.ttf@100", "hindi.ttf@100", "thai.otf@100"}) {
            scene.session<Theme>().fallback_fonts.push_back(scene.assets().load<Font>(path));
        }
    }

    Scene scene{test::with_files({{"arabic.ttf", installed_font("truetype/kacst-one/KacstOne.ttf")},
                                  {"hindi.ttf", installed_font("truetype/lohit-devanagari/Lohit-Devanagari.ttf")},
                                  {"thai.otf", installed_font("opentype/tlwg/Loma.otf")}})};
};

TEST_CASE_METHOD(ManyScripts, "each cluster takes the first font that has it, on one baseline") {
    const TextLayout layout = lay_out(scene, "aبकก語");
    REQUIRE(layout.glyphs.size() == 5);
    const std::array<std::uint32_t, 5> fonts{0, 1, 2, 3, 0};
    CHECK(std::ranges::equal(layout.glyphs, fonts, {}, &PlacedGlyph::font));
    for (const PlacedGlyph& glyph : layout.glyphs) CHECK(glyph.position.y == 9);
    CHECK(layout.line_height == 11);

    const TextLayout heart = lay_out(scene, "♥", {.font = scene.session<Theme>().fallback_fonts[0]});
    CHECK(heart.fallback_fonts.at(heart.glyphs.at(0).font - 1).path() == "built-in");
}

TEST_CASE_METHOD(ManyScripts, "Arabic letters join, also across a change of colour") {
    const TextLayout word = lay_out(scene, "ب{accent}ب{}ب ب", {.markup = true});
    REQUIRE(word.glyphs.size() == 5);
    CHECK(std::set{word.glyphs[0].id, word.glyphs[1].id, word.glyphs[2].id, word.glyphs[4].id}.size() == 4);
    CHECK(std::ranges::is_sorted(word.glyphs, std::greater(), [](const PlacedGlyph& g) { return g.position.x; }));
}

TEST_CASE_METHOD(ManyScripts, "a ligature is never wrapped apart, and a caret can stand inside it") {
    const TextLayout layout = lay_out(scene, "لالا", {.width = 1});
    CHECK(layout.characters == 4);
    CHECK(layout.lines == 2);
    CHECK(layout.glyphs.at(0).position.x == Approx(layout.letters[1].position.x));
    CHECK(layout.caret(2).x < layout.caret(0).x);
    CHECK(layout.caret(2).x > layout.letters[1].position.x);
}

TEST_CASE_METHOD(ManyScripts, "a Devanagari conjunct is one glyph, with its short i before it") {
    const TextLayout layout = lay_out(scene, "क्षि");
    CHECK(layout.characters == 1);
    REQUIRE(layout.glyphs.size() == 2);
    CHECK(layout.glyphs[1].id == lay_out(scene, "क्ष").glyphs.at(0).id);
    CHECK(layout.glyphs[1].position.x > layout.glyphs[0].position.x);
}

TEST_CASE_METHOD(ManyScripts, "kerning from GPOS applies") {
    const TextStyle style{.font = scene.session<Theme>().fallback_fonts[2]}; // it has no kern table
    const auto width = [&](std::string_view text) { return lay_out(scene, text, style).size.x; };
    CHECK(width("AV") < width("A") + width("V") - 3);
}

TEST_CASE("an outline is one larger picture of a TrueType glyph") {
    Scene scene(test::with_files({{"blocks.ttf", block_font()}}));
    scene.add_bundle<UiBundle>();
    scene.session<Theme>().font = scene.assets().load<Font>("blocks.ttf@32");
    scene.spawn().add<Label>({.text = "A", .screen = Anchor::center, .style = {.edge = Edge::outlined}});
    scene.step();
    const auto drawn = test::sprites_of(scene);
    REQUIRE(drawn.size() == 2);
    CHECK(drawn[0].box == drawn[1].box.grown({2, 2}));
    CHECK(drawn[0].color == Theme().shadow);
}

TEST_CASE("a TrueType font is measured at the size in its path, with kerning") {
    const Scene scene(test::with_files({{"me@home/blocks.ttf", block_font()}}));
    const auto font = scene.assets().load<Font>("me@home/blocks.ttf@20");
    CHECK(font->line_height() == 24);
    CHECK(lay_out(scene, "BA", {.font = font}).size.x == 20);
    CHECK(lay_out(scene, "AB", {.font = font}).size.x == 18);
    CHECK(lay_out(scene, "AB", {.font = font}).glyphs[1].position.x == Approx(10));
    CHECK(ink_of(font->glyph(U'A')) == Rect{{0, -14}, {10, 14}});
    CHECK(scene.assets().load<Font>("me@home/blocks.ttf")->line_height() == 12);

    CHECK_FALSE(font->covers(U'C'));
    CHECK(ink_of(font->glyph(U'C')).size == glm::vec2(4, 4));
}

TEST_CASE("a TrueType glyph has more pixels in a larger window, and the same place") {
    Scene scene(test::with_files({{"blocks.ttf", block_font()}}));
    scene.add_bundle<UiBundle>();
    scene.session<Theme>().font = scene.assets().load<Font>("blocks.ttf@20");
    scene.spawn().add<Label>({.text = "A", .screen = Anchor::top_left, .style = {.edge = Edge::plain}});
    scene.step();
    for (const int zoom : {1, 3}) {
        const test::DrawnSprite drawn = test::sprites_of(scene, glm::ivec2(320, 180) * zoom).at(0);
        CHECK(drawn.uv.size.y * static_cast<float>(drawn.texture_size.y) == Approx(14 * zoom + 2).margin(0.1));
        CHECK(drawn.box.grown({-1, -1}) == Rect{glm::ivec2(0, 2) * zoom, glm::ivec2(10, 14) * zoom});
    }
    const Glyph fine = scene.session<Theme>().font->glyph(U'A', 3);
    CHECK(fine.source.size == glm::ivec2(30, 42) + 2);
    CHECK(fine.texture->image().at(fine.source.position).a == 0);
    CHECK(fine.texture->image().at(fine.source.position + 5) == colors::white);
}

TEST_CASE("a bad font or size is reported with its file") {
    const Scene scene(test::with_files({{"blocks.ttf", block_font()}, {"note.ttf", "hello"}, {"empty.ttf", ""}}));
    const auto error = [&](std::string_view path) { return test::error_of([&] { scene.assets().load<Font>(path); }); };
    CHECK_THAT(error("note.ttf@8"), test::mentions("note.ttf: not a TrueType"));
    CHECK_THAT(error("empty.ttf"), test::mentions("empty.ttf: not a TrueType"));
    CHECK_THAT(error("gone.ttf@8"), test::mentions("gone.ttf"));
    CHECK_THAT(error("blocks.ttf@0"), test::mentions("blocks.ttf@0: a font's size"));
    CHECK_THAT(error("blocks.ttf@9.5"), test::mentions("from 4 to 128"));
}

TEST_CASE("a damaged font is refused by name or drawn as far as it goes") {
    Random random(3);
    int refused = 0;
    for (int round = 0; round < 200; ++round) {
        std::string bytes = block_font();
        for (int i = 0; i < 4; ++i) {
            const auto byte = static_cast<char>(random.bits());
            random.pick(bytes) = byte;
        }
        Scene scene(test::with_files({{"worn.ttf", bytes}}));
        Asset<Font> font;
        const std::string error = test::error_of([&] { font = scene.assets().load<Font>("worn.ttf@12"); });
        if (!font) {
            CHECK_THAT(error, test::mentions("worn.ttf: "));
            ++refused;
            continue;
        }
        CHECK(lay_out(scene, "AB C", {.width = 20, .font = font}).characters == 4);
        for (const char32_t code : {U'A', U'B', U'C'}) CHECK(font->glyph(code, 2).source.size.x <= 4 * 24 + 2 + 2);
    }
    CHECK(refused > 0);
    CHECK(refused < 200);
}

} // namespace
} // namespace septet::ui

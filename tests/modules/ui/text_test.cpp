#include <support/sprite_log.hpp>
#include <support/test.hpp>

#include <septet/ui.hpp>

#include <set>

namespace septet::ui {
namespace {

using Lines = std::vector<std::u32string>;

/// Without the spaces at their ends.
Lines lines_of(const TextLayout& layout) {
    Lines lines(static_cast<std::size_t>(layout.lines));
    for (const Letter& letter : layout.letters) lines.at(static_cast<std::size_t>(letter.line)) += letter.code;
    for (std::u32string& line : lines) line.erase(line.find_last_not_of(U' ') + 1);
    return lines;
}

std::string pixels_of(const Glyph& glyph) {
    std::string art;
    for (int y = 0; y < glyph.source.size.y; ++y) {
        for (int x = 0; x < glyph.source.size.x; ++x) {
            art += glyph.texture->image().at(glyph.source.position + glm::ivec2(x, y)).a != 0 ? '#' : '.';
        }
        art += '\n';
    }
    return art;
}

TEST_CASE("the built-in font has a picture of its own for every printable character of Latin-1") {
    const Font font = Font::built_in();
    std::u32string codes = U"‘’“”–—…€\uFFFD";
    for (char32_t code = 0x21; code <= 0xFF; ++code) {
        if (code < 0x7F || (code > 0xA0 && code != 0xAD)) codes += code;
    }
    std::set<std::string> seen;
    for (const char32_t code : codes) {
        CAPTURE(static_cast<int>(code));
        CHECK(font.covers(code));
        CHECK(pixels_of(font.glyph(code)).find('#') != std::string::npos);
        CHECK(seen.insert(pixels_of(font.glyph(code))).second);
    }
    CHECK(font.advance(U'i') < font.advance(U'm'));
    CHECK(pixels_of(font.glyph(U'語')) == pixels_of(font.glyph(U'\uFFFD')));
}

TEST_CASE("each invalid byte of UTF-8 becomes a replacement and takes no good character with it") {
    const Scene scene;
    const auto read = [&](std::string_view text) { return lines_of(lay_out(scene, text)).at(0); };
    CHECK(read("a\xFFz") == U"a\uFFFDz");
    CHECK(read("a\xE2\x82z") == U"a\uFFFD\uFFFDz");
    CHECK(read("a\xE2\x82") == U"a\uFFFD\uFFFD");
    CHECK(read("\xC0\xAF") == U"\uFFFD\uFFFD");
    CHECK(read("\xED\xA0\x80") == U"\uFFFD\uFFFD\uFFFD");
    CHECK(read("\xF4\x90z") == U"\uFFFD\uFFFDz");
    CHECK(read("\xC3é€😀") == U"\uFFFDé€😀");
}

TEST_CASE("invalid UTF-8 draws the replacement glyph") {
    Scene scene;
    scene.add_bundle<UiBundle>();
    auto& label = scene.spawn().add<Label>({.text = "\xFF", .style = {.edge = Edge::plain}});
    scene.step();
    const auto invalid = test::sprites_of(scene);
    label.text = "\uFFFD";
    REQUIRE(invalid.size() == 1);
    CHECK(invalid[0].uv == test::sprites_of(scene).at(0).uv);
}

TEST_CASE("lines break at spaces, after hyphens, between ideographs and at line feeds") {
    const Scene scene;
    const auto wrapped = [&](std::string_view text, std::string_view widest) {
        return lines_of(lay_out(scene, text, {.width = lay_out(scene, widest).size.x}));
    };
    CHECK(wrapped("one two one two", "one two") == Lines{U"one two", U"one two"});
    CHECK(wrapped("one    two", "one t") == Lines{U"one", U"two"});
    CHECK(wrapped("a well-known", "a well-kno") == Lines{U"a well-", U"known"});
    CHECK(wrapped("a 10\u00A0km", "a 10 k") == Lines{U"a", U"10\u00A0km"});
    CHECK(wrapped("日本語。日", "日本語") == Lines{U"日本", U"語。日"});
    CHECK(wrapped("日本語〕日", "日本語") == Lines{U"日本", U"語〕日"});
    CHECK(wrapped("한 국어", "한 국") == Lines{U"한", U"국어"});
    CHECK(wrapped("a\r\n\nb", "aaaa") == Lines{U"a", U"", U"b"});
    CHECK(wrapped("ééééé", "éé") == Lines{U"éé", U"éé", U"é"});
    CHECK(lay_out(scene, "").size == glm::vec2(0));
}

TEST_CASE("a letter and its combining mark are one character") {
    const Scene scene;
    const TextLayout layout = lay_out(scene, "e\u0301e\u0301", {.width = 1});
    CHECK(lines_of(layout) == Lines{U"é", U"é"});
    CHECK(layout.characters == 2);
}

TEST_CASE("a cluster of any script is one character") {
    const Scene scene;
    for (const char* cluster : {"\u0915\u093F", "\u0E01\u0E33", "\u05D1\u05BC", "\u1112\u1161\u11AB",
                                "\U0001F1EB\U0001F1F7", "\U0001F469\U0001F3FD\u200D\U0001F680"}) {
        CAPTURE(cluster);
        CHECK(lay_out(scene, std::string(cluster) + cluster).characters == 2);
    }
}

TEST_CASE("wrapping random text keeps every character whole, in order and inside the width") {
    const Scene scene;
    Random random(5);
    const std::array pieces{"a", "W", "é", "e\u0301", " ", " ", "-", "€", "語", "😀", "\xFF", "\xE2\x82", "\n", "."};
    for (int round = 0; round < 300; ++round) {
        std::string text;
        for (int i = random.integer(0, 40); i > 0; --i) text += random.pick(pieces);
        const float width = random.real(8, 80);
        CAPTURE(text, width);
        const TextLayout whole = lay_out(scene, text);
        const TextLayout wrapped = lay_out(scene, text, {.width = width});
        CHECK(std::ranges::equal(whole.letters, wrapped.letters, {}, &Letter::code, &Letter::code));
        CHECK(std::ranges::is_sorted(wrapped.letters, {}, &Letter::line));
        CHECK(wrapped.size.x <= width);
    }
}

TEST_CASE("lines are aligned as asked, or else as the anchor") {
    const Scene scene;
    const float spare = lay_out(scene, "mmm").size.x - lay_out(scene, "m").size.x;
    const auto last_x = [&](const TextStyle& style) {
        return lay_out(scene, "mmm\nm", style).letters.back().position.x;
    };
    CHECK(last_x({}) == 0);
    CHECK(last_x({.align = Align::right}) == spare);
    CHECK(last_x({.anchor = Anchor::bottom}) == spare / 2);
    CHECK(last_x({.anchor = Anchor::right, .align = Align::left}) == 0);
    CHECK(lay_out(scene, "m\nm", {.scale = 2}).size == lay_out(scene, "m\nm").size * 2.0F);
}

TEST_CASE("markup colours text only when it is asked for, and what is no tag stays text") {
    const Scene scene;
    const Theme theme;
    const TextLayout layout = lay_out(scene, "{accent}a{#0f0}b{}c{{}{odd}{", {.markup = true});
    CHECK(lines_of(layout) == Lines{U"abc{}{odd}{"});
    CHECK(layout.letters[0].color == theme.accent);
    CHECK(layout.letters[1].color == Color::rgb(0x00ff00));
    CHECK(layout.letters[2].color == theme.text);
    CHECK(lines_of(lay_out(scene, "{accent}")) == Lines{U"{accent}"});
}

TEST_CASE("a string table translates, and falls back to the first language and then to the text") {
    Scene scene(test::with_files({{"en.json", R"({"hello": "Hello", "bye": "Goodbye"})"},
                                  {"fr.json", R"({"hello": "Salut"})"},
                                  {"bad.json", "{\n\"hello\": 3}"}}));
    CHECK(translate(scene, "hello") == "hello");
    add_language(scene, "English", "en.json");
    add_language(scene, "Français", "fr.json");
    CHECK(translate(scene, "hello") == "Hello");
    set_language(scene, "Français");
    CHECK(translate(scene, "hello") == "Salut");
    CHECK(translate(scene, "bye") == "Goodbye");
    CHECK(translate(scene, "Tea?") == "Tea?");

    CHECK_THAT(test::error_of([&] { set_language(scene, "Englsh"); }), test::mentions("did you mean \"English\""));
    CHECK_THAT(test::error_of([&] { add_language(scene, "Bad", "bad.json"); }), test::mentions("bad.json:2"));
    CHECK(languages(scene) == std::vector<std::string>{"English", "Français"});
}

} // namespace
} // namespace septet::ui

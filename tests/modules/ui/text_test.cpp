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

/// What the lines show from left to right.
Lines seen_in(TextLayout layout) {
    std::ranges::stable_sort(layout.letters, {}, [](const Letter& letter) { return letter.position.x; });
    return lines_of(layout);
}

TEST_CASE("each built-in font has a picture of its own for every printable character of Latin-1") {
    const Font font = GENERATE(true, false) ? Font::built_in() : Font::smooth(24);
    std::u32string codes = U"‘’“”„–—…•‹›€ŒœŠšŽžŸ←↑→↓♥★♪\uFFFD";
    for (char32_t code = 0x21; code <= 0xFF; ++code) {
        if (code < 0x7F || (code > 0xA0 && code != 0xAD)) codes += code;
    }
    std::set<std::string> seen;
    for (const char32_t code : codes) {
        CAPTURE(static_cast<int>(code));
        CHECK(font.covers(code));
        CHECK(pixels_of(font.glyph(code)).find('#') != std::string::npos);
        const Glyph glyph = font.glyph(code);
        CHECK(seen.insert(pixels_of(glyph) + std::to_string(glyph.box.top())).second);
    }
    CHECK(font.glyph(U'i').box.size.x < font.glyph(U'm').box.size.x);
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
    CHECK(wrapped("one\u200Btwo", "onetw") == Lines{U"one", U"two"});
    CHECK(wrapped("a oui !", "a oui ") == Lines{U"a", U"oui !"});
    CHECK(wrapped("日本「語」", "日本語") == Lines{U"日本", U"「語」"});
    CHECK(wrapped("mmmm.", "mmmm") == Lines{U"mmm", U"m."});
    CHECK(wrapped("กขเคง", "กขค") == Lines{U"กข", U"เคง"});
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
    for (const char* cluster : {"\u0915\u093F", "\u0915\u094D\u0937\u093F", "\u0E01\u0E33", "\u05D1\u05BC",
                                "\u1112\u1161\u11AB", "\U0001F1EB\U0001F1F7", "\U0001F469\U0001F3FD\u200D\U0001F680"}) {
        CAPTURE(cluster);
        CHECK(lay_out(scene, std::string(cluster) + cluster).characters == 2);
    }
}

TEST_CASE("wrapping random text keeps every character whole, in order and inside the width") {
    const Scene scene;
    Random random(5);
    const std::array pieces{"a",  "W",    "é",        "e\u0301", " ", " ", "-",      "€", "語",
                            "😀", "\xFF", "\xE2\x82", "\n",      ".", "א", "\u200B", "1"};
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

TEST_CASE("right-to-left text runs right to left, around numbers and Latin, on each wrapped line") {
    const Scene scene;
    CHECK(seen_in(lay_out(scene, "אב 12 cd גד")) == Lines{U"דג cd 12 בא"});
    CHECK(seen_in(lay_out(scene, "ab אב גד!")) == Lines{U"ab דג בא!"});
    CHECK(seen_in(lay_out(scene, "אב!\nab!")) == Lines{U"!בא", U"ab!"});

    const TextLayout wrapped = lay_out(scene, "אב גד הו", {.width = lay_out(scene, "אב גד ה").size.x});
    CHECK(lines_of(wrapped) == Lines{U"אב גד", U"הו"});
    CHECK(seen_in(wrapped) == Lines{U" דג בא", U"וה"});
    CHECK(std::ranges::is_sorted(wrapped.letters, {}, &Letter::character));
    CHECK(lay_out(scene, "א(ב)").glyphs[1].id == lay_out(scene, ")").glyphs[0].id);
}

TEST_CASE("a right-to-left paragraph lines up on the right unless it is told otherwise") {
    const Scene scene;
    const float spare = lay_out(scene, "אאא").size.x - lay_out(scene, "א").size.x;
    const auto last_x = [&](const TextStyle& style) {
        return lay_out(scene, "אאא\nא", style).letters.back().position.x;
    };
    CHECK(last_x({}) == spare);
    CHECK(last_x({.anchor = Anchor::top}) == spare / 2);
    CHECK(last_x({.align = Align::left}) == 0);
    CHECK(lay_out(scene, "1 א a").right_to_left());
    CHECK_FALSE(lay_out(scene, "1 a א").right_to_left());
}

TEST_CASE("each caret has a place of its own, which leads back to its offset") {
    const Scene scene;
    const std::string_view text = GENERATE("", "one two three", "e\u0301x\r\n\nb\n", "ab אבג cd", "אב 12 גד", "abאב");
    CAPTURE(text);
    const TextLayout layout = lay_out(scene, text, {.width = GENERATE(0.0F, 40.0F)});
    for (std::size_t offset = 0;; offset = next_cluster(text, offset)) {
        CHECK(layout.offset_at(layout.caret(offset) + glm::vec2(0.4F, 3)) == offset);
        if (offset == text.size()) break;
    }
}

TEST_CASE("a caret stands where reading goes on") {
    const Scene scene;
    CHECK(lay_out(scene, "").caret(0) == glm::vec2(0));
    CHECK(lay_out(scene, "a\n").caret(2) == glm::vec2(0, 11));
    CHECK(lay_out(scene, "a ").caret(2).x > lay_out(scene, "a ").caret(1).x);
    CHECK(lay_out(scene, "ab\ncd").offset_at({1e30F, -5}) == 2);
    CHECK(lay_out(scene, "ab\ncd").offset_at({-5, 1e30F}) == 3);
    const TextLayout hebrew = lay_out(scene, "אב");
    CHECK(hebrew.caret(0).x >= hebrew.size.x);
    CHECK(hebrew.caret(4).x == 0);
}

TEST_CASE("a selection has a box for each line and each direction") {
    const Scene scene;
    const TextLayout layout = lay_out(scene, "abאבג\ncd");
    std::vector<Rect> boxes;
    layout.each_box(1, 4, [&](const Rect& box) { boxes.push_back(box); });
    REQUIRE(boxes.size() == 2);
    CHECK(boxes[0].position == layout.letters[1].position);
    CHECK(boxes[1].position == layout.letters[2].position);
    CHECK(boxes[1].left() > boxes[0].right());
    boxes.clear();
    layout.each_box(2, 99, [&](const Rect& box) { boxes.push_back(box); });
    REQUIRE(boxes.size() == 2);
    CHECK(boxes[1] == Rect{{0, 11}, {layout.caret(11).x, 11}});
}

TEST_CASE("a caret moves by whole clusters and by words") {
    const std::string_view flags = "🇫🇷🇯🇵e\u0301\xFF";
    CHECK(next_cluster(flags, 0) == 8);
    CHECK(next_cluster(flags, 16) == 19);
    CHECK(next_cluster(flags, 99) == 20);
    CHECK(previous_cluster(flags, 16) == 8);
    CHECK(previous_cluster(flags, 0) == 0);

    const std::string_view words = "can't, 3.5 ne\u0301 !";
    CHECK(next_word(words, 0) == 5);
    CHECK(next_word(words, 5) == 10);
    CHECK(next_word(words, 10) == 15);
    CHECK(next_word(words, 15) == words.size());
    CHECK(previous_word(words, words.size()) == 11);
    CHECK(previous_word(words, 11) == 7);
    CHECK(previous_word(words, 2) == 0);
    CHECK(next_word("", 0) == 0);
}

TEST_CASE("an icon is one character, fitted to the line, and an unknown one stays text") {
    Scene scene;
    scene.add_bundle<UiBundle>();
    const auto sheet = scene.assets().make<Texture>("icons", [] { return Texture(Image({44, 22}, colors::white)); });
    scene.session<Theme>().icons = {{"coin", {sheet, {{2, 0}, {7, 7}}}}, {"wide", {sheet}}};
    const TextLayout layout = lay_out(scene, "5{icon:coin}{icon:wide}{icon:gem}", {.markup = true});
    CHECK(lines_of(layout) == Lines{U"5\uFFFC\uFFFC{icon:gem}"});
    REQUIRE(layout.icons.size() == 2);
    CHECK(layout.icons[0].box == Rect{{layout.letters[1].position.x, 2}, {7, 7}});
    CHECK(layout.icons[1].box == Rect{{layout.icons[0].box.right() + 1, 0}, {22, 11}});
    CHECK(lay_out(scene, "{icon:coin}").icons.empty());

    scene.spawn().add<Label>({.text = "{accent}{icon:wide}", .style = {.edge = Edge::plain, .markup = true}});
    scene.step();
    const auto drawn = test::sprites_of(scene);
    REQUIRE(drawn.size() == 1);
    CHECK(drawn[0].texture_size == sheet->size());
    CHECK(drawn[0].color == colors::white);
}

TEST_CASE("a smooth screen has the smooth font, in proportion to its least size") {
    Scene scene;
    CHECK(font_of(scene)->line_height() == 11);
    auto& screen = scene.singleton<Screen>() = Screen::smooth();
    CHECK(font_of(scene)->line_height() == 28);
    screen.size = {1280, 1400};
    CHECK(font_of(scene)->line_height() == 28);
    screen = Screen::smooth({2560, 1440});
    CHECK(font_of(scene)->line_height() == 56);
    CHECK(scene.assets().load<Font>("built-in@44") == font_of(scene));
    CHECK(scene.assets().load<Font>("built-in@100")->line_height() == 127);

    const auto width = [&](std::string_view text) { return lay_out(scene, text).size.x; };
    CHECK(width("111") == width("808"));
    CHECK(width("To") < width("T") + width("o") - 2);
    CHECK_THAT(test::error_of([] { Font::smooth(500); }), test::mentions("from 4 to 128"));
}

TEST_CASE("an absurd scale or width loses no character, and keeps glyphs' pictures small") {
    Scene scene;
    scene.add_bundle<UiBundle>();
    scene.singleton<Screen>() = Screen::smooth();
    auto& label = scene.spawn().add<Label>({.text = "a א"});
    scene.step();
    using Limits = std::numeric_limits<float>;
    for (const float odd : {0.0F, -1.0F, 1e-30F, 1e30F, Limits::infinity(), Limits::quiet_NaN()}) {
        label.style = {.edge = Edge::outlined, .scale = odd, .width = odd};
        const TextLayout layout = lay_out(scene, label.text, label.style);
        CHECK(layout.characters == 3);
        CHECK(layout.offset_at({odd, odd}) <= label.text.size());
        for (const auto& sprite : test::sprites_of(scene)) CHECK(sprite.texture_size.x <= 512);
    }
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

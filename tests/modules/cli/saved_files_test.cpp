// Files as people really save them give what clean ones give, or a message that names the cause.

#include <support/process.hpp>
#include <support/test.hpp>

namespace septet::test {
namespace {

/// One of each kind. Each starts with a comment if it can, and has an accent.
std::map<std::string, std::string> clean_files() {
    return {
        {"mes cartes/été.tmx", R"(<!-- café -->
<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
<layer name="walls" width="2" height="2"><data encoding="csv">
0,0,
0,0
</data></layer><objectgroup><object id="1" name="Zoé" type="player" x="8.5" y="16"/></objectgroup></map>)"},
        {"tuning.json", "// café\n{\"prefabs\": {\"player\": {\"components\": {\"Health\": {\"max\": 77},}}}}"},
        {"items.json", "// café\n{\"clé\": {\"title\": \"Clé\",},}"},
        {"cues.json", "// café\n{\"fumée\": {\"count\": 3}}"},
        {"walk.input", "# café\nseed 4\n3 press right\n20 end"},
        {"talk.lisp", "; café\n(print \"déjà\nvu\" 1.5)"},
        {"prefabs.json", "// café\n{\"prefabs\": {\"fée\": {\"base\": \"enemy\"}}}"},
        {"survivors.json", "// café\n{\"seconds\": 60}"},
        {"french.json", "// café\n{\"Summer\": \"Été\"}"},
        {"settings.cfg", "// café\n{\"language\": \"Français\"}"},
        {"hero.json", "// café\n{\"image\": \"héros.png\", \"cell\": [1, 1]}"},
        {"fox.gltf", "{\"asset\": {\"version\": \"2.0\"},\n\"nodes\": [{\"name\": \"Tête\"}]}"},
        {"sea.glsl", "// café\nvoid main() {}"},
        {"one.save.json", DiskFilesystem().read(project_file("tests/engine/saves/fixtures/format1.save.json"))},
        {"game.ldtk", DiskFilesystem().read(project_file("tests/fuzz/inputs/ldtk/good-1"))},
    };
}

struct Saving {
    std::string name;
    std::string start{};
    std::string line_end = "\n";
    enum class Units : std::uint8_t { bytes, little_endian, big_endian } units = Units::bytes;

    std::string operator()(std::string_view clean) const {
        std::string text = start;
        for (const char c : clean) text += c == '\n' ? line_end : std::string(1, c);
        if (units == Units::bytes) return text;
        std::string wide;
        for (std::size_t at = 0; at < text.size();) {
            const char32_t character = next_character(text, at);
            const auto low = static_cast<char>(character);
            const auto high = static_cast<char>(character >> 8U);
            wide += units == Units::little_endian ? std::string{low, high} : std::string{high, low};
        }
        return wide;
    }
};

/// All that `check`, `script` and `play` print of them.
std::string results_with(const Saving& save) {
    const TempFolder folder;
    folder.write("héros.png", Image({2, 2}).to_png());
    std::vector<std::string> check{"check"};
    for (const auto& [name, text] : clean_files()) {
        folder.write(name, save(text));
        check.push_back(name);
    }
    std::string results;
    for (std::vector<std::string> command :
         {check,
          {"script", "talk.lisp"},
          {"play", "mes cartes\\été.tmx", "--headless", "--input", "walk.input", "--dump", "/dev/stdout"}}) {
        command.insert(command.begin(), built("septet"));
        const Outcome outcome = run_program(command, {.folder = folder.path()});
        INFO(outcome.err);
        REQUIRE(outcome.status == 0);
        results += outcome.out;
    }
    return results;
}

TEST_CASE("every kind of text file gives the same in any encoding and with any line ends") {
    const std::string clean = results_with({"clean"});
    for (const char* sign : {"Zoé", "\"max\": 77", "déjà\nvu 1.5", "(tuning)", "(string table)", "(shader"})
        CHECK_THAT(clean, mentions(sign));
    CHECK_THAT(clean, !mentions("no known kind"));

    for (const Saving& saving : std::vector<Saving>{{"a byte-order mark", "\uFEFF"},
                                                    {"CRLF", "", "\r\n"},
                                                    {"CR", "", "\r"},
                                                    {"blank lines", "\n \t\n"},
                                                    {"UTF-16", "\uFEFF", "\r\n", Saving::Units::little_endian},
                                                    {"big-endian UTF-16", "\uFEFF", "\n", Saving::Units::big_endian}}) {
        INFO(saving.name);
        CHECK(results_with(saving) == clean);
    }
}

TEST_CASE("what an editor, a web page or another system has done to a file is named as the cause") {
    const auto map_with = [](const std::string& image) {
        return R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><imagelayer><image source=")" +
               image + R"("/></imagelayer></map>)";
    };
    const std::vector<std::array<std::string, 3>> cases{
        {"ansi.json", "[\n\"caf\xE9\"]", "ansi.json:2: this is not UTF-8 text"},
        {"ansi.tmx", "<map>\n<layer name=\"caf\xE9\"/></map>", "ansi.tmx:2: this is not UTF-8 text"},
        {"wide.json", std::string("[\0]\0", 4), "wide.json:1: this is not UTF-8 text, but may be UTF-16"},
        {"wide.lisp", std::string("\0(\0)", 4), "wide.lisp:1: this is not UTF-8 text, but may be UTF-16"},
        {"web.json", "{\"a\":\u00A01}", "web.json:1: not valid JSON: there is a no-break space"},
        {"web.lisp", "(print\u00A01)", "web.lisp:1: there is a no-break space"},
        {"curly.json", "{\u201Ca\u201D: 1}", "curly.json:1: not valid JSON: a text or key stands in straight double"},
        {"curly.lisp", "(print \u201Ca\u201D)", "curly.lisp:1: a text stands in straight double quotes"},
        {"python.json", "[1,\nTrue]", R"(python.json:2: not valid JSON: "True" is no number, true, false or null)"},
        {"empty.json", "", "empty.json:1: not valid JSON: it is empty"},
        {"empty.tmx", "\n", "empty.tmx:1: bad XML: it is empty"},
        {"file.tmx", map_with("art/SKY.png"), R"("art/SKY.png" is missing; the letter case of "sky.png" differs)"},
        {"folder.tmx", map_with("Art\\sky.png"), R"("Art/sky.png" is missing; did you mean "art/sky.png"?)"},
        {"ITEMS.JSON", R"({"key": {"limt": 1}})", R"(ITEMS.JSON:1: key: no field "limt")"},
        {"a/Tuning.json", "{}", R"(a/tuning.json: no such file; the letter case of "Tuning.json" differs)"},
        {"b/tuning.json", R"({"prefabs": {"quartermaster": {"components": {"Health": {"mxa": 1}}}}})",
         R"(b/tuning.json:1: Health: no field "mxa")"},
    };
    const TempFolder folder;
    folder.write("art/sky.png", Image({2, 2}).to_png());
    std::vector<std::string> command{built("septet"), "check"};
    for (const auto& [name, contents, message] : cases) {
        folder.write(name, contents);
        command.push_back(name);
    }
    const Outcome outcome = run_program(command, {.folder = folder.path()});
    CHECK(outcome.out.empty());
    for (const auto& [name, contents, message] : cases) CHECK_THAT(outcome.err, mentions(message));
}

} // namespace
} // namespace septet::test

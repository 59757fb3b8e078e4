#include <support/process.hpp>
#include <support/test.hpp>

#include <filesystem>

namespace septet::test {
namespace {

Outcome check_in(const TempFolder& folder, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {built("septet"), "check"});
    return run_program(arguments, {.folder = folder.path()});
}

TEST_CASE("septet check names the file, the place and the cause for every kind of file, and goes on to the next") {
    const std::vector<std::array<std::string, 3>> cases{
        {"data.json", "{\n\"a\" 1}", "data.json:2: not valid JSON"},
        {"prefabs.json", "{\"prefabs\": {\"a\": {\"base\": \"enemy\", \"components\": {\n\"Health\": {\"mxa\": 1}}}}}",
         R"(prefabs.json:2: Health: no field "mxa"; did you mean "max"?)"},
        {"a.save.json", R"({"septet_save": 3})", "a.save.json:1: it is from a newer version"},
        {"scene.json", R"({"septet_scene": 1, "singletons": {"Scren": {}}, "entities": []})",
         "scene.json:1: no component"},
        {"items.json", R"({"key": {"limit": "many"}})", "items.json:1: "},
        {"settings.cfg", R"({"volums": {}})", "settings.cfg:1: no field"},
        {"hero.json", R"({"image": "missing.png", "cell": [8, 8]})", "missing.png: no such file"},
        {"talk.lisp", "\n(define (f)", "talk.lisp:2: "},
        {"talk.json", "[\n[\"print\", \"nobody\"]]", "talk.json:2: "},
        {"walk.input", "1 press right\n2 pres left", "walk.input:2: "},
        {"cave.tmx", "<map>\n<layer", "cave.tmx:2: "},
        {"tiles.png", "text", "tiles.png: it is not a PNG"},
        {"hero.aseprite", "text", "hero.aseprite: "},
        {"hit.wav", "text", "hit.wav: cannot be decoded: it is damaged, or is not WAV"},
        {"serif.ttf", "text", "serif.ttf: "},
        {"fox.gltf", R"({"asset": {"version": "2.0"}, "scene": 1})", "fox.gltf: scene: there is no scenes[1]"},
        {"notes.txt", "text", "notes.txt: it is of no kind"},
    };
    const TempFolder folder;
    std::vector<std::string> files{"absent.json"};
    for (const auto& [name, contents, message] : cases) {
        folder.write(name, contents);
        files.push_back(name);
    }
    const Outcome outcome = check_in(folder, files);
    CHECK(outcome.status == 1);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, mentions("absent.json: no such file"));
    for (const auto& [name, contents, message] : cases) CHECK_THAT(outcome.err, mentions(message));
}

TEST_CASE("septet check takes a byte-order mark, CRLF and comments, and a game's own names when told them") {
    const TempFolder folder;
    folder.write("table.json", "\xEF\xBB\xBF// prices\r\n[[\"axe\", 3]]\r\n");
    folder.write("p.json", R"({"prefabs": {"a": {"base": "toad", "components": {"Poison": {"seconds": 1}}}}})");
    CHECK(check_in(folder, {"p.json"}).status == 1);
    const Outcome outcome = check_in(folder, {"--known", "toad", "--known", "Poison", "p.json", "table.json"});
    CHECK(outcome.status == 0);
    CHECK(outcome.out ==
          "p.json: ok (prefabs)\ntable.json: ok (JSON of no known kind, so only its syntax was checked)\n");
}

TEST_CASE("septet check takes a folder, and passes over what is hidden or no asset") {
    const TempFolder folder;
    folder.write("assets/b.input", "1 press jump");
    folder.write("assets/scripts/a.lisp", "(print 1)");
    folder.write("assets/notes.txt", "text");
    folder.write("assets/.cache/broken.json", "{");
    const Outcome outcome = check_in(folder, {"assets"});
    CHECK(outcome.status == 0);
    CHECK(outcome.out == "assets/b.input: ok (input)\nassets/scripts/a.lisp: ok (script)\n");

    folder.write("assets/scripts/broken.json", "{");
    CHECK_THAT(check_in(folder, {"assets"}).err, mentions("assets/scripts/broken.json:1"));
}

TEST_CASE("septet check passes the samples' own files and the committed save") {
    std::vector<std::string> command{built("septet"), "check",
                                     project_file("tests/engine/saves/fixtures/format1.save.json")};
    for (const char* folder : {"samples/hopper/assets", "samples/lantern/assets/scripts", "tests/playthroughs"}) {
        for (const auto& entry : std::filesystem::directory_iterator(project_file(folder))) {
            const bool is_for_cmake = entry.path().extension() == ".cmake" || entry.path().extension() == ".txt";
            if (entry.is_regular_file() && !is_for_cmake) command.push_back(entry.path().string());
        }
    }
    const Outcome outcome = run_program(command);
    CAPTURE(outcome.err);
    CHECK(outcome.status == 0);
}

} // namespace
} // namespace septet::test

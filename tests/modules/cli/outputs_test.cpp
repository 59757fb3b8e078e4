#include <support/process.hpp>
#include <support/test.hpp>

#include <filesystem>

namespace septet::test {

TEST_CASE("no command of septet writes over a file that it reads") {
    const TempFolder folder;
    const std::map<std::string, std::string> inputs{
        {"red.png", Image({16, 16}, Color::rgb(0xff0000)).to_png()},
        {"a.tmx", R"(<map width="2" height="1" tilewidth="16" tileheight="16">
            <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="red.png"/></tileset>
            <objectgroup><object id="1" type="player" gid="1" x="0" y="16"/></objectgroup></map>)"},
        {"tuning.json", "{}"},
        {"a.lisp", "(+ 1 2)"},
        {"slime.glb", DiskFilesystem().read(project_file("samples/figures/slime.glb"))}};
    for (const auto& [name, bytes] : inputs) folder.write(name, bytes);
    std::filesystem::create_symlink("slime.glb", folder / "sheet.json");

    using Words = std::vector<std::string>;
    for (Words words : {Words{"play", "a.tmx", "--headless", "--frames", "1", "--record", "a.tmx"},
                        Words{"play", "a.tmx", "--headless", "--frames", "1", "--screenshot", "./red.png"},
                        Words{"play", "a.tmx", "--headless", "--frames", "1", "--dump", folder / "tuning.json"},
                        Words{"script", "a.lisp", "--trace", "a.lisp"}, Words{"map", "a.tmx", "--png", "red.png"},
                        Words{"map", "a.tmx", "--png", "a.tmx"}, Words{"model", "slime.glb", "--png", "slime.glb"},
                        Words{"bake", "slime.glb", "--out", "sheet.json"}}) {
        CAPTURE(words);
        words.insert(words.begin(), built("septet"));
        const Outcome outcome = run_program(words, {.folder = folder.path()});
        CHECK(outcome.status == 1);
        CHECK_THAT(outcome.err, mentions("this file is an input"));
        for (const auto& [name, bytes] : inputs) CHECK((folder.read(name) == bytes));
    }
}

} // namespace septet::test

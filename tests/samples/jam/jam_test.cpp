#include <support/process.hpp>
#include <support/test.hpp>

namespace septet::test {

TEST_CASE("in the ten-line game, the key from the chest opens the door") {
    const TempFolder folder;
    const std::string input =
        folder.write("input", "1 press right\n74 release right\n75 press up\n125 release up\n"
                              "130 press interact\n132 release interact\n"
                              "140 press down\n179 release down\n180 press right\n250 release right\n");
    const Outcome outcome = run_program(
        {built("septet-jam"), "--headless", "--input", input, "--dump", "end.json", "--screenshot", "end.png"},
        {.folder = folder.path()});
    REQUIRE(outcome.err.empty());
    REQUIRE(outcome.status == 0);

    const Value state = parse_json(folder.read("end.json"), "end.json");
    const Value::List& entities = state.at("entities").as_list();
    const auto hero = std::ranges::find(entities, Value("player"), [](const Value& one) { return one.at("prefab"); });
    REQUIRE(hero != entities.end());
    CHECK(hero->at("position").as_list()[0].as_real() > 200);
    CHECK(state.at("session").at("Inventory").find("key") == nullptr);

    const Image picture = Image::decode(folder.read("end.png"), "end.png");
    const Color heart = Color::rgb(0xe8455a);
    CHECK(std::ranges::count(picture.pixels(), heart) > 100);
}

TEST_CASE("the manual shows the ten-line game as it is") {
    const DiskFilesystem files;
    CHECK_THAT(files.read(project_file("docs/topdown.md")),
               mentions(files.read(project_file("samples/basics/jam.cpp"))));
}

} // namespace septet::test

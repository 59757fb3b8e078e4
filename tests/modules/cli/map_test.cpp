#include <support/process.hpp>
#include <support/test.hpp>

namespace septet::test {

TEST_CASE("septet map draws a Tiled map on a transparent ground, with no parallax, shapes or seams") {
    const TempFolder folder;
    folder.write("art/red.png", Image({16, 16}, Color::rgb(0xff0000)).to_png());
    const std::string map = folder.write("a.tmx", R"(<map width="80" height="1" tilewidth="16" tileheight="16"
        backgroundcolor="#00ff00"><tileset firstgid="1" tilewidth="16" tileheight="16"><image source="art\red.png"/></tileset>
        <objectgroup parallaxx="0.5" offsety="4"><object type="player" gid="1" x="1016" y="16"/><object width="9" height="9"/>
        </objectgroup></map>)");
    const Outcome outcome = run_program({built("septet"), "map", map, "--png", folder / "out.png"});
    REQUIRE(outcome.err.empty());
    Image expected({1280, 20});
    for (int i = 0; i < 256; ++i) expected.at({1016 + i % 16, 4 + i / 16}) = Color::rgb(0xff0000);
    CHECK((Image::decode(folder.read("out.png"), "out.png") == expected));
}

TEST_CASE("septet map draws one level of an LDtk project, the first by default") {
    const TempFolder folder;
    const std::string project = folder.write("a.ldtk", R"({"defs": {}, "levels": [
        {"identifier": "Day", "pxWid": 16, "pxHei": 8, "__bgColor": "#8080ff", "layerInstances": []},
        {"identifier": "Night", "pxWid": 4, "pxHei": 6, "__bgColor": "#000020", "layerInstances": []}]})");
    REQUIRE(run_program({built("septet"), "map", project, "--png", folder / "day.png"}).status == 0);
    CHECK((Image::decode(folder.read("day.png"), "day") == Image({16, 8}, Color::rgb(0x8080ff))));
    REQUIRE(run_program({built("septet"), "map", project, "--level", "Night", "--png", folder / "night.png"}).status ==
            0);
    CHECK((Image::decode(folder.read("night.png"), "night") == Image({4, 6}, Color::rgb(0x000020))));

    const Outcome wrong = run_program({built("septet"), "map", project, "--level", "Nigt", "--png", folder / "x.png"});
    CHECK(wrong.status == 1);
    CHECK_THAT(wrong.err, mentions(R"(a.ldtk: no level "Nigt"; did you mean "Night"?)"));
}

TEST_CASE("septet map refuses a picture that is too large, and a call with no output") {
    const TempFolder folder;
    const std::string map =
        folder.write("a.tmx", R"(<map width="2000" height="2000" tilewidth="16" tileheight="16"/>)");
    const Outcome large = run_program({built("septet"), "map", map, "--png", folder / "out.png"});
    CHECK(large.status == 1);
    CHECK_THAT(large.err, mentions("a.tmx: a picture of 32000 x 32000 is past the limit"));
    CHECK_THAT(run_program({built("septet"), "map", map}).err, mentions("--png"));
}

TEST_CASE("septet map shows a layer that adds or multiplies as it is, where nothing lies under it") {
    const auto [mode, mixed] =
        GENERATE(table<std::string, Color>({{"add", Color::rgb(0xffff40)}, {"multiply", Color::rgb(0x804000)}}));
    const TempFolder folder;
    Image tiles({2, 1}, Color::rgb(0xff8000));
    tiles.at({1, 0}) = Color::rgb(0x808040);
    folder.write("tiles.png", tiles.to_png());
    const std::string map = folder.write("a.tmx", R"(<map width="4" height="1" tilewidth="1" tileheight="1">
        <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="tiles.png"/></tileset>
        <layer><data encoding="csv">1,0,0,0</data></layer><layer mode=")" +
                                                      mode + R"("><data encoding="csv">2,2,2,0</data></layer>
        <layer><data encoding="csv">0,0,1,0</data></layer></map>)");
    REQUIRE(run_program({built("septet"), "map", map, "--png", folder / "out.png"}).status == 0);
    const Image picture = Image::decode(folder.read("out.png"), "out.png");
    CHECK(picture.at({0, 0}) == mixed);
    CHECK(picture.at({1, 0}) == tiles.at({1, 0}));
    CHECK(picture.at({2, 0}) == tiles.at({0, 0}));
    CHECK(picture.at({3, 0}).a == 0);
}

} // namespace septet::test

#include "sprite_support.hpp"

namespace septet::pixel::testing {
namespace {

/// An export of `count` frames of one pixel, whose `meta` has these members.
std::string export_with(int count, const std::string& meta) {
    std::string frames;
    for (int i = 0; i < count; ++i) {
        frames += i == 0 ? "" : ",";
        frames += R"({"frame": {"x": )" + std::to_string(i) + R"(, "y": 0, "w": 1, "h": 1}, "duration": 50})";
    }
    return R"({"frames": [)" + frames + R"(], "meta": {)" + meta + "}}";
}

Asset<Sheet> load_export(const std::string& json) {
    return load_sheet({{"art/hero.json", json}, {"art/hero.png", image_of("rgbw").to_png()}}, "art/hero.json");
}

Clip tagged(int count, const std::string& members) {
    const std::string tag = R"({"name": "a", "from": 0, "to": )" + std::to_string(count - 1) + ", " + members + "}";
    return load_export(export_with(count, R"("frameTags": [)" + tag + "]"))->clips().front();
}

} // namespace

TEST_CASE("text art has frames side by side and in rows") {
    const Sheet sheet = Sheet::from_text(R"(
        r.  ggg
        .b  g.g

        w
    )",
                                         primaries());
    REQUIRE(sheet.frames().size() == 3);
    CHECK(letters_of(sheet, 0) == "r./.b");
    CHECK(letters_of(sheet, 1) == "ggg/g.g");
    CHECK(letters_of(sheet, 2) == "w");
    CHECK(sheet.find_clip("idle")->frames == std::vector{0, 1, 2});
}

TEST_CASE("a slip in text art is reported with its line") {
    const auto error = [](std::string_view art) { return error_of([&] { Sheet::from_text(art, primaries()); }); };
    CHECK_THAT(error("rr\nr"), mentions("line 2: \"r\" is 1 wide"));
    CHECK_THAT(error("rr\nrx"), mentions("line 2: the palette has no 'x'"));
    CHECK_THAT(error("r r\nr"), mentions("line 2: it has 1 frames"));
    CHECK_THAT(error(" \n"), mentions("empty"));
}

TEST_CASE("a grid heeds margin and spacing, and leaves out cells that do not fit") {
    const Sheet sheet = Sheet::from_grid(image_of("wwwwwwww\nwrrwggww\nwwwwwwww\nwbbwrgww\nwwwwwwww"),
                                         {.cell = {2, 1}, .margin = 1, .spacing = 1});
    REQUIRE(sheet.frames().size() == 4);
    CHECK(letters_of(sheet, 1) == "gg");
    CHECK(letters_of(sheet, 3) == "rg");
    CHECK_THAT(error_of([] { Sheet::from_grid(Image({4, 4}), {.cell = {5, 1}}); }), mentions("no cell of 5 x 1 fits"));
    CHECK_THAT(error_of([] { Sheet::from_grid(Image({512, 512}), {.cell = {1, 1}}); }), mentions("the limit is"));
}

TEST_CASE("a plain image is a sheet of one frame, which stands on its feet") {
    const auto sheet = load_sheet({{"rock.png", image_of("rg\nbw").to_png()}}, "rock.png");
    CHECK(letters_of(*sheet, 0) == "rg/bw");
    CHECK(sheet->pivot(0) == glm::vec2(1, 2));
    CHECK_THAT(error_of([&] { sheet->pivot(1); }), mentions("no frame 1"));
}

TEST_CASE("a JSON file can describe a grid with its clips and pivot") {
    const auto sheet = load_export(R"({"image": "hero.png", "cell": [2, 1], "pivot": [0, 1], "clips": [
        {"name": "hop", "frames": [1, 0], "seconds": 0.2, "loop": false, "events": [{"step": 1, "name": "land"}]}]})");
    CHECK(letters_of(*sheet, 1) == "bw");
    CHECK(sheet->pivot(1) == glm::vec2(0, 1));
    const Clip& hop = *sheet->find_clip("Hop");
    CHECK(hop.frames == std::vector{1, 0});
    CHECK_FALSE(hop.loop);
    CHECK(hop.events.at(0).name == "land");
}

TEST_CASE("frames in a hash keep the file's order, not that of their names") {
    const auto sheet = load_export(R"({"frames": {
        "hero 9.ase": {"frame": {"x": 2, "y": 0, "w": 1, "h": 1}, "duration": 250},
        "hero 10.ase": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}}})");
    CHECK(letters_of(*sheet, 0) == "b");
    CHECK(letters_of(*sheet, 1) == "r");
    CHECK(sheet->frames()[0].seconds == 0.25F);
    CHECK(sheet->clips().front().name == "idle");
}

TEST_CASE("in an atlas with no tags, frames of one name are a clip") {
    const auto sheet = load_export(R"({"frames": [
        {"filename": "rock", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}},
        {"filename": "run_0.png", "frame": {"x": 1, "y": 0, "w": 1, "h": 1}},
        {"filename": "run_1.png", "frame": {"x": 2, "y": 0, "w": 1, "h": 1}}]})");
    CHECK(sheet->find_clip("rock")->frames == std::vector{0});
    CHECK(sheet->find_clip("run")->frames == std::vector{1, 2});
}

TEST_CASE("tags play in their direction, as often as they repeat") {
    CHECK(tagged(3, R"("direction": "forward")").frames == std::vector{0, 1, 2});
    CHECK(tagged(3, R"("direction": "reverse")").frames == std::vector{2, 1, 0});
    CHECK(tagged(3, R"("direction": "pingpong")").frames == std::vector{0, 1, 2, 1});
    CHECK(tagged(2, R"("direction": "pingpong")").frames == std::vector{0, 1});
    CHECK(tagged(1, R"("direction": "pingpong")").frames == std::vector{0});
    CHECK(tagged(3, R"("direction": "pingpong_reverse")").frames == std::vector{2, 1, 0, 1});
    CHECK(tagged(3, R"("direction": "pingpong", "repeat": "2")").frames == std::vector{0, 1, 2, 1, 0});
    CHECK(tagged(2, R"("repeat": 2)").frames == std::vector{0, 1, 0, 1});
    CHECK(tagged(2, R"("repeat": "0")").loop);
    CHECK_FALSE(tagged(2, R"("repeat": "1")").loop);
}

TEST_CASE("three frames ping-pong as 0 1 2 1 0, and one frame holds") {
    const auto shown = [](int count) {
        PixelScene world;
        const Clip clip = tagged(count, R"("direction": "pingpong")");
        Entity& entity = world.scene.spawn();
        entity.add<Sprite>({.sheet = world.art("r g b", {clip})});
        entity.add<Animator>();
        std::vector<int> frames(5);
        for (int& frame : frames) {
            step(world.scene, 6);
            frame = entity.get<Sprite>().frame;
        }
        return frames;
    };
    CHECK(shown(3) == std::vector{0, 1, 2, 1, 0});
    CHECK(shown(1) == std::vector{0, 0, 0, 0, 0});
}

TEST_CASE("when meta.image is absolute or missing, the PNG of the same name is used") {
    const std::string meta = GENERATE(R"("image": "G:\\Projects\\other.png")", R"("image": "/home/artist/other.png")",
                                      R"("image": "examples/gone.png")", "");
    const auto sheet = load_sheet({{"art/hero.json", export_with(1, meta)},
                                   {"art/hero.png", image_of("r").to_png()},
                                   {"art/other.png", image_of("g").to_png()},
                                   {"/home/artist/other.png", image_of("b").to_png()}},
                                  "art/hero.json");
    CHECK(letters_of(*sheet, 0) == "r");
}

TEST_CASE("meta.image is found beside the JSON file, also through backslashes") {
    const auto sheet = load_sheet({{"art/hero.json", export_with(1, R"("image": "..\\png\\all.png")")},
                                   {"art/hero.png", image_of("r").to_png()},
                                   {"png/all.png", image_of("g").to_png()}},
                                  "art/hero.json");
    CHECK(letters_of(*sheet, 0) == "g");
}

TEST_CASE("an export's slices and cel data become slices and frame events") {
    const auto sheet = load_export(export_with(3, R"(
        "frameTags": [{"name": "walk", "from": 0, "to": 2, "direction": "pingpong"}],
        "layers": [{"name": "feet", "cels": [{"frame": 1, "data": "step"}, {"frame": 2, "opacity": 9}]}],
        "slices": [{"name": "Pivot", "data": "note", "keys": [
            {"frame": 1, "bounds": {"x": 2, "y": 4, "w": 2, "h": 2}, "center": {"x": 1, "y": 1, "w": 1, "h": 1}},
            {"frame": 2, "bounds": {"x": 2, "y": 4, "w": 2, "h": 2}, "pivot": {"x": 0, "y": 2}}]}])"));
    const auto& events = sheet->find_clip("walk")->events;
    REQUIRE(events.size() == 2);
    CHECK((events[0].step == 1 && events[1].step == 3 && events[1].name == "step"));
    CHECK(sheet->find_slice("Pivot")->text == "note");
    CHECK(sheet->find_slice("Pivot")->at(1)->center == IntRect{{1, 1}, {1, 1}});
    CHECK(sheet->pivot(0) == glm::vec2(0.5F, 1));
    CHECK(sheet->pivot(1) == glm::vec2(3, 5));
    CHECK(sheet->pivot(2) == glm::vec2(2, 6));
}

TEST_CASE("a bad sheet is reported with its file, the place and the cause") {
    const auto [json, cause] = GENERATE(table<std::string, std::string>({
        {"{\"frames\": [\n{\"frame\": {\"x\": 0}}]}", "art/hero.json:2: \"y\" is missing"},
        {R"({"frames": []})", "at least one frame"},
        {R"({"frames": [3]})", "expected an object"},
        {R"({"frames": [{"frame": {"x": 1e99, "y": 0, "w": 1, "h": 1}}]})", "\"x\" must be a whole number"},
        {R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "rotated": true}]})", "rotated frames"},
        {R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": -5}]})", "frame 0: it lasts"},
        {export_with(5, ""), "frame 4: 1 x 1 pixels at (4, 0) lie outside the image"},
        {export_with(2, R"("frameTags": [{"name": "a", "from": 0, "to": 2}])"), "tag \"a\": it runs from frame 0 to 2"},
        {export_with(2, R"("frameTags": [{"from": 0, "to": 1, "direction": "up"}])"), "no direction \"up\""},
        {export_with(2, R"("frameTags": [{"from": 0, "to": 1, "repeat": 9999999}])"), "steps in all"},
        {R"({"image": "hero.png", "clips": [{"name": "a", "frames": [1]}]})", "clip \"a\": no frame 1"},
        {R"({"image": "hero.png", "clips": [{"name": "a"}]})", "clip \"a\": it has no frames"},
        {R"({"image": "hero.png", "cel": [1, 1]})", "cel"},
        {R"({"image": "gone.png"})", "art/gone.png"},
        {"{}", "neither"},
    }));
    const std::string error = error_of([&text = json] { load_export(text); });
    CHECK(error.starts_with("art/hero.json:"));
    CHECK_THAT(error, mentions(cause));
}

TEST_CASE("an export with no image says where to put it") {
    CHECK_THAT(error_of([] { load_sheet({{"a.json", export_with(1, "")}}, "a.json"); }), mentions("put it at a.png"));
}

} // namespace septet::pixel::testing

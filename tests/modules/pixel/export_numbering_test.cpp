#include "sprite_support.hpp"

namespace septet::pixel::testing {
namespace {

struct ExportedTag {
    std::string name;
    int from;
    int to;
};

/// Each frame is a pixel. `more` is further members of `meta`.
Asset<Sheet> exported(const std::vector<std::string>& names, const std::vector<ExportedTag>& tags,
                      const std::string& more = "") {
    Value::List frames;
    for (const std::string& name : names) {
        const Value::Object box{{"x", frames.size()}, {"y", 0}, {"w", 1}, {"h", 1}};
        frames.emplace_back(Value::Object{{"filename", name}, {"frame", box}});
    }
    Value meta = parse_json("{" + more + "}", "test");
    Value::List& listed = meta.set("frameTags", Value::List()).as_list();
    for (const auto& [name, from, to] : tags)
        listed.emplace_back(Value::Object{{"name", name}, {"from", from}, {"to", to}});
    return load_sheet(
        {{"a.json", to_json(Value::Object{{"frames", frames}, {"meta", meta}})}, {"a.png", Image({16, 1}).to_png()}},
        "a.json");
}

/// As `idle 0 1; walk 2 3!step`, where `step` is an event.
std::string clips_in(const Asset<Sheet>& sheet) {
    std::string text;
    for (const Clip& clip : sheet->clips()) {
        text += (text.empty() ? "" : "; ") + clip.name;
        for (int step = 0; const int frame : clip.frames) {
            text += ' ' + std::to_string(frame);
            for (const ClipEvent& event : clip.events) text += event.step == step ? '!' + event.name : "";
            ++step;
        }
    }
    return text;
}

std::string exported_clips(const std::vector<std::string>& names, const std::vector<ExportedTag>& tags,
                           const std::string& more = "") {
    return clips_in(exported(names, tags, more));
}

std::vector<ExportedTag> idle_and_walk() {
    return {{"idle", 0, 1}, {"walk", 2, 3}};
}

} // namespace

TEST_CASE("an export of one tag has that clip, and those inside it") {
    CHECK(exported_clips({"hero #walk 0.ase", "hero #walk 1.ase"}, idle_and_walk()) == "walk 0 1");
    CHECK(exported_clips({"hero #idle 0.ase", "hero #idle 1.ase"}, idle_and_walk()) == "idle 0 1");
    CHECK(exported_clips({"hero #hit 2.ase"}, {{"hit", 0, 2}, {"hit 2", 3, 3}}) == "hit 2 0");
    CHECK(exported_clips({"hero #swing 0.ase", "hero #swing 1.ase", "hero #swing 2.ase"},
                         {{"all", 0, 5}, {"swing", 2, 4}, {"blow", 3, 4}, {"rest", 5, 5}}) == "swing 0 1 2; blow 1 2");
}

TEST_CASE("split tags are clips, also where they overlap, share a name or leave frames out") {
    CHECK(exported_clips({"a #all 0.ase", "a #all 1.ase", "a #all 2.ase", "a #end 0.ase", "a #end 1.ase", "a #up.ase"},
                         {{"all", 1, 3}, {"end", 2, 3}, {"up", 5, 5}}) == "all 0 1 2; end 3 4; up 5");
    CHECK(exported_clips({"a #go 0.ase", "a #go 1.ase", "b #go 0.ase", "b #go 1.ase", "b #go 2.ase", "c.ase"},
                         {{"go", 4, 5}, {"go", 0, 2}}) == "go 0 1; c 5; a/go 0 1; b/go 2 3 4");
}

TEST_CASE("empty frames that an export ignored are left out of their clips") {
    CHECK(exported_clips({"hero 0.ase", "hero 2.ase", "hero 3.ase"}, idle_and_walk()) == "idle 0; walk 1 2");
    CHECK(exported_clips({"hero 1.ase", "hero 2.ase", "hero 3.ase"}, idle_and_walk()) == "idle 0; walk 1 2");
    CHECK(exported_clips({"hero 0.ase", "hero 1.ase", "hero 2.ase"}, idle_and_walk()) == "idle 0 1; walk 2");
    CHECK(exported_clips({"hero 2.ase", "hero 3.ase"}, idle_and_walk()) == "walk 0 1");
    const std::vector<std::string> gapped{"hero 0.ase", "hero 2.ase", "hero 3.ase", "hero 4.ase"};
    CHECK(exported_clips(gapped, idle_and_walk()) == "idle 0; walk 1 2");
    CHECK(exported_clips(gapped, idle_and_walk(), R"("version": "1.2.25-x64")") == "idle 0 1; walk 2 3");
}

TEST_CASE("each of several sprites gets its own tags") {
    const std::vector<std::string> two{"hero 0.ase", "hero 1.ase", "bat 0.ase", "bat 1.ase"};
    CHECK(exported_clips(two, {{"walk", 0, 1}, {"fly", 0, 1}}) == "walk 0 1; fly 2 3");
    CHECK(exported_clips(two, {{"go", 0, 1}, {"go", 0, 1}}) == "go 0 1; hero/go 0 1; bat/go 2 3");
    CHECK(exported_clips(two, {{"all", 0, 1}, {"sit", 0, 0}, {"fly", 0, 1}}) == "all 0 1; sit 0; fly 2 3");
    CHECK(exported_clips(two, {{"bat-fly", 0, 1}}) == "hero 0 1; bat-fly 2 3");
    CHECK(exported_clips({"rock2.ase", "tree 0.ase", "tree 1.ase", "tree 2.ase", "bat 0.ase", "bat 1.ase"},
                         {{"fly", 0, 1}}) == "rock 0; tree 1 2 3; fly 4 5");
    CHECK(exported_clips({"hero.ase", "bat 0.ase", "bat 1.ase"}, {{"sit", 0, 0}, {"fly", 0, 1}}) == "sit 0; fly 1 2");
}

TEST_CASE("split layers each have the sprite's tags, and their own events") {
    CHECK(exported_clips({"a (body) 0.ase", "a (body) 1.ase", "a (hat) 1.ase"}, {{"go", 0, 1}},
                         R"("layers": [{"name": "body"}, {"name": "hat", "cels": [{"frame": 1, "data": "tip"}]}])") ==
          "go 0 1; body/go 0 1; hat/go 2!tip");
    CHECK(exported_clips({"a (body) #sit.ase", "a (hat) #sit.ase", "a (body) #go.ase", "a (hat) #go.ase"},
                         {{"sit", 0, 0}, {"go", 1, 1}}) == "sit 0; go 2; body/sit 0; hat/sit 1; body/go 2; hat/go 3");
}

TEST_CASE("a range of frames is placed by the tags that it fits, or refused") {
    const std::vector<std::string> three{"hero 0.ase", "hero 1.ase", "hero 2.ase"};
    CHECK(exported_clips(three, {{"idle", 0, 2}, {"walk", 3, 6}}) == "idle 0 1 2");
    CHECK(exported_clips(three, {{"idle", 0, 3}, {"walk", 4, 6}}) == "walk 0 1 2");
    CHECK_THAT(error_of([&] { exported(three, {{"idle", 0, 2}, {"walk", 3, 5}}); }),
               mentions("a.json: tag \"walk\": it runs from frame 3 to 5, but \"hero\" has 3 frames here"));
}

TEST_CASE("custom frame names give the same clips") {
    const auto names = GENERATE(values<std::vector<std::string>>({
        {"0", "1", "2", "3", "4"},
        {"hero_1.png", "hero_2.png", "hero_3.png", "hero_4.png", "hero_5.png"},
        {"hero 1.ase", "hero 2.ase", "hero 3.ase", "hero 4.ase"},
        {"idle_0", "idle_1", "walk_0", "walk_1", "_4", "_5", "_6", "_7", "_8"},
        {"hero idle 0.ase", "hero idle 1.ase", "hero walk 2.ase", "hero walk 3.ase", "hero  4.ase"},
        {"0-hero", "1-hero", "2-hero", "3-hero", "4-hero"},
        {"hero", "hero", "hero", "hero"},
    }));
    CAPTURE(names);
    CHECK(exported_clips(names, idle_and_walk()) == "idle 0 1; walk 2 3");
}

TEST_CASE("frames that share their pixels stay frames of their own") {
    const auto sheet = load_sheet({{"a.png", image_of("rg").to_png()}, {"a.json", R"({"frames": {
        "a #go 0.ase": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 50},
        "a #go 1.ase": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}, "duration": 50},
        "a #go 2.ase": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 250}},
        "meta": {"frameTags": [{"name": "go", "from": 7, "to": 9, "direction": "reverse"}]}})"}},
                                  "a.json");
    CHECK(clips_in(sheet) == "go 2 1 0");
    CHECK(letters_of(*sheet, 2) == "r");
    CHECK(sheet->frames()[2].seconds == 0.25F);
}

TEST_CASE("events and slices follow their frames into a partial export") {
    const auto sheet = exported({"hero #walk 0.ase", "hero #walk 1.ase"}, idle_and_walk(), R"(
        "layers": [{"name": "a", "cels": [{"frame": 0, "data": "yawn"}, {"frame": 3, "data": "step"}]}],
        "slices": [{"name": "pivot", "keys": [{"frame": 0, "bounds": {"x": 0, "y": 0, "w": 2, "h": 2}},
                                              {"frame": 1, "bounds": {"x": 2, "y": 0, "w": 2, "h": 2}},
                                              {"frame": 3, "bounds": {"x": 4, "y": 0, "w": 2, "h": 2}}]}])");
    CHECK(clips_in(sheet) == "walk 0 1!step");
    CHECK(sheet->pivot(0) == glm::vec2(3, 1));
    CHECK(sheet->pivot(1) == glm::vec2(5, 1));
}

TEST_CASE("each of several sprites has its own pivot and events") {
    const std::vector<std::string> names{"hero 0.ase", "hero 1.ase", "bat 0.ase", "bat 1.ase"};
    const auto sheet = exported(names, {}, R"(
        "layers": [{"name": "body"}, {"name": "wing", "cels": [{"frame": 1, "data": "flap"}]}],
        "slices": [{"name": "pivot", "keys": [{"frame": 0, "bounds": {"x": 0, "y": 0, "w": 2, "h": 2}}]},
                   {"name": "pivot", "keys": [{"frame": 0, "bounds": {"x": 4, "y": 0, "w": 2, "h": 2}}]}])");
    CHECK(clips_in(sheet) == "hero 0 1; bat 2 3!flap");
    CHECK(sheet->pivot(1) == glm::vec2(1, 1));
    CHECK(sheet->pivot(2) == glm::vec2(5, 1));
    const std::string unclear =
        R"("layers": [{"name": "a"}, {"name": "b", "cels": [{"frame": 0, "data": "x"}]}, {"name": "c"}])";
    CHECK_THAT(error_of([&] { exported(names, {}, unclear); }), mentions("which sprite"));
}

} // namespace septet::pixel::testing

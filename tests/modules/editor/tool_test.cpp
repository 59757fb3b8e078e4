#include "monsters.hpp"

using namespace septet;
using namespace septet::test;

namespace {

using Drops = std::map<std::string, Drop>;

constexpr const char* drops_text = R"({
  // What bats leave
  "bat": {"item": "wing"},
  "rat": {"count": 2} // rare
}
)";

void edit_drops(Scene& scene) {
    editor::edit_file<Drops>(scene, "drops.json");
}

struct Recipe {
    float minutes = 1;

    void visit(IVisitor& v) {
        const bool in_seconds = v.version(2) == 1;
        v.field("time", minutes);
        if (in_seconds) minutes /= 60;
    }
};

} // namespace

TEST_CASE("a tool needs no F1, and saves only what was edited") {
    const Services services = with_files({{"drops.json", drops_text}});
    Desk desk(edit_drops, services, false);
    desk.click("bat");
    CHECK(desk.at("count").color != desk.at("item").color); // the file leaves it out
    desk.set("count", "4");
    desk.set("item", "fang");
    desk.press(Key::z, true);
    CHECK(desk.shows("Unsaved changes"));
    CHECK(services.files->read("drops.json") == drops_text);
    desk.click("Save");
    CHECK_FALSE(desk.shows("Unsaved changes"));
    CHECK(services.files->read("drops.json") == R"({
  // What bats leave
  "bat": {"item": "wing", "count": 4},
  "rat": {"count": 2} // rare
}
)");
    desk.click("Undo");
    CHECK(desk.beside("count").text == "1");
    CHECK(desk.shows("Unsaved changes"));
}

TEST_CASE("a tool adds and removes entries, and Ctrl+S saves what is still being typed") {
    const Services services = with_files({{"drops.json", drops_text}});
    Desk desk(edit_drops, services, false);
    desk.click(desk.beside("rat", 1).box.center());
    desk.enter(desk.at("Add a name").box.center(), "elk");
    desk.click("elk");
    desk.click(desk.beside("count").box.center());
    desk.type("3");
    desk.press(Key::s, true);
    CHECK(parse_json(services.files->read("drops.json"), "") ==
          parse_json(R"({"bat": {"item": "wing"}, "elk": {"item": "coin", "count": 3}})", ""));
}

TEST_CASE("saving keeps what was changed in the file meanwhile, and never overwrites one that is broken") {
    const Services services = with_files({{"drops.json", drops_text}});
    Desk desk(edit_drops, services, false);
    desk.click("bat");
    desk.set("count", "4");
    services.files->write("drops.json", "{\"bat\": ");
    desk.click("Save");
    CHECK_THAT(desk.screen(), mentions("drops.json:1: not valid JSON"));
    CHECK(services.files->read("drops.json") == "{\"bat\": ");

    services.files->write("drops.json", R"({"bat": {"item": "claw"}, "owl": {}})");
    desk.click("Save");
    CHECK(services.files->read("drops.json") == R"({"bat": {"item": "claw", "count": 4}, "owl": {}})");
    CHECK(desk.shows("owl"));
}

TEST_CASE("another file opens only after a question about unsaved work, and a bad one not at all") {
    const Services services =
        with_files({{"drops.json", drops_text}, {"b.json", R"({"yak": {}})"}, {"bad.json", R"({"yak": {"cont": 1}})"}});
    Desk desk(edit_drops, services, false);
    const glm::vec2 path = desk.at("drops.json").box.center();
    desk.enter(path, "bad.json");
    CHECK_THAT(desk.screen(), mentions("bad.json:1: yak: no field \"cont\""));
    desk.click("bat");
    desk.set("count", "4");
    desk.enter(path, "b.json");
    desk.click("Cancel");
    desk.click("Save as");
    CHECK_THAT(desk.screen(), mentions("b.json: it is there already"));
    desk.click("Open");
    desk.click("Keep them");
    CHECK(desk.shows("yak"));
    CHECK_THAT(services.files->read("drops.json"), mentions("\"count\": 4"));
    CHECK(services.files->read("b.json") == R"({"yak": {}})");
}

TEST_CASE("closing a tool with unsaved work asks first") {
    Desk desk(edit_drops, with_files({}), false);
    CHECK_FALSE(desk.overlay->handle(device::QuitAsked{}));
    desk.enter(desk.at("Add a name").box.center(), "elk");
    CHECK(desk.overlay->handle(device::QuitAsked{}));
    desk.pictures(3);
    desk.click("Discard them");
    CHECK_FALSE(desk.states().step());
}

TEST_CASE("a file of an older version is saved in the present one") {
    const Services services = with_files({{"r.json", R"({"time": 120})"}});
    Desk desk([](Scene& scene) { editor::edit_file<Recipe>(scene, "r.json"); }, services, false);
    CHECK(desk.beside("time").text == "2");
    desk.set("time", "3");
    desk.click("Save");
    CHECK(services.files->read("r.json") == R"({"time": 3, "$version": 2})");
}

TEST_CASE("a tool does not start on a file of another type") {
    Scene scene(with_files({{"drops.json", "[1]"}}));
    CHECK_THAT(error_of([&] { edit_drops(scene); }), mentions("drops.json:1: expected an object"));
}

#include <support/display.hpp>
#include <support/test.hpp>

namespace septet::test {
namespace {

struct Ending {
    Value state;
    Image picture;

    const Value& singleton(std::string_view name) const { return state.at("singletons").at(name); }
    const Value::List& entities() const { return state.at("entities").as_list(); }
    glm::vec2 position(std::size_t entity) const {
        const Value::List& xyz = entities().at(entity).at("position").as_list();
        return {xyz[0].as_real(), xyz[1].as_real()};
    }
};

Ending play_basic(const std::string& sample, int frames, const std::string& input = "",
                  std::vector<std::string> flags = {}) {
    const TempFolder folder;
    flags.insert(flags.begin(), {built("septet-" + sample), "--headless", "--frames", std::to_string(frames), "--input",
                                 folder.write("input", input), "--dump", "end.json", "--screenshot", "end.png"});
    const Outcome outcome = run_program(flags, {.folder = folder.path()});
    REQUIRE(outcome.err.empty());
    REQUIRE(outcome.status == 0);
    return {parse_json(folder.read("end.json"), "end.json"), Image::decode(folder.read("end.png"), "end.png")};
}

} // namespace

TEST_CASE("fireworks burst and burn out, and a press adds one") {
    const Ending alone = play_basic("system", 900);
    const auto bursts = alone.singleton("Show").at("bursts").as_integer();
    CHECK(bursts > 20);
    CHECK(alone.entities().size() < 1000);
    CHECK(std::ranges::count_if(alone.picture.pixels(), [](Color c) { return c.g > 90; }) > 300);
    CHECK(play_basic("system", 20, "10 press jump\n").entities().size() == 2);
}

TEST_CASE("the dungeon is dark but round the hero, and each seed digs another") {
    const Ending end = play_basic("dungeon", 10);
    const auto lit = std::ranges::count_if(end.picture.pixels(), [](Color c) { return c.r > 90; });
    CHECK((lit > 10'000 && lit < 150'000));
    CHECK(play_basic("dungeon", 10, "seed 2").picture != end.picture);
}

TEST_CASE("comets fill a window of another shape, and a press changes the effect") {
    const Ending end = play_basic("comets", 60, "0 window 1000 1000\n20 press jump\n");
    CHECK(from_value<Screen>(end.singleton("Screen")).size == glm::ivec2(1280));
    CHECK(end.singleton("ScreenEffects").at("all").as_list().at(0).at("effect") == Value("crt"));
    CHECK(end.picture.at({620, 340}).r > 80); // the planet is still in the middle
}

TEST_CASE("a click drops a body, which tips the seesaw and is drawn where it lies") {
    const Ending end = play_basic("seesaw", 200, "30 pointer 108 60\n30 press attack\n");
    const auto angle_of_plank = [](const Ending& ending) {
        const auto is_plank = [](const Value& entity) { return entity.at("components").find("RigidJoint") != nullptr; };
        return std::ranges::find_if(ending.entities(), is_plank)
            ->at("components")
            .at("RigidJoint")
            .at("angle")
            .as_real();
    };
    CHECK(angle_of_plank(play_basic("seesaw", 200)) < -0.2);
    CHECK(angle_of_plank(end) > 0.2);
    CHECK(std::ranges::count(end.picture.pixels(), Color::rgb(0x8fc77a)) > 200);
}

TEST_CASE("the race is won in three laps, and a player who drives the wrong way gains none") {
    const Ending end = play_basic("race", 4800, "0 p2 press down\n");
    std::vector<Value> racers;
    for (const Value& entity : end.entities()) {
        if (const Value* racer = entity.at("components").find("Racer")) racers.push_back(*racer);
    }
    REQUIRE(racers.size() == 2);
    const auto gates = std::ssize(end.singleton("Race").at("gates").as_list());
    CHECK(racers[0].at("gates_passed").as_integer() > 3 * gates);
    CHECK(racers[0].at("best_lap").as_real() == Approx(22).margin(3));
    CHECK(racers[1].at("autopilot") == Value(false));
    CHECK(racers[1].at("best_lap") == Value());
    CHECK(end.singleton("Race").at("winner") != Value());
}

TEST_CASE("the boss's arms hit a hero who walks into their reach, and no other") {
    const auto health_after = [](const std::string& input) {
        const Ending end = play_basic("arms", 240, input);
        return end.entities().back().at("components").at("Health").at("current").as_real();
    };
    CHECK(health_after("") == 10);
    CHECK(health_after("0 press right\n85 release right\n") < 10);
}

TEST_CASE("in Pong each player moves one paddle, and a missed ball is the other's point") {
    const Ending end = play_basic("pong", 160, "0 press down\n0 p2 press up\n");
    CHECK(end.position(0).y == 164);
    CHECK(end.position(1).y == 16);
    CHECK(end.singleton("Score") == Value::Object{{"left", 1}, {"right", 0}});
    CHECK(end.picture.at({306 * 3, 16 * 3}) == Color::rgb(0xff7a6b));
}

TEST_CASE("in Pong a paddle returns the ball") {
    const float arrival = play_basic("pong", 130, "0 p2 press up\n").position(2).y;
    const std::string meet = "0 p2 axis move 0 " + std::to_string((arrival - 90) / 170) + "\n60 p2 axis move 0 0\n";
    const Ending end = play_basic("pong", 190, meet);
    CHECK(end.singleton("Score") == Value::Object{{"left", 0}, {"right", 0}});
    CHECK(end.position(2).x < 250);
}

TEST_CASE("the galaxy's stars move, and keep their distance from its core") {
    const Ending before = play_basic("blocks", 0, "", {"--stars", "200"});
    const Ending after = play_basic("blocks", 30, "", {"--stars", "200"});
    REQUIRE(after.entities().size() == 200);
    for (std::size_t star = 0; star < 200; ++star) {
        const float radius = glm::distance(before.position(star), {160, 90});
        if (radius < 10) continue;
        CHECK(glm::distance(after.position(star), {160, 90}) == Approx(radius).margin(0.3));
        CHECK(glm::distance(after.position(star), before.position(star)) == Approx(11).margin(1));
    }
    CHECK(after.picture != before.picture);
}

TEST_CASE("the lake mirrors the sky and ripples, only inside its stencil") {
    const Image first = play_basic("shader", 1).picture;
    const Image later = play_basic("shader", 30).picture;
    const Color shore = Color::rgb(0x141a2b);
    CHECK(first.at({615, 126}) == Color::rgb(0xfff1c9));
    CHECK(first.at({20, 520}) == shore);
    CHECK(first.at({480, 400}) != shore);
    int rippled = 0;
    for (int x = 0; x < 960; ++x) {
        rippled += first.at({x, 400}) != later.at({x, 400}) ? 1 : 0;
        REQUIRE(later.at({x, 530}) == shore);
    }
    CHECK(rippled > 200);
}

TEST_CASE("in the glade the knight shows the baked clip of the way he walks, and his sword fells monsters") {
    const Ending walked = play_basic("baked", 20, "0 press up\n0 press left\n");
    const Value sheet = parse_json(DiskFilesystem().read(project_file("samples/basics/baked/assets/knight.json")), "");
    const Value::List& clips = sheet.at("clips").as_list();
    const auto clip =
        std::ranges::find(clips, Value("walk_up_left"), [](const Value& each) { return each.at("name"); });
    REQUIRE(clip != clips.end());
    const Value& frame = walked.entities().at(0).at("components").at("Sprite").at("frame");
    CHECK(std::ranges::count(clip->at("frames").as_list(), frame) == 1);

    std::string swings;
    for (int at = 0; at < 600; at += 50) {
        swings += std::to_string(at) + " press attack\n" + std::to_string(at + 1) + " release attack\n";
    }
    const Ending fought = play_basic("baked", 600, swings);
    CHECK(std::ranges::any_of(fought.entities(), [](const Value& entity) {
        const Value* animator = entity.at("components").find("Animator");
        return animator && animator->at("clip") == Value("die");
    }));
}

} // namespace septet::test

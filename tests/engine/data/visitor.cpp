#include <engine/parts.hpp>

#include <glm/ext/quaternion_float.hpp>

namespace septet::test {
namespace {

enum class Mood : std::uint8_t { calm, very_angry = 5 };

struct Everything {
    bool flag = false;
    std::uint8_t level = 0;
    float speed = 1;
    std::string name{};
    Mood mood = Mood::calm;
    glm::vec3 place{};
    glm::ivec2 cell{};
    glm::quat turn{1, 0, 0, 0};
    Color color{};
    std::optional<Rect> area{};
    std::vector<std::vector<int>> rows{};
    std::vector<bool> bits{};
    std::array<double, 2> pair{};
    std::map<std::string, Circle> circles{};
    EntityId friend_id{};
    Value extra{};

    bool operator==(const Everything&) const = default;
    void visit(IVisitor& v) {
        v.field("flag", flag);
        v.field("level", level);
        v.field("speed", speed, {.min = 0.1, .max = 10, .tooltip = "Pixels a second", .renamed_from = "pace"});
        v.field("name", name);
        v.field("mood", mood);
        v.field("place", place);
        v.field("cell", cell);
        v.field("turn", turn);
        v.field("color", color);
        v.field("area", area);
        v.field("rows", rows);
        v.field("bits", bits);
        v.field("pair", pair);
        v.field("circles", circles);
        v.field("friend", friend_id);
        v.field("extra", extra);
    }
};

/// Version 1 counted in half hearts.
struct Hearts {
    float count = 0;
    void visit(IVisitor& v) {
        const int version = v.version(2);
        v.field("count", count);
        if (version == 1) count /= 2;
    }
};

Everything random_everything(Random& random) {
    Everything all{
        .flag = random.chance(0.5F), .level = static_cast<std::uint8_t>(random.bits()), .speed = random.real(0.1F, 10)};
    for (int i = random.integer(0, 5); i > 0; --i)
        append_utf8(all.name, static_cast<char32_t>(random.integer(0, 0x2000)));
    all.mood = static_cast<Mood>(random.integer(0, 6));
    all.place = glm::vec3(random.direction(), random.real(-1e9F, 1e9F));
    all.cell.y = random.integer(INT32_MIN, INT32_MAX);
    all.turn.x = random.real();
    all.color = Color::rgb(static_cast<std::uint32_t>(random.bits()), static_cast<std::uint8_t>(random.bits()));
    if (random.chance(0.5F)) all.area = Rect{random.direction(), {2, 3}};
    for (int i = random.integer(0, 3); i > 0; --i)
        all.rows.emplace_back(static_cast<std::size_t>(random.integer(0, 3)), i);
    all.bits = {random.chance(0.5F), true};
    all.pair[1] = 1.0 / random.integer(1, 1000);
    all.circles[all.name].radius = random.real();
    all.friend_id = EntityId::from_bits(random.chance(0.5F) ? random.bits() : 0);
    all.extra = Value::List{all.name, Value()};
    return all;
}

TEST_CASE("one visit function takes every kind of field to JSON and back") {
    Random random(7);
    for (int i = 0; i < 200; ++i) {
        const Everything all = random_everything(random);
        const std::string text = to_json(to_value(all));
        CAPTURE(text);
        REQUIRE(from_value<Everything>(json(text)) == all);
    }
    const Value written = to_value(Everything{.mood = Mood::very_angry});
    CHECK(written.at("mood") == "very_angry");
    CHECK(written.at("turn") == json("[0, 0, 0, 1]"));
    CHECK(written.at("color") == "#ffffff");
}

TEST_CASE("reading lays fields over what is there") {
    Everything all{.name = "kept", .place = {1, 2, 3}, .area = Rect{{1, 1}, {2, 2}}, .rows = {{1}, {2}}};
    read_value(json(R"({"pace": 0.1, "place": {"y": 9}, "area": {"size": [5, 5]}, "rows": [[3]], "color": "#f80"})"),
               all);
    CHECK(all == Everything{.speed = 0.1F,
                            .name = "kept",
                            .place = {1, 9, 3},
                            .color = Color::rgb(0xff8800),
                            .area = Rect{{1, 1}, {5, 5}},
                            .rows = {{3}}});
}

TEST_CASE("a bad field is named with its file, line, path and cause, and changes nothing") {
    const auto [fields, message] = GENERATE(table<std::string, std::string>(
        {{R"("sped": 1)", R"(no field "sped"; did you mean "speed"?)"},
         {R"("speed": 11)", "speed: expected a number from 0.1 to 10, but found the number 11"},
         {R"("speed": "nan")", "speed: expected a number from 0.1 to 10, but found the text \"nan\""},
         {R"("level": 256)", "level: expected a number from 0 to 255, but found the number 256"},
         {R"("level": -1)", "level: expected a number from 0 to 255, but found the number -1"},
         {R"("mood": "angry")", R"(mood: no choice "angry"; there are: calm, very_angry)"},
         {R"("rows": [[1], [2, "x"]])", "rows[1][1]: expected a number, but found the text \"x\""},
         {R"("place": [1, 2, 3, 4])", "place: expected a list of 3, but found one of 4"},
         {R"("place": [1e300, 0])", "place[0]: the number 1e+300 is too large"},
         {R"("circles": {"a": {"radios": 1}})", R"(circles.a: no field "radios"; did you mean "radius"?)"},
         {R"("color": "red")", R"(color: expected a colour such as "#ff8800", but found the text "red")"},
         {R"("area": 3)", "area: expected an object, but found the number 3"}}));
    Everything all;
    const Value source = json("{\"flag\": true,\n" + fields + "}");
    CHECK(error_of([&] { read_value(source, all, {.file = "all.json"}); }) == "all.json:2: " + message);
    CHECK(all == Everything{});
}

TEST_CASE("a type's version lets it read its older forms, and refuse newer ones") {
    CHECK(from_value<Hearts>(json(R"({"count": 6})")).count == 3);
    CHECK(from_value<Hearts>(to_value(Hearts{6})).count == 6);
    CHECK_THAT(error_of([] { from_value<Hearts>(json(R"({"$version": 3})")); }), mentions("version 3"));
}

TEST_CASE("an asset is stored as its path") {
    Scene scene(with_files({{"beep.wav", Sound::from_samples(std::array{0.5F}).bytes()}}));
    const auto request = from_value<SoundRequest>(json(R"({"sound": "./beep.wav"})"), {.assets = &scene.assets()});
    CHECK(request.sound == scene.assets().load<Sound>("beep.wav"));
    CHECK(to_value(request).at("sound") == "beep.wav");
    CHECK(error_of([&] {
              from_value<SoundRequest>(json(R"({"sound": "no.wav"})"), {.file = "a.json", .assets = &scene.assets()});
          }) == "a.json:1: sound: no.wav: no such file");
}

} // namespace
} // namespace septet::test

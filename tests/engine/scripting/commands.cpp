#include <support/test.hpp>

using namespace septet;
using namespace septet::test;

TEST_CASE("a command takes an enum by its name, and refuses a number that would mean another") {
    Scene scene;
    scene.singleton<Commands>().add("is-one", [](Key key) { return key == Key::digit1; });
    CHECK(call_command(scene, "is-one", {}, {"digit1"}) == true);
    CHECK_THAT(error_of([&] { call_command(scene, "is-one", {}, {1}); }), mentions("expected a name"));
}

TEST_CASE("a command's arguments are counted and converted") {
    Scene scene;
    auto& commands = scene.singleton<Commands>();
    commands.add("scale", [](Scene&, glm::vec2 v, std::optional<float> by) { return v * by.value_or(2); });
    const auto scale = [&](const Value::List& args) { return call_command(scene, "scale", {}, args); };
    const Value point = Value::List{1, 2};
    CHECK(scale({point, 3}) == Value(Value::List{3, 6}));
    CHECK(scale({Value::List{1, 2, 9}, Value()}) == Value(Value::List{2, 4}));
    CHECK(error_of([&] { scale({}); }) == "scale takes at least 1 argument, not 0");
    CHECK_THAT(error_of([&] { scale({point, Value::List{1, 2, 3}}); }), mentions("scale: argument 2: "));
    CHECK_THAT(error_of([&] { commands.add("scale", [] {}); }), mentions("already a command"));
}

TEST_CASE("a command that waits keeps its arguments and captures, even once it is removed") {
    Scene scene;
    scene.add_bundle<CoreBundle>();
    auto& commands = scene.singleton<Commands>();
    commands.add("echo", [end = std::string(40, '!')](std::string_view text) -> Task<std::string> {
        co_await next_frame();
        co_return std::string(text) + end;
    });
    const Value::List args{"hello"};
    CHECK_THAT(error_of([&] { call_command(scene, "echo", {}, args); }), mentions("waits"));
    Value result;
    scene.start([&]() -> Routine { result = co_await run_command(scene, "echo", {}, args); });
    step(scene, 1);
    commands.remove("echo");
    step(scene, 1);
    CHECK(result == "hello" + std::string(40, '!'));
}

TEST_CASE("an event's name belongs to one type") {
    struct Opened {};
    struct Closed {};
    Commands commands;
    commands.add_event<Opened>("opened");
    commands.add_event<Opened>("opened");
    CHECK(commands.event_names() == std::vector<std::string>{"opened"});
    CHECK_THAT(error_of([&] { commands.add_event<Closed>("opened"); }), mentions("already an event"));
}

#include <support/process.hpp>
#include <support/test.hpp>

namespace septet::test {
namespace {

/// Writes an input file, and plays the game's own program up to its end.
class QuestPlayer {
public:
    void hold(const std::string& action, int frames, int rest = 8) {
        input_ += std::to_string(frame_) + " press " + action + "\n";
        input_ += std::to_string(frame_ + frames) + " release " + action + "\n";
        frame_ += frames + rest;
    }
    void tap(std::initializer_list<const char*> actions, int rest = 8) {
        for (const char* action : actions) hold(action, 2, rest);
    }

    Value play() const {
        const Outcome outcome =
            run_program({built("septet-quest"), "--headless", "--frames", std::to_string(frame_), "--input",
                         folder_.write("input", input_), "--dump", folder_ / "end.json"});
        REQUIRE(outcome.err.empty());
        REQUIRE(outcome.status == 0);
        return parse_json(folder_.read("end.json"), "end.json");
    }

private:
    TempFolder folder_;
    std::string input_;
    int frame_ = 10;
};

const Value* entity_with(const Value& state, std::string_view key, const Value& value) {
    for (const Value& entity : state.at("entities").as_list()) {
        if (entity.at(key) == value) return &entity;
    }
    return nullptr;
}

} // namespace

TEST_CASE("the quest is walked, fought, shopped in, saved and continued") {
    QuestPlayer player;
    player.tap({"confirm"}, 60);
    player.hold("right", 80, 60);
    REQUIRE(entity_with(player.play(), "name", "Slime") != nullptr);

    for (int taps = 0; taps < 130; ++taps) player.tap({"confirm"});
    player.hold("right", 78);
    player.hold("up", 30);
    player.tap({"interact", "confirm", "confirm", "down", "confirm", "cancel", "cancel"});
    player.tap({"pause", "down", "confirm", "confirm", "confirm", "confirm", "cancel", "cancel"});
    player.tap({"down", "confirm"});
    player.tap({"down", "down", "confirm"}, 60);
    REQUIRE(entity_with(player.play(), "prefab", "player") == nullptr);

    player.tap({"confirm"}, 60);
    const Value end = player.play();
    const Value& session = end.at("session");
    CHECK(session.at("Inventory") == Value::Object{{"coin", 1}, {"potion", 1}});
    const Value& knight = session.at("Party").at("members").as_list().at(0);
    CHECK(knight.at("equipment") == Value::List{"steel_sword"});
    CHECK(knight.at("experience") == 40);
    CHECK(session.at("ShopSales").at("vale.tmx#4").at("steel_sword") == 1);
    CHECK(entity_with(end, "name", "slimes") == nullptr);
    CHECK(entity_with(end, "name", "chief") != nullptr);
    const Value* hero = entity_with(end, "prefab", "player");
    REQUIRE(hero != nullptr);
    const double hearts = hero->at("components").at("Health").at("current").as_real();
    CHECK(hearts < 3);
    CHECK(hearts == Approx(knight.at("health").as_real() * 3 / 48));
}

} // namespace septet::test

#include <septet/app.hpp>
#include <septet/runner.hpp>
#include <support/process.hpp>
#include <support/test.hpp>

namespace septet::test {
namespace {

std::string game_folder() {
    return project_file("samples/cards/game");
}

struct Captain {
    explicit Captain(std::uint64_t seed) : game(runner::set_up, {.assets = game_folder(), .seed = seed}) {
        game.step(2);
    }

    Playtest game;

    /// The label of the first widget that starts so and can be clicked; or nothing.
    std::string offered(std::string_view start) {
        const Scene& scene = game.scene();
        for (const Clickable& each : scene.singleton<Clickables>().list(scene)) {
            if (each.point && each.label.starts_with(start)) return each.label;
        }
        return {};
    }
    bool sees(std::string_view start) { return !offered(start).empty(); }
    Value ask(const std::string& question) { return lisp::evaluate(game.scene(), question); }
    const Value& run() { return game.scene().session<Flags>().get("run"); }
    bool has_won() { return game.scene().session<Flags>().is_set("won"); }

    void set_sail() {
        game.click("Name");
        game.type("Ida {x}");
        game.type(Edit::accept);
        game.click("New voyage");
        game.step(40);
    }

    /// The dearest card that it can pay for, onto the first foe or the boat.
    void play_a_card() {
        const Value best = ask(R"((find (lambda (held) (<= (get (card held.name) 'cost) wind))
            (sort hand (lambda (a b) (> (get (card a.name) 'price) (get (card b.name) 'price))))))");
        if (best.is_null()) return game.click("End turn");
        const bool attacks =
            !ask("(get (card " + to_json(best.at("name"), JsonStyle::one_line) + ") 'damage)").is_null();
        game.drag("Card " + std::to_string(best.at("id").as_integer()),
                  attacks ? ask("(get (car (afloat)) 'name)").as_string() : "Your boat");
    }

    void act_by_mouse() {
        if (sees("Take none")) {
            game.click(ask("(car prizes)").as_string());
        } else if (sees("End turn")) {
            play_a_card();
        } else if (sees("Cast off")) {
            const Value ware = ask("(find (lambda (name) (<= (get (card name) 'price) run.coins)) wares)");
            game.click(ware.is_null() ? "Cast off" : ware.as_string());
        } else if (sees("Stop")) {
            const Value harbour = ask(R"((let ((leg (length run.route)))
                (find (lambda (lane) (and (within-reach? leg lane) (= (get (stop-at leg lane) 'kind) 'harbour)))
                      (range 0 (length (get run.chart leg))))))");
            const std::string leg = std::to_string(run().at("route").as_list().size());
            game.click(harbour.is_null() ? offered("Stop")
                                         : "Stop " + leg + " " + std::to_string(harbour.as_integer()));
        }
        game.step(8);
    }

    /// The focus stays on what can be used, so `confirm` alone would do; it also looks along its hand.
    void act_by_pad() {
        if (sees("Card") && ask("(= wind rules.wind)").as_bool()) game.tap("right");
        if (sees("Card")) game.tap("confirm");
        if (sees("")) game.tap("confirm");
        game.step(8);
    }

    void play_to_the_end(void (Captain::*act)()) {
        while (!sees("Back to the title") && game.frame() < 20'000) (this->*act)();
        game.step(20);
    }
};

/// Writes the first of a few seeds that it wins.
void record(const std::string& file, FunctionRef<void(Captain&)> play) {
    for (std::uint64_t seed = 1; seed < 30; ++seed) {
        Captain captain(seed);
        play(captain);
        REQUIRE(captain.game.warnings().empty());
        if (!captain.has_won()) continue;
        return DiskFilesystem().write(project_file("tests/playthroughs/" + file), captain.game.recording().to_text());
    }
    FAIL("the bot wins with no seed");
}

} // namespace

TEST_CASE("the recorded playthroughs win, by mouse and by pad alone") {
    INFO("If the game has been tuned, record them again: ./dev test cards [record]");
    const std::string name = GENERATE("cards.input", "cards-pad.input");
    const std::string input = project_file("tests/playthroughs/" + name);
    const TempFolder folder;
    const Outcome outcome = run_program(
        {built("septet"), "run", game_folder(), "--headless", "--input", input, "--dump", folder / "end.json"});
    CHECK(outcome.err.empty());
    const auto flags = from_value<Flags>(parse_json(folder.read("end.json"), "end.json").at("session").at("Flags"));
    CHECK(flags.is_set("won"));
    CHECK(flags.get("run").at("captain") != "Nobody");
    const std::string text = DiskFilesystem().read(input);
    CHECK((text.find("pointer") == std::string::npos && text.find(" edit ") == std::string::npos) ==
          (name != "cards.input"));
}

TEST_CASE("the bots record new playthroughs", "[.record]") {
    record("cards.input", [](Captain& captain) {
        captain.set_sail();
        captain.play_to_the_end(&Captain::act_by_mouse);
    });
    record("cards-pad.input", [](Captain& captain) {
        for (const char* action :
             {"up", "confirm", "confirm", "confirm", "right", "confirm", "cancel", "down", "confirm"}) {
            captain.game.tap(action);
            captain.game.step(3);
        }
        captain.game.step(40);
        captain.play_to_the_end(&Captain::act_by_pad);
    });
}

TEST_CASE("a voyage is saved at each stop, and continues where it was") {
    Captain captain(3);
    CHECK_FALSE(captain.sees("Continue"));
    captain.set_sail();
    while (saved_games(captain.game.scene()).empty() && captain.game.frame() < 2000) captain.act_by_mouse();
    const Value before = captain.run();
    CHECK(before.at("captain") == "Ida {x}");
    CHECK(before.at("route").as_list().size() == 1);
    CHECK(before.at("deck").as_list().size() == 10);

    captain.game.click("Save and leave");
    captain.game.step(40);
    captain.game.scene().session<Flags>().clear("run");
    captain.game.click("Continue");
    captain.game.step(40);
    CHECK(captain.run() == before);
    CHECK(captain.sees("Stop 1"));
    CHECK(captain.game.warnings().empty());
}

} // namespace septet::test

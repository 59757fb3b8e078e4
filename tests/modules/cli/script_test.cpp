#include <support/process.hpp>
#include <support/test.hpp>

namespace septet::test {
namespace {

Outcome run_script(std::vector<std::string> arguments, const ProcessOptions& options = {}) {
    arguments.insert(arguments.begin(), {built("septet"), "script"});
    return run_program(arguments, options);
}

std::string systems_sample() {
    return project_file("samples/basics/script_systems.lisp");
}

/// Each entity's position and velocity after three frames, in hundredths.
std::vector<std::array<long, 6>> table_of(const std::string& script, const std::vector<std::string>& flags = {}) {
    const TempFolder folder;
    std::vector<std::string> arguments{script, "--frames", "3", "--dump", folder / "end.json"};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    const Outcome outcome = run_script(arguments);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    const Value end = parse_json(folder.read("end.json"), "end.json");
    std::vector<std::array<long, 6>> rows;
    for (const Value& entity : end.at("entities").as_list()) {
        const Value& velocity = entity.at("components").at("Velocity").at("velocity");
        auto& row = rows.emplace_back();
        for (std::size_t i = 0; i < row.size(); ++i) {
            row[i] = std::lround((i < 3 ? entity.at("position") : velocity).as_list()[i % 3].as_real() * 100);
        }
    }
    return rows;
}

} // namespace

TEST_CASE("the sample's two systems move four entities, from text and from JSON") {
    const std::vector<std::array<long, 6>> expected{
        {5, 999, 0, 100, -49, 0},
        {500, 2009, -5, 0, 151, -100},
        {-300, 499, 200, 0, -49, 0},
        {15, 4, 0, 300, 51, 0},
    };
    CHECK(table_of(systems_sample()) == expected);
    const TempFolder folder;
    CHECK(table_of(folder.write("a.json", run_script({systems_sample(), "--to-json"}).out)) == expected);
}

TEST_CASE("a script's systems are listed, profiled and switched off by the usual flags") {
    CHECK_THAT(run_script({systems_sample(), "--list-systems"}).out, mentions("  update\n  apply-gravity\n"));
    CHECK_THAT(run_script({systems_sample(), "--frames", "1", "--profile"}).out, mentions("apply-gravity"));
    CHECK(table_of(systems_sample(), {"--without", "apply-gravity"})[0] == std::array<long, 6>{5, 1000, 0, 100, 0, 0});
}

TEST_CASE("a script runs for no frames unless asked, and knows the bundled components") {
    const TempFolder folder;
    const std::string file = folder.write("a.lisp", "(define e (add! (spawn) 'Lifetime {seconds 2}))\n"
                                                    "(print e.Lifetime.seconds) (next-frame) (print 'later)");
    CHECK(run_script({file}).out == "2\n");
    CHECK(run_script({file, "--frames", "2"}).out == "2\nlater\n");
}

TEST_CASE("a script's error gives its line and the status 1, and the rest of it runs on") {
    const TempFolder folder;
    folder.write("a.lisp", "(start (lambda ()\n(car 1)))\n(wait 0.05)\n(print 'done)");
    const Outcome outcome = run_script({"a.lisp", "--frames", "9"}, {.folder = folder.path()});
    CHECK(outcome.status == 1);
    CHECK(outcome.out == "done\n");
    CHECK(outcome.err == "a.lisp:2: car takes a list, not the number 1 (in a lambda)\n");

    const Outcome missing = run_script({folder / "none.lisp"});
    CHECK(missing.status == 1);
    CHECK_THAT(missing.err, mentions("none.lisp"));
}

TEST_CASE("with no file, septet script is a prompt that can step the scene") {
    const Outcome outcome = run_script({}, {.input = "(define (f x)\n (* x 2))\n(f 21)\n(oops)\n(step 3)\nframe\n"});
    CHECK(outcome.out == "42\n3\n");
    CHECK_THAT(outcome.err, mentions("prompt:1: nothing is named \"oops\""));
}

} // namespace septet::test

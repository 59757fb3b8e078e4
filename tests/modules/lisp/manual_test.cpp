#include "script_scene.hpp"

#include <support/process.hpp>

#include <sstream>

namespace septet::test {
namespace {

std::vector<std::string> manual_examples(const std::string& language) {
    const std::string page = DiskFilesystem().read(project_file("docs/lisp.md"));
    const std::string fence = "```" + language + "\n";
    std::vector<std::string> examples;
    for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
        at += fence.size();
        examples.push_back(page.substr(at, page.find("```", at) - at));
    }
    REQUIRE(!examples.empty());
    return examples;
}

} // namespace

TEST_CASE("the manual's examples run, and give the values that it shows") {
    const std::string arrow = "; => ";
    for (const std::string& example : manual_examples("lisp")) {
        INFO(example);
        ScriptScene s;
        lisp::Prompt prompt(s.scene);
        std::istringstream lines(example);
        for (std::string line; std::getline(lines, line);) {
            const std::string value = prompt.enter(line);
            const std::size_t at = line.find(arrow);
            if (at != std::string::npos) CHECK((value.empty() ? "nil" : value) == line.substr(at + arrow.size()));
        }
        CHECK(!prompt.needs_more());
        step(s.scene, 70);
        CHECK(s.warned.empty());
    }
}

TEST_CASE("the manual's JSON is what the example before it parses to") {
    CHECK(lisp::parse(manual_examples("lisp").back(), "a.lisp") == parse_json(manual_examples("json")[0], "a.json"));
}

TEST_CASE("the manual's dialogue gives a quest, and then ends it") {
    ScriptScene s;
    s.commands().add("say", [&](const std::string& who, const std::string& line) { s.printed += who + ": " + line; });
    s.commands().add("choose", [](const Rest<std::string>& /*texts*/) { return 0; });
    s.scene.prefabs().add("chest", [](Entity& chest) { chest.set_name("chest"); });
    s.load(manual_examples("scheme")[0]);
    const EntityId elder = s.scene.spawn({8, 8, 0}).id();
    call_command(s.scene, "elder", elder);
    REQUIRE(s.scene.find_named("chest") != nullptr);
    CHECK(s.scene.find_named("chest")->position == glm::vec3(24, 8, 0));
    s.scene.session<Flags>().set("has-lantern");
    call_command(s.scene, "elder", elder);
    CHECK(s.printed == "Elder: You found it!");
}

} // namespace septet::test

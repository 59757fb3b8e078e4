#include "story_game.hpp"

#include <support/process.hpp>

#include <septet/lisp.hpp>

namespace septet::story {
namespace {

TEST_CASE_METHOD(StoryGame, "the manual's script plays as a cutscene") {
    const std::string page = DiskFilesystem().read(test::project_file("docs/story.md"));
    const std::size_t start = page.find('\n', page.find("```scheme"));
    scene.assets().files().write("mira.lisp", page.substr(start, page.find("```", start) - start));
    Entity& mira = scene.spawn();
    mira.set_name("mira");
    lisp::load(scene, "mira.lisp");

    test::step(scene, 30);
    CHECK(busy(scene));
    test::step(scene, 35);
    CHECK(mira.position == glm::vec3(120, 80, 0));
    tap("confirm", 3);
    tap("down"); // there is only one answer for someone who is not rich
    tap("confirm");
    test::step(scene, 35);
    CHECK(said == std::vector<std::string>{"Mira|You found the {accent}key{}!", "Mira|Tea?"});
    CHECK(scene.singleton<Stage>().curtain == colors::black);
    CHECK_FALSE(busy(scene));
}

TEST_CASE_METHOD(StoryGame, "a script defines a speaker and stages an actor") {
    scene.assets().files().write("ada.lisp", R"(
        (speaker "ada" {name "Ada" color "#ff8800" moods {sad "sad.png"}})
        (enter "ada" "calm.png" (vec 100 150) (vec -20 0) 0.1)
        (say "ada:sad" "Oh."))");
    lisp::load(scene, "ada.lisp");
    test::step(scene, 12);
    CHECK(picture(30));
    CHECK(picture(31));
}

} // namespace
} // namespace septet::story

#include "conversation.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/scripting/commands.hpp>
#include <septet/story/stage.hpp>
#include <septet/ui/languages.hpp>

namespace septet::story {
namespace {

using Seconds = std::optional<float>;
using Offset = std::optional<glm::vec2>;

/// A script's `(if condition "Answer")` gives false or nothing for an answer that is not offered.
Task<int> choose_among(Scene& scene, std::string_view speaker, std::string_view question, const Rest<Value>& given) {
    std::vector<Choice> answers;
    answers.reserve(given.items.size());
    for (const Value& answer : given.items) {
        const bool offered = !answer.is_null() && answer != Value(false);
        if (offered && !answer.is_string())
            throw Error("choose: an answer is a text or false, not " + answer.describe());
        answers.emplace_back(offered ? std::string_view(answer.as_string()) : std::string_view(), offered);
    }
    return choose(scene, speaker, question, std::span<const Choice>(answers));
}

Task<Value> run_cutscene(Scene& scene, Self self, const std::string& command) {
    const Cutscene cutscene(scene);
    Task<Value> running = run_command(scene, command, self.id);
    co_return co_await running;
}

void add_dialogue_commands(Commands& commands) {
    commands.add("say", [](Scene& scene, std::string_view first, const std::optional<std::string>& text) {
        return text ? say(scene, first, *text) : say(scene, "", first);
    });
    commands.add("choose", &choose_among);
    commands.add("speaker", [](Scene& scene, const std::string& key, const Speaker& speaker) {
        scene.session<Cast>().speakers[key] = speaker;
    });
    commands.add("cutscene", &run_cutscene);
    commands.add("translate", &ui::translate);
    commands.add("set-language", &ui::set_language);
    commands.add("add-language", [](Scene& scene, std::string_view name, const std::optional<std::string>& file) {
        ui::add_language(scene, name, file.value_or(""));
    });
    commands.add_event<LineSaid>("line-said");
}

void add_stage_commands(Commands& commands) {
    commands.add("backdrop", [](Scene& scene, std::string_view file, Seconds seconds) {
        return backdrop(scene, file, seconds.value_or(fade_seconds));
    });
    commands.add("enter", [](Scene& scene, std::string_view actor, std::string_view file, glm::vec2 at, Offset from,
                             Seconds seconds) {
        return enter(scene, actor, file, at, from.value_or(glm::vec2(0)), seconds.value_or(entrance_seconds));
    });
    commands.add("leave", [](Scene& scene, std::string_view actor, Offset by, Seconds seconds) {
        return leave(scene, actor, by.value_or(glm::vec2(0)), seconds.value_or(entrance_seconds));
    });
    commands.add("pose", &pose);
    commands.add("move", [](Scene& scene, std::string_view name, glm::vec2 to, Seconds seconds) {
        return story::move(scene, name, to, seconds.value_or(1));
    });
    commands.add("pan",
                 [](Scene& scene, glm::vec2 to, Seconds seconds) { return pan(scene, to, seconds.value_or(1)); });
    commands.add("pan-back", [](Scene& scene, Seconds seconds) { return pan_back(scene, seconds.value_or(1)); });
    commands.add("zoom", [](Scene& scene, float to, Seconds seconds) { return zoom(scene, to, seconds.value_or(1)); });
    commands.add("fade-out", [](Scene& scene, Seconds seconds, std::optional<Color> color) {
        return fade_out(scene, seconds.value_or(fade_seconds), color.value_or(colors::black));
    });
    commands.add("fade-in",
                 [](Scene& scene, Seconds seconds) { return fade_in(scene, seconds.value_or(fade_seconds)); });
}

} // namespace

void add_commands(Scene& scene) {
    add_dialogue_commands(scene.singleton<Commands>());
    add_stage_commands(scene.singleton<Commands>());
}

} // namespace septet::story

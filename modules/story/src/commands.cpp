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
    /// (say [SPEAKER] TEXT): Shows TEXT in the dialogue box, a page at a time, until a player closes the last page.
    commands.add("say", [](Scene& scene, std::string_view first, const std::optional<std::string>& text) {
        return text ? say(scene, first, *text) : say(scene, "", first);
    });
    /// (choose SPEAKER QUESTION ANSWER...): Asks a question, and gives the index of the chosen answer, from 0. An
    /// answer that is `#f` or `nil` is left out, and the other answers keep their indices.
    commands.add("choose", &choose_among);
    /// (speaker KEY FIELDS): Defines a speaker for `say` and `choose`. FIELDS is a table that may give a `name`,
    /// `color`, `portrait`, `moods` and `voice`.
    commands.add("speaker", [](Scene& scene, const std::string& key, const Speaker& speaker) {
        scene.session<Cast>().speakers[key] = speaker;
    });
    /// (cutscene NAME): Runs the function or command of that name while the game stands still, and gives its result.
    commands.add("cutscene", &run_cutscene);
    /// (translate TEXT): Gives TEXT in the current language, or unchanged if no string table has it.
    commands.add("translate", &ui::translate);
    /// (set-language NAME): Switches to a language that `add-language` has added.
    commands.add("set-language", &ui::set_language);
    /// (add-language NAME [FILE]): Offers a language, with the string table in FILE. With no FILE, texts stay as they
    /// are written. The first language is the default.
    commands.add("add-language", [](Scene& scene, std::string_view name, const std::optional<std::string>& file) {
        ui::add_language(scene, name, file.value_or(""));
    });
    commands.add_event<LineSaid>("line-said");
}

void add_stage_commands(Commands& commands) {
    /// (backdrop FILE [SECONDS]): Dissolves to a background picture over SECONDS (0.5). `""` removes the picture.
    commands.add("backdrop", [](Scene& scene, std::string_view file, Seconds seconds) {
        return backdrop(scene, file, seconds.value_or(fade_seconds));
    });
    /// (enter NAME FILE AT [FROM] [SECONDS]): Spawns an actor with that name and picture, with its feet at AT. It fades
    /// in over SECONDS (0.4), gliding from the offset FROM.
    commands.add("enter", [](Scene& scene, std::string_view actor, std::string_view file, glm::vec2 at, Offset from,
                             Seconds seconds) {
        return enter(scene, actor, file, at, from.value_or(glm::vec2(0)), seconds.value_or(entrance_seconds));
    });
    /// (leave NAME [BY] [SECONDS]): Fades an actor out over SECONDS (0.4), gliding by the offset BY, and terminates it.
    commands.add("leave", [](Scene& scene, std::string_view actor, Offset by, Seconds seconds) {
        return leave(scene, actor, by.value_or(glm::vec2(0)), seconds.value_or(entrance_seconds));
    });
    /// (pose NAME FILE): Changes an actor's picture at once.
    commands.add("pose", &pose);
    /// (move NAME TO [SECONDS]): Moves any named entity in a straight line to the point TO, over SECONDS (1). A
    /// character from a map turns that way and plays `walk`.
    commands.add("move", [](Scene& scene, std::string_view name, glm::vec2 to, Seconds seconds) {
        return story::move(scene, name, to, seconds.value_or(1));
    });
    /// (pan CENTER [SECONDS]): Takes the camera from whatever drives it, and moves the middle of the view to the point
    /// CENTER over SECONDS (1).
    commands.add("pan",
                 [](Scene& scene, glm::vec2 to, Seconds seconds) { return pan(scene, to, seconds.value_or(1)); });
    /// (pan-back [SECONDS]): Moves the camera back over SECONDS (1), and returns it to whatever drove it before `pan`.
    commands.add("pan-back", [](Scene& scene, Seconds seconds) { return pan_back(scene, seconds.value_or(1)); });
    /// (zoom FACTOR [SECONDS]): Changes the 2D camera's zoom to FACTOR over SECONDS (1).
    commands.add("zoom", [](Scene& scene, float to, Seconds seconds) { return zoom(scene, to, seconds.value_or(1)); });
    /// (fade-out [SECONDS] [COLOR]): Fades the screen to COLOR (black) over SECONDS (0.5). Dialogue and menus still
    /// show.
    commands.add("fade-out", [](Scene& scene, Seconds seconds, std::optional<Color> color) {
        return fade_out(scene, seconds.value_or(fade_seconds), color.value_or(colors::black));
    });
    /// (fade-in [SECONDS]): Fades the screen back in over SECONDS (0.5), after `fade-out`.
    commands.add("fade-in",
                 [](Scene& scene, Seconds seconds) { return fade_in(scene, seconds.value_or(fade_seconds)); });
}

} // namespace

void add_commands(Scene& scene) {
    add_dialogue_commands(scene.singleton<Commands>());
    add_stage_commands(scene.singleton<Commands>());
}

} // namespace septet::story

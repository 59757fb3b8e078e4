#include "conversation.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/routines/waits.hpp>
#include <septet/engine/saves/flags.hpp>
#include <septet/engine/scene/time_scale.hpp>
#include <septet/story/story_bundle.hpp>
#include <septet/ui/languages.hpp>

#include <fmt/format.h>

namespace septet::story {
namespace {

/// A flag's value, which must not be read as markup: it may be a name that the player typed.
std::string flag_text(const Value& value) {
    if (value.is_null()) return {};
    std::string text;
    for (const char c : value.is_string() ? value.as_string() : to_json(value, JsonStyle::one_line)) {
        if (c != '\f') text.append(c == '{' ? 2 : 1, c);
    }
    return text;
}

std::string translated_with_flags(const Scene& scene, std::string_view source) {
    const std::string whole = ui::translate(scene, source);
    std::string text;
    for (std::string_view rest = whole; !rest.empty();) {
        const std::size_t end = rest.starts_with("{$") ? rest.find('}') : std::string_view::npos;
        if (end != std::string_view::npos) {
            text += flag_text(scene.session<Flags>().get(rest.substr(2, end - 2)));
            rest.remove_prefix(end + 1);
        } else {
            const std::size_t length = rest.starts_with("{{") ? 2 : 1;
            text += rest.substr(0, length);
            rest.remove_prefix(length);
        }
    }
    return text;
}

Asset<Texture> mood_portrait(const Speaker& speaker, std::string_view key, std::string_view mood) {
    if (const auto found = speaker.moods.find(mood); found != speaker.moods.end()) return found->second;
    std::vector<std::string> known;
    known.reserve(speaker.moods.size());
    for (const auto& entry : speaker.moods) known.push_back(entry.first);
    throw Error(fmt::format(R"(speaker "{}": no mood "{}"{})", key, mood, did_you_mean(mood, known)));
}

void fill_in_speaker(const Scene& scene, Line& line) {
    const std::string asked = line.speaker;
    const std::string key = asked.substr(0, asked.find(':'));
    const auto& speakers = scene.session<Cast>().speakers;
    line.name = asked;
    line.voice = scene.singleton<DialogueSettings>().voice;
    if (const auto found = speakers.find(key); found != speakers.end()) {
        const Speaker& speaker = found->second;
        line.speaker = key;
        line.name = speaker.name.empty() ? key : speaker.name;
        line.color = speaker.color;
        line.portrait = key == asked ? speaker.portrait : mood_portrait(speaker, key, asked.substr(key.size() + 1));
        if (speaker.voice.sound) line.voice = speaker.voice;
    }
    line.name = translated_with_flags(scene, line.name);
}

/// Keeps a line in the queue for as long as its routine waits.
class QueuedLine {
public:
    QueuedLine(Scene& scene, const std::shared_ptr<Line>& line) : talk_(scene.singleton<Conversation>()), line_(line) {
        talk_.lines.push_back(line);
    }
    QueuedLine(const QueuedLine&) = delete;
    QueuedLine& operator=(const QueuedLine&) = delete;
    ~QueuedLine() { std::erase(talk_.lines, line_); }

private:
    Conversation& talk_;
    std::shared_ptr<Line> line_;
};

Task<int> show_line(Scene& scene, std::shared_ptr<Line> line) {
    scene.add_bundle<StoryBundle>();
    fill_in_speaker(scene, *line);
    line->text = translated_with_flags(scene, line->text);
    for (ui::MenuItem& answer : line->answers.items) answer.label = translated_with_flags(scene, answer.label);

    const QueuedLine queued(scene, line);
    settle_conversation(scene);
    const Unscaled full_speed(scene);
    while (!line->result) co_await next_frame();
    co_return *line->result;
}

Routine without_result(Task<int> task) {
    co_await task;
}

/// The texts are copied now, since the task may be awaited after they have gone.
std::shared_ptr<Line> new_line(std::string_view speaker, std::string_view text) {
    auto line = std::make_shared<Line>();
    line->speaker = speaker;
    line->text = text;
    return line;
}

} // namespace

Routine say(Scene& scene, std::string_view speaker, std::string_view text) {
    return without_result(show_line(scene, new_line(speaker, text)));
}

Task<int> choose(Scene& scene, std::string_view speaker, std::string_view question, std::span<const Choice> answers) {
    std::shared_ptr<Line> line = new_line(speaker, question);
    line->answers.cancellable = false;
    for (std::size_t i = 0; i < answers.size(); ++i) {
        if (!answers[i].offered) continue;
        line->answers.items.push_back({std::string(answers[i].text)});
        line->answer_numbers.push_back(static_cast<int>(i));
    }
    if (line->answers.items.empty()) throw Error(fmt::format("choose \"{}\": no answer is offered", question));
    return show_line(scene, std::move(line));
}

Cutscene::Cutscene(Scene& scene) : scene_(scene), running_(scene) {
    scene.add_bundle<StoryBundle>();
    ++scene.singleton<Conversation>().cutscenes;
    settle_conversation(scene);
}

Cutscene::~Cutscene() {
    --scene_.singleton<Conversation>().cutscenes;
}

bool busy(const Scene& scene) {
    const auto& talk = scene.singleton<Conversation>();
    return !talk.lines.empty() || talk.closed || talk.cutscenes > 0;
}

void Speaker::visit(IVisitor& v) {
    v.field("name", name);
    v.field("color", color);
    v.field("portrait", portrait);
    v.field("moods", moods);
    v.field("voice", voice);
}

void Cast::visit(IVisitor& v) {
    v.field("speakers", speakers);
}

void DialogueSettings::visit(IVisitor& v) {
    v.field("characters_a_second", characters_a_second, {.min = 0});
    v.field("sentence_pause", sentence_pause, {.min = 0});
    v.field("lines", lines, {.min = 1, .max = 1000});
    v.field("place", place);
    v.field("voice", voice);
    v.field("pauses", pauses);
    v.field("stops_players", stops_players);
}

void LineSaid::visit(IVisitor& v) {
    v.field("speaker", speaker);
    v.field("text", text);
}

} // namespace septet::story

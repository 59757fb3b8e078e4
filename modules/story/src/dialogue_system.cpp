#include "conversation.hpp"

#include <septet/engine/input/input.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/story/story_bundle.hpp>

#include <algorithm>

namespace septet::story {
namespace {

constexpr float voice_seconds = 0.07F;

/// The part of `sentence_pause` that follows a letter. There is none inside `3.5` or `?!`.
float pause_after(char32_t code, char32_t next) {
    const auto among = [code](std::u32string_view codes) { return codes.find(code) != codes.npos; };
    if (among(U"。！？") || (next == U' ' && among(U".!?…"))) return 1;
    return among(U"、，—") || (next == U' ' && among(U",;:")) ? 0.5F : 0;
}

/// Shows one more character, with its marks, and gives the seconds to wait after it.
float reveal_character(Line& line, const DialogueSettings& settings) {
    const std::vector<ui::Letter>& letters = line.passages[line.passage].letters;
    const ui::Letter& letter = letters[line.next_letter];
    line.page.characters = letter.character + 1;
    while (line.next_letter < letters.size() && letters[line.next_letter].character == letter.character) {
        ++line.next_letter;
    }
    if (!(settings.characters_a_second > 0)) return 0;
    const char32_t next = line.next_letter < letters.size() ? letters[line.next_letter].code : 0;
    return 1 / settings.characters_a_second + settings.sentence_pause * pause_after(letter.code, next);
}

void type(Scene& scene, Line& line) {
    const auto& settings = scene.singleton<DialogueSettings>();
    const std::size_t before = line.next_letter;
    line.until_letter -= scene.dt();
    line.until_voice -= scene.dt();
    while (line.until_letter < 0 && !line.page_complete()) line.until_letter += reveal_character(line, settings);
    if (line.next_letter > before && line.until_voice <= 0 && line.voice.sound) {
        scene.audio().play(line.voice);
        line.until_voice = voice_seconds;
    }
}

void turn_page(Line& line) {
    line.until_letter = 0;
    const std::vector<ui::Letter>& letters = line.passages[line.passage].letters;
    if (line.next_letter < letters.size()) {
        line.page.first_line = letters[line.next_letter].line;
    } else {
        ++line.passage;
        line.next_letter = 0;
        line.page = {.lines = line.page.lines, .characters = 0};
    }
}

void advance(Scene& scene, Line& line) {
    if (line.asking()) {
        if (const std::optional<int> chosen = ui::update_menu(scene, line.answers)) {
            line.result = line.answer_numbers[static_cast<std::size_t>(*chosen)];
        }
        return;
    }
    if (ui::pressed(scene, "confirm") || ui::pressed(scene, "interact") || ui::pressed(scene, "click")) {
        scene.input().consume();
        if (!line.page_complete()) {
            while (!line.page_complete()) reveal_character(line, scene.singleton<DialogueSettings>());
        } else if (line.on_last_page()) {
            line.result = 0;
        } else {
            turn_page(line);
        }
    }
    type(scene, line);
}

} // namespace

bool Line::page_complete() const {
    if (passages.empty()) return true;
    const std::vector<ui::Letter>& letters = passages[passage].letters;
    return next_letter == letters.size() || letters[next_letter].line - page.first_line >= page.lines;
}

bool Line::on_last_page() const {
    if (passages.empty()) return true;
    return passage + 1 == passages.size() && passages[passage].letters.back().line - page.first_line < page.lines;
}

void settle_conversation(Scene& scene) {
    auto& talk = scene.singleton<Conversation>();
    if (!talk.lines.empty() && !talk.lines.front()->begun) {
        Line& line = *talk.lines.front();
        lay_out_line(scene, line);
        line.begun = true;
        scene.emit(LineSaid{line.speaker, line.text});
    }
    if (!busy(scene)) {
        for (const std::string& group : std::exchange(talk.paused, {})) scene.pause(group, false);
        return;
    }
    for (const std::string& group : scene.singleton<DialogueSettings>().pauses) {
        if (scene.paused(group)) continue;
        scene.pause(group);
        talk.paused.push_back(group);
    }
    if (scene.singleton<DialogueSettings>().stops_players) {
        scene.each<const Player, Intent>(
            [](Entity& /*entity*/, const Player& /*player*/, Intent& intent) { intent = {}; });
    }
}

void DialogueSystem::gather(Scene& scene) {
    auto& talk = scene.singleton<Conversation>();
    talk.closed.reset();
    if (!talk.lines.empty() && talk.lines.front()->begun && !ui::menu_open(scene)) {
        advance(scene, *talk.lines.front());
        if (talk.lines.front()->result) {
            talk.closed = talk.lines.front();
            talk.lines.erase(talk.lines.begin());
        }
    }
    settle_conversation(scene);
}

} // namespace septet::story

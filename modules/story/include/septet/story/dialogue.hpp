#pragma once

#include <septet/engine/assets/texture.hpp>
#include <septet/engine/data/storage.hpp>
#include <septet/engine/platform/audio.hpp>
#include <septet/engine/routines/out_of_group.hpp>
#include <septet/engine/routines/task.hpp>

#include <map>

namespace septet::story {

/// Someone who talks.
struct Speaker {
    std::string name{};           ///< On the name plate. By default the key in `Cast`.
    std::optional<Color> color{}; ///< Of the name. The theme's accent by default.
    Asset<Texture> portrait{};    ///< Beside the text; up to 40 pixels high fits the box as it is.
    /// Other portraits: the speaker `mira:sad` has the one named `sad`.
    std::map<std::string, Asset<Texture>, std::less<>> moods{};
    SoundRequest voice{}; ///< Played as letters appear, in place of the one in `DialogueSettings`.

    void visit(IVisitor& v);
};

/// Session data: the speakers by key. One who is not listed has a name plate and no more.
struct Cast {
    static constexpr Storage storage = Storage::transient;

    std::map<std::string, Speaker, std::less<>> speakers{};

    void visit(IVisitor& v);
};

enum class BoxPlace : std::uint8_t { bottom, top, away_from_player };

/// Scene component.
struct DialogueSettings {
    float characters_a_second = 50; ///< Zero shows each page at once.
    float sentence_pause = 0.15F;   ///< Seconds after a sentence, and half as long after a comma.
    int lines = 3;                  ///< On a page.
    BoxPlace place = BoxPlace::away_from_player;
    SoundRequest voice{};
    /// The groups of systems and routines that are paused during dialogue and cutscenes.
    std::vector<std::string> pauses{"enemies", "player"};
    bool stops_players = true; ///< Whether each `Player` has an empty `Intent` meanwhile.

    void visit(IVisitor& v);
};

/// Shows the text a page at a time, until anyone's `confirm`, `interact` or `click` closes the last. The speaker may be
/// empty. The text goes through `ui::translate`; in it `\f` starts a page, `{$name}` is a flag's value, and `{accent}`
/// or `{#rrggbb}` colours up to `{}`. Lines from several routines take turns. It adds `StoryBundle`, and may be awaited
/// from a group that it pauses. Throws if the speaker lacks the mood.
Routine say(Scene& scene, std::string_view speaker, std::string_view text);

/// One answer. A text converts to it.
struct Choice {
    Choice(const char* answer) : text(answer) {}
    Choice(const std::string& answer) : text(answer) {}
    Choice(std::string_view answer, bool condition = true) : text(answer), offered(condition) {}

    std::string_view text;
    bool offered = true;
};

/// An answer that is offered only if the condition holds. The others keep their numbers.
inline Choice when(bool condition, std::string_view answer) {
    return {answer, condition};
}

/// As `say`, and then gives the index of the answer that is chosen. With no question there is no box.
/// Throws if no answer is offered.
Task<int> choose(Scene& scene, std::string_view speaker, std::string_view question, std::span<const Choice> answers);

/// `co_await story::choose(scene, "mira", "Tea?", "Please", story::when(rude, "No"))`.
template <std::convertible_to<Choice>... Answers>
Task<int> choose(Scene& scene, std::string_view speaker, std::string_view question, const Answers&... answers) {
    const std::array<Choice, sizeof...(Answers)> list{Choice(answers)...};
    return choose(scene, speaker, question, std::span<const Choice>(list));
}

/// While one of these lives, the game stands still as it does during dialogue. The routine that holds it goes on,
/// also if its own group is paused. It must not outlive its scene.
class Cutscene {
public:
    explicit Cutscene(Scene& scene);
    Cutscene(const Cutscene&) = delete;
    Cutscene& operator=(const Cutscene&) = delete;
    ~Cutscene();

private:
    Scene& scene_;
    OutOfGroup running_;
};

/// Whether there is dialogue or a cutscene now.
bool busy(const Scene& scene);

/// Event: a line has come up, as for a log or a voice-over. The text is translated, and has its flags filled in.
struct LineSaid {
    std::string speaker{};
    std::string text{};

    void visit(IVisitor& v);
};

} // namespace septet::story

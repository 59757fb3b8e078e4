#pragma once

#include <septet/engine/assets/texture.hpp>
#include <septet/engine/data/storage.hpp>
#include <septet/engine/platform/audio.hpp>
#include <septet/engine/routines/out_of_group.hpp>
#include <septet/engine/routines/task.hpp>

#include <map>

namespace septet::story {

/// A character who talks in dialogue.
struct Speaker {
    std::string name{};           ///< Shown on the name plate. If empty, the key in `Cast` is shown.
    std::optional<Color> color{}; ///< The colour of the name. If unset, it is the theme's accent.
    Asset<Texture> portrait{};    ///< Shown beside the text. The box grows for a portrait over 40 pixels high.
    /// More portraits, by name. The speaker `mira:sad` is shown with the portrait named `sad`.
    std::map<std::string, Asset<Texture>, std::less<>> moods{};
    SoundRequest voice{}; ///< Played as letters appear, in place of `DialogueSettings::voice`.

    void visit(IVisitor& v);
};

/// Session data: the speakers of dialogue. A speaker who is not listed here gets only a name plate.
struct Cast {
    static constexpr Storage storage = Storage::transient;

    /// Keyed by the name that `say` and `choose` are given.
    std::map<std::string, Speaker, std::less<>> speakers{};

    void visit(IVisitor& v);
};

enum class BoxPlace : std::uint8_t { bottom, top, away_from_player };

/// Scene component: how the dialogue box behaves, and what stands still during dialogue and cutscenes.
struct DialogueSettings {
    float characters_a_second = 50; ///< The speed of the typewriter effect. Zero shows each page at once.
    float sentence_pause = 0.15F;   ///< The pause in seconds after a sentence. A comma pauses half as long.
    int lines = 3;                  ///< How many lines of text a page has.
    /// Where the box is. `away_from_player` is the bottom, or the top while players are low on the screen.
    BoxPlace place = BoxPlace::away_from_player;
    SoundRequest voice{}; ///< Played as letters appear, for speakers who have no voice of their own.
    /// The groups of systems and routines that are paused during dialogue and cutscenes.
    std::vector<std::string> pauses{"enemies", "player"};
    bool stops_players = true; ///< Whether each `Player`'s `Intent` is cleared during dialogue and cutscenes.

    void visit(IVisitor& v);
};

/// Shows the text in the dialogue box, a page at a time, until any player's `confirm`, `interact` or `click` closes the
/// last page. The speaker may be empty. The text goes through `ui::translate`. In the text, `\f` starts a page,
/// `{$name}` is a flag's value, and `{accent}` or `{#rrggbb}` colours up to `{}`. Lines from several routines take
/// turns. It adds `StoryBundle`, and may be awaited from a group that dialogue pauses. Throws if the speaker lacks the
/// mood.
Routine say(Scene& scene, std::string_view speaker, std::string_view text);

/// One answer for `choose`. A string converts to a `Choice`.
struct Choice {
    Choice(const char* answer) : text(answer) {}
    Choice(const std::string& answer) : text(answer) {}
    Choice(std::string_view answer, bool condition = true) : text(answer), offered(condition) {}

    std::string_view text;
    bool offered = true;
};

/// An answer that is offered only if the condition holds. The other answers keep their indices.
inline Choice when(bool condition, std::string_view answer) {
    return {answer, condition};
}

/// Shows the question as `say` does, then the answers, and gives the index of the chosen answer. With an empty question
/// only the answers are shown. Throws if no answer is offered.
Task<int> choose(Scene& scene, std::string_view speaker, std::string_view question, std::span<const Choice> answers);

/// `co_await story::choose(scene, "mira", "Tea?", "Please", story::when(rude, "No"))`.
template <std::convertible_to<Choice>... Answers>
Task<int> choose(Scene& scene, std::string_view speaker, std::string_view question, const Answers&... answers) {
    const std::array<Choice, sizeof...(Answers)> list{Choice(answers)...};
    return choose(scene, speaker, question, std::span<const Choice>(list));
}

/// While a `Cutscene` object lives, the game stands still as it does during dialogue. The routine that holds the object
/// keeps running, even if its own group is paused. The object must not outlive its scene.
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

/// Whether dialogue or a cutscene is running now.
bool busy(const Scene& scene);

/// Event: a line of dialogue has appeared. Use it for a log or a voice-over.
struct LineSaid {
    std::string speaker{}; ///< The speaker's key.
    std::string text{};    ///< Translated, and with flags' values filled in.

    void visit(IVisitor& v);
};

} // namespace septet::story

#pragma once

#include <septet/story/dialogue.hpp>
#include <septet/ui/menu.hpp>

namespace septet::story {

/// What one `say` or `choose` shows, and how far it has got.
struct Line {
    std::string speaker; ///< The key, without a mood.
    std::string name;
    std::string text;
    std::optional<Color> color;
    Asset<Texture> portrait;
    SoundRequest voice;
    ui::Menu answers;
    std::vector<int> answer_numbers;

    bool begun = false;
    Rect box;
    Rect text_box;
    /// The stretches of text between form feeds. Each is one page or more.
    std::vector<ui::TextLayout> passages;
    std::size_t passage = 0;
    ui::TextPart page;
    std::size_t next_letter = 0;
    float until_letter = 0; ///< Seconds.
    float until_voice = 0;
    std::optional<int> result;

    bool page_complete() const;
    bool on_last_page() const;
    bool asking() const { return !answers.items.empty() && on_last_page() && page_complete(); }
};

/// Scene component.
struct Conversation {
    std::vector<std::shared_ptr<Line>> lines; ///< The first is up.
    /// The line that closed in this step. It holds the game and is drawn for this one step more, so that nothing moves
    /// or flickers before the next.
    std::shared_ptr<const Line> closed;
    int cutscenes = 0;
    std::vector<std::string> paused; ///< Groups that were running, and are to run again.

    const Line* shown() const { return lines.empty() || !lines.front()->begun ? closed.get() : lines.front().get(); }
};

/// Lays out the first line if it is new, and holds or frees the game.
void settle_conversation(Scene& scene);

/// Finds the box's place, and breaks the text to fit it.
void lay_out_line(const Scene& scene, Line& line);

void add_commands(Scene& scene);

} // namespace septet::story

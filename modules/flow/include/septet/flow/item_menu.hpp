#pragma once

#include <septet/flow/screens.hpp>

namespace septet::flow {

/// What is told of the line at a menu's cursor. Its texts may have markup, and are not translated.
struct Card {
    std::string item{}; ///< Whose picture, title and description head it, if any.
    std::string text{};
    std::vector<std::pair<std::string, std::string>> rows{}; ///< Below the text: labels, and values on the right.
};

/// A list at the left of the screen, beside the card of the line at the cursor: for shops and bags.
struct ItemMenu {
    ui::Menu menu{.anchor = ui::Anchor::top_left, .margin = {8, 26}, .dim = true};
    std::vector<Card> cards{}; ///< One for each of the menu's items. An empty one is not drawn.
    std::string message{};     ///< At the bottom of the screen, until the cursor moves. It is translated.

    void add(ui::MenuItem line, Card card = {});
    /// Removes the lines, and leaves the cursor where it is.
    void clear();
};

/// As `ui::menu`, in `screen`, with a last line "Back" that gives `ui::cancelled`. Pictures are found through `game`.
Task<int> item_menu(Scene& screen, const Scene& game, ItemMenu& shown);

/// An item's title for a menu: translated, and free of markup.
std::string item_label(const Scene& scene, std::string_view item);

} // namespace septet::flow

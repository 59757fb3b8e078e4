#pragma once

#include <septet/flow/screens.hpp>

namespace septet::flow {

/// The panel that describes the selected line of an `ItemMenu`. Its texts may have markup, and are not translated.
struct Card {
    std::string item{}; ///< The item whose icon, title and description head the card. It may be empty.
    std::string text{};
    std::vector<std::pair<std::string, std::string>> rows{}; ///< Below the text: labels, and values on the right.
};

/// A list at the left of the screen, beside the card of the selected line: for shops and inventories.
struct ItemMenu {
    ui::Menu menu{.anchor = ui::Anchor::top_left, .margin = {8, 26}, .dim = true};
    std::vector<Card> cards{}; ///< One card for each of the menu's items. An empty card is not drawn.
    std::string message{};     ///< At the bottom of the screen, until the cursor moves. It is translated.

    void add(ui::MenuItem line, Card card = {});
    /// Removes the lines, and leaves the cursor where it is.
    void clear();
};

/// Shows the menu in the scene `screen`, as `ui::menu` does, with a last line "Back" that gives `ui::cancelled`. Items
/// and their icons are looked up in the scene `game`.
Task<int> item_menu(Scene& screen, const Scene& game, ItemMenu& shown);

/// An item's title for a menu: translated, and free of markup.
std::string item_label(const Scene& scene, std::string_view item);

} // namespace septet::flow

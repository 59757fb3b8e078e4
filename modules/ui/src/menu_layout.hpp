#pragma once

#include <septet/ui/menu.hpp>

namespace septet::ui {

/// Where a menu's parts are on the screen. Input and drawing both go by it.
struct MenuLayout {
    MenuLayout(const Scene& scene, const Menu& shown);

    /// Empty if it is scrolled out of sight.
    Rect row(int index) const;
    Rect slider(int index) const;

    Rect box;
    TextLayout title;
    glm::vec2 title_at{};
    Rect list;
    float row_height = 0;
    float value_width = 0; ///< Of the column on the right.
    int first = 0;         ///< The item in the top row.
    int rows = 0;
};

/// The room on each side of a row, for the cursor.
inline constexpr float menu_indent = 9;

/// A title, label or value: translated, and with markup.
TextLayout menu_text(const Scene& scene, std::string_view text, TextStyle style = {});

/// Scene component: the menus that routines are waiting on, oldest first.
struct OpenMenus {
    std::vector<const Menu*> all;
};

/// Has `MenuSystem` draw a menu for as long as this lives.
class OpenMenu {
public:
    OpenMenu(Scene& scene, const Menu& shown);
    OpenMenu(const OpenMenu&) = delete;
    OpenMenu& operator=(const OpenMenu&) = delete;
    ~OpenMenu() { std::erase(open_.all, &menu_); }

    /// False while a newer menu takes the same player's input.
    bool has_focus() const;

private:
    OpenMenus& open_;
    const Menu& menu_;
};

} // namespace septet::ui

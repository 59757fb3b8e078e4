#pragma once

#include "gui/tree.hpp"

#include <septet/ui/menu.hpp>

namespace septet::ui {

/// A menu as a tree of widgets. Input and drawing both go by it.
class MenuLayout {
public:
    MenuLayout(const Scene& scene, const Menu& shown);

    const detail::Tree& tree() const { return tree_; }
    /// The item in the top row.
    int first() const { return first_; }
    /// Empty if it is scrolled out of sight.
    Rect row(int index) const;
    Rect slider(int index) const;
    std::optional<int> item_at(glm::vec2 point) const;

private:
    const detail::Node* row_node(int index) const;
    void add_row(const Menu& shown, int index);
    detail::Node& add_words(std::string_view text, Style style, Edge edge);
    void add_arrow(Arrow direction, Anchor anchor, glm::vec2 offset, Color color, Edge edge);

    detail::Tree tree_;
    int first_ = 0;
    bool has_values_ = false;
    std::vector<const detail::Node*> rows_;
};

/// Scene component: the menus that routines are waiting on, oldest first.
struct OpenMenus {
    std::vector<const Menu*> all;
};

/// The items of the newest of them.
std::vector<Clickable> menu_clickables(const Scene& scene);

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

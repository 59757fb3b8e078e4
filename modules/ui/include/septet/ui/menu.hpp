#pragma once

#include <septet/engine/routines/task.hpp>
#include <septet/ui/painter.hpp>

#include <functional>

namespace septet::ui {

struct MenuItem {
    std::string label{};
    bool enabled = true;          ///< A disabled item is greyed, and the cursor skips it.
    std::string value{};          ///< Shown on the right.
    std::optional<float> level{}; ///< Makes the item a slider, from 0 to 1. Input moves it by tenths.
    /// Makes the item a setting, which does not close the menu. `step` is -1 for left, and 1 for right, confirm or a
    /// click. For a slider, it is called after `level` has changed.
    std::function<void(MenuItem& item, int step)> change{};
};

/// The state of key repeat: the direction that is held, and its timer.
struct Repeat {
    glm::ivec2 held{};
    float seconds = 0;
};

/// A list to choose from. The title, labels and values go through `translate`. A menu that is too long for the screen
/// scrolls.
struct Menu {
    std::string title{};
    std::vector<MenuItem> items{};
    Anchor anchor = Anchor::center;
    glm::vec2 margin{8, 8};      ///< Pixels from the edges of the screen.
    bool cancellable = true;     ///< Whether `cancel` and `pause` close the menu.
    bool panel = true;           ///< With no panel the text is outlined, as on a title screen.
    bool dim = false;            ///< Whether everything behind the menu is darkened.
    std::optional<int> player{}; ///< The only player who may use it. By default anyone may.
    int selected = 0;            ///< The index of the cursor. It is kept for the next time.

    /// What `update_menu` keeps from one step to the next.
    struct Progress {
        int first_shown = 0;
        Repeat repeat{};
        std::optional<glm::vec2> pointer{};
        bool dragging = false;
    };
    Progress progress{};
};

/// What a menu gives when it is closed without a choice.
inline constexpr int cancelled = -1;

/// Shows the menu until an item is chosen, and gives the item's index, or `cancelled`. It ignores the press that opened
/// the menu, and consumes the press that closes it. It adds `UiBundle`. To stop the game meanwhile, run it in a state
/// of its own. Throws if the menu is not cancellable and has no item that closes it.
///
///     ui::Menu title{.items = {{"New game"}, {"Continue", has_save}}, .cancellable = false};
///     const int choice = co_await ui::menu(scene, title);
Task<int> menu(Scene& scene, Menu& shown);

namespace detail {
Task<int> plain_menu(Scene& scene, Menu shown);
}

/// The short form: `co_await ui::menu(scene, "Paused", "Resume", "Quit")`. The title may be empty.
template <std::convertible_to<std::string_view>... Labels>
Task<int> menu(Scene& scene, std::string_view title, const Labels&... labels) {
    Menu shown{.title = std::string(title)};
    (shown.items.push_back({std::string(labels)}), ...);
    return detail::plain_menu(scene, std::move(shown));
}

/// Whether some routine is waiting on a menu.
bool menu_open(const Scene& scene);

/// For a system that runs a menu itself: handles one step's input, and gives the result if the input closes the menu.
std::optional<int> update_menu(Scene& scene, Menu& shown);
void draw_menu(const Scene& scene, RenderContext& context, const Menu& shown, int layer = menu_layer);
/// Where an item is on the screen. Empty if it is scrolled out of sight.
Rect item_box(const Scene& scene, const Menu& shown, int index);

/// Whether that player, or by default anyone, pressed the action in this step. False for a player who lacks it.
bool pressed(const Scene& scene, std::string_view action, std::optional<int> player = {});

} // namespace septet::ui

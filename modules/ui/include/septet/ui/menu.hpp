#pragma once

#include <septet/engine/routines/task.hpp>
#include <septet/ui/painter.hpp>

#include <functional>

namespace septet::ui {

struct MenuItem {
    std::string label{};
    bool enabled = true;          ///< If not, it is greyed and the cursor skips it.
    std::string value{};          ///< Shown on the right.
    std::optional<float> level{}; ///< A slider on the right, from 0 to 1. Input moves it by tenths.
    /// Makes the item a setting, which does not close the menu. It is called with -1 for left, and 1 for right,
    /// confirm or a click; for a slider, once `level` has changed.
    std::function<void(MenuItem& item, int step)> change{};
};

/// A direction that is held, which repeats after a while.
struct Repeat {
    glm::ivec2 held{};
    float seconds = 0;
};

/// A list to choose from. The title, labels and values go through `translate`. One too long for the screen scrolls.
struct Menu {
    std::string title{};
    std::vector<MenuItem> items{};
    Anchor anchor = Anchor::center;
    glm::vec2 margin{8, 8};      ///< Pixels from the edges of the screen.
    bool cancellable = true;     ///< Whether `cancel` and `pause` close it.
    bool panel = true;           ///< Without one, its text is outlined, as on a title screen.
    bool dim = false;            ///< Whether it darkens all that is behind it.
    std::optional<int> player{}; ///< Who may use it. By default anyone.
    int selected = 0;            ///< The cursor, which stays where it was for the next time.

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

/// Shows the menu until an item is chosen, and gives its index, or `cancelled`. It ignores the press that opened it and
/// consumes the one that closes it. It adds `UiBundle`, and pauses nothing: for that, run it in a state of its own.
/// Throws if the player could never close it.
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

/// For a system that runs a menu itself: takes one step's input, and gives the result if that closes the menu.
std::optional<int> update_menu(Scene& scene, Menu& shown);
void draw_menu(const Scene& scene, RenderContext& context, const Menu& shown, int layer = menu_layer);
/// Where an item is on the screen. Empty if it is scrolled out of sight.
Rect item_box(const Scene& scene, const Menu& shown, int index);

/// Whether that player, or by default anyone, pressed the action in this step. False for a player who lacks it.
bool pressed(const Scene& scene, std::string_view action, std::optional<int> player = {});

} // namespace septet::ui

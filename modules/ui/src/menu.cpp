#include "directions.hpp"
#include "menu_layout.hpp"

#include <septet/engine/input/input.hpp>
#include <septet/engine/routines/waits.hpp>
#include <septet/engine/scene/time_scale.hpp>
#include <septet/ui/ui_bundle.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace septet::ui {
namespace {

constexpr float slider_notches = 10;

/// The next enabled item that way, round the ends; `from` if there is no other.
int next_enabled(const Menu& shown, int from, int step) {
    const int count = static_cast<int>(shown.items.size());
    for (int distance = 1; distance < count; ++distance) {
        const int index = (from + step * distance + count) % count;
        if (shown.items[static_cast<std::size_t>(index)].enabled) return index;
    }
    return from;
}

void settle_cursor(Menu& shown) {
    shown.selected = std::clamp(shown.selected, 0, std::max(static_cast<int>(shown.items.size()) - 1, 0));
    if (!shown.items.empty() && !shown.items[static_cast<std::size_t>(shown.selected)].enabled) {
        shown.selected = next_enabled(shown, shown.selected, 1);
    }
}

void select(Scene& scene, Menu& shown, int index) {
    if (std::exchange(shown.selected, index) != index) play_cue(scene, &Theme::move_sound);
}

void change(Scene& scene, MenuItem& item, int step) {
    if (const auto callback = item.change) callback(item, step); // a copy, since it may rebuild the menu
    play_cue(scene, &Theme::move_sound);
}

void slide(Scene& scene, MenuItem& item, float to) {
    to = std::round(std::clamp(to, 0.0F, 1.0F) * slider_notches) / slider_notches;
    const float from = std::exchange(*item.level, to);
    if (to != from) change(scene, item, to > from ? 1 : -1);
}

/// Follows the pointer and the wheel, and drags sliders. True if the selected item was clicked.
bool follow_mouse(Scene& scene, Menu& shown) {
    const Input& input = scene.input();
    Menu::Progress& progress = shown.progress;
    const glm::vec2 pointer = input.pointer();
    const bool moved = std::exchange(progress.pointer, pointer).value_or(pointer) != pointer;
    const bool clicked = pressed(scene, "click", 0);
    progress.dragging = progress.dragging && is_down(scene, "click", 0);

    if (const float wheel = wheel_of(input).y; wheel != 0) {
        const int next = next_enabled(shown, shown.selected, wheel > 0 ? 1 : -1);
        if ((next > shown.selected) == (wheel > 0)) select(scene, shown, next);
    }
    if (!moved && !clicked) return false;

    const MenuLayout layout(scene, shown);
    progress.first_shown = layout.first();
    if (!progress.dragging) {
        const std::optional<int> index = layout.item_at(pointer);
        if (!index || !shown.items[static_cast<std::size_t>(*index)].enabled) return false;
        select(scene, shown, *index);
    }
    MenuItem& item = shown.items[static_cast<std::size_t>(shown.selected)];
    if (!item.level) return clicked;
    const Rect slider = layout.slider(shown.selected);
    if (clicked && slider.grown({4, 4}).contains(pointer)) progress.dragging = true;
    if (progress.dragging) slide(scene, item, (pointer.x - slider.left()) / slider.size.x);
    return false;
}

} // namespace

std::optional<int> update_menu(Scene& scene, Menu& shown) {
    if (shown.cancellable && (pressed(scene, "cancel", shown.player) || pressed(scene, "pause", shown.player)) &&
        !pressed(scene, "confirm", shown.player)) {
        play_cue(scene, &Theme::cancel_sound);
        scene.input().consume();
        return cancelled;
    }
    settle_cursor(shown);
    if (shown.items.empty() || !shown.items[static_cast<std::size_t>(shown.selected)].enabled) return std::nullopt;

    const int before = shown.selected;
    // A button that has been rebound to be a direction as well must still confirm what the cursor is on.
    const glm::ivec2 direction = pressed(scene, "confirm", shown.player)
                                     ? glm::ivec2(0)
                                     : repeating_direction(scene, shown.progress.repeat, shown.player);
    if (direction.y != 0) select(scene, shown, next_enabled(shown, shown.selected, direction.y));
    const bool clicked = shown.player.value_or(0) == 0 && follow_mouse(scene, shown);
    // A game may have bound the mouse button to `confirm` too; a click beside the items must still do nothing.
    const bool confirmed =
        clicked || (pressed(scene, "confirm", shown.player) && !pressed(scene, "click", shown.player));
    if (shown.selected != before) shown.progress.first_shown = MenuLayout(scene, shown).first();

    if (std::cmp_greater_equal(shown.selected, shown.items.size())) return std::nullopt;
    MenuItem& item = shown.items[static_cast<std::size_t>(shown.selected)];
    const int sideways = direction.y == 0 ? direction.x : 0;
    if (item.level) {
        if (sideways != 0) slide(scene, item, *item.level + static_cast<float>(sideways) / slider_notches);
    } else if (item.change) {
        const bool fresh = pressed(scene, "left", shown.player) || pressed(scene, "right", shown.player);
        if (confirmed || (sideways != 0 && fresh)) change(scene, item, confirmed ? 1 : sideways);
    } else if (confirmed) {
        play_cue(scene, &Theme::confirm_sound);
        scene.input().consume();
        return shown.selected;
    }
    return std::nullopt;
}

OpenMenu::OpenMenu(Scene& scene, const Menu& shown) : open_(scene.singleton<OpenMenus>()), menu_(shown) {
    scene.add_bundle<UiBundle>();
    bind_wheel(scene.input());
    open_.all.push_back(&shown);
}

bool OpenMenu::has_focus() const {
    for (auto newer = open_.all.rbegin(); *newer != &menu_; ++newer) {
        if (!menu_.player || !(*newer)->player || menu_.player == (*newer)->player) return false;
    }
    return true;
}

Task<int> menu(Scene& scene, Menu& shown) {
    const auto closes = [](const MenuItem& item) { return item.enabled && !item.change && !item.level; };
    if (!shown.cancellable && std::ranges::none_of(shown.items, closes)) {
        throw Error(fmt::format("ui::menu \"{}\": it has no item to choose and cannot be cancelled", shown.title));
    }
    const Unscaled full_speed(scene);
    const OpenMenu open(scene, shown);
    shown.progress = {.first_shown = shown.progress.first_shown};
    settle_cursor(shown);
    while (true) {
        co_await next_frame();
        if (!open.has_focus()) continue;
        if (const std::optional<int> result = update_menu(scene, shown)) co_return *result;
    }
}

Task<int> detail::plain_menu(Scene& scene, Menu shown) {
    co_return co_await menu(scene, shown);
}

bool menu_open(const Scene& scene) {
    return !scene.singleton<OpenMenus>().all.empty();
}

void MenuSystem::init(Scene& scene) {
    bind_wheel(scene.input());
}

} // namespace septet::ui

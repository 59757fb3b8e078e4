#include <septet/flow/screens.hpp>

#include <septet/engine/routines/waits.hpp>
#include <septet/engine/scene/time_scale.hpp>
#include <septet/ui/languages.hpp>
#include <septet/ui/options.hpp>
#include <septet/ui/ui_bundle.hpp>

#include "parts.hpp"

namespace septet::flow {
namespace {

/// Pixels between the heading and the top of the screen, and between it and a menu in the middle.
constexpr float heading_margin = 12;
constexpr float lines_gap = 4;

/// A screen that is open, as `ScreenSystem` draws it.
struct ShownScreen {
    const MenuScreen* screen;
    bool over_middle;      ///< Its text ends in the middle of the screen, where the menu begins.
    bool choosing = false; ///< Its own menu is open.
};

/// Scene component.
struct OpenScreens {
    std::vector<const ShownScreen*> shown; ///< Those that this scene draws.
    std::vector<const MenuScreen*> about;  ///< Those that this scene's game has opened.
};

/// Keeps a pointer in a list for as long as this lives.
template <class T> class Listed {
public:
    Listed(std::vector<const T*>& list, const T& item) : list_(list), item_(item) { list.push_back(&item); }
    Listed(const Listed&) = delete;
    Listed& operator=(const Listed&) = delete;
    ~Listed() { std::erase(list_, &item_); }

private:
    std::vector<const T*>& list_;
    const T& item_;
};

void draw_screen_text(const Scene& scene, RenderContext& context, const ShownScreen& shown) {
    // The screen's own menu must not dim its text, and a menu that an entry opens must.
    ui::Painter paint(scene, context,
                      {.layer = shown.choosing ? ui::menu_layer + 1 : ui::dialogue_layer - 1, .space = Space::screen});
    const Rect screen = paint.screen();
    std::string text;
    for (const std::string& line : shown.screen->lines) text += (text.empty() ? "" : "\n") + ui::translate(scene, line);
    ui::TextStyle style{.anchor = ui::Anchor::top, .edge = ui::Edge::outlined, .width = screen.size.x, .markup = true};
    const ui::TextLayout lines = ui::lay_out(scene, text, style);
    style.color = paint.theme().accent;
    style.scale = shown.screen->heading_scale;
    const ui::TextLayout heading = ui::lay_out(scene, ui::translate(scene, shown.screen->heading), style);

    const float head = heading.lines > 0 ? heading.size.y + lines_gap : 0;
    const float margin = heading_margin * ui::unit_of(scene);
    const float top = shown.over_middle ? glm::max(screen.center().y - margin - head - lines.size.y, 0.0F) : margin;
    paint.text(heading, {screen.center().x, top});
    if (shown.choosing) paint.text(lines, {screen.center().x, top + head});
    draw_notice(scene, paint, scene.singleton<ScreenNotice>().text, 1);
}

/// Render: draws the headings, lines and notices of the open screens.
class ScreenSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override {
        for (const ShownScreen* shown : scene.singleton<OpenScreens>().shown) draw_screen_text(scene, context, *shown);
    }
};

/// Fills the menu, and gives the entry that each item stands for.
std::vector<const Entry*> offer_entries(MenuScreen& screen, const Scene& game) {
    std::vector<const Entry*> offered;
    screen.menu.items.clear();
    for (const Entry& entry : screen.entries) {
        if (entry.offered && !entry.offered(game)) continue;
        screen.menu.items.push_back({entry.label, !entry.enabled || entry.enabled(game)});
        offered.push_back(&entry);
    }
    return offered;
}

Routine run_entries(Scene& scene, Scene& game, MenuScreen& screen, const Entry*& closing) {
    const Unscaled full_speed(scene);
    scene.add_bundle<ui::UiBundle>();
    if (scene.find_system<ScreenSystem>() == nullptr) scene.add_system<ScreenSystem>();
    const bool has_text = !screen.heading.empty() || !screen.lines.empty();
    ShownScreen shown{&screen, has_text && screen.menu.anchor == ui::Anchor::center};
    if (shown.over_middle) {
        screen.menu.anchor = ui::Anchor::top;
        screen.menu.margin.y = static_cast<float>(scene.singleton<Screen>().size.y) / 2;
    }
    const Listed drawn(scene.singleton<OpenScreens>().shown, shown);
    if (screen.delay > 0) co_await delay(screen.delay);

    while (closing == nullptr) {
        const std::vector<const Entry*> offered = offer_entries(screen, game);
        shown.choosing = true;
        const int chosen = co_await ui::menu(scene, screen.menu);
        shown.choosing = false;
        scene.singleton<ScreenNotice>().text.clear();
        if (chosen == ui::cancelled) break;
        const Entry& entry = *offered[static_cast<std::size_t>(chosen)];
        if (entry.run) co_await entry.run(scene, game);
        if (entry.closes) closing = &entry;
    }
}

bool has_states(const Scene& game) {
    return game.services().states != nullptr;
}

} // namespace

std::string without_markup(std::string_view text) {
    std::string plain;
    for (const char c : text) plain.append(c == '{' ? 2 : 1, c);
    return plain;
}

Entry resume_entry(std::string label) {
    return {.label = std::move(label), .closes = true};
}

Entry options_entry(std::string label) {
    return {.label = std::move(label), .run = [](Scene& screen, Scene&) { return ui::options_menu(screen); }};
}

Entry action_entry(std::string label, std::function<void(Scene& game)> action) {
    return {.label = std::move(label), .closes = true, .then = std::move(action)};
}

Entry quit_entry(std::string label, const Fade& fade) {
    Entry entry = action_entry(std::move(label), [fade](Scene& game) { game.states().pop(fade); });
    entry.enabled = has_states;
    return entry;
}

Entry replace_entry(std::string label, StateSetup next, const Fade& fade) {
    Entry entry = action_entry(std::move(label),
                               [next = std::move(next), fade](Scene& game) { game.states().replace(next, fade); });
    entry.enabled = has_states;
    return entry;
}

Routine show_screen(Scene& game, MenuScreen screen) {
    // Shared with the state, which lives on if this routine is cancelled.
    const auto kept = std::make_shared<MenuScreen>(std::move(screen));
    const auto closing = std::make_shared<const Entry*>(nullptr);
    {
        const Unscaled full_speed(game);
        const Listed open(game.singleton<OpenScreens>().about, *kept);
        if (kept->live) {
            co_await run_entries(game, game, *kept, *closing);
        } else {
            const StateSetup setup = [&game, kept, closing](Scene& overlay) {
                overlay.singleton<Screen>().size = game.singleton<Screen>().size;
                overlay.singleton<Screen>().scaling = game.singleton<Screen>().scaling;
                return run_entries(overlay, game, *kept, *closing);
            };
            StateHandle shown = game.states().push(setup);
            co_await shown;
        }
    }
    if (const Entry* entry = *closing; entry != nullptr && entry->then) entry->then(game);
}

bool screen_open(const Scene& game) {
    return !game.singleton<OpenScreens>().about.empty() || game.singleton<PauseAsked>().pending;
}

} // namespace septet::flow

#include <septet/flow/item_menu.hpp>

#include <septet/engine/scene/scene.hpp>
#include <septet/flow/hud.hpp>
#include <septet/props/inventory.hpp>
#include <septet/ui/languages.hpp>

#include "parts.hpp"

namespace septet::flow {
namespace {

constexpr float widest_card = 180;
constexpr float card_padding = 7;
constexpr float card_gap = 4; ///< Between its parts, and between it and the menu.
constexpr float card_icon_side = 16;

/// Scene component.
struct OpenItemMenu {
    const ItemMenu* shown = nullptr;
    const Scene* game = nullptr;
    int message_line = 0;
};

/// Has `CardSystem` draw a menu's cards for as long as this lives.
class ShownCards {
public:
    ShownCards(Scene& screen, const Scene& game, const ItemMenu& shown)
        : open_(screen.singleton<OpenItemMenu>()),
          before_(std::exchange(open_, {&shown, &game, shown.menu.selected})) {}
    ShownCards(const ShownCards&) = delete;
    ShownCards& operator=(const ShownCards&) = delete;
    ~ShownCards() { open_ = before_; }

private:
    OpenItemMenu& open_;
    OpenItemMenu before_;
};

void draw_card(const Scene& game, ui::Painter& paint, const Card& card, glm::vec2 corner) {
    const float unit = ui::unit_of(game);
    const float padding = card_padding * unit;
    const float icon_side = card_icon_side * unit;
    const Rect room = paint.screen().grown(glm::vec2(-8, -4) * unit);
    const float width = glm::min(room.right() - corner.x, widest_card * unit) - 2 * padding;
    const props::Item* item = game.singleton<props::Items>().find(card.item);
    std::string words = item != nullptr ? without_markup(ui::translate(game, item->description)) : "";
    words += (words.empty() || card.text.empty() ? "" : "\n") + card.text;
    if (width < icon_side || (item == nullptr && words.empty() && card.rows.empty())) return;

    const ui::TextLayout text = ui::lay_out(game, words, {.width = width, .markup = true});
    const float head = item != nullptr ? icon_side + 1 : 0;
    const float body = words.empty() ? 0 : text.size.y + (card.rows.empty() ? 0 : card_gap * unit);
    const float height = head + body + text.line_height * static_cast<float>(card.rows.size()) + 2 * padding - 2;
    corner.y = glm::max(glm::min(corner.y, room.bottom() - height), 0.0F);
    paint.panel({corner, {width + 2 * padding, height}});

    glm::vec2 at = corner + padding;
    if (item != nullptr) {
        const float middle = at.y + icon_side / 2 - 2;
        draw_item(game, paint, card.item, {at.x + icon_side / 2 - 2, middle});
        paint.text(item_label(game, card.item), {at.x + icon_side, middle + 1},
                   {.anchor = ui::Anchor::left, .color = paint.theme().accent, .markup = true});
    }
    paint.text(text, at + glm::vec2(0, head));
    at.y += head + body;
    for (const auto& [label, value] : card.rows) {
        paint.text(label, at, {.markup = true});
        paint.text(value, at + glm::vec2(width, 0), {.anchor = ui::Anchor::top_right, .markup = true});
        at.y += text.line_height;
    }
}

/// Render: draws the card and the message of the open ItemMenu.
class CardSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override {
        const auto& open = scene.singleton<OpenItemMenu>();
        if (open.shown == nullptr) return;
        const ui::Menu& menu = open.shown->menu;
        ui::Painter paint(scene, context, {.layer = ui::menu_layer + 1, .space = Space::screen});
        if (const auto index = static_cast<std::size_t>(menu.selected); index < open.shown->cards.size()) {
            const float left =
                ui::item_box(scene, menu, menu.selected).right() + paint.theme().padding * ui::unit_of(scene);
            draw_card(*open.game, paint, open.shown->cards[index], {left, menu.margin.y});
        }
        if (menu.selected == open.message_line) draw_notice(scene, paint, open.shown->message, 1);
    }
};

} // namespace

void ItemMenu::add(ui::MenuItem line, Card card) {
    menu.items.push_back(std::move(line));
    cards.push_back(std::move(card));
}

void ItemMenu::clear() {
    menu.items.clear();
    cards.clear();
}

Task<int> item_menu(Scene& screen, const Scene& game, ItemMenu& shown) {
    if (screen.find_system<CardSystem>() == nullptr) screen.add_system<CardSystem>();
    const ShownCards cards(screen, game, shown);
    const auto back = static_cast<int>(shown.menu.items.size());
    shown.menu.items.push_back({"Back"});
    const glm::vec2 margin = std::exchange(shown.menu.margin, shown.menu.margin * ui::unit_of(screen));
    const int chosen = co_await ui::menu(screen, shown.menu);
    shown.menu.margin = margin;
    shown.menu.items.pop_back();
    shown.message.clear();
    co_return chosen == back ? ui::cancelled : chosen;
}

std::string item_label(const Scene& scene, std::string_view item) {
    return without_markup(title_of(scene, item));
}

} // namespace septet::flow

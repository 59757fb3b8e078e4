#include "cards.hpp"

#include <septet/engine/input/input.hpp>
#include <septet/engine/math/easing.hpp>
#include <septet/engine/routines/waits.hpp>
#include <septet/ui.hpp>

namespace septet::survivors {
namespace {

/// While the cards come in they take no input, which was meant for the game.
constexpr float dealing_seconds = 0.3F;
constexpr float card_gap = 8;
constexpr glm::vec2 largest_card{116, 132};

Rect card_box(const Scene& overlay, const Hand& hand, int index) {
    const glm::vec2 screen = overlay.singleton<Screen>().size;
    const auto count = static_cast<float>(hand.cards.size());
    const glm::vec2 size =
        glm::floor(glm::min(largest_card, {(screen.x - card_gap) / count - card_gap, screen.y - 48}));
    const float from_middle = static_cast<float>(index) - (count - 1) / 2;
    return {glm::floor((screen - size) / 2.0F + glm::vec2(from_middle * (size.x + card_gap), 16)), size};
}

void draw_card(const Scene& overlay, RenderContext& context, const Card& card, const Rect& box, bool selected) {
    const DrawOrder order{.layer = ui::menu_layer, .space = Space::screen};
    ui::Painter paint(overlay, context, order);
    const ui::Theme& theme = paint.theme();
    const float middle = box.center().x;
    paint.panel(box);
    if (selected) context.outline(box, theme.accent, 2, order);

    const Rect frame = Rect::centered({middle, box.top() + 31}, {44, 44});
    paint.fill(frame, theme.shadow.faded(0.6F));
    context.outline(frame, selected ? theme.accent : theme.frame.faded(0.5F), 1, order);
    draw_icon(context, card.picture, frame.center(), 2, ui::menu_layer);

    ui::TextStyle style{.anchor = ui::Anchor::top, .width = box.size.x - 12, .markup = true};
    style.color = selected ? theme.accent : theme.text;
    const Rect title = paint.text(ui::translate(overlay, card.title), {middle, frame.bottom() + 6}, style);
    style.color = selected ? theme.text : theme.muted;
    paint.text(ui::translate(overlay, card.text), {middle, title.bottom() + 4}, style);

    if (card.new_weapon) {
        paint.text(ui::translate(overlay, "New weapon"), {middle, box.bottom() - 6},
                   {.anchor = ui::Anchor::bottom, .color = theme.health});
        return;
    }
    constexpr int most_pips = 8;
    const int pips = std::min(card.times, most_pips);
    for (int i = 0; i < pips; ++i) {
        const float from_middle = static_cast<float>(i) - static_cast<float>(pips - 1) / 2;
        const Rect pip = Rect::centered({middle + from_middle * 8, box.bottom() - 11}, {6, 6});
        paint.fill(pip, theme.shadow);
        if (i <= card.taken) paint.fill(pip.grown({-1, -1}), i < card.taken ? theme.accent : theme.text);
    }
}

void draw_hand(const Scene& overlay, RenderContext& context) {
    const Hand& hand = overlay.singleton<Hand>();
    const float dealt = std::min(static_cast<float>(overlay.time()) / dealing_seconds, 1.0F);
    ui::Painter paint(overlay, context, {.layer = ui::menu_layer, .space = Space::screen});
    paint.fill(paint.screen(), paint.theme().shadow.faded(0.6F * dealt));
    paint.text(hand.heading, {paint.screen().center().x, card_box(overlay, hand, 0).top() - 10},
               {.anchor = ui::Anchor::bottom,
                .color = paint.theme().accent,
                .edge = ui::Edge::outlined,
                .scale = 2,
                .opacity = dealt});
    const float drop = std::floor((1 - ease(Ease::out_cubic, dealt)) * paint.screen().size.y);
    for (int i = 0; const Card& card : hand.cards) {
        const bool selected = i == hand.selected;
        draw_card(overlay, context, card, card_box(overlay, hand, i++).moved({0, drop - (selected ? 4.0F : 0.0F)}),
                  selected);
    }
}

std::optional<int> card_under(const Scene& overlay, const Hand& hand, glm::vec2 pointer) {
    for (int i = 0; std::cmp_less(i, hand.cards.size()); ++i) {
        if (card_box(overlay, hand, i).contains(pointer)) return i;
    }
    return std::nullopt;
}

/// Takes one step's input. True if that picks the selected card.
bool follow_input(Scene& overlay, Hand& hand, glm::vec2& pointer) {
    const auto pressed = [&](std::string_view action) { return ui::pressed(overlay, action, hand.player); };
    const int count = static_cast<int>(hand.cards.size());
    const int before = hand.selected;
    bool picked = pressed("confirm");
    if (!picked) hand.selected = (before + count + (pressed("right") ? 1 : 0) - (pressed("left") ? 1 : 0)) % count;

    const bool moved = std::exchange(pointer, overlay.input().pointer()) != pointer;
    if (const bool clicked = pressed("click"); hand.player.value_or(0) == 0 && (moved || clicked)) {
        const std::optional<int> under = card_under(overlay, hand, pointer);
        hand.selected = under.value_or(hand.selected);
        if (clicked) picked = under.has_value();
    }
    const ui::Theme& theme = overlay.session<ui::Theme>();
    const SoundRequest& sound = picked ? theme.confirm_sound : theme.move_sound;
    if (sound.sound && (picked || hand.selected != before)) overlay.audio().play(sound);
    return picked;
}

} // namespace

Routine pick_a_card(Scene& overlay, Hand& hand) {
    // A copy, since the state is drawn once more after its routine has ended.
    Hand& shown = overlay.singleton<Hand>() = hand;
    overlay.add_system("Cards", Pass::render, draw_hand);
    co_await delay(dealing_seconds);
    glm::vec2 pointer = overlay.input().pointer();
    while (!follow_input(overlay, shown, pointer)) co_await next_frame();
    overlay.input().consume();
    hand.selected = shown.selected;
}

} // namespace septet::survivors

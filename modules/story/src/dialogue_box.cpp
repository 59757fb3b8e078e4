#include "conversation.hpp"

#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/view/camera2d.hpp>
#include <septet/story/story_bundle.hpp>
#include <septet/ui/gui.hpp>

#include <algorithm>
#include <cmath>

namespace septet::story {
namespace {

// In the theme's units.
constexpr float box_margin = 6;
constexpr float portrait_margin = 5;
/// How far the name plate reaches down into the box.
constexpr float plate_overlap = 4;
constexpr glm::vec2 plate_padding{7, 2};

bool goes_on_top(const Scene& scene) {
    const BoxPlace place = scene.singleton<DialogueSettings>().place;
    if (place != BoxPlace::away_from_player) return place == BoxPlace::top;
    const Rect view = scene.singleton<Camera2D>().view(scene.singleton<Screen>());
    int votes = 0;
    scene.each<const Player>([&](const Entity& player, const Player& /*tag*/) {
        if (view.contains(player.position)) votes += player.position.y > view.top() + view.size.y * 0.66F ? 1 : -1;
    });
    return votes > 0;
}

void add_name_plate(const Scene& scene, ui::Gui& gui, const Line& line) {
    const float unit = ui::unit_of(scene);
    const ui::TextLayout name = ui::lay_out(
        scene, line.name, {.color = line.color.value_or(scene.session<ui::Theme>().accent), .markup = true});
    const glm::vec2 padding = (plate_padding + glm::vec2(0, 1)) * unit;
    const glm::vec2 size = name.size + padding * 2.0F + glm::vec2(unit, 0);
    const glm::vec2 corner(line.text_box.left() - line.box.left() - padding.x + 3 * unit,
                           plate_overlap * unit - size.y);
    gui.panel({.width = size.x, .anchor = ui::Anchor::top_left, .padding = padding, .offset = corner},
              [&] { gui.label(name, {}); });
}

void add_box_content(const Scene& scene, ui::Gui& gui, const Line& line) {
    const float unit = ui::unit_of(scene);
    if (line.portrait) gui.image({line.portrait}, {.anchor = ui::Anchor::left, .offset = {portrait_margin * unit, 0}});
    if (!line.name.empty()) add_name_plate(scene, gui, line);
    if (!line.passages.empty()) {
        const ui::TextLayout& passage = line.passages[line.passage];
        gui.label(passage, line.page,
                  {.width = line.text_box.size.x,
                   .anchor = ui::Anchor::top_left,
                   .align = passage.right_to_left() ? ui::Align::right : ui::Align::left,
                   .offset = line.text_box.position - line.box.position});
    }
    if (!line.page_complete() || line.asking()) return;
    const float bob = std::fmod(scene.unscaled_time(), 0.8) < 0.4 ? 0 : 1;
    gui.arrow(ui::Arrow::down, {.anchor = ui::Anchor::bottom_right,
                                .color = scene.session<ui::Theme>().accent,
                                .offset = glm::vec2(-8, bob - 6) * unit});
}

} // namespace

void lay_out_line(const Scene& scene, Line& line) {
    const Rect screen{{}, scene.singleton<Screen>().size};
    const float unit = ui::unit_of(scene);
    const float padding = scene.session<ui::Theme>().padding * unit;
    const float side = box_margin * unit;
    const float line_height = ui::lay_out(scene, "").line_height;
    line.page = {.lines = std::max(scene.singleton<DialogueSettings>().lines, 1), .characters = 0};

    const glm::vec2 portrait = line.portrait ? glm::vec2(line.portrait->size()) : glm::vec2(0);
    const float text_height = static_cast<float>(line.page.lines) * line_height;
    const float height = std::max(text_height + 2 * padding + unit, portrait.y + 2 * portrait_margin * unit);
    const bool on_top = goes_on_top(scene);
    const float margin = on_top ? line_height + side : side; // room for the name plate
    line.box = ui::place({screen.size.x - 2 * side, height}, on_top ? ui::Anchor::top : ui::Anchor::bottom, screen,
                         {side, margin});
    const float indent = line.portrait ? (portrait_margin - 1) * unit + portrait.x + padding : padding + 2 * unit;
    // The right margin is wider, for the mark that asks for the next page.
    line.text_box = {line.box.position + glm::vec2(indent, padding),
                     {std::max(line.box.size.x - indent - padding - 7 * unit, 1.0F), text_height}};

    for (std::size_t start = 0; start < line.text.size();) {
        const std::size_t end = std::min(line.text.find('\f', start), line.text.size());
        const std::string_view text = std::string_view(line.text).substr(start, end - start);
        ui::TextLayout passage = ui::lay_out(scene, text, {.width = line.text_box.size.x, .markup = true});
        if (!passage.letters.empty()) line.passages.push_back(std::move(passage));
        start = end + 1;
    }
    if (!line.passages.empty()) {
        line.answers.anchor = on_top ? ui::Anchor::top_right : ui::Anchor::bottom_right;
        line.answers.margin = {side, margin + height + unit};
    }
}

void DialogueSystem::animate(Scene& scene) {
    const Line* line = scene.singleton<Conversation>().shown();
    if (line == nullptr) return;
    // It reads its own input, and keeps that from the interfaces under it.
    const ui::GuiOptions options{.layer = ui::dialogue_layer, .keys = false, .pointer = false, .modal = true};
    ui::show(scene, "story's dialogue box", options, [&](ui::Gui& gui) {
        if (line->passages.empty() && !line->answers.items.empty()) return;
        const ui::Style box{.width = line->box.size.x,
                            .height = line->box.size.y,
                            .anchor = ui::Anchor::top_left,
                            .padding = glm::vec2(0),
                            .offset = line->box.position};
        gui.panel(box, [&] { gui.stack({.height = box.height}, [&] { add_box_content(scene, gui, *line); }); });
    });
}

void DialogueSystem::render(const Scene& scene, RenderContext& context) {
    const Line* line = scene.singleton<Conversation>().shown();
    if (line != nullptr && line->asking()) ui::draw_menu(scene, context, line->answers, ui::dialogue_layer + 1);
}

} // namespace septet::story

#include "conversation.hpp"

#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/view/camera2d.hpp>
#include <septet/story/story_bundle.hpp>

#include <algorithm>
#include <cmath>

namespace septet::story {
namespace {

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

void draw_name_plate(const Scene& scene, ui::Painter& paint, const Line& line) {
    const ui::TextLayout name =
        ui::lay_out(scene, line.name, {.color = line.color.value_or(paint.theme().accent), .markup = true});
    const glm::vec2 size = name.size + plate_padding * 2.0F + glm::vec2(1, 2);
    const glm::vec2 corner(line.text_box.left() - plate_padding.x + 3, line.box.top() + plate_overlap - size.y);
    paint.panel({corner, size});
    paint.text(name, corner + plate_padding + glm::vec2(0, 1));
}

} // namespace

void lay_out_line(const Scene& scene, Line& line) {
    const Rect screen{{}, scene.singleton<Screen>().size};
    const float padding = scene.session<ui::Theme>().padding;
    const float line_height = ui::lay_out(scene, "").line_height;
    line.page = {.lines = std::max(scene.singleton<DialogueSettings>().lines, 1), .characters = 0};

    const glm::vec2 portrait = line.portrait ? glm::vec2(line.portrait->size()) : glm::vec2(0);
    const float text_height = static_cast<float>(line.page.lines) * line_height;
    const float height = std::max(text_height + 2 * padding + 1, portrait.y + 2 * portrait_margin);
    const bool on_top = goes_on_top(scene);
    const float margin = on_top ? line_height + box_margin : box_margin; // room for the name plate
    line.box = ui::place({screen.size.x - 2 * box_margin, height}, on_top ? ui::Anchor::top : ui::Anchor::bottom,
                         screen, {box_margin, margin});
    const float indent = line.portrait ? portrait_margin + portrait.x + padding - 1 : padding + 2;
    // The right margin is wider, for the mark that asks for the next page.
    line.text_box = {line.box.position + glm::vec2(indent, padding),
                     {std::max(line.box.size.x - indent - padding - 7, 1.0F), text_height}};

    for (std::size_t start = 0; start < line.text.size();) {
        const std::size_t end = std::min(line.text.find('\f', start), line.text.size());
        const std::string_view text = std::string_view(line.text).substr(start, end - start);
        ui::TextLayout passage = ui::lay_out(scene, text, {.width = line.text_box.size.x, .markup = true});
        if (!passage.letters.empty()) line.passages.push_back(std::move(passage));
        start = end + 1;
    }
    if (!line.passages.empty()) {
        line.answers.anchor = on_top ? ui::Anchor::top_right : ui::Anchor::bottom_right;
        line.answers.margin = {box_margin, margin + height + 1};
    }
}

void DialogueSystem::render(const Scene& scene, RenderContext& context) {
    const Line* line = scene.singleton<Conversation>().shown();
    if (line == nullptr) return;
    if (!line->passages.empty() || line->answers.items.empty()) {
        ui::Painter paint(scene, context, {.layer = ui::dialogue_layer, .space = Space::screen});
        paint.panel(line->box);
        if (line->portrait) {
            paint.image(*line->portrait, {line->box.left() + portrait_margin, line->box.center().y}, ui::Anchor::left);
        }
        if (!line->name.empty()) draw_name_plate(scene, paint, *line);
        if (!line->passages.empty()) {
            const ui::TextLayout& passage = line->passages[line->passage];
            const float indent = passage.right_to_left() ? line->text_box.size.x - passage.size.x : 0;
            paint.text(passage, line->text_box.position + glm::vec2(indent, 0), line->page);
        }
        if (line->page_complete() && !line->asking()) {
            const float bob = std::fmod(scene.unscaled_time(), 0.8) < 0.4 ? 0 : 1;
            paint.arrow(line->box.end() - glm::vec2(11, 9 - bob), ui::Arrow::down, paint.theme().accent);
        }
    }
    if (line->asking()) ui::draw_menu(scene, context, line->answers, ui::dialogue_layer + 1);
}

} // namespace septet::story

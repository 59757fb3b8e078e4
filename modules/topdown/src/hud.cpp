#include <septet/topdown/hud.hpp>

#include <septet/combat/damage.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/platform/save_status.hpp>
#include <septet/props/chest.hpp>
#include <septet/props/door.hpp>
#include <septet/props/usable.hpp>
#include <septet/story/dialogue.hpp>
#include <septet/topdown/skin.hpp>
#include <septet/topdown/tools.hpp>
#include <septet/ui/languages.hpp>
#include <septet/ui/painter.hpp>

#include "parts.hpp"

#include <cmath>

namespace septet::topdown {
namespace {

constexpr glm::vec2 hud_margin{4, 4};
constexpr glm::vec2 slot_size{22, 22};
constexpr float most_hearts = 40; ///< Health beyond that is shown as a share of so many.

void post_notice(Scene& scene, std::string text) {
    auto& hud = scene.singleton<Hud>();
    hud.notice = std::move(text);
    hud.notice_seconds = 2;
}

void draw_icon(const Scene& scene, ui::Painter& paint, const std::string& item, glm::vec2 center) {
    const Icon icon = icon_of(scene, item);
    const auto index = static_cast<std::size_t>(icon.sheet->find_clip(icon.clip)->frames.front());
    const IntRect source = icon.sheet->frames()[index].source;
    if (!source.empty()) paint.image(icon.sheet->texture(), center, ui::Anchor::center, source);
}

void draw_hero(const Scene& scene, ui::Painter& paint, const Entity& hero, int index) {
    constexpr std::array corners{ui::Anchor::top_left, ui::Anchor::top_right, ui::Anchor::bottom_left,
                                 ui::Anchor::bottom_right};
    const ui::Anchor corner = corners[static_cast<std::size_t>(index) % corners.size()];
    const auto& hud = scene.singleton<Hud>();
    glm::vec2 margin = hud_margin;

    const auto* slots = hero.find<ToolSlots>();
    if (hud.tools && slots != nullptr && scene.singleton<props::Items>().find(slots->selected) != nullptr) {
        const Rect box = ui::place(slot_size, corner, paint.screen(), margin);
        paint.panel(box);
        draw_icon(scene, paint, slots->selected, box.center());
        margin.x += slot_size.x + 3;
    }
    if (const auto* health = hero.find<combat::Health>(); hud.hearts && health != nullptr && health->max > 0) {
        const float share = glm::min(most_hearts / health->max, 1.0F);
        paint.hearts(paint.at(corner, margin), health->current * share,
                     static_cast<int>(std::ceil(health->max * share)), corner);
    }
}

void draw_counters(const Scene& scene, ui::Painter& paint) {
    // With one player they have the right-hand corner to themselves.
    const bool alone = scene.count<Player>() < 2;
    glm::vec2 at = paint.at(alone ? ui::Anchor::top_right : ui::Anchor::top, hud_margin) + glm::vec2(alone ? 0 : 32, 6);
    for (const auto& [name, count] : scene.session<props::Inventory>().counts) {
        const props::Item* item = scene.singleton<props::Items>().find(name);
        if (item == nullptr || !item->counted) continue;
        at.x -= paint.text(std::to_string(count), at, {.anchor = ui::Anchor::right, .edge = ui::Edge::outlined}).size.x;
        draw_icon(scene, paint, name, at - glm::vec2(8, 0));
        at.x -= 20;
    }
}

void draw_prompts(const Scene& scene, RenderContext& context) {
    ui::Painter paint(scene, context, {.layer = layers::ui - 1});
    scene.each<const props::User, const Player>([&](const Entity& hero, const props::User& user, const Player&) {
        const auto* usable = scene.find<props::Usable>(user.target);
        if (usable == nullptr || usable->prompt.empty()) return;
        const Rect area = usable->area.moved(context.position(*scene.find(user.target)));
        const bool covers_hero = hero.position.y < area.top() + 4;
        const glm::vec2 at{area.center().x, covers_hero ? area.bottom() + 1 : area.top() - 4};
        paint.text(ui::translate(scene, usable->prompt), at,
                   {.anchor = covers_hero ? ui::Anchor::top : ui::Anchor::bottom, .edge = ui::Edge::outlined});
    });
}

} // namespace

void Hud::visit(IVisitor& v) {
    v.field("hearts", hearts);
    v.field("tools", tools);
    v.field("counters", counters);
    v.field("prompts", prompts);
    v.field("notice", notice);
    v.field("notice_seconds", notice_seconds);
}

void HudSystem::init(Scene& scene) {
    scene.on<props::Locked>([&scene](const props::Locked& locked) {
        post_notice(scene, ui::translate(scene, "Needs:") + " {accent}" + title_of(scene, locked.key) + "{}");
    });
    scene.on<props::ChestOpened>([&scene](const props::ChestOpened& opened) {
        const auto* chest = scene.find<props::Chest>(opened.chest);
        if (chest == nullptr) return;
        if (chest->item.empty()) {
            post_notice(scene, "It is empty");
        } else if (scene.singleton<props::Items>().at(chest->item).description.empty()) {
            const std::string count = chest->count > 1 ? " ×" + std::to_string(chest->count) : "";
            post_notice(scene,
                        ui::translate(scene, "Found:") + " {accent}" + title_of(scene, chest->item) + "{}" + count);
        }
    });
}

void HudSystem::animate(Scene& scene) {
    auto& hud = scene.singleton<Hud>();
    if (count_down(hud.notice_seconds, scene)) hud.notice.clear();
}

void HudSystem::render(const Scene& scene, RenderContext& context) {
    const auto& hud = scene.singleton<Hud>();
    ui::Painter paint(scene, context);
    scene.each<const Player>(
        [&](const Entity& hero, const Player& player) { draw_hero(scene, paint, hero, player.index); });
    if (hud.counters) draw_counters(scene, paint);
    if (story::busy(scene)) return;
    if (hud.prompts) draw_prompts(scene, context);
    draw_notice(scene, paint, hud.notice, glm::min(hud.notice_seconds * 4, 1.0F));
}

void draw_notice(const Scene& scene, ui::Painter& paint, std::string_view notice, float opacity) {
    if (notice.empty()) return;
    if (notice == "Saved" && !last_save_kept(scene)) notice = "Not saved to disk";
    paint.text(ui::translate(scene, notice), paint.at(ui::Anchor::bottom, {0, 14}),
               {.anchor = ui::Anchor::bottom, .edge = ui::Edge::outlined, .opacity = opacity, .markup = true});
}

} // namespace septet::topdown

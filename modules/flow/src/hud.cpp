#include <septet/flow/hud.hpp>

#include <septet/engine/input/intent.hpp>
#include <septet/engine/platform/save_status.hpp>
#include <septet/engine/space/space.hpp>
#include <septet/engine/view/viewport.hpp>
#include <septet/feedback/art.hpp>
#include <septet/flow/hero.hpp>
#include <septet/motion/body.hpp>
#include <septet/motion/collider.hpp>
#include <septet/props/chest.hpp>
#include <septet/props/door.hpp>
#include <septet/props/inventory.hpp>
#include <septet/props/usable.hpp>
#include <septet/story/dialogue.hpp>
#include <septet/ui/languages.hpp>

#include "parts.hpp"

#include <algorithm>
#include <cmath>

namespace septet::flow {
namespace {

// In the units of `ui::unit_of`.
constexpr glm::vec2 hud_margin{4, 4};
constexpr float hud_gap = 2;
constexpr float most_hearts = 40; ///< Health beyond that is shown as a share of so many.
constexpr glm::vec2 counter_icon{16, 12};
constexpr float counter_gap = 4;
constexpr float prompt_metres = 0.2F; ///< Above a thing's top, in 3D.

/// Scene component.
struct HudLayout {
    bool kept = false;
    /// In this picture. Render has a const scene, and nothing but drawing reads this.
    mutable std::vector<Rect> taken;
};

/// Moves the box just past the other one, away from the anchor's edge.
void move_past(Rect& box, const Rect& other, ui::Anchor anchor) {
    if (anchor == ui::Anchor::left) {
        box.position.x = std::ceil(other.right() + hud_gap);
    } else if (anchor == ui::Anchor::right) {
        box.position.x = std::floor(other.left() - hud_gap - box.size.x);
    } else if (ui::pivot_of(anchor).y < 1) {
        box.position.y = std::ceil(other.bottom() + hud_gap);
    } else {
        box.position.y = std::floor(other.top() - hud_gap - box.size.y);
    }
}

Rect free_box_in(const Scene& scene, const Rect& area, ui::Anchor anchor, glm::vec2 size) {
    const auto& layout = scene.singleton<HudLayout>();
    if (!layout.kept) throw Error("hud_box: the scene has no HudLayoutSystem; add flow::FlowBundle");
    Rect box = ui::place(size, anchor, area, hud_margin * ui::unit_of(scene));
    // The box moves one way only, so it meets each of the others at most once.
    for (std::size_t moves = 0; moves < layout.taken.size(); ++moves) {
        const auto other = std::ranges::find_if(layout.taken, [&](const Rect& taken) { return overlaps(box, taken); });
        if (other == layout.taken.end()) break;
        move_past(box, *other, anchor);
    }
    return layout.taken.emplace_back(box);
}

void draw_hearts(const Scene& scene, ui::Painter& paint, const combat::Health& health, int player) {
    if (!(health.max > 1)) return;
    const float share = glm::min(most_hearts / health.max, 1.0F);
    const auto total = static_cast<int>(std::ceil(glm::min(health.max, most_hearts)));
    paint.hearts(player_hud_box(scene, player, paint.hearts_size(total)).position, health.current * share, total);
}

void draw_counters(const Scene& scene, ui::Painter& paint, const props::Inventory& inventory,
                   FunctionRef<Rect(glm::vec2)> box_of_size) {
    std::vector<std::pair<std::string_view, ui::TextLayout>> counters;
    const glm::vec2 icon = counter_icon * ui::unit_of(scene);
    const float gap = counter_gap * ui::unit_of(scene);
    float width = -gap;
    for (const auto& [name, count] : inventory.counts) {
        const props::Item* item = scene.singleton<props::Items>().find(name);
        if (item == nullptr || !item->counted) continue;
        counters.emplace_back(
            name, ui::lay_out(scene, std::to_string(count), {.anchor = ui::Anchor::right, .edge = ui::Edge::outlined}));
        width += icon.x + counters.back().second.size.x + gap;
    }
    if (counters.empty()) return;
    const Rect box = box_of_size({width, icon.y});
    glm::vec2 at{box.right(), box.center().y};
    for (const auto& [name, number] : counters) {
        at.x -= paint.text(number, at).size.x;
        draw_item(scene, paint, name, at - glm::vec2(icon.x / 2, 0));
        at.x -= icon.x + gap;
    }
}

void draw_prompt(const Entity& user, const Entity& thing, RenderContext& context) {
    const Scene& scene = user.scene();
    const auto& usable = thing.get<props::Usable>();
    const std::string prompt = ui::translate(scene, usable.prompt);
    ui::TextStyle style{.anchor = ui::Anchor::bottom, .edge = ui::Edge::outlined};
    if (dimensions_of(scene) == Dimensions::three) {
        // Measuring changes nothing, but a CarriedBox also serves the rules that move things.
        const CarriedBox carried{.entity = const_cast<Entity*>(&thing),
                                 .area = usable.area,
                                 .posed = false,
                                 .fitted = usable.area == props::Usable::usual_area};
        const AlignedBox box = space_of(scene).bounds(carried).moved(context.position(thing));
        const glm::vec3 above(box.center().x, box.end().y + prompt_metres, box.center().z);
        if (const auto at = context.camera_3d().to_screen(above, context.screen())) {
            ui::Painter(scene, context, {.layer = layers::ui - 1, .space = Space::screen}).text(prompt, *at, style);
        }
        return;
    }
    const Rect area = usable.area.moved(context.position(thing));
    glm::vec2 at{area.center().x, area.top() - 4};
    if (motion::view_of(user) == motion::View::side) {
        // Over the user's head, and near it also if the thing is a tall door.
        const auto* collider = user.find<motion::Collider>();
        const float head = collider != nullptr ? collider->bounds(user.position).top() : user.position.y;
        at.y = glm::clamp(at.y, head - 20, head - 4);
    } else if (user.position.y < area.top() + 4) {
        at.y = area.bottom() + 1;
        style.anchor = ui::Anchor::top;
    }
    ui::Painter(scene, context, {.layer = layers::ui - 1}).text(prompt, at, style);
}

void draw_prompts(const Scene& scene, RenderContext& context) {
    scene.each<const props::User, const Player>([&](const Entity& entity, const props::User& user, const Player&) {
        const auto* usable = scene.find<props::Usable>(user.target);
        if (usable != nullptr && !usable->prompt.empty()) draw_prompt(entity, *scene.find(user.target), context);
    });
}

void tell_of_chest(Scene& scene, const props::Chest& chest) {
    if (chest.item.empty()) {
        post_notice(scene, "It is empty");
    } else if (scene.singleton<props::Items>().at(chest.item).description.empty()) {
        const std::string count = chest.count > 1 ? " ×" + std::to_string(chest.count) : "";
        post_notice(scene, ui::translate(scene, "Found:") + " {accent}" + title_of(scene, chest.item) + "{}" + count);
    }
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

void post_notice(Scene& scene, std::string text, float seconds) {
    auto& hud = scene.singleton<Hud>();
    hud.notice = std::move(text);
    hud.notice_seconds = seconds;
}

Rect hud_box(const Scene& scene, ui::Anchor anchor, glm::vec2 size) {
    return free_box_in(scene, {{}, scene.singleton<Screen>().size}, anchor, size);
}

Rect player_hud_box(const Scene& scene, int player, glm::vec2 size) {
    constexpr std::array corners{ui::Anchor::top_left, ui::Anchor::top_right, ui::Anchor::bottom_left,
                                 ui::Anchor::bottom_right};
    if (const std::optional<Rect> pane = pane_of(scene, player)) return free_box_in(scene, *pane, corners[0], size);
    return hud_box(scene, corners[static_cast<std::size_t>(player) % corners.size()], size);
}

std::string title_of(const Scene& scene, std::string_view item) {
    const props::Item* known = scene.singleton<props::Items>().find(item);
    return ui::translate(scene, known != nullptr && !known->title.empty() ? known->title : item);
}

void draw_item(const Scene& scene, ui::Painter& paint, std::string_view item, glm::vec2 center) {
    const feedback::Picture& icon = feedback::icon_of(scene, item);
    const IntRect source = icon.sheet->frames()[static_cast<std::size_t>(icon.first_frame())].source;
    if (!source.empty()) paint.image(icon.sheet->texture(), center, ui::Anchor::center, source, ui::unit_of(scene));
}

void draw_notice(const Scene& scene, ui::Painter& paint, std::string_view notice, float opacity) {
    if (notice.empty()) return;
    if (notice == "Saved" && !last_save_kept(scene)) notice = "Not saved to disk";
    paint.text(ui::translate(scene, notice), paint.at(ui::Anchor::bottom, {0, 14 * ui::unit_of(scene)}),
               {.anchor = ui::Anchor::bottom, .edge = ui::Edge::outlined, .opacity = opacity, .markup = true});
}

void HudLayoutSystem::init(Scene& scene) {
    scene.singleton<HudLayout>().kept = true;
}

void HudLayoutSystem::render(const Scene& scene, RenderContext& /*context*/) {
    std::vector<Rect>& taken = scene.singleton<HudLayout>().taken;
    taken.clear();
    scene.each<Viewport>([&](const Entity&, const Viewport& viewport) {
        if (viewport.space == Space::screen) taken.push_back({viewport.area.position, viewport.area.size});
    });
}

void HudSystem::init(Scene& scene) {
    scene.on<props::Locked>([&scene](const props::Locked& locked) {
        post_notice(scene, ui::translate(scene, "Needs:") + " {accent}" + title_of(scene, locked.key) + "{}");
    });
    scene.on<props::ChestOpened>([&scene](const props::ChestOpened& opened) {
        if (const auto* chest = scene.find<props::Chest>(opened.chest)) tell_of_chest(scene, *chest);
    });
}

void HudSystem::animate(Scene& scene) {
    auto& hud = scene.singleton<Hud>();
    hud.notice_seconds = approach(hud.notice_seconds, 0, scene.dt());
    if (hud.notice_seconds < scene.dt() / 100) hud.notice.clear();
}

void HudSystem::render(const Scene& scene, RenderContext& context) {
    const auto& hud = scene.singleton<Hud>();
    ui::Painter paint(scene, context);
    scene.each<const Player>([&](const Entity& entity, const Player& player) {
        const auto* health = entity.find<combat::Health>();
        if (hud.hearts && health != nullptr && entity.has<Hero>()) draw_hearts(scene, paint, *health, player.index);
        if (hud.counters && entity.has<props::OwnInventory>()) {
            draw_counters(scene, paint, props::inventory_of(scene, entity.id()),
                          [&](glm::vec2 size) { return player_hud_box(scene, player.index, size); });
        }
    });
    // With one player, or in split screen, the shared counters have the right-hand corner to themselves.
    const ui::Anchor shared = scene.count<Player>() < 2 || (!split_panes(scene).empty() && !has_own_views(scene))
                                  ? ui::Anchor::top_right
                                  : ui::Anchor::top;
    if (hud.counters)
        draw_counters(scene, paint, props::inventory_of(scene),
                      [&](glm::vec2 size) { return hud_box(scene, shared, size); });
    if (story::busy(scene)) return;
    if (hud.prompts) draw_prompts(scene, context);
    draw_notice(scene, paint, hud.notice, glm::min(hud.notice_seconds * 4, 1.0F));
}

} // namespace septet::flow

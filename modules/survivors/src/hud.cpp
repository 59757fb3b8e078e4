#include <septet/survivors/feedback.hpp>

#include "figures.hpp"
#include "looks.hpp"
#include "parts.hpp"

#include <septet/combat/damage.hpp>
#include <septet/survivors/experience.hpp>
#include <septet/survivors/hunter.hpp>
#include <septet/survivors/weapons.hpp>

#include <algorithm>

namespace septet::survivors {
namespace {

using detail::Figures;
using detail::Numeral;

constexpr float hud_margin = 3;
constexpr float slot_side = 20;
constexpr Color experience_color = Color::rgb(0x6cc4e0);

float share_left(const combat::Health& health) {
    return health.max > 0 ? std::clamp(health.current / health.max, 0.0F, 1.0F) : 0;
}

void draw_health(const Scene& scene, RenderContext& context, const Entity& survivor) {
    const auto* health = survivor.find<combat::Health>();
    if (health == nullptr || survivor.has<combat::Dying>()) return;
    const auto& theme = scene.session<ui::Theme>();
    const Rect inside{glm::vec2(context.position(survivor)) + glm::vec2(-9, 4), {18, 2}};
    context.fill(inside.grown({1, 1}), theme.shadow, {layers::ui - 1});
    context.fill(Rect{inside.position, {std::ceil(inside.size.x * share_left(*health)), inside.size.y}}, theme.health,
                 {layers::ui - 1});
}

/// A picture in a box, over a pip for each upgrade.
void draw_slot(ui::Painter& paint, RenderContext& context, const Look& look, glm::vec2 at, int pips, Color edge) {
    const Rect box{at, glm::vec2(slot_side)};
    paint.fill(box, paint.theme().shadow.faded(0.7F));
    context.outline(box, edge, 1, {.layer = layers::ui, .space = Space::screen});
    draw_icon(context, look, box.center(), 1, layers::ui);
    constexpr int most_pips = 6;
    for (int i = 0; i < std::min(pips, most_pips); ++i) {
        const Rect pip{at + glm::vec2(static_cast<float>(i) * 3 + 2, slot_side - 2), {2, 2}};
        paint.fill(pip.grown({1, 1}), paint.theme().shadow);
        paint.fill(pip, paint.theme().accent);
    }
}

/// The weapons in a row, and under them the upgrades that belong to no one weapon.
void draw_arsenal(const Scene& scene, ui::Painter& paint, RenderContext& context, const Arsenal& arsenal,
                  const Rect& area) {
    glm::vec2 at = area.position;
    const auto next_slot = [&] {
        if (at.x > area.left() && at.x + slot_side > area.right()) at = {area.left(), at.y + slot_side + 2};
        return std::exchange(at, at + glm::vec2(slot_side + 1, 0));
    };
    for (const Arsenal::Carried& carried : arsenal.weapons) {
        int pips = 0;
        for (const Arsenal::Taken& taken : arsenal.upgrades) {
            if (upgrade_named(scene, taken.name).weapon == carried.name) pips += taken.times;
        }
        draw_slot(paint, context, look_of(scene, carried.name, weapon_named(scene, carried.name)), next_slot(), pips,
                  paint.theme().frame);
    }
    at.x = area.right();
    for (const Arsenal::Taken& taken : arsenal.upgrades) {
        const Upgrade& upgrade = upgrade_named(scene, taken.name);
        if (!upgrade.weapon.empty() || !upgrade.grants.empty() || upgrade.times == 0) continue;
        draw_slot(paint, context, look_of(scene, taken.name, upgrade), next_slot(), taken.times,
                  paint.theme().frame.faded(0.35F));
    }
}

void draw_progress(const Scene& scene, ui::Painter& paint, Figures& figures, const Learner& learner, const Rect& row) {
    const Rect badge{row.position, {slot_side, row.size.y}};
    const auto needed = static_cast<float>(experience_needed(scene, learner.level));
    paint.bar({row.position + glm::vec2(slot_side + 1, 2), row.size - glm::vec2(slot_side + 1, 4)},
              static_cast<float>(learner.experience) / needed, experience_color);
    paint.fill(badge, paint.theme().shadow.faded(0.85F));
    figures.draw(scene, paint, Numeral(learner.level), {badge.center().x + 1, badge.top()}, 0.5F, experience_color);
}

} // namespace

void RunHudSystem::init(Scene& /*scene*/) {
    figures_ = std::make_shared<Figures>();
}

void RunHudSystem::render(const Scene& scene, RenderContext& context) {
    ui::Painter paint(scene, context);
    const Rect screen = paint.screen().grown(glm::vec2(-hud_margin));
    constexpr float row_height = 11;
    const float second_row = screen.top() + row_height + 2;

    const float width = screen.size.x / static_cast<float>(std::max<std::size_t>(scene.count<Survivor>(), 1));
    float left = screen.left();
    scene.each<Survivor>([&](const Entity& survivor, const Survivor&) {
        draw_health(scene, context, survivor);
        if (const auto* learner = survivor.find<Learner>()) {
            draw_progress(scene, paint, *figures_, *learner, {{left, screen.top()}, {std::floor(width), row_height}});
        }
        if (const auto* arsenal = survivor.find<Arsenal>()) {
            // Those further along keep below the clock and the kills.
            const float top = left > screen.left() ? second_row + slot_side + 2 : second_row;
            draw_arsenal(scene, paint, context, *arsenal, {{left, top}, {std::min(width, screen.size.x * 0.4F), 0}});
        }
        left += std::floor(width);
    });

    const Run& run = scene.singleton<Run>();
    const std::optional<float>& goal = scene.singleton<Rules>().seconds;
    const double passed = static_cast<double>(run.steps) * static_cast<double>(scene.services().dt);
    const double shown = goal ? std::ceil(static_cast<double>(*goal) - passed - 1e-3) : passed;
    constexpr double last_seconds = 10;
    figures_->draw(scene, paint, Numeral::clock(static_cast<std::int64_t>(shown)), {screen.center().x, second_row - 2},
                   0.5F, goal && shown <= last_seconds ? paint.theme().accent : paint.theme().text, 2);
    draw_icon(context, find_look(scene, "kills"), {screen.right() - 6, second_row + 6}, 1, layers::ui);
    figures_->draw(scene, paint, Numeral(run.kills), {screen.right() - 13, second_row}, 1, paint.theme().text);

    if (const Entity* boss = scene.first<Boss, combat::Health>()) {
        paint.bar(ui::place({std::floor(screen.size.x * 0.4F), 7}, ui::Anchor::bottom, screen, {0, 4}),
                  share_left(boss->get<combat::Health>()), paint.theme().health);
    }
}

} // namespace septet::survivors

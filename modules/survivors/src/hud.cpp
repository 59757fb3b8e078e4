#include <septet/survivors/hud.hpp>

#include "figures.hpp"
#include "parts.hpp"
#include "pictures.hpp"

#include <septet/combat/damage.hpp>
#include <septet/flow/hud.hpp>
#include <septet/survivors/experience.hpp>
#include <septet/survivors/hunter.hpp>
#include <septet/survivors/weapons.hpp>

#include <algorithm>

namespace septet::survivors {
namespace {

using detail::Figures;
using detail::Numeral;

constexpr float hud_margin = 4;
constexpr float row_height = 11;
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
void draw_slot(ui::Painter& paint, RenderContext& context, const feedback::Picture& picture, glm::vec2 at, int pips,
               Color edge) {
    const Rect box{at, glm::vec2(slot_side)};
    paint.fill(box, paint.theme().shadow.faded(0.7F));
    context.outline(box, edge, 1, {.layer = layers::ui, .space = Space::screen});
    draw_icon(context, picture, box.center(), 1, layers::ui);
    constexpr int most_pips = 6;
    for (int i = 0; i < std::min(pips, most_pips); ++i) {
        const Rect pip{at + glm::vec2(static_cast<float>(i) * 3 + 2, slot_side - 2), {2, 2}};
        paint.fill(pip.grown({1, 1}), paint.theme().shadow);
        paint.fill(pip, paint.theme().accent);
    }
}

/// The weapons in a row, and under them the upgrades that belong to no one weapon.
void draw_arsenal(const Scene& scene, ui::Painter& paint, RenderContext& context, const Arsenal& arsenal, int player) {
    constexpr float pitch = slot_side + 1;
    const auto in_a_row = static_cast<std::ptrdiff_t>(std::max(paint.screen().size.x * 0.4F / pitch, 1.0F));
    Rect row;
    std::ptrdiff_t left = 0; // of the slots of this kind
    const auto next_slot = [&] {
        if (row.size.x < slot_side) {
            row = flow::player_hud_box(scene, player,
                                       {static_cast<float>(std::min(left, in_a_row)) * pitch - 1, slot_side});
        }
        --left;
        row.size.x -= pitch;
        return std::exchange(row.position, row.position + glm::vec2(pitch, 0));
    };
    left = std::ssize(arsenal.weapons);
    for (const Arsenal::Carried& carried : arsenal.weapons) {
        int pips = 0;
        for (const Arsenal::Taken& taken : arsenal.upgrades) {
            if (upgrade_named(scene, taken.name).weapon == carried.name) pips += taken.times;
        }
        draw_slot(paint, context, picture_of(scene, carried.name, weapon_named(scene, carried.name)), next_slot(), pips,
                  paint.theme().frame);
    }
    const auto has_slot = [&](const Arsenal::Taken& taken) {
        const Upgrade& upgrade = upgrade_named(scene, taken.name);
        return upgrade.weapon.empty() && upgrade.grants.empty() && upgrade.times != 0;
    };
    left = std::ranges::count_if(arsenal.upgrades, has_slot);
    for (const Arsenal::Taken& taken : arsenal.upgrades) {
        if (!has_slot(taken)) continue;
        draw_slot(paint, context, picture_of(scene, taken.name, upgrade_named(scene, taken.name)), next_slot(),
                  taken.times, paint.theme().frame.faded(0.35F));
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
    const float screen_width = paint.screen().size.x - 2 * hud_margin;
    scene.each<Survivor>([&](const Entity& survivor, const Survivor&) { draw_health(scene, context, survivor); });
    if (const std::size_t learners = scene.count<Player, Learner>(); learners > 0) {
        Rect row = flow::hud_box(scene, ui::Anchor::top, {screen_width, row_height});
        row.size.x = std::floor(row.size.x / static_cast<float>(learners));
        scene.each<Player, Learner>([&](const Entity&, const Player&, const Learner& learner) {
            draw_progress(scene, paint, *figures_, learner, row);
            row.position.x += row.size.x;
        });
    }

    const Run& run = scene.singleton<Run>();
    const std::optional<float>& goal = scene.singleton<Rules>().seconds;
    const double passed = static_cast<double>(run.steps) * static_cast<double>(scene.services().dt);
    const double shown = goal ? std::ceil(static_cast<double>(*goal) - passed - 1e-3) : passed;
    constexpr double last_seconds = 10;
    const Rect clock = flow::hud_box(scene, ui::Anchor::top, {64, 20});
    figures_->draw(scene, paint, Numeral::clock(static_cast<std::int64_t>(shown)), {clock.center().x, clock.top() - 2},
                   0.5F, goal && shown <= last_seconds ? paint.theme().accent : paint.theme().text, 2);
    const Rect kills = flow::hud_box(scene, ui::Anchor::top_right, {52, 12});
    draw_icon(context, picture_named(scene, "kills"), {kills.right() - 6, kills.center().y}, 1, layers::ui);
    figures_->draw(scene, paint, Numeral(run.kills), {kills.right() - 13, kills.top()}, 1, paint.theme().text);

    scene.each<Player, Arsenal>([&](const Entity&, const Player& player, const Arsenal& arsenal) {
        draw_arsenal(scene, paint, context, arsenal, player.index);
    });
    if (const Entity* boss = scene.first<Boss, combat::Health>()) {
        paint.bar(flow::hud_box(scene, ui::Anchor::bottom, {std::floor(screen_width * 0.4F), 7}),
                  share_left(boss->get<combat::Health>()), paint.theme().health);
    }
}

} // namespace septet::survivors

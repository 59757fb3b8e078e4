#include "lookup.hpp"
#include "projection.hpp"
#include "roster.hpp"

#include <septet/engine/data/visitor.hpp>
#include <septet/engine/routines/waits.hpp>
#include <septet/flow/item_menu.hpp>
#include <septet/rpg/presentation.hpp>
#include <septet/ui/labels.hpp>
#include <septet/ui/languages.hpp>
#include <septet/ui/painter.hpp>

#include <algorithm>

namespace septet::rpg {
namespace {

using ui::Popup;

constexpr float popup_gap_seconds = 0.4F; ///< Between those of one effect.
constexpr float banner_top = 36;
constexpr Color healing_color = Color::rgb(0x8df08a);
constexpr Color mana_gain_color = Color::rgb(0x8fb8ff);

void hold_for(Scene& scene, float beats) {
    const float seconds = beats * scene.singleton<Presentation>().beat;
    if (seconds > 0) hold(scene, scene.start([seconds]() -> Routine { co_await delay(seconds); }));
}

void announce(Scene& scene, std::string text, float beats) {
    scene.singleton<Banner>() = {std::move(text), beats * scene.singleton<Presentation>().beat};
}

/// One after the other, from a fighter's chest.
void pop_up(Scene& scene, EntityId id, std::vector<Popup> popups) {
    const Entity* fighter = find_fighter(scene, id);
    if (fighter == nullptr) return;
    const glm::vec3 head = Projection(scene).head_of(*fighter, fighter->position);
    float wait = 0;
    for (Popup& popup : popups) {
        popup.age = -wait;
        popup.in_3d = scene.singleton<Presentation>().in_3d;
        wait += popup_gap_seconds;
        scene.spawn(glm::mix(fighter->position, head, 0.5F)).add(std::move(popup));
    }
    hold_for(scene, 0.5F + 0.5F * static_cast<float>(popups.size()));
}

void show_effect(Scene& scene, const Effect& effect) {
    const auto& theme = scene.session<ui::Theme>();
    const float large = scene.singleton<Screen>().size.y >= 270 ? 2 : 1;
    std::vector<Popup> popups;
    if (effect.missed) popups.push_back({"Miss", theme.text});
    if (effect.health > 0) popups.push_back({fmt::format("+{}", effect.health), healing_color, large});
    if (effect.health < 0) {
        popups.push_back({fmt::format("{}{}", -std::int64_t{effect.health}, effect.critical ? "!" : ""),
                          effect.critical ? theme.accent : colors::white, large + (effect.critical ? 1.0F : 0.0F)});
    }
    if (effect.mana != 0) popups.push_back({fmt::format("{:+}", effect.mana), mana_gain_color, large});
    if (const Status* status = find_entry(rules_of(scene).statuses, effect.status)) {
        popups.push_back({status->title, status->color});
    }
    if (!effect.cures.empty()) popups.push_back({"Cured", healing_color});
    if (popups.empty()) popups.push_back({"No effect", theme.muted});
    pop_up(scene, effect.target, std::move(popups));
}

void show_stun(Scene& scene, EntityId id) {
    const Fighter* fighter = scene.find<Fighter>(id);
    if (fighter == nullptr) return;
    for (const auto& borne : fighter->statuses) {
        const Status* status = find_entry(rules_of(scene).statuses, borne.first);
        if (status != nullptr && status->stuns) return pop_up(scene, id, {{status->title, status->color}});
    }
}

void show_end(Scene& scene, const BattleEnded& ended) {
    std::string text = ui::translate(scene, ended.outcome == Outcome::won    ? "Victory!"
                                            : ended.outcome == Outcome::lost ? "Defeat"
                                                                             : "Got away");
    if (ended.experience > 0) text += fmt::format("  +{} {}", ended.experience, ui::translate(scene, "XP"));
    const char* before = "\n";
    for (const auto& [item, count] : ended.loot)
        text +=
            fmt::format("{}{{accent}}{}{{}} ×{}", std::exchange(before, ", "), flow::item_label(scene, item), count);
    announce(scene, std::move(text), ended.loot.empty() ? 4 : 6);
    hold_for(scene, 4);
    for (const EntityId id : ended.promoted) pop_up(scene, id, {{"Level up", scene.session<ui::Theme>().accent}});
}

} // namespace

void Banner::visit(IVisitor& v) {
    v.field("text", text);
    v.field("seconds", seconds);
}

void MessageSystem::init(Scene& scene) {
    scene.on<TurnStarted>([&scene](const TurnStarted& turn) {
        show_stun(scene, turn.fighter);
        const Fighter* fighter = scene.find<Fighter>(turn.fighter);
        if (fighter != nullptr && !fighter->player) hold_for(scene, 0.6F);
    });
    scene.on<SkillUsed>([&scene](const SkillUsed& used) {
        if (const Skill* skill = find_entry(rules_of(scene).skills, used.skill)) announce(scene, skill->title, 2.2F);
    });
    scene.on<Effect>([&scene](const Effect& effect) { show_effect(scene, effect); });
    scene.on<FleeFailed>([&scene](const FleeFailed&) {
        announce(scene, "No way out!", 2);
        hold_for(scene, 2);
    });
    scene.on<BattleEnded>([&scene](const BattleEnded& ended) { show_end(scene, ended); });
}

void MessageSystem::animate(Scene& scene) {
    float& seconds = scene.singleton<Banner>().seconds;
    seconds = std::max(seconds - scene.dt(), 0.0F);
}

void MessageSystem::render(const Scene& scene, RenderContext& context) {
    const auto& banner = scene.singleton<Banner>();
    if (banner.seconds <= 0 || !scene.singleton<Selection>().skill.empty()) return;
    ui::Painter paint(scene, context, {.layer = layers::ui + 10, .space = Space::screen});
    const ui::TextLayout text =
        ui::lay_out(scene, ui::translate(scene, banner.text),
                    {.anchor = ui::Anchor::center, .width = paint.screen().size.x - 40, .markup = true});
    const Rect box = ui::place(text.size + glm::vec2(24, 8), ui::Anchor::top, paint.screen(), {0, banner_top});
    paint.panel(box);
    paint.text(text, box.center() + glm::vec2(0, 1));
}

} // namespace septet::rpg

#include "lookup.hpp"
#include "projection.hpp"
#include "roster.hpp"

#include <septet/engine/base/text.hpp>
#include <septet/flow/hud.hpp>
#include <septet/flow/screens.hpp>
#include <septet/pixel/sprite.hpp>
#include <septet/rpg/presentation.hpp>
#include <septet/rpg/skills.hpp>
#include <septet/ui/languages.hpp>
#include <septet/ui/painter.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace septet::rpg {
namespace {

constexpr DrawOrder hud_order{.layer = layers::ui, .space = Space::screen};
constexpr Color mana_color = Color::rgb(0x6f8cf5);
constexpr Color sound_color = Color::rgb(0x6fd66a); ///< Of the party's health.
constexpr glm::vec2 hud_margin{4, 4};
constexpr glm::vec2 bar_size{22, 4};

float share_of(int part, int whole) {
    return whole > 0 ? static_cast<float>(part) / static_cast<float>(whole) : 0;
}

class Hud {
public:
    Hud(const Scene& scene, RenderContext& context)
        : scene_(scene),
          context_(context),
          paint_(scene, context, hud_order),
          theme_(paint_.theme()),
          look_(scene.singleton<Presentation>()),
          selection_(scene.singleton<Selection>()),
          active_(find_fighter(scene, scene.singleton<Battle>().active)),
          roomy_(paint_.screen().size.y >= 270) {}

    void draw_bars() {
        const Projection projection(scene_, context_);
        each_fighter(scene_, [&](const Entity& entity, const Fighter& fighter) {
            const auto head = projection.to_screen(projection.head_of(entity, context_.position(entity)));
            if (!head || (fighter.health <= 0 && !is_target(entity))) return;
            const Rect bar{glm::floor(*head - glm::vec2(bar_size.x / 2, bar_size.y)), bar_size};
            draw_health(bar, entity);
            glm::vec2 pip(bar.right(), bar.top());
            for (const auto& borne : fighter.statuses) {
                const Status* status = find_entry(rules_of(scene_).statuses, borne.first);
                if (status == nullptr) continue;
                paint_.fill({pip, {4, 4}}, theme_.shadow);
                paint_.fill({pip + 1.0F, {2, 2}}, status->color);
                pip.x += 3;
            }
            const glm::vec2 above(bar.center().x, bar.top() - (std::fmod(scene_.time(), 0.6) < 0.3 ? 4.0F : 5.0F));
            if (is_target(entity)) {
                paint_.arrow(above, ui::Arrow::down, theme_.accent, ui::Edge::outlined);
            } else if (&entity == active_) {
                paint_.arrow(above, ui::Arrow::down, color_of(fighter.side), ui::Edge::outlined);
            }
        });
    }

    void draw_turn_order() {
        glm::vec2 at = hud_margin;
        bool first = true;
        for (const EntityId id : turn_order(scene_, look_.turns_shown)) {
            const Entity& entity = *scene_.find(id);
            const bool now = std::exchange(first, false) && &entity == active_;
            const Rect box{at, glm::vec2((roomy_ ? 22.0F : 15.0F) + (now ? 6.0F : 0.0F))};
            paint_.fill(box, theme_.shadow);
            paint_.fill(box.grown({-1, -1}),
                        now || is_target(entity) ? theme_.accent : color_of(entity.get<Fighter>().side));
            draw_portrait(box.grown({-2, -2}), entity);
            at.x += box.size.x + (now ? 3.0F : 1.0F);
        }
    }

    void draw_party() {
        std::vector<const Entity*> party;
        float name_width = 0;
        each_fighter(scene_, [&](const Entity& entity, const Fighter& fighter) {
            if (fighter.side != Side::party) return;
            party.push_back(&entity);
            name_width = std::max(name_width, ui::lay_out(scene_, name_of(entity)).size.x);
        });
        if (party.empty()) return;
        const float row = ui::lay_out(scene_, "0").line_height + 1;
        const float bars = roomy_ ? 44 : 28;
        const glm::vec2 size(name_width + bars + 56, row * static_cast<float>(party.size()) + 8);
        const Rect box = ui::place(size, ui::Anchor::bottom_right, paint_.screen(), hud_margin);
        paint_.panel(box);
        glm::vec2 at = box.position + glm::vec2(6, 5);
        for (const Entity* entity : party) {
            const auto& fighter = entity->get<Fighter>();
            const Color ink = fighter.health <= 0 ? theme_.muted : entity == active_ ? theme_.accent : theme_.text;
            paint_.text(name_of(*entity), at, {.color = ink});
            const glm::vec2 left = at + glm::vec2(name_width + 26, 1);
            paint_.text(std::to_string(fighter.health), left - glm::vec2(2, 1),
                        {.anchor = ui::Anchor::top_right, .color = ink});
            draw_health({left, {bars, 5}}, *entity);
            if (const int most = stats_of(*entity).mana; most > 0) {
                paint_.bar({left + glm::vec2(0, 4), {bars, 4}}, share_of(fighter.mana, most), mana_color);
                paint_.text(std::to_string(fighter.mana), left + glm::vec2(bars + 3, -1),
                            {.color = mix(mana_color, colors::white, 0.4F)});
            }
            at.y += row;
        }
    }

    /// What the chosen skill is, and what it would do; or who is under the cursor.
    void draw_advice() {
        std::string text;
        const auto add = [&](const std::string& line) { text += (text.empty() ? "" : "\n") + line; };
        const Skill* skill = find_entry(rules_of(scene_).skills, selection_.skill);
        if (skill != nullptr && selection_.step == Selection::Step::menu) {
            if (!skill->description.empty()) add(ui::translate(scene_, skill->description));
        } else if (skill != nullptr && active_ != nullptr) {
            for (const EntityId id : selection_.targets) {
                if (const Entity* target = find_fighter(scene_, id)) add(summary_of(*target) + forecast_for(*target));
            }
        } else if (selection_.step == Selection::Step::move) {
            if (const Entity* there = standing_in(scene_, selection_.cursor)) add(summary_of(*there));
        }
        if (text.empty()) return;
        const ui::TextLayout layout =
            ui::lay_out(scene_, text, {.width = paint_.screen().size.x * 0.5F, .markup = true});
        const Rect box = flow::hud_box(scene_, ui::Anchor::top_right, layout.size + glm::vec2(12, 8));
        paint_.panel(box);
        paint_.text(layout, box.position + glm::vec2(6, 5));
    }

private:
    Color color_of(Side side) const { return side == Side::party ? look_.party : look_.enemies; }
    std::string name_of(const Entity& entity) const { return ui::translate(scene_, entity.get<Fighter>().name); }
    bool is_target(const Entity& entity) const {
        return std::ranges::find(selection_.targets, entity.id()) != selection_.targets.end();
    }

    void draw_health(const Rect& box, const Entity& entity) {
        const auto& fighter = entity.get<Fighter>();
        const float share = share_of(fighter.health, stats_of(entity).health);
        const Color own = share < 0.3F ? theme_.accent : sound_color;
        paint_.bar(box, share, fighter.side == Side::party ? own : theme_.health);
    }

    /// As much of the middle of its upper part as fits.
    void draw_face(const Rect& box, const pixel::Sprite& sprite) {
        const auto frames = sprite.sheet->frames();
        const IntRect whole = frames[std::min(static_cast<std::size_t>(sprite.frame), frames.size() - 1)].source;
        const glm::ivec2 size = glm::min(glm::ivec2(box.size), whole.size);
        const glm::ivec2 spare = whole.size - size;
        if (whole.empty()) return;
        context_.draw({.texture = &sprite.sheet->texture(),
                       .source = {whole.position + glm::ivec2(spare.x / 2, spare.y / 5), size},
                       .position = glm::floor(box.center() - glm::vec2(size) * 0.5F),
                       .flip_x = sprite.flip_x},
                      hud_order);
    }

    void draw_portrait(const Rect& box, const Entity& entity) {
        const Character& character = character_of(entity);
        paint_.fill(box, mix(character.color, theme_.shadow, 0.55F));
        if (character.portrait) {
            context_.draw({.texture = character.portrait.get(), .position = box.position, .size = box.size}, hud_order);
        } else if (const auto* sprite = entity.find<pixel::Sprite>();
                   sprite != nullptr && sprite->sheet && entity.has<Token>()) {
            draw_face(box, *sprite);
        } else if (const std::string name = name_of(entity); !name.empty()) {
            std::size_t end = 0;
            next_character(name, end);
            paint_.text(std::string_view(name).substr(0, end), box.center() + glm::vec2(0, 1),
                        {.anchor = ui::Anchor::center});
        }
    }

    /// In markup.
    std::string summary_of(const Entity& entity) const {
        const auto& fighter = entity.get<Fighter>();
        std::string text = flow::without_markup(name_of(entity));
        text += fmt::format(" {{muted}}{}/{}{{}}", fighter.health, stats_of(entity).health);
        for (const auto& borne : fighter.statuses) {
            if (const Status* status = find_entry(rules_of(scene_).statuses, borne.first)) {
                text += fmt::format(" {{{}}}{}{{}}", status->color.to_string(), ui::translate(scene_, status->title));
            }
        }
        return text;
    }

    std::string forecast_for(const Entity& target) const {
        const Forecast expected = forecast(*active_, selection_.skill, target);
        return (expected.health != 0 ? fmt::format("  {{accent}}{:+}{{}}", expected.health) : "") +
               (expected.chance < 100 ? fmt::format("  {}%", expected.chance) : "");
    }

    const Scene& scene_;
    RenderContext& context_;
    ui::Painter paint_;
    const ui::Theme& theme_;
    const Presentation& look_;
    const Selection& selection_;
    const Entity* active_;
    bool roomy_;
};

} // namespace

void BattleHudSystem::render(const Scene& scene, RenderContext& context) {
    if (!scene.singleton<BattleRun>().running) return;
    Hud hud(scene, context);
    if (!scene.singleton<Battle>().outcome) {
        hud.draw_bars();
        hud.draw_turn_order();
        hud.draw_advice();
    }
    hud.draw_party();
}

} // namespace septet::rpg

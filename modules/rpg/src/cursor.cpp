#include "cursor.hpp"

#include "cells.hpp"
#include "lookup.hpp"
#include "projection.hpp"
#include "roster.hpp"

#include <septet/engine/input/input.hpp>
#include <septet/engine/routines/waits.hpp>
#include <septet/engine/scene/time_scale.hpp>
#include <septet/rpg/skills.hpp>
#include <septet/ui/menu.hpp>

#include <algorithm>
#include <utility>

namespace septet::rpg {
namespace {

constexpr float cursor_first_repeat = 0.3F; ///< Seconds.
constexpr float cursor_repeat = 0.1F;

void play_sound(Scene& scene, SoundRequest ui::Theme::* which) {
    const SoundRequest& request = scene.session<ui::Theme>().*which;
    if (request.sound) scene.audio().play(request);
}

/// Walks the grid for a move or an area, and hops from target to target for anything else.
class Cursor {
public:
    Cursor(Entity& fighter, Order& order)
        : scene_(fighter.scene()),
          fighter_(fighter),
          order_(order),
          grid_(scene_.singleton<Grid>()),
          player_(fighter.get<Fighter>().player.value_or(0)),
          pointer_(scene_.input().pointer()) {
        order.cell = fighter.get<Fighter>().cell;
        if (order.kind == Order::Kind::skill) {
            stops_ = useful_aims(fighter, order.skill);
            const auto appeal = [&](glm::ivec2 aim) { return appeal_of(aim); };
            if (!stops_.empty()) order.cell = *std::ranges::max_element(stops_, {}, appeal);
            if (!grid_.empty() && entry(rules_of(scene_).skills, order.skill, "skill").area > 0) stops_.clear();
        }
        show();
    }

    /// Takes one step's input, and gives whether the cell was chosen if that ends it.
    std::optional<bool> update() {
        const auto pressed = [&](std::string_view action) { return ui::pressed(scene_, action, player_); };
        if (pressed("cancel") && !pressed("confirm")) return finish(false);
        const glm::ivec2 before = order_.cell;
        const bool clicked = player_ == 0 && pressed("click");
        const glm::vec2 pointer = scene_.input().pointer();
        const bool pointed = std::exchange(pointer_, pointer) != pointer && player_ == 0;
        const std::optional<glm::ivec2> under = pointed || clicked ? cell_under(pointer) : std::nullopt;
        if (under) {
            order_.cell = *under;
        } else if (!pressed("confirm")) {
            steer(direction());
        }
        if (order_.cell != before) {
            play_sound(scene_, &ui::Theme::move_sound);
            show();
        }
        if (clicked ? !under : !pressed("confirm")) return std::nullopt;
        const bool stays = order_.kind == Order::Kind::move && order_.cell == fighter_.get<Fighter>().cell;
        if (stays || objection(fighter_, order_).empty()) return finish(!stays);
        play_sound(scene_, &ui::Theme::cancel_sound);
        return std::nullopt;
    }

private:
    /// The cursor starts on the most targets, then straight on one, then on the one with least of its health.
    std::tuple<std::size_t, bool, float> appeal_of(glm::ivec2 aim) const {
        const std::vector<EntityId> targets = targets_of(fighter_, order_.skill, aim);
        const Entity& first = *scene_.find(targets.front());
        const float left = static_cast<float>(first.get<Fighter>().health) / static_cast<float>(stats_of(first).health);
        return {targets.size(), first.get<Fighter>().cell == aim, -left};
    }

    bool finish(bool chosen) {
        play_sound(scene_, chosen ? &ui::Theme::confirm_sound : &ui::Theme::cancel_sound);
        scene_.input().consume();
        return chosen;
    }

    glm::ivec2 direction() {
        constexpr std::array<std::string_view, 4> actions{"right", "down", "left", "up"};
        for (std::size_t i = 0; i < actions.size(); ++i) {
            if (!ui::pressed(scene_, actions[i], player_)) continue;
            held_ = i;
            until_repeat_ = cursor_first_repeat;
            return four_ways[i];
        }
        if (held_ && !scene_.input().held(actions[*held_], player_)) held_.reset();
        until_repeat_ -= scene_.dt();
        if (!held_ || until_repeat_ > 0) return {};
        until_repeat_ = cursor_repeat;
        return four_ways[*held_];
    }

    void steer(glm::ivec2 way) {
        if (way == glm::ivec2(0)) return;
        if (!stops_.empty()) {
            const auto count = std::ssize(stops_);
            const auto at = std::ranges::find(stops_, order_.cell) - stops_.begin();
            order_.cell = stops_[static_cast<std::size_t>((at + way.x + way.y + count) % count)];
        } else if (!grid_.empty()) {
            const glm::ivec2 next = order_.cell + Projection(scene_).step_for(grid_, grid_.size() / 2, way);
            if (grid_.contains(next)) order_.cell = next;
        }
    }

    /// When it hops, a target's body counts as well as its cell.
    std::optional<glm::ivec2> cell_under(glm::vec2 pointer) const {
        const Projection projection(scene_);
        const std::optional<glm::ivec2> cell = projection.cell_at(grid_, pointer);
        if (stops_.empty()) return cell;
        const auto is_stop = [&](glm::ivec2 at) { return std::ranges::find(stops_, at) != stops_.end(); };
        std::optional<glm::ivec2> found = cell && is_stop(*cell) ? cell : std::nullopt;
        float nearest = std::numeric_limits<float>::max();
        each_fighter(scene_, [&](const Entity& entity, const Fighter& other) {
            const Rect box = projection.box_of(entity);
            const float gap = glm::distance(box.center(), pointer);
            if (!is_stop(other.cell) || !box.contains(pointer) || gap >= nearest) return;
            nearest = gap;
            found = other.cell;
        });
        return found;
    }

    void show() {
        show_range(fighter_, order_);
        auto& selection = scene_.singleton<Selection>();
        selection.cursor = order_.cell;
        if (order_.kind == Order::Kind::move) {
            selection.step = Selection::Step::move;
            selection.marked = reach_of(fighter_).path(order_.cell);
            return;
        }
        selection.step = Selection::Step::aim;
        selection.targets = targets_of(fighter_, order_.skill, order_.cell);
        const Skill* skill = usable_skill(fighter_, order_.skill);
        if (skill == nullptr || !in_range(grid_, *skill, fighter_.get<Fighter>().cell, order_.cell)) return;
        each_within(grid_, order_.cell, skill->area, [&](glm::ivec2 cell) {
            if (!grid_.at(cell).solid) selection.marked.push_back(cell);
        });
    }

    Scene& scene_;
    Entity& fighter_;
    Order& order_;
    const Grid& grid_;
    int player_;
    glm::vec2 pointer_;
    std::vector<glm::ivec2> stops_;
    std::optional<std::size_t> held_;
    float until_repeat_ = 0;
};

} // namespace

std::vector<glm::ivec2> useful_aims(const Entity& user, const std::string& skill) {
    const auto& grid = user.scene().singleton<Grid>();
    const Skill* used = usable_skill(user, skill);
    std::vector<glm::ivec2> aims;
    if (used == nullptr) return aims;
    const auto consider = [&](glm::ivec2 aim) {
        if (std::ranges::find(aims, aim) == aims.end() && !targets_of(user, skill, aim).empty()) aims.push_back(aim);
    };
    each_fighter(user.scene(), [&](const Entity& other, const Fighter& fighter) {
        if (!suits(user, *used, other)) return;
        consider(fighter.cell);
        each_within(grid, fighter.cell, used->area, consider);
    });
    return aims;
}

void show_range(Entity& fighter, const Order& order) {
    const auto& grid = fighter.scene().singleton<Grid>();
    auto& selection = fighter.scene().singleton<Selection>();
    selection = {.step = Selection::Step::menu, .skill = order.skill};
    if (order.kind == Order::Kind::move) selection.range = reach_of(fighter).cells();
    if (const Skill* skill = find_entry(rules_of(fighter.scene()).skills, order.skill)) {
        const glm::ivec2 from = fighter.get<Fighter>().cell;
        each_within(grid, from, skill->range, [&](glm::ivec2 cell) {
            if (in_range(grid, *skill, from, cell)) selection.range.push_back(cell);
        });
    }
}

Task<bool> choose_cell(Entity& fighter, Order& order) {
    const Unscaled full_speed(fighter.scene());
    Cursor cursor(fighter, order);
    while (true) {
        co_await next_frame();
        if (ui::menu_open(fighter.scene())) continue;
        if (const std::optional<bool> chosen = cursor.update()) co_return *chosen;
    }
}

} // namespace septet::rpg

#include "cursor.hpp"
#include "lookup.hpp"
#include "roster.hpp"

#include <septet/engine/routines/waits.hpp>
#include <septet/rpg/equipment.hpp>
#include <septet/rpg/skills.hpp>
#include <septet/ui/menu.hpp>

namespace septet::rpg {
namespace {

struct OrderMenu {
    ui::Menu menu{.anchor = ui::Anchor::bottom_left, .margin = {4, 4}, .cancellable = false};
    std::vector<Order> orders{}; ///< One for each item.

    void add(ui::MenuItem item, Order order) {
        menu.items.push_back(std::move(item));
        orders.push_back(std::move(order));
    }
    const Order& selected() const { return orders[static_cast<std::size_t>(menu.selected)]; }
};

OrderMenu menu_for(const Entity& entity) {
    const Scene& scene = entity.scene();
    const auto& fighter = entity.get<Fighter>();
    const auto& state = scene.singleton<Battle>();
    OrderMenu made;
    made.menu.player = fighter.player.value_or(0);
    if (!scene.singleton<Grid>().empty()) {
        made.add({"Move", !state.moved && reach_of(entity).cells().size() > 1}, {.kind = Order::Kind::move});
    }
    for (const std::string& name : state.acted ? std::vector<std::string>() : skills_of(entity)) {
        const Skill& skill = entry(rules_of(scene).skills, name, "skill");
        std::string price = skill.cost > 0 ? fmt::format("{}", skill.cost) : "";
        if (!skill.item.empty()) price = fmt::format("×{}", party_inventory(scene).count(skill.item));
        made.add({skill.title, !useful_aims(entity, name).empty(), std::move(price)},
                 {.kind = Order::Kind::skill, .skill = name});
    }
    if (objection(entity, {.kind = Order::Kind::flee}).empty()) made.add({"Flee"}, {.kind = Order::Kind::flee});
    made.add({"Wait"}, {});
    return made;
}

Routine run_menu(Scene& scene, ui::Menu& menu) {
    co_await ui::menu(scene, menu);
}

Routine follow_menu(Entity& fighter, const OrderMenu& shown) {
    while (true) {
        const int seen = shown.menu.selected;
        show_range(fighter, shown.selected());
        co_await until([&shown, seen] { return shown.menu.selected != seen; });
    }
}

/// Clears the `Selection`, also if the question is dropped.
class Selecting {
public:
    explicit Selecting(Scene& scene) : selection_(scene.singleton<Selection>()) {}
    Selecting(const Selecting&) = delete;
    Selecting& operator=(const Selecting&) = delete;
    ~Selecting() { selection_ = {}; }

private:
    Selection& selection_;
};

} // namespace

Task<Order> ask_player(Entity& fighter) {
    Scene& scene = fighter.scene();
    const Selecting selecting(scene);
    for (int selected = 0;;) {
        OrderMenu shown = menu_for(fighter);
        shown.menu.selected = selected;
        co_await any(run_menu(scene, shown.menu), follow_menu(fighter, shown));
        selected = shown.menu.selected;

        Order order = shown.selected();
        order.cell = fighter.get<Fighter>().cell;
        const Skill* skill = usable_skill(fighter, order.skill);
        if (order.kind == Order::Kind::move || (skill != nullptr && skill->target != Target::self)) {
            const bool chosen = co_await choose_cell(fighter, order);
            if (!chosen) continue;
        }
        // The rules may have been reloaded, or the field changed, since the menu was made.
        if (objection(fighter, order).empty()) co_return order;
    }
}

} // namespace septet::rpg

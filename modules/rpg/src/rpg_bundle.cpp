#include <septet/rpg.hpp>

#include "lookup.hpp"
#include "preset.hpp"
#include "roster.hpp"

#include <septet/engine/input/input.hpp>
#include <septet/engine/scripting/commands.hpp>

namespace septet::rpg {
namespace {

void let_mouse_cancel(Input& input) {
    Bindings bindings = input.bindings();
    const auto cancel = bindings.actions.find("cancel");
    if (cancel == bindings.actions.end() || !cancel->second.mouse.empty()) return;
    cancel->second.mouse = {MouseButton::right};
    input.set_bindings(std::move(bindings));
}

/// The menu of orders does not stop a pause. Escape is `cancel` too, and while a cursor is out it is only that.
bool can_pause(const Scene& scene) {
    switch (scene.singleton<Selection>().step) {
    case Selection::Step::none: return !ui::menu_open(scene) && !encounter_under_way(scene);
    case Selection::Step::menu: return true;
    default: return !ui::pressed(scene, "cancel");
    }
}

void extend_pause_menu(flow::PauseMenu& menu) {
    if (!menu.allowed) menu.allowed = can_pause;
    menu.entries.insert(menu.entries.begin() + (menu.entries.empty() ? 0 : 1), equipment_entry());
}

Routine open_equipment(Scene& game) {
    const StateSetup setup = [&game](Scene& screen) { return equipment_menu(screen, game); };
    StateHandle shown = game.states().push(setup);
    co_await shown;
}

void add_rpg_commands(Commands& commands) {
    /// (start-battle FOES): Fights a battle in a scene over this one, and gives `won`, `lost` or `fled`. FOES is a text
    /// such as `"slime goblin:3"`, or the fields of an `Encounter`.
    commands.add("start-battle", [](Scene& scene, const Value& given) {
        return start_battle(scene, given.is_string() ? Encounter{given.as_string()}
                                                     : from_value<Encounter>(given, {.name = "Encounter"}));
    });
    /// (join-party CHARACTER [LEVEL]): Adds a member to the party, by default at level 1.
    commands.add("join-party", [](Scene& scene, const std::string& character, std::optional<int> level) {
        const Member member{.character = character, .level = level.value_or(1)};
        check_member(scene, member);
        party_of(scene).members.push_back(member);
    });
    /// (wear-item ITEM [MEMBER]): Moves equipment from the inventory on to a party member, and what was in that slot
    /// back. MEMBER is an index, by default 0. Gives false if the inventory lacks the item.
    commands.add("wear-item", [](Scene& scene, std::string_view item, std::optional<int> member) {
        return wear(scene, member.value_or(0), item);
    });
    /// (open-equipment): Shows the equipment menu until the player closes it.
    commands.add("open-equipment", &open_equipment);
    commands.add_event<TurnStarted>("turn-started");
    commands.add_event<Moved>("fighter-moved");
    commands.add_event<SkillUsed>("skill-used");
    commands.add_event<Effect>("fighter-affected");
    commands.add_event<Fell>("fighter-fell");
    commands.add_event<FleeFailed>("flee-failed");
    commands.add_event<BattleEnded>("battle-ended");
    commands.add_event<EncounterEnded>("encounter-ended");
}

} // namespace

void Presentation::visit(IVisitor& v) {
    v.field("in_3d", in_3d);
    v.field("walk_speed", walk_speed, {.min = 0.1});
    v.field("beat", beat, {.min = 0});
    v.field("turns_shown", turns_shown, {.min = 0, .max = 100});
    v.field("party", party);
    v.field("enemies", enemies);
    v.field("backdrop", backdrop);
}

void RpgMechanics::register_components(Scene& scene) {
    scene.register_component<Party>("Party");
    scene.register_component<SharedHealth>("SharedHealth");
    scene.register_component<Battle>("Battle");
    scene.register_component<Grid>("Grid");
    scene.register_component<Selection>("Selection");
    scene.register_component<Presentation>("Presentation");
    scene.register_component<Fighter>("Fighter");
    scene.register_component<Token>("Token");
    scene.register_component<Encounter>("Encounter");
    scene.register_component<EncounterSettings>("EncounterSettings");
    add_rpg_commands(scene.singleton<Commands>());
}

void RpgMechanics::add_systems(Scene& scene) {
    scene.add_bundle<ui::UiBundle>();
    scene.add_bundle<flow::HeroBundle>();
    use_rules(scene, rules_file_);
    scene.add_system<RulesSystem>();
    scene.add_system<SharedHealthSystem>();
    scene.add_system<EncounterSystem>();
    scene.add_system<GridWalkSystem>();
}

void RpgBundle::register_components(Scene& scene) {
    scene.register_component<Banner>("Banner");
}

void RpgBundle::add_systems(Scene& scene) {
    if (rules_file_.empty()) {
        scene.add_bundle<RpgMechanics>();
    } else {
        scene.add_bundle<RpgMechanics>(rules_file_);
    }
    scene.add_bundle<feedback::FeedbackBundle>();
    scene.add_bundle<flow::FlowBundle>();
    scene.add_bundle<flow::ShopBundle>();
    scene.add_system<MessageSystem>();
    scene.add_system<BattleCueSystem>();
    scene.add_system<BattleBackdropSystem>();
    scene.add_system<GridSystem>();
    scene.add_system<TokenSystem>();
    scene.add_system<BattleHudSystem>();
}

void RpgBundle::add_prefabs(Scene& scene) {
    let_mouse_cancel(scene.input());
    extend_pause_menu(scene.singleton<flow::PauseMenu>());
    scene.singleton<flow::ItemAdvice>().all.emplace_back(advise_on_item);
    add_figures(scene);
    add_map_prefabs(scene);
}

} // namespace septet::rpg
